import { DAY, HOUR } from '../engine/time.ts';
import type { Table } from './table.ts';

/** How long a reset game can be restored, and an ended one keeps its working data. */
export const KEEP_ENDED = 7 * DAY;

const IDLE_LOBBY = { live: 2 * HOUR, slow: 14 * DAY };
const IDLE_LIVE_GAME = DAY;
/** Somebody meant to come back to this one. */
const IDLE_PAUSED_GAME = 14 * DAY;

/** When a table that nobody touches is given up. A running slow game never is. */
export function idleAt({ status, game, details }: Table): number | null {
  if (status === 'lobby') return details.touchedAt + IDLE_LOBBY[game.pace];
  if (game.pace === 'slow') return null;
  const heldForHost = details.pause === 'host' || details.pause === 'blocked';
  return details.touchedAt + (heldForHost ? IDLE_PAUSED_GAME : IDLE_LIVE_GAME);
}

export function deadlineOf({ status, game, state, details }: Table): number | null {
  return status === 'running' && details.pause === null ? game.deadline(state) : null;
}

export function practiceAt({ status, details }: Table): number | null {
  return status === 'running' && details.pause === null ? details.practiceAt : null;
}

/** The next time that the table needs the referee without anybody asking. */
export function wakeAt(table: Table): number | null {
  if (table.status !== 'lobby' && table.status !== 'running') return table.statusAt + KEEP_ENDED;
  const times = [idleAt(table), deadlineOf(table), practiceAt(table)].filter((at) => at !== null);
  return times.length === 0 ? null : Math.min(...times);
}
