import * as files from '../roles/index.ts';
import { USUAL_ROLES } from '../set-up/rule-sets.ts';
import type { Player } from '../state.ts';
import type { Role } from './role.ts';
import { type Identity, roleOf, type Side } from './traits.ts';

const FIRST: readonly string[] = ['werewolf', ...USUAL_ROLES];
const LAST: readonly string[] = ['citizen', 'drone'];

const DECLARED: readonly Role[] = Object.values(files);
const BY_ID = new Map(DECLARED.map((role) => [role.id, role]));

export function isRole(id: string): boolean {
  return BY_ID.has(id);
}

export function roleNamed(id: string): Role {
  const role = BY_ID.get(id);
  if (!role) throw new Error('The Village has no such role');
  return role;
}

/** The roles that are dealt only when a `cast` asks for them. */
export const EXTRA_ROLES: readonly Role[] = DECLARED.filter(
  ({ id }) => !FIRST.includes(id) && !LAST.includes(id),
).sort((one, other) => (one.id < other.id ? -1 : 1));

/** In the order in which they are listed and dealt. What a seed deals depends on it. */
export const ROLES: readonly Role[] = [
  ...FIRST.map(roleNamed),
  ...EXTRA_ROLES,
  ...LAST.map(roleNamed),
];

export const DEALT_ROLES: readonly Role[] = ROLES.filter(({ id }) => id !== 'drone');

export function sideOf(identity: Identity): Side {
  return sideOfRole(roleOf(identity));
}

export function sideOfRole(id: string): Side {
  return roleNamed(id).side;
}

export function hasWonAlone(player: Player): boolean {
  return roleNamed(player.dealt).ownGoal?.isReached(player) ?? false;
}

/** The role that a Drone had in life. */
export function formerRole({ dealt, drone }: Identity): string | undefined {
  return drone ? dealt : undefined;
}
