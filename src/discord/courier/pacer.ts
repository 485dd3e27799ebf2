/** Rate and burst together stay under Discord's 50 a second, with room for follow-ups. */
const REQUESTS_PER_SECOND = 42;
const BURST = 5;
const INTERVAL = 1000 / REQUESTS_PER_SECOND;

/** Spaces requests evenly, so that the next free moment is never far off for an urgent one. */
export class Pacer {
  #evenlyAt = Number.NEGATIVE_INFINITY;
  /** When Discord's own limits end, by bucket. */
  readonly #limits = new Map<string, number>();

  /** When the next request may start. */
  get freeAt(): number {
    return this.#evenlyAt - (BURST - 1) * INTERVAL;
  }

  take(now: number): void {
    this.#evenlyAt = Math.max(this.#evenlyAt, now) + INTERVAL;
  }

  /** When requests in this bucket may go again. */
  limitOn(bucket: string): number {
    return this.#limits.get(bucket) ?? 0;
  }

  limit(bucket: string, now: number, wait: number): void {
    for (const [other, endsAt] of this.#limits) if (endsAt <= now) this.#limits.delete(other);
    this.#limits.set(bucket, now + wait);
  }
}
