import { createHash } from 'node:crypto';
import { LATENCY } from '../facts.ts';

/** The milliseconds that a request spends before it takes effect, and then before its answer. */
export interface Delay {
  before: number;
  after: number;
}

/** Neither leg of a request is instant. */
const LEAST_SHARE = 0.25;

/** The delays of one request after another. The same seed gives the same ones. */
export class Latency {
  readonly #seed: number;
  #drawn = 0;

  constructor(seed: number) {
    this.#seed = seed;
  }

  next(): Delay {
    const bytes = createHash('sha1').update(`${this.#seed}/${this.#drawn}`).digest();
    this.#drawn += 1;
    const fraction = (offset: number): number => bytes.readUInt32BE(offset) / 2 ** 32;
    const total = Math.round(LATENCY.min + fraction(0) * (LATENCY.max - LATENCY.min));
    const before = Math.round(total * (LEAST_SHARE + fraction(4) * (1 - 2 * LEAST_SHARE)));
    return { before, after: total - before };
  }
}
