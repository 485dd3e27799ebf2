import { say } from '../../../engine/words/say.ts';
import type { Schedule } from '../clock/schedule.ts';

const TURNS_A_WEEK = { weekdays: 5, daily: 7 };

/** Straight lines through the middle 80% of the games in docs/balance.md. */
export function expectedTurns(seats: number): readonly [fewest: number, most: number] {
  return [Math.round(2 + 0.28 * seats), Math.round(6 + 0.48 * seats)];
}

export function describeLength({ kind }: Schedule, seats: number): string {
  const [fewest, most] = expectedTurns(seats);
  if (kind === 'manual' || kind === 'minutes')
    return say('village-expect-turns', { seats, fewest, most });
  const perWeek = TURNS_A_WEEK[kind];
  return say('village-expect-weeks', {
    seats,
    fewest: Math.round(fewest / perWeek),
    most: Math.ceil(most / perWeek),
  });
}
