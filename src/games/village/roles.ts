export const DEALT_ROLES = [
  'werewolf',
  'doctor',
  'psychic',
  'noble',
  'priest',
  'hunter',
  'escape-artist',
  'citizen',
] as const;

export type DealtRole = (typeof DEALT_ROLES)[number];
/** Nobody is dealt a Drone: it replaces the role of a carrier who is killed. */
export type Role = DealtRole | 'drone';

/** Spelled as the Psychic learns them. */
export const SIDES = ['citizen', 'werewolf', 'zombie'] as const;
export type Side = (typeof SIDES)[number];

export const ROLE_NAMES: Record<Role, string> = {
  werewolf: 'Werewolf',
  doctor: 'Doctor',
  psychic: 'Psychic',
  noble: 'Zombie Noble',
  priest: 'Priest',
  hunter: 'Hunter',
  'escape-artist': 'Escape Artist',
  citizen: 'Citizen',
  drone: 'Drone',
};

export const SIDE_NAMES: Record<Side, string> = {
  citizen: 'Citizens',
  werewolf: 'Werewolves',
  zombie: 'Zombies',
};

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

export function fullRoleName({ dealt, drone }: Identity): string {
  return drone ? `Drone (was ${ROLE_NAMES[dealt]})` : ROLE_NAMES[dealt];
}
