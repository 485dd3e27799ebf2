import type { Seat } from '../../../engine/seats.ts';
import type { Phrase } from '../../../engine/words/say.ts';
import { say } from '../../../engine/words/say.ts';
import type { Sentence } from '../facts.ts';
import type { PracticePlayer } from '../practice/player.ts';
import type { Self, View, Villager } from '../view.ts';

/** Why somebody cannot be named, as a sentence about them. */
export type Obstacle = (name: string) => string;

/** One menu of a card, which names a living player. */
export interface PickDeclaration {
  /** It is stored, goes into the ids of controls, and is the event of its fact. */
  readonly verb: string;
  readonly label: Phrase;
  /** What an empty menu asks. With the label, it has to fit one line of a phone's menu. */
  readonly hint: Phrase;
  /** It can name the player who makes it, and reaches out of prison. */
  readonly reachesAll?: boolean;
  /** Of the picks with the same `oneOf`, naming somebody with one clears the others. */
  readonly oneOf?: string;
  obstacle?(other: Villager, me: Self, view: View): Obstacle | false;

  receipt(name: string): string;
  /** What else the player should know on making it. The view is from before the pick. */
  warning?(view: View, me: Self): string | false;
  /** For the recap. */
  readonly story: Sentence;

  /** The targets that seem equally good to a practice player, or none to leave the pick unmade. */
  practise(player: PracticePlayer, among: readonly Seat[]): readonly Seat[];
}

export const IS_A_DRONE: Obstacle = (name) => say('village-is-a-drone', { name });
export const IS_IN_PRISON: Obstacle = (name) => say('village-is-in-prison', { name });

export function hasNamedAnybody({ card }: Self, verb: string): boolean {
  return typeof card?.picks[verb] === 'number';
}
