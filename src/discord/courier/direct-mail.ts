import { MINUTE } from '../../engine/time.ts';
import { leftServer } from '../../referee/actions/seats.ts';
import type { Referee } from '../../referee/referee.ts';
import { cardScreen } from '../../referee/screens/card.ts';
import type { Screen } from '../../referee/screens/screen.ts';
import { seatOf } from '../../referee/table.ts';
import type { QueuedDm } from '../../store/dm-queue.ts';
import { isStorageFailure } from '../../store/failures.ts';
import { describeError } from '../../support/log.ts';
import type { DiscordApi } from '../api.ts';
import { askedToWait, backOff, blockageOf, means } from './errors.ts';
import type { Bookkeeping } from './task.ts';

/** Discord stops bots that open many DMs quickly, and publishes no threshold. */
const REST_AFTER_OPENING = 200;
const REST_WHEN_TOO_FAST = MINUTE;
/** A card is also on the board, and is dropped after some minutes. A notice gets about a day. */
const MOST_FAILURES = { card: 8, notice: 100 };

/** It may wait in the queue, and the card may come in meanwhile. */
const REMINDER = '⏰ A reminder: if your move is not in yet, now is the time.';

/** What came of one step with a letter. */
export interface Delivery {
  readonly book: Bookkeeping;
  /** How long to rest before the next letter. */
  readonly rest?: number;
}

/**
 * A recipient can read the nonce, and the gaps between letters' ids would count the reminders that
 * others got. So a card is known by what it says, which includes its step.
 */
function keyOf({ id, gameId, notice }: QueuedDm, screen: Screen): string {
  return notice === null ? JSON.stringify(screen) : `${gameId} notice ${id}`;
}

/** Sends the waiting letters, one request at a time. */
export class DirectMail {
  readonly #referee: Referee;
  readonly #api: DiscordApi;

  constructor(referee: Referee, api: DiscordApi) {
    this.#referee = referee;
    this.#api = api;
  }

  /** Takes one letter a step further. */
  async deliver(letter: QueuedDm): Promise<Delivery> {
    try {
      if (letter.kind === 'check-membership') return { book: await this.#checkMembership(letter) };
      return await this.#write(letter);
    } catch (error) {
      return this.#failed(letter, error);
    }
  }

  async #write(letter: QueuedDm): Promise<Delivery> {
    const { people, dms: queue } = this.#referee.store;
    const { dms, dmChannelId } = people.get(letter.userId);
    if (dms === 'on' && dmChannelId === null) {
      const opened = { dmChannelId: await this.#api.openDm(letter.userId) };
      return { book: () => people.update(letter.userId, opened), rest: REST_AFTER_OPENING };
    }
    // A reminder may have found the DMs closed, and then it falls to a card to ask why.
    if (dms === 'closed-untold') return { book: () => this.#markClosed(letter) };
    const screen = dms === 'on' ? this.#screenOf(letter) : null;
    if (screen && dmChannelId !== null) {
      await this.#api.send(dmChannelId, keyOf(letter, screen), screen);
    }
    return { book: () => queue.remove(letter.id) };
  }

  /** The card is drawn now, for whoever holds the seat now. */
  #screenOf({ gameId, userId, kind, notice }: QueuedDm): Screen | null {
    if (notice !== null) return { text: notice };
    if (kind === 'open-dm') return null;
    const table = this.#referee.peek(gameId);
    const seat = table?.status === 'running' ? seatOf(table, userId) : null;
    if (!table || seat === null) return null;
    const options = { byDm: true, notice: kind === 'reminder' ? REMINDER : undefined };
    return cardScreen(this.#referee.store.records, table, seat, options);
  }

  async #checkMembership(letter: QueuedDm): Promise<Bookkeeping> {
    const { id, gameId, userId } = letter;
    const table = this.#referee.peek(gameId);
    try {
      if (table && seatOf(table, userId) !== null)
        await this.#api.fetchMember(table.guildId, userId);
    } catch (error) {
      if (means(error, 'member-gone')) return () => this.#unseat(letter);
      if (blockageOf(error) === null) throw error;
    }
    return () => this.#referee.store.dms.remove(id);
  }

  #unseat({ id, gameId, userId }: QueuedDm): void {
    const { store, log } = this.#referee;
    try {
      leftServer(this.#referee, gameId, userId);
    } catch (error) {
      // Only the store's failures pass. Trying anything else again would hold up every DM for good.
      if (isStorageFailure(error)) throw error;
      log.error({ gameId, error: describeError(error) }, 'Could not unseat a player who has left');
    }
    store.dms.remove(id);
  }

  #failed(letter: QueuedDm, error: unknown): Delivery {
    const { store, log, now } = this.#referee;
    const { id, gameId, userId, kind } = letter;
    const wait = askedToWait(error);
    if (wait !== null) {
      // Opening DMs has one limit for everybody, so the next letter would fare no better.
      const wasOpening = kind !== 'check-membership' && !store.people.get(userId).dmChannelId;
      const book = (): void => store.dms.postpone(id, now() + wait, letter.failures);
      return { book, rest: wasOpening ? wait : 0 };
    }
    if (means(error, 'dms-closed', 'member-gone')) return { book: () => this.#markClosed(letter) };

    log.warn({ gameId, error: describeError(error) }, 'Could not send a DM');
    const failures = letter.failures + 1;
    const most = kind === 'notice' ? MOST_FAILURES.notice : MOST_FAILURES.card;
    const book = (): void => {
      // The stored channel may be another bot's, if the database has changed hands.
      if (blockageOf(error) !== null) store.people.update(userId, { dmChannelId: null });
      if (failures >= most || means(error, 'message-gone')) store.dms.remove(id);
      else store.dms.postpone(id, now() + backOff(failures), failures);
    };
    return { book, rest: means(error, 'opening-too-fast') ? REST_WHEN_TOO_FAST : 0 };
  }

  #markClosed({ id, gameId, userId, kind }: QueuedDm): void {
    const { store } = this.#referee;
    store.transaction(() => {
      if (store.people.get(userId).dms === 'on')
        store.people.update(userId, { dms: 'closed-untold' });
      store.dms.remove(id);
      // Leaving the server also closes DMs. Announcing it after a reminder would show who got one.
      if (kind === 'card' && store.games.route(gameId)) {
        store.dms.add(gameId, { userId, kind: 'check-membership' }, false);
      }
    });
  }
}
