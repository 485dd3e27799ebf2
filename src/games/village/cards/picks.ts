import type { Move } from '../../../engine/contract/choices.ts';
import { at, type Seat } from '../../../engine/seats.ts';
import { ESCAPE, isPick } from '../choices.ts';
import { type Card, living, type PickVerb, type State } from '../state.ts';

const BLANK: Card = { picks: {}, escape: false };

/** The Mayor passes one sentence a turn. */
export const RIVAL_PICK: Partial<Record<PickVerb, PickVerb>> = {
  execute: 'imprison',
  imprison: 'execute',
};

export function savePick(state: State, seat: Seat, move: Move): State {
  const card = marked(at(state.cards, seat) ?? BLANK, move);
  return { ...state, cards: state.cards.with(seat, card) };
}

function marked(card: Card, { verb, seats }: Move): Card {
  if (verb === ESCAPE.verb) return { ...card, escape: true };
  if (!isPick(verb)) return BLANK;
  const target = seats?.[0] ?? null;
  const picks = { ...card.picks, [verb]: target };
  // "Execute: Nobody" agrees with an imprisonment, so only a name clears the other pick.
  const rival = RIVAL_PICK[verb];
  if (rival && target !== null) delete picks[rival];
  return { ...card, picks };
}

/** How many of the living have handed in. */
export function countCardsIn(state: State): number {
  return living(state).filter((seat) => state.cards[seat] !== null).length;
}
