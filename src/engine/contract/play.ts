import { Random } from '../random.ts';
import type { Seat } from '../seats.ts';
import type { Change } from './changes.ts';
import { judge, type Move, type Verdict } from './choices.ts';
import type { AnyGame, Setup } from './game.ts';
import type { Input } from './inputs.ts';

/** A game's rules bound to one secret seed: the only place that hands out randomness. */
export class Play {
  readonly game: AnyGame;
  readonly #seed: string;

  constructor(game: AnyGame, seed: string) {
    this.game = game;
    this.#seed = seed;
  }

  setUp(setup: Setup<unknown>, now: number): Change<unknown, unknown> {
    return this.game.setUp(setup, { now, random: new Random(this.#seed, 'set-up') });
  }

  /** Draws depend on the public step and the kind of input, never on the moves made before. */
  apply(state: unknown, input: Input, now: number): Change<unknown, unknown> {
    const random = new Random(this.#seed, `${this.game.step(state)}:${input.type}`);
    return this.game.apply(state, input, { now, random });
  }

  judge(state: unknown, seat: Seat, move: Move): Verdict {
    return judge(this.game.choices(this.game.view(state, seat)), move);
  }

  practiceMoves(state: unknown, seat: Seat): Move[] {
    const random = new Random(this.#seed, `${this.game.step(state)}:practice:${seat}`);
    return this.game.practiceMoves(this.game.view(state, seat), random);
  }
}
