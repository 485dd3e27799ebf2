import { HOUR, MINUTE } from '../../engine/time.ts';
import { giveNotice } from './clock.ts';
import type { VillageChange } from './news.ts';
import type { State } from './state.ts';

// A host who plays must not end a manual turn before the others have had their chance. How many
// cards are in would be the best measure of that, but it is a secret, so this goes by the clock.

/** The shortest turn on the daily schedule. */
const SHORTEST_TURN = 12 * HOUR;
const SITTING = HOUR;
/** With the notice, five minutes. */
const SHORTEST_IN_A_SITTING = 3 * MINUTE;

/** Whether ending the turn now takes a motion. */
export function isEarly(state: State, now: number): boolean {
  return ageOfTurn(state, now) < (isSitting(state, now) ? SHORTEST_IN_A_SITTING : SHORTEST_TURN);
}

/**
 * An early end has come by a motion. A table that agrees to one so soon is playing live, and is
 * spared a motion at every turn.
 */
export function endWithNotice(state: State, now: number): VillageChange {
  const opensSitting = isEarly(state, now) && ageOfTurn(state, now) < SITTING;
  if (!opensSitting) return giveNotice(state, now);
  const { news = [], ...change } = giveNotice({ ...state, sittingSince: now }, now);
  return { ...change, news: [...news, { kind: 'sitting', until: now + SITTING }] };
}

function ageOfTurn({ clock }: State, now: number): number {
  return now - clock.openedAt - clock.lost;
}

/** A clock that is set back must not make it last longer. */
function isSitting({ sittingSince }: State, now: number): boolean {
  return sittingSince !== null && sittingSince <= now && now < sittingSince + SITTING;
}
