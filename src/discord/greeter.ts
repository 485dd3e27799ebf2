import { ChannelType, type Guild, PermissionFlagsBits, type TextChannel } from 'discord.js';
import { DAY } from '../engine/time/time.ts';
import { languageOfLocale } from '../engine/words/languages.ts';
import { inLanguage } from '../engine/words/say.ts';
import { greeting } from '../referee/lobby/greeting.ts';
import type { Referee } from '../referee/service/referee.ts';
import { mapReply } from '../referee/table/action.ts';
import { addedToServers } from '../referee/upkeep/retention.ts';
import { describeError, type Logger } from '../support/log.ts';
import type { DiscordApi } from './api.ts';

/** A server that has had the bot for longer is new only to this database. */
const RECENTLY = 3 * DAY;
const TO_POST = [PermissionFlagsBits.ViewChannel, PermissionFlagsBits.SendMessages];

export interface GreeterParts {
  readonly referee: Referee;
  readonly api: DiscordApi;
  readonly log: Logger;
}

/**
 * Greets those of the servers that are new. Each is stored first, so a crash can lose a greeting but
 * never repeat one. `isJustAdded`: Discord has said so, and the time of joining need not be asked.
 */
export async function greetNewServers(
  { referee, api, log }: GreeterParts,
  guilds: readonly Guild[],
  { isJustAdded = false } = {},
): Promise<void> {
  // Nothing is known of a server that is out of reach. It comes here again when it is back.
  const known = new Map(guilds.filter((one) => one.available).map((one) => [one.id, one]));
  const { added, games } = await referee.decide((context) =>
    mapReply(addedToServers(context, [...known.keys()]), (ids) => ({
      added: ids.flatMap((id) => known.get(id) ?? []),
      games: context.games,
    })),
  );
  for (const guild of added) {
    if (!isJustAdded && Date.now() - guild.joinedTimestamp > RECENTLY) continue;
    const guildId = guild.id;
    const channel = channelToGreet(guild);
    log.info({ guildId }, 'The bot was added to a server. Type /play there to open a game');
    if (!channel) continue;
    // Only a Community server can set its language. Any other counts as English.
    const screen = inLanguage(languageOfLocale(guild.preferredLocale), () => greeting(games));
    await api
      .send(channel.id, `greeting/${guild.joinedTimestamp}`, screen)
      .catch((error) => log.warn({ guildId, error: describeError(error) }, 'Could not greet'));
  }
}

/** Its buttons open a game right there, so best is a channel in which everybody can talk. */
function channelToGreet(guild: Guild): TextChannel | undefined {
  const { members, roles, channels, systemChannelId } = guild;
  const merit = (channel: TextChannel): number =>
    2 * Number(channel.permissionsFor(roles.everyone).has(TO_POST)) +
    Number(channel.id === systemChannelId);
  return channels.cache
    .filter((channel): channel is TextChannel => channel.type === ChannelType.GuildText)
    .filter((channel) => members.me !== null && channel.permissionsFor(members.me).has(TO_POST))
    .sort((a, b) => merit(b) - merit(a) || a.rawPosition - b.rawPosition)
    .first();
}
