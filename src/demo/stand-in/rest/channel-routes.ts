import { z } from 'zod';
import { asksForEphemeral, type Draft, readDraft } from '../chat/messages.ts';
import type { Channel, Message, User } from '../model.ts';
import { channelPayload, channelWithMembership, messagePayload } from '../payloads.ts';
import { canEnter, may, type Permission } from '../permissions.ts';
import { parseOrRefuse } from '../problems.ts';
import type { World } from '../world.ts';
import { invalidBody, Refusal } from './errors.ts';
import type { Backend, Route, RouteRequest } from './route.ts';

const dmRequest = z.object({ recipient_id: z.string() });

function channelOf(world: World, { params: [id = ''] }: RouteRequest): Channel {
  const channel = world.channels.get(id);
  if (!channel) throw new Refusal('unknownChannel');
  if (!canEnter(world.bot, channel)) throw new Refusal('missingAccess');
  return channel;
}

function messageOf(world: World, request: RouteRequest): Message {
  const message = channelOf(world, request).messages.get(request.params[1] ?? '');
  if (!message) throw new Refusal('unknownMessage');
  if (message.onlyFor) {
    throw new Refusal('unknownMessage', 'an ephemeral message is reached only through its token');
  }
  return message;
}

function need(world: World, permission: Permission, channel: Channel): void {
  if (!may(world.bot, permission, channel)) throw new Refusal('missingPermissions');
}

function draftFor(world: World, channel: Channel, request: RouteRequest): Draft {
  const draft = readDraft(request.body, request.uploads, 'channel');
  if (asksForEphemeral(draft)) {
    throw invalidBody('a channel message cannot be ephemeral');
  }
  if (draft.uploads.size > 0) need(world, 'AttachFiles', channel);
  return draft;
}

function checkReachable({ world, quarantine }: Backend, recipient: User): void {
  quarantine.refuseIfNew(recipient);
  if (![...recipient.guilds].some((guild) => guild.members.has(world.bot.id))) {
    throw new Refusal('noSharedServer');
  }
  if (recipient.dmsClosed) throw new Refusal('closedDms');
}

export const CHANNEL_ROUTES: readonly Route[] = [
  {
    method: 'GET',
    path: '/channels/{channel_id}',
    handle: ({ world }, request) => channelWithMembership(channelOf(world, request), world.bot),
  },
  {
    method: 'POST',
    path: '/channels/{channel_id}/messages',
    handle(discord, request) {
      const { world, messages, quarantine, clock, conditions } = discord;
      const channel = channelOf(world, request);
      const { recipient } = channel;
      const draft = draftFor(world, channel, request);
      need(world, channel.parent ? 'SendMessagesInThreads' : 'SendMessages', channel);
      if (recipient) checkReachable(discord, recipient);
      if (channel.locked) throw new Refusal('lockedThread');
      const message = messages.send(channel, draft);
      if (recipient) quarantine.noteDm(recipient, clock.now(), { watched: conditions.rateLimits });
      if (channel.archived) world.setArchived(channel, false);
      return messagePayload(message, world.bot);
    },
  },
  {
    method: 'GET',
    path: '/channels/{channel_id}/messages/{message_id}',
    handle({ world }, request) {
      if (!may(world.bot, 'ReadMessageHistory', channelOf(world, request))) {
        throw new Refusal('missingAccess');
      }
      return messagePayload(messageOf(world, request), world.bot);
    },
  },
  {
    method: 'PATCH',
    path: '/channels/{channel_id}/messages/{message_id}',
    handle({ world, messages }, request) {
      const message = messageOf(world, request);
      const draft = draftFor(world, message.channel, request);
      if (message.channel.archived) throw new Refusal('archivedThread');
      return messagePayload(messages.edit(message, draft), world.bot);
    },
  },
  {
    method: 'DELETE',
    path: '/channels/{channel_id}/messages/{message_id}',
    // An archived thread allows this alone, unless it is locked too.
    handle({ world, messages }, request) {
      const message = messageOf(world, request);
      if (message.channel.archived && message.channel.locked) throw new Refusal('archivedThread');
      messages.delete(message);
      return undefined;
    },
  },
  {
    method: 'POST',
    path: '/users/@me/channels',
    // Opening succeeds even when the person's DMs are closed: only sending tells.
    handle({ world, quarantine }, { body }) {
      const user = world.users.get(parseOrRefuse(dmRequest, body).recipient_id);
      if (!user) throw new Refusal('unknownUser', 'opened a DM with somebody who does not exist');
      quarantine.refuseIfNew(user);
      return channelPayload(world.dmWith(user));
    },
  },
];
