const DISCORD_EPOCH = 1_420_070_400_000n;

/** The stand-in's time, which tests can move forward, and the ids that are made from it. */
export class Clock {
  #skipped = 0;
  #lastId = 0n;

  now(): number {
    return Date.now() + this.#skipped;
  }

  /** Ages tokens and nonces. The bot's own clock does not move. */
  skip(milliseconds: number): void {
    this.#skipped += milliseconds;
  }

  /** A snowflake that is greater than every earlier one. */
  newId(): string {
    const fromTime = (BigInt(this.now()) - DISCORD_EPOCH) << 22n;
    this.#lastId = fromTime > this.#lastId ? fromTime : this.#lastId + 1n;
    return String(this.#lastId);
  }
}
