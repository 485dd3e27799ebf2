import type { Phrase } from '../../../engine/words/say.ts';
import type { PickDeclaration } from '../cards/pick.ts';
import type { Night } from '../dawn/night.ts';
import type { Sentence } from '../facts.ts';
import type { Player } from '../state.ts';
import type { Self, View } from '../view.ts';
import type { Traits } from './traits.ts';

/** When a role can act. `dawn/dawn.ts` has their order among the other steps. */
export type DawnStep =
  'infect' | 'cure' | 'look' | 'protect' | 'intercept' | 'strike-back' | 'open-prison' | 'learn';

/** All that there is to one role. Its file goes into `roles/`, and one line into `roles/index.ts`. */
export interface Role extends Traits {
  readonly name: Phrase;
  readonly plural: Phrase;
  /** What else people type for it in a `cast`, in lower case, with commas between. */
  readonly aliases: Phrase;
  readonly emoji: string;
  /** How many a village may have. Without it there is no limit. */
  readonly most?: number;

  /** For the card: what it does, in this village and under its house rules. */
  brief(view: View, me: Self): string;
  /** Its topic in `/rules`. */
  readonly rules: Phrase;
  /** The card's title for the players in `noted`. */
  readonly notedAs?: Phrase;
  /** By event: the words for the facts and notes that it adds to those of its picks. */
  readonly sentences?: Readonly<Record<string, Sentence>>;
  /** For the side `alone`. The village is told of the win at once, so it must follow from a public event. */
  readonly ownGoal?: { readonly words: Phrase; isReached(player: Player): boolean };

  readonly picks?: readonly PickDeclaration[];
  /** Each runs once at every dawn, however many hold the role. */
  readonly atDawn?: Readonly<Partial<Record<DawnStep, (night: Night) => void>>>;
}
