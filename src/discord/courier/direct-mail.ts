import { MINUTE } from '../../engine/time.ts';
import { describeError } from '../../log.ts';
import { leftServer } from '../../referee/actions/seats.ts';
import type { Referee } from '../../referee/referee.ts';
import type { Screen } from '../../referee/screen.ts';
import { cardScreen } from '../../referee/screens/card.ts';
import { seatOf } from '../../referee/table.ts';
import type { Letter } from '../../store/letters.ts';
import type { DiscordApi } from '../api.ts';
import { render } from '../render.ts';
import { askedToWait, backOff, blockageOf, means } from './errors.ts';

/** Discord stops bots that open many DMs quickly, and publishes no threshold. */
const REST_AFTER_OPENING = 200;
const REST_WHEN_TOO_FAST = MINUTE;
/** A DM only repeats the card, so after some minutes of failures it is dropped. */
const MOST_FAILURES = 8;

const REMINDER = '⏰ Time is nearly up, and you have not handed in your card yet.';

/** Sends the waiting letters, one request at a time. */
export class DirectMail {
  readonly #referee: Referee;
  readonly #api: DiscordApi;

  constructor(referee: Referee, api: DiscordApi) {
    this.#referee = referee;
    this.#api = api;
  }

  /** Takes one letter a step further, and returns how long to rest before the next. */
  async deliver(letter: Letter): Promise<number> {
    try {
      if (letter.kind !== 'check-membership') return await this.#write(letter);
      await this.#checkMembership(letter);
      return 0;
    } catch (error) {
      return this.#failed(letter, error);
    }
  }

  async #write(letter: Letter): Promise<number> {
    const { people, letters } = this.#referee.store;
    const { dms, dmChannelId } = people.get(letter.userId);
    if (dms === 'on' && dmChannelId === null) {
      people.update(letter.userId, { dmChannelId: await this.#api.openDm(letter.userId) });
      return REST_AFTER_OPENING;
    }
    const screen = dms === 'on' ? this.#screenOf(letter) : null;
    if (screen && dmChannelId !== null) {
      await this.#api.send(
        dmChannelId,
        `${letter.gameId}d${letter.id.toString(36)}`,
        render(screen),
      );
    }
    letters.remove(letter.id);
    return 0;
  }

  /** The card is drawn now, for whoever holds the seat now. */
  #screenOf({ gameId, userId, kind, notice }: Letter): Screen | null {
    if (notice !== null) return { text: notice };
    if (kind === 'open-dm') return null;
    const table = this.#referee.peek(gameId);
    const seat = table?.status === 'running' ? seatOf(table, userId) : null;
    if (!table || seat === null) return null;
    const options = { byDm: true, notice: kind === 'reminder' ? REMINDER : undefined };
    return cardScreen(this.#referee.store.records, table, seat, options);
  }

  async #checkMembership({ id, gameId, userId }: Letter): Promise<void> {
    const table = this.#referee.peek(gameId);
    try {
      if (table && seatOf(table, userId) !== null)
        await this.#api.fetchMember(table.guildId, userId);
    } catch (error) {
      if (means(error, 'member-gone')) leftServer(this.#referee, gameId, userId);
      else if (blockageOf(error) === null) throw error;
    }
    this.#referee.store.letters.remove(id);
  }

  #failed(letter: Letter, error: unknown): number {
    const { store, log, now } = this.#referee;
    const { id, gameId, userId } = letter;
    const wait = askedToWait(error);
    if (wait !== null) {
      store.letters.postpone(id, now() + wait, letter.failures);
      // Opening DMs has one limit for everybody, so the next letter would fare no better.
      return store.people.get(userId).dmChannelId === null ? wait : 0;
    }
    if (means(error, 'dms-closed', 'member-gone')) {
      this.#markClosed(letter);
      return 0;
    }

    log.warn({ gameId, error: describeError(error) }, 'Could not send a DM');
    if (means(error, 'channel-gone')) store.people.update(userId, { dmChannelId: null });
    const failures = letter.failures + 1;
    if (failures >= MOST_FAILURES || means(error, 'message-gone')) store.letters.remove(id);
    else store.letters.postpone(id, now() + backOff(failures), failures);
    return means(error, 'opening-too-fast') ? REST_WHEN_TOO_FAST : 0;
  }

  #markClosed({ id, gameId, userId, kind }: Letter): void {
    const { store } = this.#referee;
    store.transaction(() => {
      if (store.people.get(userId).dms === 'on')
        store.people.update(userId, { dms: 'closed-untold' });
      store.letters.remove(id);
      // Leaving the server also closes DMs. Announcing it after a reminder would show who got one.
      if (kind === 'card') store.letters.add(gameId, { userId, kind: 'check-membership' }, false);
    });
  }
}
