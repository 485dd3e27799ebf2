import { MINUTE } from '../../engine/time/time.ts';

/** Counts each person's presses in the current minute of the clock. */
export class PressLimit {
  readonly perMinute: number;
  readonly #counts = new Map<string, number>();
  readonly #now: () => number;
  #minute = 0;

  constructor(perMinute: number, now: () => number) {
    this.#now = now;
    this.perMinute = perMinute;
  }

  allows(userId: string): boolean {
    const minute = Math.floor(this.#now() / MINUTE);
    if (minute !== this.#minute) this.#counts.clear();
    this.#minute = minute;
    const count = (this.#counts.get(userId) ?? 0) + 1;
    this.#counts.set(userId, count);
    return count <= this.perMinute;
  }
}
