import { MINUTE, SECOND } from '../../engine/time/time.ts';
import { backOff } from './errors.ts';

/** A first message follows its channel's opening by a moment, and Discord may count either. */
const WINDOW = MINUTE + 5 * SECOND;
const LONGEST_HOLD = MINUTE;

/**
 * Paces the DMs to people who have never had one, since Discord quarantines a bot for a burst of
 * them. Half of the allowance is kept for urgent DMs: the cards of a live game.
 */
export class FirstDms {
  readonly #perMinute: number;
  /** When each of the latest began, oldest first. */
  #startedAt: readonly number[];
  #isOpening = false;
  #refusals = 0;
  #heldUntil = { urgent: 0, other: 0 };

  /** `ages` are those of the ones from before this start, so that a restart gives no new allowance. */
  constructor(perMinute: number, now: number, ages: readonly number[]) {
    this.#perMinute = perMinute;
    // The wall clock may have been set back meanwhile.
    this.#startedAt = ages.map((age) => now - Math.max(0, age));
  }

  /** How long ago each of the latest began, oldest first. */
  ages(now: number): number[] {
    return this.#startedAt.map((at) => Math.floor(now - at));
  }

  /** When the next may begin. They share one rate limit, so they go one at a time. */
  freeAt(isUrgent: boolean): number {
    if (this.#isOpening) return Number.POSITIVE_INFINITY;
    const latest = (count: number): number =>
      this.#startedAt.at(-count) ?? Number.NEGATIVE_INFINITY;
    if (isUrgent) return Math.max(this.#heldUntil.urgent, latest(this.#perMinute) + WINDOW);
    return Math.max(
      this.#heldUntil.other,
      latest(Math.ceil(this.#perMinute / 2)) + WINDOW,
      latest(1) + MINUTE / this.#perMinute,
    );
  }

  begin(now: number): void {
    this.#isOpening = true;
    this.#startedAt = [...this.#startedAt.filter((at) => now - at < WINDOW), now];
  }

  /** `refusal` is a wait that Discord named, or that it found the pace too fast without naming one. */
  end(now: number, refusal?: number | 'too-fast'): void {
    this.#isOpening = false;
    this.#refusals = refusal === undefined ? 0 : this.#refusals + 1;
    if (refusal === undefined) return;
    this.#startedAt = this.#startedAt.slice(0, -1);
    const [urgent, other] =
      refusal === 'too-fast'
        ? [Math.min(backOff(this.#refusals), LONGEST_HOLD), LONGEST_HOLD]
        : [refusal, refusal];
    this.#heldUntil = { urgent: now + urgent, other: now + other };
  }
}
