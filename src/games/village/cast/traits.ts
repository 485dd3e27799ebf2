/** `alone` is no team: each such role has a goal of its own, and the game goes on when it is reached. */
export const SIDES = ['citizen', 'werewolf', 'zombie', 'alone'] as const;
export type Side = (typeof SIDES)[number];

/** What the rules that all roles share need to know of each. */
export interface Traits {
  /** It is stored, so it never changes. */
  readonly id: string;
  readonly side: Side;
  /** What the Psychic learns, if not the true side. */
  readonly readsAs?: Side;
  readonly resistsInfection?: boolean;
  /** It can suspect even under `suspicion:citizens`. */
  readonly alwaysSuspects?: boolean;
  /** It has the Graveyard while alive. */
  readonly hearsTheDead?: boolean;
  /** It has `Escape` while in prison. */
  readonly opensPrison?: boolean;
}

/** For code that the roles' own files import, and that therefore cannot import their list. */
export type TraitsOf = (role: string) => Traits;

export interface Identity {
  readonly dealt: string;
  readonly drone: boolean;
}

/** Nobody is dealt a Drone: it replaces the role of a carrier who is killed. */
export function roleOf({ dealt, drone }: Identity): string {
  return drone ? 'drone' : dealt;
}
