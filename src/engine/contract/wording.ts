import type { Seat } from '../seats.ts';
import type { Phrase } from '../words/say.ts';
import type { Account } from './account.ts';
import type { Move } from './choices.ts';
import type { Fact } from './facts.ts';
import type { TableInfo } from './table-info.ts';
import type { Diaries } from './talk.ts';
import type { Terms } from './terms.ts';

/** A board or card shares its message with a heading, a receipt and notes. The conformance suite checks both. */
export const MAX_BOARD_LENGTH = 3400;
export const MAX_CARD_LENGTH = 2400;

/** A game's words, as Discord markdown. While it runs they come from views and public news alone. */
export interface Wording<View, News, Sketch = never> {
  /** Beside the game's name in `/play`. At most 100 characters. */
  readonly summary: Phrase;
  /** For the lobby: what playing is like, in two sentences. */
  readonly pitch: Phrase;
  /** What giving up a seat does to the game, said before somebody leaves or is unseated. */
  readonly leaving: Phrase;
  /** What `Fact.turn` counts, such as `Round`. */
  readonly turnName: Phrase;
  /** The stripe beside the game's messages, as 0xRRGGBB. */
  readonly colour: number;
  terms(): Terms;

  /** What a player needs, for `/rules`. The first topic is the overview. */
  rules(): readonly Topic[];
  /** The same topics in the same order, for a game whose settings change how they are told. */
  rulesWith?(settings: unknown): readonly Topic[];

  /** End it with what to do, which then stands next to the controls. */
  board(publicView: View, info: TableInfo): string;
  /** What the board leaves to its `Players` button and to `/status`. Without it there is no such button. */
  players?(publicView: View, info: TableInfo): string;
  /** `latestNotes` are the seat's last few private notes, newest first. `More` lists them all. */
  card(view: View, info: TableInfo, latestNotes?: readonly Fact[]): string;
  /** What other players can change while the card is open. It stands above the menus, and adds `Refresh`. */
  liveOnCard?(view: View, info: TableInfo): string | null;
  /** What the card leaves to its `More` button. */
  moreOnCard?(view: View, info: TableInfo): string;
  /** What to do about a card that comes by DM, in one short sentence for the lock screen. */
  cardAlert(publicView: View, seat: Seat, info: TableInfo): string;
  /** Its news pings everybody who gets a card, so the DM comes without that alert. */
  readonly pingsForCards: boolean;
  /** Pings those who hold the game up. Open it with their `names`. */
  nudge(publicView: View, names: string): string;
  /** A long text is split into several messages at line ends. */
  news(news: News, info: TableInfo): Announcement<Sketch>;
  /** Why it ended as it did. It stands between the roles and the headline, also after an early end. */
  ending(publicView: View, info: TableInfo): string | null;
  /** Then the result does not list them again. */
  endingTellsRoles(publicView: View): boolean;

  /** The three answers to a press, each from the player's view before it. */
  receipt(view: View, move: Move, info: TableInfo): string;
  refusal(view: View, move: Move, info: TableInfo): string;
  /** For a control from an earlier step, such as "That vote is over." */
  tooLate(view: View, verb: string): string;

  /** One line, for a private note or for `Secrets.facts`. */
  fact(fact: Fact, info: TableInfo): string;
  /**
   * What a recap opens with, such as turning points and honours. Here `info` names holders, and
   * `settings` are the table's, as they are stored.
   */
  highlights(account: Account, info: TableInfo, settings: unknown): string | null;
  /** The story of a game that has ended. Here `info` names holders. */
  recap(account: Account, info: TableInfo, diaries?: Diaries): RecapChapter[];
}

export interface RecapChapter {
  /** A line that begins with `###`. */
  readonly heading: string;
  /** Only for a chapter that tells of one turn. */
  readonly turn?: number;
  /** Called only for the chapter that is being read, since a long game has hundreds. */
  body(): string;
}

type Needed = 'summary' | 'pitch' | 'rules' | 'board' | 'card' | 'news';

/** What a game has to say itself. `defineGame` has plain words for the rest. */
export interface WordingDeclaration<View, News, Sketch = never>
  extends Pick<Wording<View, News, Sketch>, Needed>,
    Partial<Omit<Wording<View, News, Sketch>, Needed | 'terms'>> {
  terms?(): Partial<Terms>;
}

export interface Topic {
  /** What people pick in `/rules`, such as `Overview`. */
  readonly title: string;
  /** What else they may type for it. */
  readonly aliases?: readonly string[];
  readonly text: string;
}

export interface Announcement<Sketch> {
  readonly text: string;
  /** Their phones ring and show the first line or two, so open with what they are to do. */
  readonly ping?: readonly Seat[];
  readonly sketch?: Sketch;
  /** The board stays where it is, instead of following it to the bottom of the channel. */
  readonly isAside?: boolean;
  /** It carries `My card`. */
  readonly offersCard?: boolean;
  /** How `Story so far` has it, if not as it is said. `null` leaves it out. */
  readonly story?: string | null;
  /** It is a turn's report. The DMs that follow lead with these few words, and link to it. */
  readonly digest?: string;
  /** The latest diary entry of each of these is published after it. */
  readonly lastWordsOf?: readonly Seat[];
}
