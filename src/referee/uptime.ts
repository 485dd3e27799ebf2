import { OUTAGE_HORIZON } from '../engine/game.ts';
import { SECOND } from '../engine/time.ts';
import type { Store } from '../store/store.ts';

/** How often the bot notes that it is alive, which is the most that a crash costs a clock. */
export const HEARTBEAT = 3 * SECOND;
const LONGEST_SILENCE = 10 * SECOND;

/**
 * Finds outages as gaps between heartbeats. That one rule covers a restart, a lost connection,
 * a full disk, a machine that slept and a clock that jumped. After a jump back the gap ends before
 * it begins, and its beginning is still the moment from which a stopped clock has its time left.
 */
export class Uptime {
  readonly #store: Store;
  readonly #onOutage: () => void;
  #aliveAt: number | null;
  #justStarted = true;

  constructor(store: Store, onOutage: () => void) {
    this.#store = store;
    this.#onOutage = onOutage;
    const stored = store.installation.get('alive-at');
    this.#aliveAt = stored === undefined ? null : Number(stored);
  }

  /** Tells the games of a gap that ends now. Call it before judging anything by the clock. */
  catchUp(now: number): void {
    const from = this.#aliveAt ?? now;
    if (!this.#justStarted && Math.abs(now - from) <= LONGEST_SILENCE) return;
    // After a jump back, any time that a game has stored may lie in a future that never was.
    const dueBy = now < from ? Number.MAX_SAFE_INTEGER : now + OUTAGE_HORIZON;
    this.#store.transaction(() => {
      this.#store.games.markOutage(from, now, dueBy);
      this.#store.shiftExpiries(now - from);
      this.#store.installation.set('alive-at', String(now));
    });
    this.#onOutage();
    this.#aliveAt = now;
    this.#justStarted = false;
  }

  beat(now: number): void {
    this.catchUp(now);
    if (this.#aliveAt === null || Math.abs(now - this.#aliveAt) >= HEARTBEAT) this.markAlive(now);
  }

  /** The bot has been reachable up to now. */
  markAlive(now: number): void {
    this.#store.transaction(() => this.#store.installation.set('alive-at', String(now)));
    this.#aliveAt = now;
    this.#justStarted = false;
  }
}
