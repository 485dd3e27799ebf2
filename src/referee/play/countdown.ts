import { MINUTE, SECOND } from '../../engine/time/time.ts';
import { type Context, change, type Decision, noReply } from '../table/action.ts';
import type { Draft } from '../table/draft.ts';
import { settledTable } from '../table/lookup.ts';
import { playOf, publicView, type Table, withFeature } from '../table/table.ts';

// Phones do not count Discord's own timestamps down, so the board is redrawn with the time left.

const TOLERATED_DELAY = SECOND;

/** Takes note of a countdown that has started, stopped or moved. */
export function followCountdown(draft: Draft): void {
  const { table, now } = draft;
  const { countdown } = table.details.play;
  const endsAt = table.game.countdown(publicView(table));
  if (endsAt === (countdown?.endsAt ?? null)) return;
  draft.updateFeature('play', {
    countdown:
      endsAt === null ? null : { openedAt: now, endsAt, left: endsAt - now, isShown: false },
  });
  draft.hurryBoard();
}

/**
 * Until a board has shown the countdown, the game counts as paused, so that the players get the time
 * that the board promises. This extends that pause up to `at`.
 */
export function holdUnshownCountdown(draft: Draft, at: number): void {
  const { table } = draft;
  const { countdown } = table.details.play;
  if (countdown === null || countdown.isShown) return;
  const startedAt = countdown.endsAt - countdown.left;
  // The delay is measured from `openedAt`, so that a secret move meanwhile cannot shift the countdown's end.
  if (at - countdown.openedAt <= TOLERATED_DELAY || at <= startedAt) return;
  const play = playOf(table);
  const stopped = play.apply(table.state, { type: 'pause' }, startedAt).state;
  draft.update({ state: play.apply(stopped, { type: 'resume' }, at).state });
  draft.journal({ type: 'pause', at: startedAt });
  draft.journal({ type: 'resume', at });
  draft.updateFeature('play', { countdown: { ...countdown, endsAt: at + countdown.left } });
}

export function readCountdown(draft: Draft): void {
  if (!draft.table.details.play.countdown?.isShown) {
    holdUnshownCountdown(draft, draft.now);
    return;
  }
  draft.update(withCountdownReadAt(draft.table, draft.now));
  draft.hurryBoard();
}

/** For a card, which is drawn only once and so needs the time left now, not as of the board's last redraw. */
export function withCountdownReadAt(table: Table, now: number): Table {
  const { countdown } = table.details.play;
  if (!countdown?.isShown) return table;
  const left = Math.max(0, countdown.endsAt - now);
  return withFeature(table, 'play', { countdown: { ...countdown, left } });
}

/** Discord has shown a board with the countdown that opened at that time, so it runs from now. */
export function countdownShown(context: Context, gameId: string, openedAt: number): Decision<void> {
  const table = settledTable(context, gameId);
  const before = table?.status === 'running' ? table.details.play.countdown : null;
  if (!table || before?.openedAt !== openedAt || before.isShown) return noReply();

  return change(context, table, { action: 'countdown-shown', request: null }, (draft) => {
    holdUnshownCountdown(draft, context.now);
    const { countdown } = draft.table.details.play;
    draft.updateFeature('play', { countdown: countdown && { ...countdown, isShown: true } });
  });
}

const READING_INTERVAL = 15 * SECOND;

/** The times left at which the board is redrawn near the end, when it shows the countdown as a warning. */
const LAST_READINGS = [30 * SECOND, 20 * SECOND, 10 * SECOND];

/** When the board is next redrawn with the time left. */
export function nextReadingAt({ status, details }: Table): number | null {
  const { countdown } = details.play;
  if (status !== 'running' || countdown === null) return null;
  const { endsAt, left, isShown } = countdown;
  // Only games that are due soon are told of an outage, so an unshown countdown wakes its game each minute.
  if (!isShown) return endsAt - left + MINUTE;
  const usual = (Math.ceil(left / READING_INTERVAL) - 1) * READING_INTERVAL;
  const next = usual > READING_INTERVAL ? usual : LAST_READINGS.find((last) => last < left);
  return next === undefined ? null : endsAt - next;
}
