import { performance } from 'node:perf_hooks';
import { SECOND } from '../engine/time.ts';
import { isStorageFailure, storageProblem } from '../store/failures.ts';
import { describeError } from '../support/log.ts';
import { tidyEndedGame } from './actions/retention.ts';
import type { Referee } from './referee.ts';
import { Refusal } from './request.ts';
import { isOpen } from './table.ts';

/** The longest sleep. Reading the clock this often keeps the heartbeat and follows a jump. */
const PULSE = SECOND;
/** How long to work before letting presses through, when many games are due at once. */
const SLICE = 10;
const BATCH = 16;

/** Settles one due game, whatever its status. Only a failure of the store escapes. */
export function wakeGame(referee: Referee, gameId: string): void {
  const row = referee.store.games.get(gameId);
  if (!row) return;
  try {
    if (isOpen(row)) referee.current(gameId);
    else tidyEndedGame(referee, row);
  } catch (error) {
    if (isStorageFailure(error)) throw error;
    // A refusal means that the game was suspended. Anything else must not wake it for ever.
    if (error instanceof Refusal) return;
    referee.log.error(
      { gameId, error: describeError(error) },
      'Could not clear an ended game away',
    );
    referee.store.games.update(gameId, { wakeAt: null });
  }
}

/** The one timer of all games. It sleeps until the earliest stored time. */
export class Scheduler {
  readonly #referee: Referee;
  #timer: NodeJS.Timeout | null = null;
  #failing = false;

  constructor(referee: Referee) {
    this.#referee = referee;
  }

  /** Runs only while people can reach the bot: a stopped scheduler is what makes an outage. */
  start(): void {
    if (this.#timer === null) this.#sleep(0);
  }

  stop(): void {
    if (this.#timer !== null) clearTimeout(this.#timer);
    this.#timer = null;
  }

  #sleep(duration: number): void {
    this.#timer = setTimeout(() => this.#sleep(this.#tryWork()), duration);
  }

  #tryWork(): number {
    try {
      const pause = this.#work();
      if (this.#failing) this.#referee.log.info('The database can be written again');
      this.#failing = false;
      return pause;
    } catch (error) {
      if (!this.#failing) {
        const reason = storageProblem(error);
        const complaint = reason ? 'Cannot write to the database' : 'Could not keep the clocks';
        this.#referee.log.error({ reason, error: describeError(error) }, complaint);
      }
      this.#failing = true;
      return PULSE;
    }
  }

  /** Returns how long to sleep. */
  #work(): number {
    const { store, uptime, now } = this.#referee;
    uptime.beat(now());
    const yieldAt = performance.now() + SLICE;
    let failure: unknown;
    for (const gameId of store.games.due(now(), BATCH)) {
      try {
        wakeGame(this.#referee, gameId);
      } catch (error) {
        // A game that cannot be saved stays first in line, and must not hold up those behind it.
        failure = error;
      }
      if (performance.now() >= yieldAt) break;
    }
    if (failure) throw failure;
    const untilNext = (store.games.nextWake() ?? Number.POSITIVE_INFINITY) - now();
    return Math.max(0, Math.min(PULSE, untilNext));
  }
}
