import type { Seat } from '../../../engine/seats.ts';
import { counted, listed, timestamp } from '../../../engine/text.ts';
import { DEALT_ROLES, type DealtRole } from '../roles.ts';
import type { Census } from '../view.ts';
import { ROLE_NAMES } from './terms.ts';

export type Mention = (seat: Seat) => string;

export const seatNumber: Mention = (seat) => `\`${seat + 1}\``;

export function describeCensus(census: Census): string {
  const dealt = DEALT_ROLES.filter((role) => census[role] > 0);
  return listed(dealt.map((role) => countedRole(role, census[role])));
}

/** "1 Doctor", "3 Werewolves". */
export function countedRole(role: DealtRole, count: number): string {
  if (role === 'werewolf') return counted(count, 'Werewolf', 'Werewolves');
  return counted(count, ROLE_NAMES[role]);
}

export function when(time: number): string {
  return `${timestamp(time, 'F')} (${timestamp(time, 'R')})`;
}

export function nextDawn(dawnAt: number | null): string {
  return dawnAt === null
    ? 'Dawn comes when the host uses `/host end-turn`.'
    : `Dawn is ${when(dawnAt)}.`;
}
