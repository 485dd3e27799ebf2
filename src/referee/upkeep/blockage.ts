import type { Blockage } from '../../store/games.ts';
import { pauseGame } from '../play/run-rules.ts';
import { type Context, change, type Decision, noReply } from '../table/action.ts';
import { rowChange } from '../table/effects.ts';
import { settledTable } from '../table/lookup.ts';
import { type Table, titleOf } from '../table/table.ts';

const REMEDY: Record<Blockage, string> = {
  gone: 'Its channel is gone. Type `/host move` in a free channel to carry on there.',
  forbidden:
    'I am no longer allowed to post there. Give me View Channel and Send Messages again, then type ' +
    '`/host resume` there. If it is a thread, unlock it and mention me in it first. You can also ' +
    'type `/host move` in another channel.',
  failing:
    'Discord has refused my messages there for a day. Type `/host resume` there to try again, or ' +
    '`/host move` in another channel.',
};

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
      draft.announce(() => 'I could not post here for a while, so I paused the game.');
      pauseGame(draft, 'blocked');
    }

    const notice = blockageNotice(draft.table);
    if (notice === null || hostId === null) return;
    const host = context.stored.people.get(hostId);
    // An appointed host may never have used the bot, and must not get a first DM unasked.
    if (!details.hosting.isHostAppointed || host.dmChannelId !== null) {
      draft.notify([hostId], () => notice);
    }
    draft.add({ type: 'add-untold-blockage', gameId, userId: hostId });
  });
}

/** What its host needs to know of a game whose channel is blocked. */
export function blockageNotice(table: Table): string | null {
  const { status, channelId, blocked } = table;
  if (blocked === null) return null;
  const [title, place] = [titleOf(table), `<#${channelId}>`];
  const notices: Partial<Record<typeof status, string>> = {
    lobby: `Your game of ${title} in ${place} is on hold. ${REMEDY[blocked]}`,
    running: `Your game of ${title} in ${place} is paused. ${REMEDY[blocked]}`,
    finished:
      `Your game of ${title} in ${place} is over, but I could not post the result. \`/history\` has it.` +
      (blocked === 'gone' ? '' : ' Type `/host resume` in that channel, and I will try again.'),
  };
  return notices[status] ?? null;
}

export function channelDeleted(context: Context, channelId: string): Decision<void> {
  const gameId = context.stored.games.openIn(channelId);
  return gameId === undefined ? noReply() : block(context, gameId, 'gone');
}
