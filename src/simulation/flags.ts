import type { AnyGame } from '../engine/contract/game.ts';
import { type Flag, flagOf } from '../engine/contract/options.ts';

/** The options of a game that `nightjar simulate` takes. */
export function flagsOf({ options }: AnyGame): Flag[] {
  return Object.values(options).flatMap((option) => flagOf(option) ?? []);
}
