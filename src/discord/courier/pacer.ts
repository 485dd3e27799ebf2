import type { Budget } from '../api.ts';
import type { ChannelTask } from './task.ts';

/** Rate and burst together stay under Discord's 50 a second, with room for follow-ups. */
const REQUESTS_PER_SECOND = 42;
const BURST = 5;
const INTERVAL = 1000 / REQUESTS_PER_SECOND;

/** What a request that can wait leaves of a channel's limit: a report and its board, and one edit. */
const KEPT_BACK = { send: 2, edit: 1 };

interface Limit {
  readonly remaining: number;
  readonly notedAt: number;
  readonly endsAt: number;
}

/** Spaces requests evenly, so that the next free moment is never far off for an urgent one. */
export class Pacer {
  #evenlyAt = Number.NEGATIVE_INFINITY;
  /** What Discord last said of each bucket. */
  readonly #limits = new Map<string, Limit>();

  /** When the next request may start. */
  get freeAt(): number {
    return this.#evenlyAt - (BURST - 1) * INTERVAL;
  }

  take(now: number): void {
    this.#evenlyAt = Math.max(this.#evenlyAt, now) + INTERVAL;
  }

  /** When Discord's limit lets this task go. */
  limitOn({ bucket, isAwaited }: Pick<ChannelTask, 'bucket' | 'isAwaited'>): number {
    const limit = this.#limits.get(bucket);
    if (!limit) return 0;
    const { remaining, notedAt, endsAt } = limit;
    // Nobody waits for a deletion, so none needs anything kept back for it.
    if (isAwaited || bucket.startsWith('delete')) return remaining > 0 ? 0 : endsAt;
    if (bucket.startsWith('send')) return remaining > KEPT_BACK.send ? 0 : endsAt;
    // Tallies are spread over the time left, so that none stands still for long.
    return notedAt + (endsAt - notedAt) / (Math.max(0, remaining - KEPT_BACK.edit) + 1);
  }

  note(bucket: string, now: number, { remaining, resetsIn }: Budget): void {
    for (const [other, { endsAt }] of this.#limits) if (endsAt <= now) this.#limits.delete(other);
    this.#limits.set(bucket, { remaining, notedAt: now, endsAt: now + resetsIn });
  }
}
