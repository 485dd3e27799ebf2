import { DAY, HOUR, MINUTE, SECOND } from '../time/time.ts';

/** How a game's time is treated. Take a preset, or spread one and override a field. */
export interface Pace {
  /** Its deadlines and messages go before those of other games. */
  readonly urgent: boolean;
  /** How long a lobby that nobody touches stays open. */
  readonly idleLobby: number;
  /** It is given up when nobody plays. Otherwise that happens only once no person has a seat. */
  readonly endsWhenUntouched: boolean;
  /** Moves are still saved while the clocks are stopped. */
  readonly movesInPause: boolean;
  /** At each step, Discord is asked whether the host and those who hold the game up are still in the server. */
  readonly checksMembership: boolean;
  /** How long into a step those who hold the game up are pinged, if ever. */
  readonly nudgesAfter: number | null;
  /** How often Discord is asked whether the host is still in the server, while no step does that. */
  readonly hostCheckInterval: number;
  /** How long practice players wait after a public change. */
  readonly practiceDelay: number;
  /** They also look again after a silent move. Where their own moves show, that would give it away. */
  readonly practiceAfterSilentMoves: boolean;
  /** It cannot move on without an absent player, so `simulate` takes no `--attendance`. */
  readonly waitsForEverybody: boolean;
}

/** Played in one sitting. */
export const LIVE: Pace = {
  urgent: true,
  idleLobby: 2 * HOUR,
  endsWhenUntouched: true,
  movesInPause: false,
  checksMembership: false,
  nudgesAfter: 45 * SECOND,
  hostCheckInterval: 5 * MINUTE,
  // Long enough to read what happened.
  practiceDelay: SECOND,
  practiceAfterSilentMoves: false,
  waitsForEverybody: true,
};

/** Played over weeks. */
export const SLOW: Pace = {
  urgent: false,
  idleLobby: 14 * DAY,
  endsWhenUntouched: false,
  movesInPause: true,
  checksMembership: true,
  nudgesAfter: null,
  hostCheckInterval: DAY,
  // Nobody watches, and a deadline may come first.
  practiceDelay: 0,
  practiceAfterSilentMoves: true,
  waitsForEverybody: false,
};

/** How long a motion is open in a live game. No game's is shorter. */
export const SHORTEST_MOTION = 2 * MINUTE;
