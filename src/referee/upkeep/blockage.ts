import { sentences } from '../../engine/text/text.ts';
import { say } from '../../engine/words/say.ts';
import type { Blockage } from '../../store/games.ts';
import { pauseGame } from '../play/run-rules.ts';
import { type Context, change, type Decision, noReply } from '../table/action.ts';
import { rowChange } from '../table/effects.ts';
import { settledTable } from '../table/lookup.ts';
import { channelMention, type Table, titleOf } from '../table/table.ts';

/** Stops sending to a channel that cannot be reached, pauses its game and tells the host. */
export function block(context: Context, gameId: string, blocked: Blockage): Decision<void> {
  const cause = { action: 'block', request: null };
  const route = context.stored.games.route(gameId);
  // A deleted channel is reported by the gateway and by any request under way. Once is enough.
  if (!route || route.blocked === blocked || route.blocked === 'gone') return noReply();
  // Settling applies any outage first, or the pause would count the outage as time played.
  const table = settledTable(context, gameId);
  context.log.warn({ gameId, blocked }, "Cannot post in a game's channel");
  if (!table) return noReply(rowChange(gameId, cause, { blocked }));

  return change(context, table, cause, (draft) => {
    const { status, hostId, details } = table;
    draft.update({ blocked });
    if (status === 'running' && details.play.pause !== 'host' && details.play.pause !== 'blocked') {
      draft.announce(() => say('paused-by-blockage'));
      pauseGame(draft, 'blocked');
    }

    if (blockageNotice(draft.table) === null || hostId === null) return;
    const host = context.stored.people.get(hostId);
    // An appointed host may never have used the bot, and must not get a first DM unasked.
    if (!details.hosting.isHostAppointed || host.dmChannelId !== null) {
      draft.notify([hostId], () => blockageNotice(draft.table) ?? '');
    }
    draft.add({ type: 'add-untold-blockage', gameId, userId: hostId });
  });
}

/** What its host needs to know of a game whose channel is blocked. */
export function blockageNotice(table: Table): string | null {
  const { status, blocked } = table;
  if (blocked === null) return null;
  const [title, channel, remedy] = [
    titleOf(table),
    channelMention(table),
    say(`remedy-${blocked}`),
  ];
  if (status === 'lobby') return sentences(say('blocked-lobby', { title, channel }), remedy);
  if (status === 'running') return sentences(say('blocked-game', { title, channel }), remedy);
  if (status !== 'finished') return null;
  return sentences(
    say('blocked-result', { title, channel }),
    blocked !== 'gone' && say('blocked-result-remedy'),
  );
}

export function channelDeleted(context: Context, channelId: string): Decision<void> {
  const gameId = context.stored.games.openIn(channelId);
  return gameId === undefined ? noReply() : block(context, gameId, 'gone');
}
