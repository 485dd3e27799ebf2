import { OAuth2Routes, PermissionFlagsBits, PermissionsBitField } from 'discord.js';
import { say } from '../../engine/words/say.ts';

const {
  ViewChannel,
  SendMessages,
  SendMessagesInThreads,
  AttachFiles,
  ReadMessageHistory,
  Connect,
} = PermissionFlagsBits;

/** Reading history lets `/status` look for a deleted board without editing it. */
const INVITED_WITH = [
  ViewChannel,
  SendMessages,
  SendMessagesInThreads,
  AttachFiles,
  ReadMessageHistory,
  Connect,
];

export function inviteLink(applicationId: string): string {
  const query = new URLSearchParams({
    client_id: applicationId,
    scope: 'bot applications.commands',
    permissions: String(PermissionsBitField.resolve(INVITED_WITH)),
  });
  return `${OAuth2Routes.authorizationURL}?${query}`;
}

/** What a game needs here and the bot has not been granted, named as in Discord's settings. */
export function lackingPermissions(
  granted: Readonly<PermissionsBitField>,
  { inThread, inVoice, pictures }: { inThread: boolean; inVoice: boolean; pictures: boolean },
): string[] {
  const needed: [string, bigint][] = [
    [say('permission-view-channel'), ViewChannel],
    inThread
      ? [say('permission-send-in-threads'), SendMessagesInThreads]
      : [say('permission-send'), SendMessages],
  ];
  // The bot never joins the call, but a voice channel's chat is closed to those who could not.
  if (inVoice) needed.push([say('permission-connect'), Connect]);
  if (pictures) needed.push([say('permission-attach-files'), AttachFiles]);
  return needed.filter(([, permission]) => !granted.has(permission)).map(([name]) => name);
}
