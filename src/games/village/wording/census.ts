import { counted, listed } from '../../../engine/text/text.ts';
import { DEALT_ROLES, type DealtRole } from '../roles/roles.ts';
import type { Census } from '../view.ts';
import { ROLE_NAMES } from './terms.ts';

export function describeCast(census: Census, sheriffDealt: boolean): string {
  const dealt = DEALT_ROLES.filter((role) => census[role] > 0);
  const roles = listed(dealt.map((role) => countedRole(role, census[role])));
  return sheriffDealt
    ? `I dealt ${roles}. One Citizen began as the secret Mayor, and another as the secret Sheriff.`
    : `I dealt ${roles}. One Citizen began as the secret Mayor, and there is no Sheriff.`;
}

/** "1 Doctor", "3 Werewolves". */
export function countedRole(role: DealtRole, count: number): string {
  if (role === 'werewolf') return counted(count, 'Werewolf', 'Werewolves');
  return counted(count, ROLE_NAMES[role]);
}
