import { games as listed } from '../../../src/games/index.ts';
import { oddOneOut } from './odd-one-out/index.ts';

/** A copy that has just been listed still has the sample's id, and two games cannot share one. */
export function withSample(sample = oddOneOut) {
  return [...listed.filter(({ id }) => id !== sample.id), sample];
}
