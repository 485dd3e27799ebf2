import type { Move } from '../../../engine/contract/choices.ts';
import type { Random } from '../../../engine/random.ts';
import { choices, ESCAPE, SIT_OUT } from '../choices.ts';
import { PICKS } from '../state.ts';
import type { View } from '../view.ts';
import { betterPrey } from './hunt.ts';
import { PracticePlayer } from './player.ts';

export function practiceMoves(view: View, random: Random): Move[] {
  const { me } = view;
  if (me === null || choices(view).length === 0) return [];
  if (me.card !== null) {
    const target = betterPrey(view, me);
    return target === undefined ? [] : [{ verb: 'attack', seats: [target] }];
  }
  const player = new PracticePlayer(view, me, random);
  const moves: Move[] = [];
  for (const verb of PICKS) {
    const target = player.decide(verb);
    if (target !== undefined) moves.push({ verb, seats: [target] });
  }
  if (player.escapes()) moves.push({ verb: ESCAPE.verb });
  return moves.length > 0 ? moves : [{ verb: SIT_OUT.verb }];
}
