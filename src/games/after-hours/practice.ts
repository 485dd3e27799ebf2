import { type Move, OPEN_CARD } from '../../engine/contract/choices.ts';
import type { Random } from '../../engine/random.ts';
import type { Seat } from '../../engine/seats.ts';
import type { Call } from './state.ts';
import { isBeforeBriefing, type Player, type View } from './view.ts';

/** It sees no gestures, so it never calls, and it leaves the pace of the match to people. */
export function practiceMoves(view: View, random: Random): Move[] {
  const { me, ballot } = view;
  if (!me) return [];
  const moves: Move[] = [];
  if (view.unopened.includes(me.seat)) moves.push({ verb: OPEN_CARD });
  if (me.pickedTrigger === null && isBeforeBriefing(view.phase)) {
    moves.push({ verb: 'trigger', text: random.pick(me.handful), suggested: true });
  }
  if (ballot && !me.hasAnswered) {
    moves.push({ verb: 'answer', seats: pickAnswer(view, ballot.call, me, random) });
  }
  return moves;
}

function pickAnswer({ players }: View, call: Call, me: Player, random: Random): Seat[] {
  if (call === 'check-in' && (me.role !== 'detective' || random.chance(0.3))) return [];
  return [random.pick(players.filter((seat) => seat !== me.seat && seat !== me.leader))];
}
