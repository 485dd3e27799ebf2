import type { Seat } from '../../engine/seats.ts';
import type { Phrase } from '../../engine/words/say.ts';
import type { BoardRequest } from '../../store/mail/boards.ts';
import type { NewDm } from '../../store/mail/dm-queue.ts';
import type { StoreReader } from '../../store/store.ts';
import type { Details, Feature } from './details.ts';
import type { Cause, Effect, JournalledInput, Recorded } from './effects.ts';
import type { Reading } from './languages.ts';
import { forChannel, forPlayer } from './languages.ts';
import { withAnnouncement } from './screen/announcements.ts';
import type { Screen } from './screen/screen.ts';
import { storyEffects, type Telling } from './story.ts';
import { KEEP_ENDED, type Table, withFeature } from './table.ts';

export interface Saying extends Screen, Telling {
  /** The board is edited in place instead of being reposted below the announcement. */
  readonly isAside?: boolean;
}

interface Surroundings extends Reading {
  readonly now: number;
}

/** Collects one change to a table, with all that it will save and send. */
export class Draft {
  readonly now: number;
  /** The table as it is stored, or null for a new one. */
  readonly before: Table | null;
  table: Table;
  /** The seats whose latest diary entry is to follow this change's announcements. */
  readonly lastWordsOwed: Seat[] = [];
  readonly stored: StoreReader;
  #board: BoardRequest | null = null;
  readonly #dms: NewDm[] = [];
  readonly #effects: Effect[] = [];
  #announcements: readonly Screen[] = [];
  #isAwaited = false;
  /** One journal row each. A row holds one seat's record, so a second recorded input starts a new row. */
  readonly #entries: { inputs: JournalledInput[]; recorded?: Recorded }[] = [{ inputs: [] }];

  constructor(surroundings: Surroundings, table: Table, before: Table | null = table) {
    this.before = before;
    this.table = table;
    this.now = surroundings.now;
    this.stored = surroundings.stored;
  }

  update(changes: Partial<Table>): void {
    this.table = { ...this.table, ...changes };
  }

  updateDetails(changes: Partial<Details>): void {
    this.update({ details: { ...this.table.details, ...changes } });
  }

  /** Changes some of the fields that one feature stores. */
  updateFeature<Name extends Feature>(name: Name, changes: Partial<Details[Name]>): void {
    this.table = withFeature(this.table, name, changes);
  }

  /** Whatever else is to be saved with the table. */
  add(...effects: Effect[]): void {
    this.#effects.push(...effects);
  }

  get added(): readonly Effect[] {
    return this.#effects;
  }

  get inputs(): JournalledInput[] {
    return this.#entries.flatMap(({ inputs }) => inputs);
  }

  setStatus(status: Table['status']): void {
    // For a game in play, the time to wake is worked out anew at the end of the change.
    this.update({ status, statusAt: this.now, wakeAt: this.now + KEEP_ENDED });
    this.repostBoard();
    this.hurryBoard();
  }

  journal(input: JournalledInput, recorded?: Recorded): void {
    const last = this.#entries.at(-1);
    if (last && !(recorded && last.recorded)) {
      last.inputs.push(input);
      last.recorded ??= recorded;
    } else {
      this.#entries.push({ inputs: [input], recorded });
    }
  }

  editBoard(): void {
    this.#board ??= 'edit';
  }

  /** Puts the board at the bottom of its channel. */
  repostBoard(): void {
    this.#board = 'repost';
    if (this.table.status === 'lobby') this.updateFeature('lobby', { postedAt: this.now });
  }

  /** People are waiting for this change, so its messages may use up the channel's rate limit. */
  hurryBoard(): void {
    this.editBoard();
    this.#isAwaited = true;
  }

  /**
   * Says something in the channel, with the board below it. `tell` runs in the game's language, so all
   * of the words have to be made inside it.
   */
  announce(tell: () => string | Saying): void {
    const told = forChannel(this.table, tell);
    const { isAside, story, digest, step, ...shown }: Saying =
      typeof told === 'string' ? { text: told } : told;
    const screen = { colour: this.table.game.wording.colour, ...shown };
    this.#announcements = withAnnouncement(this.#announcements, screen);
    this.add(...storyEffects(this.table, this.now, shown.text, { story, digest, step }));
    if (isAside) this.editBoard();
    else this.repostBoard();
  }

  /** Each DM is drawn when it is sent, from the table as it stands then. */
  sendDms(userIds: readonly string[], kind: NewDm['kind'], notBefore?: number): void {
    for (const userId of userIds) this.#dms.push({ userId, kind, notBefore });
  }

  /** Tells these people by DM. `words` runs for each, in their language. */
  notify(userIds: readonly string[], words: Phrase): void {
    for (const userId of userIds) {
      const notice = forPlayer(this, userId, this.table, words);
      this.#dms.push({ userId, kind: 'notice', notice });
    }
  }

  /** Only `Context.finish` calls this. */
  toEffects(cause: Cause): Effect[] {
    const { id: gameId, game } = this.table;
    const isUrgent = ({ kind }: NewDm): boolean =>
      kind === 'roll-call' || (game.pace.urgent && kind !== 'welcome');
    const [request, isAwaited] = [this.#board, this.#isAwaited];
    return [
      { type: 'save-table', before: this.before, after: this.table },
      // Only the first row gets the interaction id, which is unique in the journal.
      ...this.#entries.map(
        (entry, index): Effect => ({
          type: 'journal',
          gameId,
          cause: index === 0 ? cause : { ...cause, request: null },
          ...entry,
        }),
      ),
      ...this.#effects,
      ...this.#announcements.map((screen): Effect => ({ type: 'announce', gameId, screen })),
      ...this.#dms.map((dm): Effect => ({ type: 'queue-dm', gameId, dm, urgent: isUrgent(dm) })),
      ...(request ? [{ type: 'request-board', gameId, request, isAwaited } as const] : []),
    ];
  }
}
