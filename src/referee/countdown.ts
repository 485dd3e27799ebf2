import { SECOND } from '../engine/time.ts';
import type { Draft } from './draft.ts';
import { playOf, publicView, type Table } from './table.ts';

// Phones do not count Discord's own timestamps down, so the board is redrawn with the time left.

const TOLERATED_DELAY = SECOND;

/** Takes note of a countdown that has started, stopped or moved. */
export function followCountdown(draft: Draft): void {
  const { table, now } = draft;
  const { countdown } = table.details;
  const endsAt = table.game.countdown(publicView(table));
  if (endsAt === (countdown?.endsAt ?? null)) return;
  draft.updateDetails({
    countdown:
      endsAt === null ? null : { openedAt: now, endsAt, left: endsAt - now, isShown: false },
  });
  draft.hurryBoard();
}

/**
 * While no board has shown a countdown, the game counts as paused, so that the players get the time
 * that the board promises. This brings that up to `at`.
 */
export function holdUnshownCountdown(draft: Draft, at: number): void {
  const { table } = draft;
  const { countdown } = table.details;
  if (countdown === null || countdown.isShown) return;
  const startedAt = countdown.endsAt - countdown.left;
  // Measured from the opening, so that a secret move meanwhile makes no difference to the end.
  if (at - countdown.openedAt <= TOLERATED_DELAY || at <= startedAt) return;
  const play = playOf(table);
  const stopped = play.apply(table.state, { type: 'pause' }, startedAt).state;
  draft.update({ state: play.apply(stopped, { type: 'resume' }, at).state });
  draft.journal({ type: 'pause', at: startedAt });
  draft.journal({ type: 'resume', at });
  draft.updateDetails({ countdown: { ...countdown, endsAt: at + countdown.left } });
}

export function readCountdown(draft: Draft): void {
  if (!draft.table.details.countdown?.isShown) {
    holdUnshownCountdown(draft, draft.now);
    return;
  }
  draft.update(withCountdownReadAt(draft.table, draft.now));
  draft.hurryBoard();
}

/** A card is not redrawn, so it takes a reading of its own instead of the board's last. */
export function withCountdownReadAt(table: Table, now: number): Table {
  const { details } = table;
  if (!details.countdown?.isShown) return table;
  const countdown = { ...details.countdown, left: Math.max(0, details.countdown.endsAt - now) };
  return { ...table, details: { ...details, countdown } };
}
