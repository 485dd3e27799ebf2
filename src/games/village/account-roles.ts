import { type Role, type Side, sideOfRole } from './roles.ts';

/** Every role in this game's account was put there by `secrets`, which has no others. */
export function asRole(role: string): Role {
  return role as Role;
}

export function sideOfId(role: string): Side {
  return sideOfRole(asRole(role));
}
