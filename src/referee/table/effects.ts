import type { Move } from '../../engine/contract/choices.ts';
import type { Fact, Note } from '../../engine/contract/facts.ts';
import type { Input } from '../../engine/contract/inputs.ts';
import type { Seat } from '../../engine/seats.ts';
import type { Confirmation } from '../../store/confirmations.ts';
import type { Forgetting, Forgotten } from '../../store/forgettings.ts';
import type { GameRow } from '../../store/games.ts';
import type { GuildRow } from '../../store/guilds.ts';
import type { Board, BoardRequest, OldBoard, ShownBoard } from '../../store/mail/boards.ts';
import type { NewDm } from '../../store/mail/dm-queue.ts';
import type { Contact } from '../../store/mail/people.ts';
import type { NewMessage, Reader, ReadScope } from '../../store/messages.ts';
import type { Appearance } from '../../store/records.ts';
import type { NewStoryEntry, PostedReport } from '../../store/story.ts';
import type { Request } from './request.ts';
import type { Screen } from './screen/screen.ts';
import type { Table } from './table.ts';

/** Why a game was changed, for its journal. `request` is null when no person asked for it. */
export interface Cause {
  readonly action: string;
  readonly request: Request | null;
}

/** `at` is present only if the input was backdated. */
export type JournalledInput = Input & { readonly at?: number };

/** What makes a journal entry part of a seat's record. */
export interface Recorded {
  readonly seat: Seat;
  readonly step: number;
  readonly handovers: number;
  /** The seat's moves that stood after the input. */
  readonly held: readonly Move[];
}

type Of<Type extends string, Fields = unknown> = { readonly type: Type } & Readonly<Fields>;
type OfGame<Type extends string, Fields = unknown> = Of<Type, { gameId: string } & Fields>;

type GameEffect =
  /** `before` is null for a new table. */
  | Of<'save-table', { before: Table | null; after: Table }>
  /** Writes the row without parsing the game, so it works on a damaged game too. */
  | OfGame<'update-game', { changes: Partial<Omit<GameRow, 'id'>> }>
  | OfGame<'journal', { cause: Cause; inputs: readonly JournalledInput[]; recorded?: Recorded }>
  | OfGame<'add-facts', { facts: readonly Fact[] }>
  | OfGame<'add-note', { note: Note }>
  | OfGame<'add-to-story', { entry: NewStoryEntry }>
  | OfGame<'add-appearances', { appearances: readonly Appearance[] }>
  | Of<'add-message', { message: NewMessage; boxes: readonly string[]; unreadFor: readonly Seat[] }>
  | Of<'remove-messages', { ids: readonly number[] }>
  | OfGame<'mark-read', { seat: Seat; scope: ReadScope }>
  | OfGame<'mark-all-read', { seat: Seat }>
  | OfGame<'update-reader', { userId: string; changes: Partial<Reader> }>
  | OfGame<'forget-in-game', { userId: string }>
  | OfGame<'rewrite-facts', { byInput: readonly (readonly Fact[])[] }>
  | OfGame<'remove-writings', { writerId: string; only: 'diary' | 'all' }>
  /** A later game holds the evening's score now. */
  | OfGame<'drop-evening', { details: string; userIds: readonly string[] }>
  | OfGame<'add-untold-blockage', { userId: string }>
  /** Both delete a limited number of rows, and leave the game due until none remain. */
  | OfGame<'shred-game', { withDiaries: boolean }>
  | OfGame<'remove-game'>;

type MailEffect =
  | OfGame<'announce', { screen: Screen }>
  | OfGame<'request-board', { request: BoardRequest; isAwaited?: boolean }>
  /** Without `motion`, it closes the notices of every motion. */
  | OfGame<'close-notices', { motion?: number; text: string }>
  | OfGame<'queue-dm', { dm: NewDm; urgent: boolean }>;

/** What the courier reports of its requests. */
export type DeliveryEffect =
  | Of<'announcement-sent', { id: number }>
  | Of<'nudge-posted', { message: OldBoard; isOutdated: boolean }>
  | Of<'notice-posted', OldBoard & { motion: number; outcome: string | null }>
  | Of<'report-posted', PostedReport>
  | OfGame<'board-tried', { movedAt: number; channelId: string }>
  | OfGame<'board-try-dropped', { stray?: OldBoard }>
  | OfGame<'board-editing' | 'board-unusable' | 'board-lost'>
  | Of<'board-shown', { board: Board; shown: ShownBoard }>
  | Of<'old-board-retired', { messageId: string }>
  | Of<'dm-done', { id: number }>
  | Of<'dm-postponed', { id: number; notBefore: number; failures: number }>
  | Of<'dms-are-first', { userId: string; first: boolean }>
  | Of<'quarantined'>
  | Of<'first-dms-begun', { at: readonly number[] }>
  | Of<'update-contact', { userId: string; changes: Partial<Contact> }>;

type InstallationEffect =
  | Of<'add-confirmation', { confirmation: Confirmation }>
  | Of<'remove-confirmation', { id: string }>
  | Of<'expire-confirmations', { askedBefore: number }>
  | Of<'forget-person', { userId: string }>
  | Of<'note-forgotten', Forgotten>
  | Of<'go-on-forgetting', Forgetting>
  | Of<'forgotten', { userId: string }>
  | Of<'update-server', { guildId: string; changes: Partial<Omit<GuildRow, 'id'>> }>
  /** Deletes a limited number of the server's rows, so it has to be repeated. */
  | Of<'erase-server', { guildId: string }>
  /** Without `isSaved`, the heartbeat changes only in memory, which costs no disk sync. */
  | Of<'heartbeat', { at: number; isSaved: boolean }>
  | Of<'cut-off', { at: number }>
  /** The outage began at `from` and ends now. Games that are due by `dueBy` are told of it. */
  | Of<'outage', { from: number; dueBy: number }>
  | Of<'long-gap', { length: number }>
  /** Moves the dates that lie in the future, having been written under a clock that ran ahead. */
  | Of<'correct-dates', { by: number }>
  | Of<'note-restore', { restoreId: string }>
  | Of<'commands-registered', { digest: string }>;

/** One change to what is stored, as data. Only `service/write.ts` carries effects out. */
export type Effect = GameEffect | MailEffect | DeliveryEffect | InstallationEffect;

/** A journalled change to a game's row, for a game that may not be readable. */
export function rowChange(
  gameId: string,
  cause: Cause,
  changes: Partial<Omit<GameRow, 'id'>>,
): Effect[] {
  return [
    { type: 'update-game', gameId, changes },
    { type: 'journal', gameId, cause, inputs: [] },
  ];
}
