/** The roles of which a village has one at most. A seed's deal depends on this order. */
export const SINGLE_ROLES = [
  'doctor',
  'psychic',
  'noble',
  'priest',
  'hunter',
  'escape-artist',
] as const;

export const DEALT_ROLES = ['werewolf', ...SINGLE_ROLES, 'citizen'] as const;

export type DealtRole = (typeof DEALT_ROLES)[number];
/** Nobody is dealt a Drone: it replaces the role of a carrier who is killed. */
export type Role = DealtRole | 'drone';

export const SIDES = ['citizen', 'werewolf', 'zombie'] as const;
export type Side = (typeof SIDES)[number];

interface Identity {
  readonly dealt: DealtRole;
  readonly drone: boolean;
}

export function roleOf({ dealt, drone }: Identity): Role {
  return drone ? 'drone' : dealt;
}

export function sideOf(identity: Identity): Side {
  return sideOfRole(roleOf(identity));
}

export function sideOfRole(role: Role): Side {
  if (role === 'werewolf') return 'werewolf';
  return role === 'noble' || role === 'drone' ? 'zombie' : 'citizen';
}

/** The role that a Drone had in life. */
export function formerRole({ dealt, drone }: Identity): DealtRole | undefined {
  return drone ? dealt : undefined;
}

/** The cast is safe: an account's roles come from `secrets`, which writes only a `Role`. */
export function asRole(role: string): Role {
  return role as Role;
}

export function sideOfId(role: string): Side {
  return sideOfRole(asRole(role));
}
