import { DAY } from '../../engine/time/time.ts';
import type { GameRow } from '../../store/games.ts';
import { resetRow } from '../play/put-away.ts';
import { type Context, type Decision, noReply } from '../table/action.ts';
import { type Effect, rowChange } from '../table/effects.ts';

/** After this long, a game that is suspended or that nobody uses is closed. */
export const LONGEST_UNUSED = 60 * DAY;

/** Stops one game that cannot be read or carried on, keeps all of it, and tells its host. */
export function suspension({ id: gameId, channelId, hostId }: GameRow, now: number): Effect[] {
  const notice =
    `I have suspended the game in <#${channelId}>, because something went wrong on my side. Nothing has been shown or deleted.\n` +
    'The host can try `/host resume`, and a moderator can clear the channel with `/reset`. ' +
    `If nobody does anything, I will clear it away after ${LONGEST_UNUSED / DAY} days.\n` +
    `-# Whoever runs this bot will find the cause in its log, under \`${gameId}\`.`;
  const hosts = hostId === null ? [] : [hostId];
  return [
    ...rowChange(
      gameId,
      { action: 'suspend', request: null },
      { status: 'suspended', statusAt: now, wakeAt: now + LONGEST_UNUSED },
    ),
    { type: 'announce', gameId, screen: { text: notice, ping: hosts } },
    { type: 'request-board', gameId, request: 'repost' },
    ...hosts.map(
      (userId): Effect => ({
        type: 'queue-dm',
        gameId,
        dm: { userId, kind: 'notice', notice },
        urgent: true,
      }),
    ),
  ];
}

/** A suspended game must not hold its channel for good, any more than an unused game. */
export function closeSuspendedGame({ now }: Context, { id }: GameRow): Decision<void> {
  const news = `This game has been suspended for ${LONGEST_UNUSED / DAY} days, so I have closed it.`;
  return noReply(resetRow(id, { action: 'reset', request: null }, now, news));
}
