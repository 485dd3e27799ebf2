import { DAY } from '../../engine/time/time.ts';
import { say } from '../../engine/words/say.ts';
import type { GameRow } from '../../store/games.ts';
import { resetRow } from '../play/put-away.ts';
import { type Context, type Decision, noReply } from '../table/action.ts';
import { type Effect, rowChange } from '../table/effects.ts';
import type { Reading } from '../table/languages.ts';
import { forChannel, noticeDms } from '../table/languages.ts';
import { channelMention } from '../table/table.ts';

/** After this long, a game that is suspended or that nobody uses is closed. */
export const LONGEST_UNUSED = 60 * DAY;

/** Stops one game that cannot be read or carried on, keeps all of it, and tells its host. */
export function suspension(reading: Reading, row: GameRow, now: number): Effect[] {
  const { id: gameId, hostId } = row;
  const notice = (): string =>
    say('suspended', { channel: channelMention(row), days: LONGEST_UNUSED / DAY, gameId });
  const hosts = hostId === null ? [] : [hostId];
  return [
    ...rowChange(
      gameId,
      { action: 'suspend', request: null },
      { status: 'suspended', statusAt: now, wakeAt: now + LONGEST_UNUSED },
    ),
    { type: 'announce', gameId, screen: { text: forChannel(row, notice), ping: hosts } },
    { type: 'request-board', gameId, request: 'repost' },
    ...noticeDms(reading, row, hosts, notice, { urgent: true }),
  ];
}

/** A suspended game must not hold its channel for good, any more than an unused game. */
export function closeSuspendedGame({ now }: Context, row: GameRow): Decision<void> {
  const news = (): string => say('suspended-too-long', { days: LONGEST_UNUSED / DAY });
  return noReply(resetRow(row, { action: 'reset', request: null }, now, news));
}
