import type { Account } from '../../engine/contract/account.ts';
import type { Seat } from '../../engine/seats.ts';
import type { StoryEntry } from '../../store/story.ts';
import { describeError } from '../../support/log.ts';
import { type CardOptions, cardScreen } from '../cards/card.ts';
import { accountOf } from '../records/account.ts';
import { decision } from '../table/action.ts';
import type { Screen } from '../table/screen/screen.ts';
import type { Table } from '../table/table.ts';
import { Inbox } from '../talk/inbox.ts';
import type { ContextParts } from './context.ts';
import type { Referee } from './referee.ts';
import { DamagedGame } from './table-cache.ts';

/** Tables as they are committed, for drawing boards, cards and pictures when they are sent. */
export class TableReader {
  readonly #parts: ContextParts;
  readonly #referee: Referee;

  constructor(parts: ContextParts, referee: Referee) {
    this.#parts = parts;
    this.#referee = referee;
  }

  /** Nothing if the game is gone or damaged. The referee is left to suspend a damaged one. */
  get(gameId: string): Table | undefined {
    const { tables, log } = this.#parts;
    try {
      return tables.load(gameId);
    } catch (error) {
      if (!(error instanceof DamagedGame)) throw error;
      this.#referee
        .decide((context) => decision(context.peek(gameId)))
        .catch((failure) =>
          log.error({ gameId, error: describeError(failure) }, 'Could not suspend a game'),
        );
      return undefined;
    }
  }

  card(table: Table, seat: Seat, options: CardOptions): Screen {
    return cardScreen(this.#parts.stored, table, seat, options);
  }

  latestReport({ id, game }: Table): StoryEntry | undefined {
    return game.season && this.#parts.stored.story.latestReport(id);
  }

  inbox(table: Table, seat: Seat): Inbox | null {
    return Inbox.of(this.#parts.stored, table, seat);
  }

  account(table: Table): Account {
    return accountOf(this.#parts.stored.records, table);
  }
}
