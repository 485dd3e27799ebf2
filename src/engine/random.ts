import { createHmac } from 'node:crypto';
import { at } from './seats.ts';

const WORD_RANGE = 2 ** 32;

/**
 * A repeatable stream of draws. Streams with different purposes are independent, so a draw made
 * for one step says nothing about another and no move can shift a later draw.
 */
export class Random {
  readonly #seed: string;
  readonly #purpose: string;
  #block: Buffer | null = null;
  #blocksUsed = 0;
  #offset = 0;

  constructor(seed: string, purpose: string) {
    this.#seed = seed;
    this.#purpose = purpose;
  }

  /** A whole number from 0 to `bound - 1`, each equally likely. */
  below(bound: number): number {
    if (bound < 1) throw new RangeError('Nothing to draw from');
    // Words past the last whole multiple of the bound would favour small numbers.
    const fairLimit = WORD_RANGE - (WORD_RANGE % bound);
    let word = this.#nextWord();
    while (word >= fairLimit) word = this.#nextWord();
    return word % bound;
  }

  chance(probability: number): boolean {
    return this.#nextWord() < probability * WORD_RANGE;
  }

  pick<T>(items: readonly T[]): T {
    return at(items, this.below(items.length));
  }

  /** Up to `count` of the items, in random order. */
  sample<T>(items: readonly T[], count: number): T[] {
    const pool = [...items];
    const drawn: T[] = [];
    while (drawn.length < count && pool.length > 0) {
      drawn.push(...pool.splice(this.below(pool.length), 1));
    }
    return drawn;
  }

  shuffle<T>(items: readonly T[]): T[] {
    return this.sample(items, items.length);
  }

  #nextWord(): number {
    if (this.#block === null || this.#offset === this.#block.length) {
      const message = `${this.#purpose}#${this.#blocksUsed++}`;
      this.#block = createHmac('sha512', this.#seed).update(message).digest();
      this.#offset = 0;
    }
    const word = this.#block.readUInt32BE(this.#offset);
    this.#offset += 4;
    return word;
  }
}
