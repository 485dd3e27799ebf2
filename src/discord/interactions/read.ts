import {
  type AutocompleteInteraction,
  type ChatInputCommandInteraction,
  ComponentType,
  type Interaction,
  type Message,
  MessageFlags,
  StringSelectMenuComponent,
  type StringSelectMenuInteraction,
} from 'discord.js';
import { languageOfLocale } from '../../engine/words/languages.ts';
import type { Request } from '../../referee/table/request.ts';
import { FORM_FIELD } from '../messages/forms.ts';
import { suspectedBarrier } from './access.ts';
import type { Incoming, Options, SentMenu } from './incoming.ts';
import { lackingPermissions } from './permissions.ts';
import { describeChannel, isUnrestricted, isVoice, rightsIn } from './rights.ts';

/** Reads one of discord.js's interactions. Null for a kind that the bot never offers. */
export function toIncoming(interaction: Interaction): Incoming | null {
  const { token, applicationId } = interaction;
  const basics = { request: toRequest(interaction), token, applicationId };

  if (interaction.isChatInputCommand() || interaction.isAutocomplete()) {
    return {
      ...basics,
      kind: interaction.isAutocomplete() ? 'autocomplete' : 'command',
      command: interaction.commandName,
      subcommand: interaction.options.getSubcommand(false),
      options: toOptions(interaction),
      focused: interaction.isAutocomplete() ? interaction.options.getFocused(true).name : '',
      typed: interaction.isAutocomplete() ? interaction.options.getFocused() : '',
      describeChannel: (id) => describeChannel(interaction, id),
    };
  }
  if (!interaction.isMessageComponent() && !interaction.isModalSubmit()) return null;

  const field = interaction.isModalSubmit() ? interaction.fields.fields.get(FORM_FIELD) : undefined;
  return {
    kind: 'press',
    customId: interaction.customId,
    values: valuesOf(interaction),
    text: field?.type === ComponentType.TextInput ? field.value : null,
    menu: () => (interaction.isStringSelectMenu() ? menuOf(interaction) : undefined),
    onPrivateMessage: isPrivate(interaction.message, interaction.guildId),
    ...basics,
  };
}

/** What was picked, from a menu or from all the menus of a form. */
function valuesOf(interaction: Interaction): readonly string[] {
  if (interaction.isStringSelectMenu()) return interaction.values;
  if (!interaction.isModalSubmit()) return [];
  // A menu that was left unused can come without `values`, whatever the library's types say.
  return [...interaction.fields.fields.values()].flatMap((field) =>
    field.type === ComponentType.StringSelect ? (field.values ?? []) : [],
  );
}

function menuOf({ component }: StringSelectMenuInteraction): SentMenu | undefined {
  return component instanceof StringSelectMenuComponent ? component.toJSON() : undefined;
}

function isPrivate(message: Message | null, guildId: string | null): boolean {
  return message !== null && (guildId === null || message.flags.has(MessageFlags.Ephemeral));
}

function toRequest(interaction: Interaction): Request {
  const { id, user, guildId, channelId } = interaction;
  // Discord sends a bot every channel of a server, but only some of its threads.
  const inThread = interaction.channel?.isThread() ?? interaction.inGuild();
  const inVoice = isVoice(interaction.channel?.type);
  return {
    id,
    person: {
      id: user.id,
      name: nickOf(interaction.member) ?? user.displayName,
      username: user.username,
    },
    discordLanguage: languageOfLocale(interaction.locale),
    guildId,
    channelId: channelId ?? '',
    inThread,
    rightsIn: (target, wasUnrestricted) => rightsIn(interaction, target, wasUnrestricted),
    isUnrestricted: () => isUnrestricted(interaction),
    botLacks: ({ pictures }) =>
      lackingPermissions(interaction.appPermissions, { inThread, inVoice, pictures }),
    barrier: suspectedBarrier(interaction),
  };
}

function nickOf(
  member: { nickname: string | null } | { nick?: string | null } | null,
): string | null {
  if (member === null) return null;
  return ('nickname' in member ? member.nickname : member.nick) ?? null;
}

function toOptions(interaction: ChatInputCommandInteraction | AutocompleteInteraction): Options {
  const { options } = interaction;
  return {
    string: (name) => options.getString(name),
    integer: (name) => options.getInteger(name),
    boolean: (name) => options.getBoolean(name),
    person: (name) => {
      const { user, member } = options.get(name) ?? {};
      if (!user) return null;
      const displayName = nickOf(member ?? null) ?? user.displayName;
      return { id: user.id, name: displayName, username: user.username, isBot: user.bot };
    },
  };
}
