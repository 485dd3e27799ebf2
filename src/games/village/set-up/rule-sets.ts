import { at } from '../../../engine/seats.ts';

export const RULE_SET_IDS = ['standard', 'original'] as const;
export const SUSPICION = ['citizens', 'everyone'] as const;
export const PACK = ['alone', 'shared'] as const;
export const INJURIES = ['heal', 'lasting'] as const;

export const ON_OR_OFF = ['on', 'off'] as const;

/** A village has one of each, unless its size or its `cast` says otherwise. */
export const USUAL_ROLES = [
  'doctor',
  'psychic',
  'noble',
  'priest',
  'hunter',
  'escape-artist',
] as const;

export type RuleSetId = (typeof RULE_SET_IDS)[number];

/** What a small village can do without. */
type Dispensable = (typeof USUAL_ROLES)[number] | 'sheriff';

/** The set-up from this many players up to the next row. */
export interface SizeRow {
  readonly from: number;
  readonly werewolves: number;
  readonly injuries: (typeof INJURIES)[number];
  readonly without: readonly Dispensable[];
  /** The roles of which there are two. */
  readonly twice?: readonly (typeof USUAL_ROLES)[number][];
}

export interface RuleSet {
  readonly suspicion: (typeof SUSPICION)[number];
  readonly pack: (typeof PACK)[number];
  readonly omens: (typeof ON_OR_OFF)[number];
  readonly recall: (typeof ON_OR_OFF)[number];
  readonly pardons: (typeof ON_OR_OFF)[number];
  readonly sizes: readonly SizeRow[];
}

export const RULE_SETS: Readonly<Record<RuleSetId, RuleSet>> = {
  standard: {
    suspicion: 'everyone',
    pack: 'shared',
    omens: 'on',
    recall: 'on',
    pardons: 'on',
    sizes: [
      {
        from: 9,
        werewolves: 3,
        injuries: 'lasting',
        without: ['noble', 'priest', 'escape-artist', 'sheriff'],
      },
      { from: 12, werewolves: 4, injuries: 'lasting', without: ['sheriff'] },
      { from: 17, werewolves: 5, injuries: 'heal', without: ['sheriff'] },
      { from: 19, werewolves: 6, injuries: 'heal', without: [] },
      { from: 21, werewolves: 7, injuries: 'heal', without: [] },
      { from: 32, werewolves: 8, injuries: 'heal', without: [] },
      { from: 36, werewolves: 9, injuries: 'heal', without: [], twice: ['doctor'] },
    ],
  },
  original: {
    suspicion: 'citizens',
    pack: 'alone',
    omens: 'off',
    recall: 'off',
    pardons: 'off',
    sizes: [
      {
        from: 9,
        werewolves: 3,
        injuries: 'heal',
        without: ['noble', 'priest', 'hunter', 'escape-artist'],
      },
      { from: 12, werewolves: 4, injuries: 'heal', without: [] },
      { from: 15, werewolves: 5, injuries: 'heal', without: [] },
      { from: 19, werewolves: 6, injuries: 'heal', without: [] },
      { from: 23, werewolves: 7, injuries: 'heal', without: [] },
      { from: 29, werewolves: 8, injuries: 'heal', without: [] },
      { from: 33, werewolves: 9, injuries: 'heal', without: [] },
      { from: 37, werewolves: 10, injuries: 'heal', without: [] },
    ],
  },
};

/** A table that is too small to start gets the first row. */
export function rowFor(rules: RuleSetId, seats: number): SizeRow {
  const { sizes } = RULE_SETS[rules];
  return sizes.findLast(({ from }) => from <= seats) ?? at(sizes, 0);
}

export const SEATS = { min: 9, max: 40 } as const;
export const USUAL_SEATS = 25;
