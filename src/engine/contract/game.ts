import type { z } from 'zod';
import type { Random } from '../random.ts';
import type { Seat } from '../seats.ts';
import type { Phrase } from '../words/say.ts';
import type { Change, Moment } from './changes.ts';
import type { Choice, Move, OptionChoice } from './choices.ts';
import type { Fact } from './facts.ts';
import type { PersonField } from './fields.ts';
import type { Illustrator } from './illustrator.ts';
import type { Handlers, Input } from './inputs.ts';
import type { Option, Options } from './options.ts';
import type { OrderDeclaration } from './orders.ts';
import type { Outcome, Secrets } from './outcome.ts';
import type { Pace } from './pace.ts';
import type { Season } from './season.ts';
import type { TableInfo } from './table-info.ts';
import type { Talk } from './talk.ts';
import type { Wording, WordingDeclaration } from './wording.ts';

/**
 * A game is pure functions over plain JSON. It knows seats, never people. Its sides, roles, marks
 * and headlines are stored, so they are ids such as `escape-artist`, which `wording.terms` names.
 * `defineGame` gives each optional part its default.
 */
export interface GameDeclaration<Settings, State, View, News, Sketch = never> {
  /** The name after `/play`. */
  readonly id: string;
  readonly title: Phrase;
  readonly seats: { readonly min: number; readonly max: number };
  /** For a game in which a setting can make the table smaller than `seats.max`. */
  mostSeats?(settings: Settings): number;
  readonly pace?: Pace;
  readonly options?: { readonly [Key in keyof Settings]: Option<Settings[Key]> };
  /** The lobby's lines, for a game whose settings depend on each other or on how many are seated. */
  describeSettings?(settings: Settings, seated: number): string[];
  /** Why these settings cannot be dealt to this many players, or `null`. */
  objection?(settings: Settings, seats: number): string | null;
  /** The option of `/play` that names who begins. It is no setting, and arrives as `Setup.first`. */
  readonly firstPlayer?: PersonField;
  /** Who begins a game that has just been dealt, so that somebody else begins the next. */
  whoBegins?(publicView: View): Seat;
  readonly orders?: readonly OrderDeclaration<State, View, News>[];
  /** A button on the board that gives one of the host's orders, which must need no option. */
  orderOnBoard?(publicView: View): { readonly order: string; readonly label: string } | null;
  /** The options of `/play` with which the practice table's tile opens it. */
  readonly tryOutWith?: Readonly<Record<string, string>>;
  readonly simulation?: Partial<Simulation<Settings>>;

  readonly state: z.ZodType<State>;

  setUp(table: Setup<Settings>, moment: Moment): Change<State, News>;
  /** Moves arrive checked. Nothing arrives once the game has an outcome. */
  readonly on: Handlers<State, News>;
  /**
   * The public counter in component ids. It moves with each proposal, ballot, turn or round, and
   * with any silent move that has a public effect.
   */
  step(state: State): number;
  /** When a `deadline` input is next due. That input must clear it or move it on. */
  deadline?(state: State): number | null;
  /**
   * When the clock that people are watching runs out. The board is then redrawn with
   * `TableInfo.timeLeft`. `pause` and `resume` must stop and start it without news.
   */
  countdown?(publicView: View): number | null;
  outcome(state: State): Outcome | null;
  /** What is already decided, and stands if the game is stopped before its end. */
  decided?(state: State): Outcome | null;

  /** What one seat knows, or with `null` the channel. Build it field by field. */
  view(state: State, viewer: Seat | null): View;
  /** What the viewer may do. The channel's choices are the controls on the board. */
  choices(view: View): Choice[];
  /** The options that keep one place on the board and the cards, and are disabled while not on offer. */
  fixedButtons?(): readonly OptionChoice[];
  standing?(publicView: View): Standing;
  /** Private messages between players. Without it, a card has none. */
  readonly talk?: Talk<View>;
  /** For a game that is played over weeks. Any other is played in an evening, with a running score. */
  readonly season?: Season<Settings, View>;
  /** `My record`. Only for a game whose moves a moderator may learn of. */
  readonly record?: MoveRecord<State>;
  /** How many of `wording.turnName` have their result, for the story in `/reveal`. */
  turnsDone?(publicView: View): number;
  /** For a game whose facts hold players' own words: the same facts in order, without those of one seat. */
  withoutWordsOf?(seat: Seat, facts: readonly Fact[]): Fact[];
  /** For `/reveal` and the result. */
  secrets(state: State): Secrets;
  /** A line for a host without a seat, such as how many cards are in. */
  progress?(state: State): string | null;

  /** What a computer player does now, in order; nothing once it has acted. */
  practiceMoves(view: View, random: Random): Move[];
  readonly wording: WordingDeclaration<View, News, Sketch>;
  readonly illustrator?: Illustrator<Sketch>;
}

type StaysOptional =
  'firstPlayer' | 'whoBegins' | 'talk' | 'season' | 'record' | 'withoutWordsOf' | 'illustrator';
type Replaced = 'options' | 'simulation' | 'on' | 'wording';

/** A declaration with its defaults filled in, which is all that the rest of the program sees. */
export interface Game<Settings, State, View, News, Sketch = never>
  extends Required<
      Omit<GameDeclaration<Settings, State, View, News, Sketch>, StaysOptional | Replaced>
    >,
    Pick<GameDeclaration<Settings, State, View, News, Sketch>, StaysOptional> {
  readonly options: Options;
  readonly settings: z.ZodType<Settings>;
  readonly simulation: Simulation<Settings>;
  readonly wording: Wording<View, News, Sketch>;
  apply(state: State, input: Input, moment: Moment): Change<State, News>;
}

export type AnyGame = Game<unknown, unknown, unknown, unknown, unknown>;

export interface MoveRecord<State> {
  /** The seat's moves that would count if the turn ended now. */
  held(state: State, seat: Seat): Move[];
  describe(move: Move, info: TableInfo): string;
  /** The same, for all that a seat held at the end of a turn. */
  describeHeld(moves: readonly Move[], info: TableInfo): string;
}

export interface Setup<Settings> {
  readonly seats: number;
  readonly settings: Settings;
  /** The seat that the host named to begin, in a game where somebody begins. */
  readonly first: Seat | null;
}

/** What `nightjar simulate` needs to know of a game. */
export interface Simulation<Settings> {
  /** Also the size that `Fill the table` makes up. */
  readonly usualSeats: number;
  /** Its lobby has `Check balance`. */
  readonly checksBalance: boolean;
  /** What its practice players cannot do that people can. It is for the command line, and so in English. */
  readonly caveat: string;
  /** Why the figures would mislead with these settings at this size, or `null`. */
  objection(settings: Settings, seats: number): string | null;
  /** The house rules, for the head of the report. */
  houseRules(settings: Settings, seats: number): string[];
}

/** How long before its deadline an outage can matter to a game. Every game hears of a longer gap, and of a jump back. */
export const OUTAGE_HORIZON = 2 * 60 * 60 * 1000;

export interface Standing {
  /** Seats that are publicly quiet or holding the game up. `Pace.nudgesAfter` pings them all. */
  readonly holdingUp: readonly Seat[];
  /** Seats that their holder left and that a volunteer may take. */
  readonly openSeats: readonly Seat[];
  /** Seats that no longer play, and so have no say in a motion. */
  readonly outOfPlay?: readonly Seat[];
  /** Seats that have missed several turns. A motion counts them only if they answer it. */
  readonly quiet?: readonly Seat[];
  /** Seats that have said that they will miss this turn. A motion counts them likewise. */
  readonly away?: readonly Seat[];
}
