import type { Move } from '../../../engine/contract/choices.ts';
import { at, type Seat } from '../../../engine/seats.ts';
import { ESCAPE } from '../choices.ts';
import { type Card, living, type State } from '../state.ts';
import { PICKS, rivalsOf } from './all-picks.ts';

const BLANK: Card = { picks: {}, escape: false };

export function savePick(state: State, seat: Seat, move: Move): State {
  const card = marked(at(state.cards, seat) ?? BLANK, move);
  // A spread with a field after it is several times slower, and a simulation does this most.
  const after = { ...state };
  after.cards = state.cards.with(seat, card);
  return after;
}

function marked(card: Card, { verb, seats }: Move): Card {
  if (verb === ESCAPE) return { ...card, escape: true };
  const pick = PICKS.get(verb);
  if (!pick) return BLANK;
  const target = seats?.[0] ?? null;
  const picks = Object.assign({}, card.picks);
  picks[verb] = target;
  // "Execute: Nobody" agrees with an imprisonment, so only a name clears the other pick.
  if (target !== null) for (const rival of rivalsOf(pick)) delete picks[rival.verb];
  return { picks, escape: card.escape };
}

/** How many of the living have handed in. */
export function countCardsIn(state: State): number {
  return living(state).filter((seat) => state.cards[seat] !== null).length;
}
