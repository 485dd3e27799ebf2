import { LRUCache } from 'lru-cache';
import type { Balance, BalanceQuestion } from '../engine/contract/balance.ts';
import { MINUTE } from '../engine/time/time.ts';
import { WorkerQueue } from '../support/worker-queue.ts';

const MOST_WAITING = 10;
const ANSWERS_KEPT = 200;
const LONGEST_WAIT = 5 * MINUTE;

/** Plays the games in a worker thread, so that they hold up nobody, and each question only once. */
export class WorkerChecker {
  readonly #thread = new WorkerQueue<BalanceQuestion, Balance>(
    new URL('./balance-worker.js', import.meta.url),
  );
  readonly #answers = new LRUCache<string, Promise<Balance>>({ max: ANSWERS_KEPT });
  #waiting = 0;

  async check(question: BalanceQuestion): Promise<Balance | null> {
    const key = JSON.stringify(question);
    const known = this.#answers.get(key);
    if (known) return known;
    if (this.#waiting >= MOST_WAITING) return null;

    const answer = this.#thread.run(question, AbortSignal.timeout(LONGEST_WAIT));
    this.#answers.set(key, answer);
    this.#waiting++;
    try {
      return await answer;
    } catch (error) {
      this.#answers.delete(key);
      throw error;
    } finally {
      this.#waiting--;
    }
  }

  close(): void {
    this.#thread.close();
  }
}
