import type { Change } from '../engine/contract/changes.ts';
import type { Move } from '../engine/contract/choices.ts';
import type { Input } from '../engine/contract/inputs.ts';
import type { Outcome } from '../engine/contract/outcome.ts';
import { Play } from '../engine/contract/play.ts';
import { Random } from '../engine/random.ts';
import { allSeats, type Seat } from '../engine/seats.ts';
import type { Plan } from './plan.ts';

/** No turn of any game takes this many inputs, unless it goes round in circles. */
const MOST_INPUTS_IN_A_TURN = 10_000;

/** One game among practice players, on a clock that jumps from one deadline to the next. */
export class SimulatedGame {
  readonly #plan: Plan;
  readonly #play: Play;
  /** For the draws that stand for people, apart from those of the rules and the players. */
  readonly #luck: Random;
  #state: unknown;
  #stopped = false;
  #now = 0;
  #turn = 0;
  #inputsThisTurn = 0;
  #present: { readonly step: number; readonly seats: readonly Seat[] } | null = null;

  constructor(plan: Plan, seed: string) {
    this.#plan = plan;
    this.#play = new Play(plan.game, seed);
    this.#luck = new Random(seed, 'simulation');
    this.#take(this.#play.setUp({ seats: plan.seats, settings: plan.settings, first: null }, 0));
  }

  /** The outcome, or `null` for a game that is undecided after the plan's last turn. */
  playOut(): Outcome | null {
    while (this.#turn <= this.#plan.maxTurns) {
      const outcome = this.#plan.game.outcome(this.#state);
      if (outcome !== null) return outcome;
      if (this.#stopped) return this.#plan.game.decided(this.#state);
      if (!this.#movePracticePlayers()) this.#moveOn();
    }
    return null;
  }

  /**
   * Says whether anybody moved. It stops at a new step, where others may be present. The conformance
   * tests hold practice moves to be legal, and judging them again would take a quarter of the time.
   */
  #movePracticePlayers(): boolean {
    const { game } = this.#plan;
    const step = game.step(this.#state);
    let moved = false;
    for (const seat of this.#presentAt(step)) {
      for (const move of this.#practiceMoves(seat)) {
        this.#apply({ type: 'move', seat, move });
        moved = true;
        const isOver = this.#stopped || game.outcome(this.#state) !== null;
        if (isOver || game.step(this.#state) !== step) return true;
      }
    }
    return moved;
  }

  #practiceMoves(seat: Seat): Move[] {
    const { game, sharesDraws } = this.#plan;
    return sharesDraws
      ? game.practiceMoves(game.view(this.#state, seat), this.#luck)
      : this.#play.practiceMoves(this.#state, seat);
  }

  #presentAt(step: number): readonly Seat[] {
    if (this.#present?.step !== step) {
      const { seats, attendance } = this.#plan;
      this.#present = { step, seats: allSeats(seats).filter(() => this.#luck.chance(attendance)) };
    }
    return this.#present.seats;
  }

  /**
   * Practice players leave the pace of a game to people. In their place, a lot decides between
   * letting the clock run out and each button on the board.
   */
  #moveOn(): void {
    const deadline = this.#plan.game.deadline(this.#state);
    const ways: Input[] = this.#boardPresses();
    if (deadline !== null) ways.push({ type: 'deadline' });
    if (ways.length === 0) throw new Error('The game waits for something that nobody can do');

    const input = this.#luck.pick(ways);
    if (input.type === 'deadline') this.#now = Math.max(this.#now, deadline ?? 0);
    this.#apply(input);
  }

  #boardPresses(): Input[] {
    const { game, seats } = this.#plan;
    return game.choices(game.view(this.#state, null)).flatMap(({ verb }): Input[] => {
      const move: Move = { verb };
      const able = allSeats(seats).filter(
        (seat) => this.#play.judge(this.#state, seat, move).allowed,
      );
      return able.length === 0 ? [] : [{ type: 'move', seat: this.#luck.pick(able), move }];
    });
  }

  #apply(input: Input): void {
    if (++this.#inputsThisTurn > MOST_INPUTS_IN_A_TURN) throw new Error('A turn does not end');
    this.#take(this.#play.apply(this.#state, input, this.#now));
  }

  #take({ state, facts = [], pause, stop = false }: Change<unknown, unknown>): void {
    this.#stopped = stop;
    this.#state = state;
    // Facts are the one place where every game counts its turns while it runs.
    for (const { turn } of facts) {
      if (turn <= this.#turn) continue;
      this.#turn = turn;
      this.#inputsThisTurn = 0;
    }
    if (pause !== undefined) this.#apply({ type: 'resume' });
  }
}
