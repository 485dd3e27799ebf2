import type { ChoiceField, IntegerField } from '../engine/fields.ts';
import type { AnyGame } from '../engine/game.ts';

/** The options of a game that `nightjar simulate` takes. */
export function flagsOf({ options }: AnyGame): (IntegerField | ChoiceField)[] {
  return Object.values(options).flatMap(({ simulated }) =>
    simulated && 'flag' in simulated ? [simulated.flag] : [],
  );
}
