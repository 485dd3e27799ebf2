import type { Schedule } from '../clock/schedule.ts';
import { USUAL_SEATS } from '../set-up/deal.ts';

const TURNS_A_WEEK = { weekdays: 5, daily: 7 };

/** Straight lines through the middle 80% of the games in docs/balance.md. */
export function expectedTurns(seats: number): readonly [fewest: number, most: number] {
  return [Math.round(2 + 0.28 * seats), Math.round(6 + 0.48 * seats)];
}

/** A lobby that has only begun to fill also says what a usual village takes. */
export function describeLength(schedule: Schedule, seats: number): string {
  const sizes = seats < USUAL_SEATS ? [seats, USUAL_SEATS] : [seats];
  return `Expect ${sizes.map((size) => `${span(schedule, size)} with ${size} players`).join(', or ')}`;
}

function span({ kind }: Schedule, seats: number): string {
  const [fewest, most] = expectedTurns(seats);
  if (kind === 'manual' || kind === 'minutes') return `${fewest} to ${most} turns`;
  const perWeek = TURNS_A_WEEK[kind];
  return `${Math.round(fewest / perWeek)} to ${Math.ceil(most / perWeek)} weeks`;
}
