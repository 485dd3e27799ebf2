import { HOUR } from '../engine/time.ts';
import type { BoardRequest } from '../store/boards.ts';
import type { NewDm } from '../store/dm-queue.ts';
import type { Details } from './details.ts';
import type { Cause, Effect, JournalledInput, Recorded } from './effects.ts';
import type { Person } from './request.ts';
import { withAnnouncement } from './screens/announcements.ts';
import type { Screen } from './screens/screen.ts';
import { storyEffects, type Telling } from './story.ts';
import { bold, isAnybodySeated, nameAt, type Table } from './table.ts';
import { KEEP_ENDED, wakeAt } from './wake.ts';

interface Saying extends Omit<Screen, 'text'>, Telling {
  /** The board stays where it is. */
  readonly isAside?: boolean;
}

/** Collects one change to a table, with all that it will save and send. */
export class Draft {
  readonly now: number;
  table: Table;
  board: BoardRequest | null = null;
  readonly dms: NewDm[] = [];
  /** Whatever else is saved with the table. */
  readonly effects: Effect[] = [];
  #announcements: readonly Screen[] = [];
  #isAwaited = false;
  /** A row of the journal can belong in only one seat's record. */
  readonly #entries: { inputs: JournalledInput[]; recorded?: Recorded }[] = [{ inputs: [] }];

  constructor(table: Table, now: number) {
    this.table = table;
    this.now = now;
  }

  update(changes: Partial<Table>): void {
    this.table = { ...this.table, ...changes };
  }

  updateDetails(changes: Partial<Details>): void {
    this.update({ details: { ...this.table.details, ...changes } });
  }

  setStatus(status: Table['status']): void {
    // For a game in play, the time to wake is worked out anew at the end of the change.
    this.update({ status, statusAt: this.now, wakeAt: this.now + KEEP_ENDED });
    this.board = 'repost';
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
    this.board ??= 'edit';
  }

  /** People are waiting for this change, so its messages may use up the channel's rate limit. */
  hurryBoard(): void {
    this.editBoard();
    this.#isAwaited = true;
  }

  /** Says something in the channel, with the board below it. */
  announce(text: string, { isAside, story, digest, step, ...extras }: Saying = {}): void {
    const screen = { colour: this.table.game.wording.colour, ...extras, text };
    this.#announcements = withAnnouncement(this.#announcements, screen);
    this.effects.push(...storyEffects(this.table, this.now, text, { story, digest, step }));
    if (isAside) this.editBoard();
    else this.board = 'repost';
  }

  /** Tells these people by DM. */
  notify(userIds: readonly string[], notice: string): void {
    for (const userId of userIds) this.dms.push({ userId, kind: 'notice', notice });
  }

  /** `what` follows the person's name: "has paused the game." */
  announceAct(person: Person, what: string): void {
    this.announce(`${bold(nameAt(this.table, person))} ${what}`);
  }

  /** Ends the change. `before` is the table as stored, or null for a new one. */
  toEffects(before: Table | null, cause: Cause): Effect[] {
    this.#deriveColumns(cause);
    const { id: gameId, game } = this.table;
    const isUrgent = ({ kind }: NewDm): boolean => game.pace.urgent && kind !== 'welcome';
    const [request, isAwaited] = [this.board, this.#isAwaited];
    return [
      { type: 'save-table', before, after: this.table },
      // An interaction is in the journal once.
      ...this.#entries.map(
        (entry, index): Effect => ({
          type: 'journal',
          gameId,
          cause: index === 0 ? cause : { ...cause, request: null },
          ...entry,
        }),
      ),
      ...this.effects,
      ...this.#announcements.map((screen): Effect => ({ type: 'announce', gameId, screen })),
      ...this.dms.map((dm): Effect => ({ type: 'queue-dm', gameId, dm, urgent: isUrgent(dm) })),
      ...(request ? [{ type: 'request-board', gameId, request, isAwaited } as const] : []),
    ];
  }

  #deriveColumns({ request }: Cause): void {
    const { status, game, hostId, details } = this.table;
    const urgent = game.pace.urgent || status === 'lobby';
    // A slow game counts idle time only once it is empty, so that a pick rewrites no details.
    const isTouched =
      game.pace.endsWhenUntouched || status === 'lobby'
        ? request !== null
        : status === 'running' &&
          !isAnybodySeated(this.table) &&
          (request !== null ||
            this.#entries.some(({ inputs }) => inputs.some(({ type }) => type !== 'outage')));
    if (isTouched) this.updateDetails({ touchedAt: this.now });
    if (isTouched && request?.person.id === hostId) this.updateDetails({ hostSeenAt: this.now });
    const { usedAt, warnedAt } = details;
    const isUsedAgain =
      usedAt === null ||
      (request !== null && (warnedAt !== null || Math.abs(this.now - usedAt) >= HOUR));
    if (!game.pace.endsWhenUntouched && isUsedAgain)
      this.updateDetails({ usedAt: this.now, warnedAt: null });
    if (status === 'lobby' && this.board === 'repost') this.updateDetails({ postedAt: this.now });
    const isSeenRestricted =
      this.table.isUnrestricted &&
      request?.channelId === this.table.channelId &&
      !request.isUnrestricted();
    if (isSeenRestricted) this.update({ isUnrestricted: false });
    this.update({ urgent, wakeAt: wakeAt(this.table) });
  }
}
