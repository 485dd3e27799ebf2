import type { Random } from '../../../engine/random.ts';
import { allSeats } from '../../../engine/seats.ts';
import { sentences } from '../../../engine/text/text.ts';
import { say } from '../../../engine/words/say.ts';
import { DEALT_ROLES, EXTRA_ROLES } from '../cast/roles.ts';
import type { Side } from '../cast/traits.ts';
import type { Settings } from '../options.ts';
import { type Counts, PRESETS } from './presets.ts';
import { rowFor, SEATS, USUAL_ROLES } from './rule-sets.ts';

export interface Part {
  readonly role: string;
  readonly mayor?: boolean;
  readonly sheriff?: boolean;
}

/** Roles and offices by seat. */
export type Cast = readonly Part[];

/** The settings that decide the cast. */
type Casting = Pick<Settings, 'rules' | 'werewolves' | 'cast'>;

/** What a village of some size is to be dealt. */
export interface LineUp {
  /** The whole side, with any Trickster. */
  readonly werewolves: number;
  /** The roles but plain Werewolves and Citizens. */
  readonly counts: Counts;
  readonly hasSheriff: boolean;
  /** How many more roles are drawn at the deal, from those that `counts` does not name. */
  readonly draws: number;
  /** The seats that are left for Werewolves and for Citizens without an office. */
  readonly spareSeats: number;
}

export function lineUp({ rules, werewolves: wanted, cast }: Casting, seats: number): LineUp {
  const row = rowFor(rules, seats);
  const preset = cast?.preset ? PRESETS[cast.preset] : undefined;
  const usual = [...USUAL_ROLES, 'sheriff' as const].filter((id) => !row.without.includes(id));
  const {
    werewolf: planned = row.werewolves,
    sheriff = 0,
    ...counts
  }: Counts = {
    ...Object.fromEntries(usual.map((id) => [id, row.twice?.some((one) => one === id) ? 2 : 1])),
    ...preset?.counts?.(seats),
    ...cast?.counts,
  };
  const draws = Math.min(preset?.draws?.(seats) ?? 0, drawable(counts).length);
  const others = total(counts, (side) => side !== 'werewolf');
  const spareSeats = seats - others - draws - sheriff - 1;
  const { fewest, most } = werewolfRange(seats, spareSeats);
  const werewolves = wanted === null ? planned : Math.max(fewest, Math.min(wanted, most));
  return { werewolves, counts, hasSheriff: sheriff > 0, draws, spareSeats };
}

/** The counts that the option `werewolves` may ask for. */
export function werewolfRange(seats: number, spareSeats: number): { fewest: number; most: number } {
  return { fewest: Math.floor(seats / 4), most: Math.min(Math.ceil(seats / 3), spareSeats) };
}

export function total(counts: Counts, isCounted: (side: Side) => boolean): number {
  return DEALT_ROLES.reduce(
    (sum, { id, side }) => sum + (isCounted(side) ? (counts[id] ?? 0) : 0),
    0,
  );
}

function drawable(counts: Counts): string[] {
  return EXTRA_ROLES.map(({ id }) => id).filter((id) => !(id in counts));
}

/** How many there are of every role, where `counts` has the special ones. */
export function withCommonRoles(counts: Counts, werewolves: number, seats: number): Counts {
  const werewolf = werewolves - total(counts, (side) => side === 'werewolf');
  const citizen = seats - werewolves - total(counts, (side) => side !== 'werewolf');
  return { ...counts, werewolf, citizen };
}

/** Why a village of this size cannot be dealt this cast, with the sizes that can. */
export function objection(casting: Casting, seats: number): string | null {
  const why = flaw(casting, seats);
  if (why === null) return null;
  const sizes = allSeats(SEATS.max + 1).slice(SEATS.min);
  const playable = sizes.filter((size) => flaw(casting, size) === null);
  const [larger, smaller] = [playable.find((size) => size > seats), playable.at(-1)];
  if (smaller === undefined)
    return sentences(say('village-cast-unplayable'), flaw(casting, SEATS.max));
  return say('village-cast-wrong-size', { seats, why, size: larger ?? smaller });
}

function flaw(casting: Casting, seats: number): string | null {
  const { cast } = casting;
  if (cast === null) return null;
  if (casting.werewolves !== null && 'werewolf' in cast.counts)
    return say('village-cast-werewolves-twice');
  const fewest = PRESETS[cast.preset ?? '']?.fewestSeats ?? 0;
  if (seats < fewest)
    return say('village-cast-preset-too-few', { preset: cast.preset ?? '', fewest });

  const { werewolves, counts, spareSeats } = lineUp(casting, seats);
  if (werewolves === 0) return say('village-cast-no-werewolf');
  if (total(counts, (side) => side === 'werewolf') > werewolves)
    return say('village-cast-too-many-tricksters');
  if (2 * werewolves >= seats) return say('village-cast-too-many-werewolves');
  if (werewolves > spareSeats) return say('village-cast-too-few-seats');
  return null;
}

export function deal(casting: Casting, seats: number, random: Random): Cast {
  const { werewolves, counts, hasSheriff, draws } = lineUp(casting, seats);
  const drawn = Object.fromEntries(random.sample(drawable(counts), draws).map((id) => [id, 1]));
  const census = withCommonRoles({ ...counts, ...drawn }, werewolves, seats);
  const parts = DEALT_ROLES.flatMap(({ id }) =>
    new Array<Part>(census[id] ?? 0).fill({ role: id }),
  );
  const firstCitizen = parts.findIndex(({ role }) => role === 'citizen');
  parts[firstCitizen] = { role: 'citizen', mayor: true };
  if (hasSheriff) parts[firstCitizen + 1] = { role: 'citizen', sheriff: true };
  return random.shuffle(parts);
}
