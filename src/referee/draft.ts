import type { Fact, Note } from '../engine/facts.ts';
import type { Change, Contest, Input } from '../engine/game.ts';
import { Play } from '../engine/play.ts';
import type { Seat } from '../engine/seats.ts';
import { SECOND } from '../engine/time.ts';
import type { BoardRequest } from '../store/boards.ts';
import type { NewDm } from '../store/dm-queue.ts';
import type { Details, Pause } from './details.ts';
import { endingOf } from './ending.ts';
import type { Person } from './request.ts';
import { THREAD_HINT } from './screens/board.ts';
import { resultScreen } from './screens/result.ts';
import { PAGE_LENGTH, type Screen, splitScreen } from './screens/screen.ts';
import {
  bold,
  holdersOf,
  infoOf,
  nameAt,
  practiceSeats,
  standingOf,
  stepOf,
  type Table,
} from './table.ts';
import { KEEP_ENDED } from './wake.ts';

/** Long enough to read what happened. In a slow game nobody watches, and a dawn may come first. */
const PRACTICE_DELAY = { live: SECOND, slow: 0 };

/** One table in the middle of a change, with everything that the change will save and send. */
export class Draft {
  readonly now: number;
  readonly play: Play;
  table: Table;
  board: BoardRequest | null = null;
  /** For the journal. One that was backdated says to when. */
  readonly inputs: (Input & { readonly at?: number })[] = [];
  readonly announcements: Screen[] = [];
  readonly dms: NewDm[] = [];
  readonly notes: Note[] = [];
  readonly facts: Fact[] = [];
  /** Set when this change ends the game. */
  contests: readonly Contest[] | null = null;

  constructor(table: Table, now: number) {
    this.table = table;
    this.now = now;
    this.play = new Play(table.game, table.seed);
  }

  update(changes: Partial<Table>): void {
    this.table = { ...this.table, ...changes };
  }

  updateDetails(changes: Partial<Details>): void {
    this.update({ details: { ...this.table.details, ...changes } });
  }

  setStatus(status: Table['status']): void {
    // For a game in play, the time to wake is worked out anew when it is saved.
    this.update({ status, statusAt: this.now, wakeAt: this.now + KEEP_ENDED });
    this.board = 'repost';
  }

  editBoard(): void {
    this.board ??= 'edit';
  }

  /** Says something in the channel. It joins the plain text before it, to ring fewer phones. */
  announce(text: string, extras: Omit<Screen, 'text'> = {}): void {
    const screen = { colour: this.table.game.wording.colour, ...extras, text };
    const last = this.announcements.at(-1);
    const joined = `${last?.text}\n\n${text}`;
    if (last && !last.buttons && !last.picture && joined.length <= PAGE_LENGTH) {
      const ping = [...new Set([...(last.ping ?? []), ...(screen.ping ?? [])])];
      this.announcements[this.announcements.length - 1] = { ...screen, text: joined, ping };
    } else {
      this.announcements.push(...splitScreen(screen));
    }
    this.board = 'repost';
  }

  /** `what` follows the person's name: "has paused the game." */
  announceAct(person: Person, what: string): void {
    this.announce(`${bold(nameAt(this.table, person))} ${what}`);
  }

  /** Gives the game an input. `at` backdates it; `silent` is the choice's promise of no public effect. */
  apply(input: Input, { at = this.now, silent = false } = {}): void {
    const step = stepOf(this.table);
    const change = this.play.apply(this.table.state, input, at);
    this.inputs.push(at === this.now ? input : { ...input, at });
    const movedOn = this.table.game.step(change.state) !== step;
    this.take(change, movedOn ? 'repost' : silent ? null : 'edit');
  }

  take(change: Change<unknown, unknown>, board: BoardRequest | null): void {
    const { game } = this.table;
    this.update({ state: change.state });
    if (change.pause) this.updateDetails({ pause: change.pause });
    this.notes.push(...(change.notes ?? []));
    this.facts.push(...(change.facts ?? []));
    for (const news of change.news ?? []) this.#announceNews(news);
    if (change.pause && this.table.details.inThread) this.announce(THREAD_HINT);

    if (game.outcome(change.state)) {
      this.finish();
      return;
    }
    this.#write('card', change.cards ?? []);
    this.#write('reminder', change.reminders ?? []);
    if (board === 'repost') this.#moveOn();
    if (board !== null) {
      this.editBoard();
      this.#alertPracticePlayers();
    }
  }

  /** Stops the clocks as of `at`, unless they are stopped already. */
  pause(pause: Pause, at = this.now): void {
    const wasRunning = this.table.details.pause === null;
    this.updateDetails({ pause });
    if (wasRunning) this.apply({ type: 'pause' }, { at });
  }

  resume(): void {
    this.updateDetails({ pause: null });
    this.apply({ type: 'resume' });
  }

  /** Ends the game and posts its result. */
  finish(): void {
    this.archive('in-play');
    const { text, ...extras } = resultScreen(this.table);
    this.announce(text, extras);
  }

  /** Ends the game without a word. */
  archive(how: 'in-play' | 'reset'): void {
    const { ending, contests } = endingOf(this.table, how);
    this.updateDetails({ ending, pause: null, proposal: null, volunteers: [] });
    this.setStatus('finished');
    this.contests = contests;
  }

  #announceNews(news: unknown): void {
    const { text, ping, sketch } = this.table.game.wording.news(news, infoOf(this.table));
    this.announce(text, {
      ping: holdersOf(this.table, ping ?? []),
      picture: sketch === undefined ? undefined : { gameId: this.table.id, sketch },
    });
  }

  #moveOn(): void {
    this.board = 'repost';
    // Discord does not say when a member leaves, so ask about those whom a long game is missing.
    if (this.table.game.pace === 'slow') {
      this.#write('check-membership', standingOf(this.table).holdingUp);
    }
  }

  /** The delay follows public changes alone, so a practice player's timing says nothing. */
  #alertPracticePlayers(): void {
    if (this.table.details.practiceAt === null && practiceSeats(this.table).length > 0) {
      this.updateDetails({ practiceAt: this.now + PRACTICE_DELAY[this.table.game.pace] });
    }
  }

  #write(kind: NewDm['kind'], seats: readonly Seat[]): void {
    for (const userId of holdersOf(this.table, seats)) this.dms.push({ userId, kind });
  }
}
