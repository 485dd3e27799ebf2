import { z } from 'zod';

/** A place at the table, counted from 0 in the published order. */
export type Seat = number;

export const seatSchema = z.int().nonnegative();

export function allSeats(count: number): Seat[] {
  const seats: Seat[] = [];
  for (let seat = 0; seat < count; seat++) seats.push(seat);
  return seats;
}

export function seatsWhere<T>(
  bySeat: readonly T[],
  matches: (entry: T, seat: Seat) => boolean,
): Seat[] {
  const seats: Seat[] = [];
  bySeat.forEach((entry, seat) => {
    if (matches(entry, seat)) seats.push(seat);
  });
  return seats;
}

/** The entry at an index that must exist. */
export function at<T>(entries: readonly T[], index: number): T {
  const entry = entries[index];
  if (entry === undefined) throw new RangeError('No entry at that index');
  return entry;
}
