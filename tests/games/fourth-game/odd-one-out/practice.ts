import type { Move } from '../../../../src/engine/contract/choices.ts';
import type { Random } from '../../../../src/engine/random.ts';
import { choices } from './choices.ts';
import type { View } from './view.ts';

export function practiceMoves(view: View, random: Random): Move[] {
  return choices(view).map(({ verb, among }) => ({ verb, seats: [random.pick(among)] }));
}
