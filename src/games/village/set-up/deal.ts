import type { Random } from '../../../engine/random.ts';
import { type DealtRole, SINGLE_ROLES } from '../roles/roles.ts';
import { type RuleSetId, rowFor } from './rule-sets.ts';

export interface Part {
  readonly role: DealtRole;
  readonly mayor?: boolean;
  readonly sheriff?: boolean;
}

/** Roles and offices by seat. */
export type Cast = readonly Part[];

/** The settings that decide the cast. */
interface Casting {
  readonly rules: RuleSetId;
  readonly werewolves: number | null;
}

export const SEATS = { min: 9, max: 40 } as const;
export const USUAL_SEATS = 25;

/** Everybody but the Werewolves and the Citizens who hold no office. */
function singleParts(rules: RuleSetId, seats: number): Part[] {
  const { without } = rowFor(rules, seats);
  const parts: Part[] = [
    ...SINGLE_ROLES.filter((role) => !without.includes(role)).map((role) => ({ role })),
    { role: 'citizen', mayor: true },
  ];
  return without.includes('sheriff') ? parts : [...parts, { role: 'citizen', sheriff: true }];
}

/** The counts that a host may ask for. */
export function werewolfRange(rules: RuleSetId, seats: number): { fewest: number; most: number } {
  const spareSeats = seats - singleParts(rules, seats).length;
  return { fewest: Math.floor(seats / 4), most: Math.min(Math.ceil(seats / 3), spareSeats) };
}

/** The rule set's count, or the allowed count nearest to the one that the host asked for. */
export function werewolfCount({ rules, werewolves }: Casting, seats: number): number {
  if (werewolves === null) return rowFor(rules, seats).werewolves;
  const { fewest, most } = werewolfRange(rules, seats);
  return Math.min(Math.max(werewolves, fewest), most);
}

export function deal(casting: Casting, seats: number, random: Random): Cast {
  const parts: Part[] = [
    ...new Array<Part>(werewolfCount(casting, seats)).fill({ role: 'werewolf' }),
    ...singleParts(casting.rules, seats),
  ];
  while (parts.length < seats) parts.push({ role: 'citizen' });
  return random.shuffle(parts);
}
