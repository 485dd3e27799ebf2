import { type Audience, audiencesOf, type Talk } from '../../engine/contract/talk.ts';
import type { Seat } from '../../engine/seats.ts';
import { say } from '../../engine/words/say.ts';
import type { Reader, StoredMessage } from '../../store/messages.ts';
import type { StoreReader } from '../../store/store.ts';
import { withLastState } from '../records/afterwards.ts';
import type { Context } from '../table/action.ts';
import { Refusal, type Request } from '../table/request.ts';
import { requireSeat, type Table } from '../table/table.ts';

/** A card counts no further, so that an inbox which nobody opens does not slow every pick. */
export const MOST_UNREAD_COUNTED = 50;

type Stored = Pick<StoreReader, 'messages'>;

/** A seat's box passes to a substitute. A person's box holds their diary, and stays theirs. */
export const boxOf = {
  seat: (seat: Seat): string => `seat ${seat}`,
  person: (userId: string): string => `person ${userId}`,
  room: ({ id }: Audience<unknown>): string => `room ${id}`,
};

/** The messages of one seated person, as they stand now. */
export class Inbox {
  readonly table: Table;
  readonly talk: Talk<unknown>;
  readonly seat: Seat;
  readonly userId: string;
  readonly view: unknown;
  readonly audiences: readonly Audience<unknown>[];
  readonly #stored: Stored;

  private constructor(
    stored: Stored,
    table: Table,
    talk: Talk<unknown>,
    seat: Seat,
    userId: string,
    view: unknown,
  ) {
    this.#stored = stored;
    this.table = table;
    this.talk = talk;
    this.seat = seat;
    this.userId = userId;
    this.view = view;
    this.audiences = audiencesOf(talk, view);
  }

  /** Null in a game without talk, and for a seat without a person. */
  static of(
    stored: Stored,
    table: Table,
    seat: Seat,
    view = table.game.view(table.state, seat),
  ): Inbox | null {
    const { talk } = table.game;
    const userId = table.details.players[seat]?.userId;
    return talk && userId ? new Inbox(stored, table, talk, seat, userId, view) : null;
  }

  get reader(): Reader {
    return this.#stored.messages.reader(this.table.id, this.userId);
  }

  get turn(): number {
    return this.talk.turn(this.view);
  }

  /** What they have sent and received, newest first. */
  latest(limit: number): StoredMessage[] {
    const rooms = this.audiences.filter(({ reach }) => reach === 'room').map(boxOf.room);
    const boxes = [boxOf.seat(this.seat), boxOf.person(this.userId), ...rooms];
    return this.#stored.messages.latest(
      { gameId: this.table.id, boxes, except: this.reader.muted },
      limit,
    );
  }

  /** Without what was said in a room that they have since lost. */
  unread(): Pick<StoredMessage, 'id' | 'audience'>[] {
    const lost = this.talk.audiences.filter(
      (audience) => audience.reach === 'room' && !this.audiences.includes(audience),
    );
    return this.#stored.messages
      .unread(this.table.id, this.seat, MOST_UNREAD_COUNTED)
      .filter(({ audience }) => !lost.some(({ id }) => id === audience));
  }

  unreadAmong(ids: readonly number[]): number[] {
    return this.#stored.messages.unreadAmong(this.table.id, this.seat, ids);
  }

  /** A DM may ring only if this player has an audience that is no secret. Otherwise ringing would betray their role. */
  get mayRing(): boolean {
    return this.audiences.some(
      ({ reach, isSecret }) => reach !== 'diary' && !isSecret?.(this.view),
    );
  }
}

export function requireInbox(context: Context, request: Request, gameId: string): Inbox {
  const table = withLastState(context, context.current(gameId));
  const inbox = Inbox.of(context.stored, table, requireSeat(table, request.person.id));
  if (!inbox) throw new Refusal(say('game-has-no-talk', { game: table.game.title() }));
  return inbox;
}
