import type { Random } from '../../engine/random.ts';
import type { DealtRole } from './roles.ts';

export interface Part {
  readonly role: DealtRole;
  readonly mayor?: boolean;
  readonly sheriff?: boolean;
}

/** Roles and offices by seat. */
export type Cast = readonly Part[];

export const SEATS = { min: 9, max: 40 } as const;

/** The smallest village with three Werewolves, then with four, and so on up to ten. */
const SIZES_THAT_ADD_A_WEREWOLF = [9, 12, 15, 19, 23, 29, 33, 37];
const FULL_CAST_FROM = 12;

const OFFICE_HOLDERS: Cast = [
  { role: 'citizen', mayor: true },
  { role: 'citizen', sheriff: true },
];

function specialRoles(seats: number): DealtRole[] {
  if (seats < FULL_CAST_FROM) return ['doctor', 'psychic'];
  return ['doctor', 'psychic', 'noble', 'priest', 'hunter', 'escape-artist'];
}

/** The table's count, or the allowed count nearest to the one that the host asked for. */
export function werewolfCount(seats: number, wanted: number | null): number {
  if (wanted === null) return 2 + SIZES_THAT_ADD_A_WEREWOLF.filter((size) => size <= seats).length;
  const spareSeats = seats - specialRoles(seats).length - OFFICE_HOLDERS.length;
  const fewest = Math.floor(seats / 4);
  const most = Math.min(Math.ceil(seats / 3), spareSeats);
  return Math.min(Math.max(wanted, fewest), most);
}

export function deal(seats: number, werewolves: number | null, random: Random): Cast {
  const parts: Part[] = [
    ...new Array<Part>(werewolfCount(seats, werewolves)).fill({ role: 'werewolf' }),
    ...specialRoles(seats).map((role) => ({ role })),
    ...OFFICE_HOLDERS,
  ];
  while (parts.length < seats) parts.push({ role: 'citizen' });
  return random.shuffle(parts);
}
