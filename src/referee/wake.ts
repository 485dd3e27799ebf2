import { DAY, MINUTE, SECOND } from '../engine/time.ts';
import { closingOf } from './motions/count.ts';
import { isAnybodySeated, isInPlay, type Table } from './table.ts';

/** How long a reset game can be restored, and an ended one keeps its working data. */
export const KEEP_ENDED = 7 * DAY;

const IDLE_LIVE_GAME = DAY;
/** Somebody meant to come back to this one. */
const IDLE_PAUSED_GAME = 14 * DAY;

export const LONGEST_UNUSED = 60 * DAY;
export const WARNING_LEAD = 7 * DAY;

const READING_INTERVAL = 15 * SECOND;
/** From the first of these on, the time left is a warning. */
const LAST_READINGS = [30 * SECOND, 20 * SECOND, 10 * SECOND];

/** When a table that nobody touches is given up. A slow game with somebody in it has `abandonedAt` instead. */
export function idleAt(table: Table): number | null {
  const { status, game, details } = table;
  if (status === 'lobby') {
    return details.startsAt === null ? details.touchedAt + game.pace.idleLobby : null;
  }
  const isStalled =
    !isAnybodySeated(table) && gameDeadline(table) === null && practiceAt(table) === null;
  // Its host can still move a slow game on, and volunteers can take its seats.
  if (!game.pace.endsWhenUntouched) return isStalled ? details.touchedAt + IDLE_PAUSED_GAME : null;
  if (details.pause !== null && details.pause !== 'anyone') {
    return details.touchedAt + IDLE_PAUSED_GAME;
  }
  return details.touchedAt + (isStalled ? 0 : IDLE_LIVE_GAME);
}

/** A countdown cannot run out before its board has been shown, which may give it time back. */
export function deadlineOf(table: Table): number | null {
  return table.details.countdown?.isShown === false ? null : gameDeadline(table);
}

export function gameDeadline({ status, game, state, details }: Table): number | null {
  return status === 'running' && details.pause === null ? game.deadline(state) : null;
}

export function practiceAt({ status, details }: Table): number | null {
  return status === 'running' && details.pause === null ? details.practiceAt : null;
}

export function nudgeAt({ status, details }: Table): number | null {
  return status === 'running' && details.pause === null ? details.nudgeAt : null;
}

/** A pause does not stop a motion, which may be about that very pause. */
export function motionClosesAt(table: Table): number | null {
  if (table.status !== 'running') return null;
  const times = table.details.motions.flatMap((motion) => closingOf(table, motion) ?? []);
  return times.length === 0 ? null : Math.min(...times);
}

/** Discord does not say when a member leaves. A live game that lies idle asks less and less often. */
export function hostCheckAt(table: Table): number | null {
  const { hostId, game, details, statusAt } = table;
  const { checksMembership, hostCheckInterval, endsWhenUntouched } = game.pace;
  if (hostId === null || !isInPlay(table)) return null;
  if (checksMembership && gameDeadline(table) !== null) return null;
  const seenAt = details.hostSeenAt ?? statusAt;
  return seenAt + Math.max(hostCheckInterval, endsWhenUntouched ? seenAt - details.touchedAt : 0);
}

/** When a slow game that no person uses is warned, and after that when it is closed. */
export function abandonedAt({ status, details: { usedAt, warnedAt } }: Table): number | null {
  if (status !== 'running' || usedAt === null) return null;
  return warnedAt === null ? usedAt + LONGEST_UNUSED - WARNING_LEAD : warnedAt + WARNING_LEAD;
}

/** When a lobby deals itself. */
export function dealAt({
  status,
  details: { startsAt, heldUntil, rollCall },
}: Table): number | null {
  return status === 'lobby' && startsAt !== null && !rollCall?.deals
    ? Math.max(startsAt, heldUntil ?? 0)
    : null;
}

/** When a sign-up comes back to the bottom of its channel. The bot cannot see whether it is buried. */
export function resurfaceAt({ status, game, details, statusAt }: Table): number | null {
  return status === 'lobby' && game.season ? (details.postedAt ?? statusAt) + DAY : null;
}

/** When the board is next redrawn with the time left. */
export function nextReadingAt({ status, details: { countdown } }: Table): number | null {
  if (status !== 'running' || countdown === null) return null;
  const { endsAt, left, isShown } = countdown;
  // A game is told of an outage only if it is due soon.
  if (!isShown) return endsAt - left + MINUTE;
  const usual = (Math.ceil(left / READING_INTERVAL) - 1) * READING_INTERVAL;
  const next = usual > READING_INTERVAL ? usual : LAST_READINGS.find((last) => last < left);
  return next === undefined ? null : endsAt - next;
}

/** The next time that the table needs the referee without anybody asking. */
export function wakeAt(table: Table): number | null {
  if (!isInPlay(table)) return table.wakeAt;
  const times = [
    table.outageUntil,
    idleAt(table),
    deadlineOf(table),
    practiceAt(table),
    nextReadingAt(table),
    nudgeAt(table),
    motionClosesAt(table),
    hostCheckAt(table),
    abandonedAt(table),
    dealAt(table),
    table.details.rollCall?.until ?? null,
    resurfaceAt(table),
  ].filter((at) => at !== null);
  return times.length === 0 ? null : Math.min(...times);
}
