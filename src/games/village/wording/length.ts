import type { Schedule } from '../clock/schedule.ts';

const TURNS_A_WEEK = { weekdays: 5, daily: 7 };

/** Straight lines through the middle 80% of the games in docs/balance.md. */
export function expectedTurns(seats: number): readonly [fewest: number, most: number] {
  return [Math.round(2 + 0.28 * seats), Math.round(6 + 0.48 * seats)];
}

export function describeLength({ kind }: Schedule, seats: number): string {
  const [fewest, most] = expectedTurns(seats);
  if (kind === 'manual' || kind === 'minutes')
    return `With ${seats} players, expect ${fewest} to ${most} turns.`;
  const perWeek = TURNS_A_WEEK[kind];
  return `With ${seats} players, expect ${Math.round(fewest / perWeek)} to ${Math.ceil(most / perWeek)} weeks.`;
}
