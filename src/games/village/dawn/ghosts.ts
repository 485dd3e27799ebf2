import { soleFrontRunner } from '../../../engine/ballots.ts';
import { RIGHT, WRONG } from '../facts.ts';
import type { Night } from './night.ts';

/** One ghost alone could pass on all that they knew in life. */
const GHOSTS_FOR_AN_OMEN = 2;

export function scoreGuesses(night: Night): void {
  for (const { actor, target } of night.aims('guess')) {
    const detail = night.traits(target).side === 'werewolf' ? RIGHT : WRONG;
    night.record('guess', { actor, target, detail });
    // Without the verdict, which would make every ghost a Psychic.
    night.tell(actor, 'told-guess', { target });
  }
}

export function showOmen(night: Night): void {
  night.after.omen = null;
  if (night.before.settings.omens === 'off') return;
  const guesses = night
    .aims('guess')
    .map(({ target }) => target)
    .filter((seat) => !night.falls(seat));
  const target = soleFrontRunner(guesses, GHOSTS_FOR_AN_OMEN);
  if (target === null) return;
  night.after.omen = target;
  night.record('omen', { target });
}
