import { at } from '../engine/seats.ts';

const Z_95 = 1.96;

/**
 * How far the true rate may lie from `hits / trials`, with 95% confidence: the longer arm of
 * Wilson's interval. The textbook margin would claim certainty about a side that never won.
 */
export function margin(hits: number, trials: number): number {
  const zSquared = Z_95 ** 2;
  const centre = (hits + zSquared / 2) / (trials + zSquared);
  const spread = Math.sqrt((hits * (trials - hits)) / trials + zSquared / 4);
  return (Z_95 * spread) / (trials + zSquared) + Math.abs(centre - hits / trials);
}

/** The smallest of the values that at least `percent` of them do not exceed. */
export function percentile(values: readonly number[], percent: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  return at(sorted, Math.max(0, Math.ceil((percent * sorted.length) / 100) - 1));
}
