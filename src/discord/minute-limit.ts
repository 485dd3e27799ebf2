import { MINUTE } from '../engine/time/time.ts';

/** Counts what each person or shard does in the current minute of the clock. */
export class MinuteLimit {
  readonly perMinute: number;
  readonly #counts = new Map<string | number, number>();
  readonly #now: () => number;
  #minute = 0;

  constructor(perMinute: number, now: () => number) {
    this.#now = now;
    this.perMinute = perMinute;
  }

  allows(id: string | number): boolean {
    const minute = Math.floor(this.#now() / MINUTE);
    if (minute !== this.#minute) this.#counts.clear();
    this.#minute = minute;
    const count = (this.#counts.get(id) ?? 0) + 1;
    this.#counts.set(id, count);
    return count <= this.perMinute;
  }
}
