import type { Move } from '../../../engine/contract/choices.ts';
import type { Random } from '../../../engine/random.ts';
import { seatsWhere } from '../../../engine/seats.ts';
import { picksOf } from '../cards/all-picks.ts';
import { SUSPECT } from '../cards/common-picks.ts';
import { roleNamed } from '../cast/roles.ts';
import { canEscape, cardHolder, ESCAPE, SIT_OUT, targets } from '../choices.ts';
import type { View } from '../view.ts';
import { betterPrey } from './hunt.ts';
import { PracticePlayer } from './player.ts';

export function practiceMoves(view: View, random: Random): Move[] {
  const me = cardHolder(view);
  if (me === null) return [];
  if (me.card !== null) {
    const target = betterPrey(view, me);
    return target === undefined ? [] : [{ verb: 'attack', seats: [target] }];
  }
  const player = new PracticePlayer(view, me, random, roleNamed);
  const moves: Move[] = [];
  // The order of the draws decides what a seed plays, so it stays as it has been.
  const picks = picksOf(view, me);
  if (picks.at(-1) === SUSPECT) picks.unshift(...picks.splice(-1));
  for (const pick of picks) {
    const among = targets(view, me, pick);
    const target = player.decide(pick.verb, among.length > 0 ? pick.practise(player, among) : []);
    if (target !== undefined) moves.push({ verb: pick.verb, seats: [target] });
  }
  if (canEscape(view, me) && wantsToEscape(player)) moves.push({ verb: ESCAPE });
  return moves.length > 0 ? moves : [{ verb: SIT_OUT }];
}

/** The door opens for Werewolves too, so it stays shut unless most inside are friends. */
function wantsToEscape({ view, sees }: PracticePlayer): boolean {
  const prisoners = seatsWhere(view.villagers, ({ place }) => place === 'prison');
  const friends = prisoners.filter((seat) => sees.isFriend(seat));
  return view.hasLostPatience || friends.length > prisoners.length / 2;
}
