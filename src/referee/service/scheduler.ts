import { SECOND } from '../../engine/time/time.ts';
import { describeError, type Logger } from '../../support/log.ts';
import { isStorageFailure, storageProblem } from '../../support/storage-failures.ts';
import { decision, noReply } from '../table/action.ts';
import { Refusal } from '../table/request.ts';
import { isOpen } from '../table/table.ts';
import { goOnForgetting } from '../upkeep/forget.ts';
import { clearEndedGame } from '../upkeep/retention.ts';
import { closeSuspendedGame } from '../upkeep/suspend.ts';
import type { Referee } from './referee.ts';
import { beat } from './uptime.ts';

/** The longest sleep. Reading the clock this often keeps the heartbeat and follows a jump. */
const PULSE = SECOND;
/** When many games are due at once, a press waits behind no more than these. */
const GAMES_AT_A_TIME = 8;

/** A large job is done in slices, and leaves the processor and the disk to presses in between. */
export const REST_BETWEEN_SLICES = 10;

/** The one timer of all games. It sleeps until the earliest stored time. */
export class Scheduler {
  readonly #referee: Referee;
  readonly #log: Logger;
  #timer: NodeJS.Timeout | null = null;
  #failing = false;

  constructor(referee: Referee, log: Logger) {
    this.#referee = referee;
    this.#log = log;
  }

  /** Runs only while people can reach the bot: a stopped scheduler is what makes an outage. */
  start(): void {
    if (this.#timer === null) this.#sleep(0);
  }

  stop(): void {
    if (this.#timer !== null) clearTimeout(this.#timer);
    this.#timer = null;
  }

  /**
   * Keeps the heartbeat, wakes the first few games that are due, and does a slice of any large job
   * that is under way. Returns how long to sleep.
   */
  async work(): Promise<number> {
    const { open, ended, isForgetting, sleep } = await this.#referee.decide((context) => {
      const { stored, now } = context;
      const untilNext = (stored.games.nextWake() ?? Number.POSITIVE_INFINITY) - now;
      const due = stored.games.due(now, GAMES_AT_A_TIME);
      const plan = {
        open: due.filter(isOpen),
        ended: due.filter((game) => !isOpen(game)),
        isForgetting: stored.forgettings.oldest() !== undefined,
        sleep: Math.min(PULSE, untilNext),
      };
      return decision(plan, beat(context));
    });
    // A game that cannot be saved stays first in line, and must not hold up those behind it.
    const outcomes = await Promise.allSettled(open.map(({ id }) => this.#wake(id)));
    for (const { id } of ended) {
      const [outcome] = await Promise.allSettled([this.#wake(id)]);
      outcomes.push(outcome);
      // One slice a round, so that neither a press nor a deadline waits behind more.
      if (outcome.status === 'fulfilled') break;
    }
    for (const outcome of outcomes) if (outcome.status === 'rejected') throw outcome.reason;
    if (isForgetting) await this.#referee.decide(goOnForgetting);
    return isForgetting ? 0 : Math.max(0, sleep);
  }

  #sleep(duration: number): void {
    const timer = setTimeout(async () => {
      const next = await this.#tryWork();
      if (this.#timer === timer) this.#sleep(next || REST_BETWEEN_SLICES);
    }, duration);
    this.#timer = timer;
  }

  async #tryWork(): Promise<number> {
    try {
      const pause = await this.work();
      if (this.#failing) this.#log.info('The database can be written again');
      this.#failing = false;
      return pause;
    } catch (error) {
      if (!this.#failing) {
        const reason = storageProblem(error);
        const complaint = reason ? 'Cannot write to the database' : 'Could not keep the clocks';
        this.#log.error({ reason, error: describeError(error) }, complaint);
      }
      this.#failing = true;
      return PULSE;
    }
  }

  /** Settles one game, whatever its status. Only a failure of the store escapes. */
  async #wake(gameId: string): Promise<void> {
    try {
      await this.#referee.decide((context) => {
        const row = context.stored.games.get(gameId);
        // A press or a jump of the clock may have moved `wakeAt` since the game was found due.
        if (!row || row.wakeAt === null || row.wakeAt > context.now) return noReply();
        if (!isOpen(row)) return clearEndedGame(context, row);
        if (row.status === 'suspended') return closeSuspendedGame(context, row);
        context.current(gameId);
        return noReply();
      });
    } catch (error) {
      if (isStorageFailure(error)) throw error;
      // A refusal means that the game was suspended. After any other error, `wakeAt` is cleared to stop endless retries.
      if (error instanceof Refusal) return;
      this.#log.error(
        { gameId, error: describeError(error) },
        'Could not clear an ended game away',
      );
      await this.#referee.decide(() =>
        noReply([{ type: 'update-game', gameId, changes: { wakeAt: null } }]),
      );
    }
  }
}
