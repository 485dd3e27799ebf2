import type { Seat } from '../../../engine/seats.ts';

/** Narrows the seats by each test in turn, and skips a test that none would pass. */
export function prefer(
  among: readonly Seat[],
  ...tests: ((seat: Seat) => boolean)[]
): readonly Seat[] {
  let seats = among;
  for (const isBetter of tests) {
    const better = seats.filter(isBetter);
    if (better.length > 0) seats = better;
  }
  return seats;
}
