import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { MINUTE } from '../engine/time.ts';
import { OWNER_ONLY, realPath } from '../store/files/private-files.ts';
import { describeError, type Logger } from '../support/log.ts';

/** These two allow 530 logins a day at most. Discord resets a bot's token at 1,000. */
const FREE_LOGINS = 50;
const EARNED_EVERY = 3 * MINUTE;

/**
 * A bucket of logins that refills slowly and outlasts the process. It is one number, the time at
 * which the bucket is full again, in a side file that a restore or a failed migration leaves alone.
 */
export class LoginBudget {
  readonly #path: string;
  readonly #log: Logger;
  #fullAt: number;

  constructor(databasePath: string, log: Logger) {
    this.#path = `${realPath(databasePath)}.logins`;
    this.#log = log;
    this.#fullAt = existsSync(this.#path) ? Number(readFileSync(this.#path, 'utf8')) || 0 : 0;
  }

  /** How long until the next login is allowed. */
  waitAt(now: number): number {
    // A clock that was set back must not cost more than an empty bucket does.
    this.#fullAt = Math.min(this.#fullAt, now + FREE_LOGINS * EARNED_EVERY);
    return Math.max(0, this.#fullAt - (FREE_LOGINS - 1) * EARNED_EVERY - now);
  }

  spend(now: number): void {
    this.#fullAt = Math.max(this.#fullAt, now) + EARNED_EVERY;
    try {
      // Overwriting in place needs no free space, and a full disk is a likely cause of a crash loop.
      const flag = existsSync(this.#path) ? 'r+' : 'w';
      writeFileSync(this.#path, `${this.#fullAt}`.padEnd(16), { flag, mode: OWNER_ONLY });
    } catch (error) {
      this.#log.warn({ error: describeError(error) }, 'Could not count this login');
    }
  }
}
