import type { AnyGame } from '../engine/game.ts';
import { type Flag, flagOf } from '../engine/option-flag.ts';

/** The options of a game that `nightjar simulate` takes. */
export function flagsOf({ options }: AnyGame): Flag[] {
  return Object.values(options).flatMap((option) => flagOf(option) ?? []);
}
