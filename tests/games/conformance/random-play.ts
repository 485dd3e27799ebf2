import { Play } from '../../../src/engine/contract/play.ts';
import { Random } from '../../../src/engine/random.ts';
import { allSeats } from '../../../src/engine/seats.ts';
import { DAY, HOUR, MINUTE, SECOND } from '../../../src/engine/time/time.ts';
import { NOON_MONDAY, objectionTo } from '../../support/rules-table.ts';

const MOST_INPUTS = 40_000;
/** Random survivors can circle for ever. After this many inputs the host calls a draw, if they may. */
const HOST_PATIENCE = 2500;

export function deepFreeze(value) {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return value;
  for (const part of Object.values(value)) deepFreeze(part);
  return Object.freeze(value);
}

export const sceneFor = (paused) => ({ name: (seat) => `Player ${seat + 1}`, paused });

export function randomMove(choice, random) {
  const { verb } = choice;
  if (choice.kind === 'option') return { verb };
  if (choice.kind === 'text') {
    return random.chance(0.5)
      ? { verb, text: random.pick(choice.suggestions), suggested: true }
      : { verb, text: '*'.repeat(choice.maxLength) };
  }
  const nobody = choice.nobody !== undefined && random.chance(0.1);
  return { verb, seats: nobody ? [] : random.sample(choice.among, choice.count) };
}

/** Mostly near the lowest, since the rules tend to object to much more. */
function randomInteger({ min, max = min + 4 }, random) {
  const highest = random.chance(0.8) ? Math.min(max, min + 4) : max;
  return min + random.below(highest - min + 1);
}

/** A value for each of an order's options, by key. `seatFor` chooses for a seat option. */
export function randomOptions({ options = {} }, random, seatFor) {
  const draw = (field) => {
    if (!field.required && random.chance(0.5)) return null;
    return field.type === 'seat' ? seatFor(field) : randomInteger(field, random);
  };
  return Object.fromEntries(Object.entries(options).map(([key, field]) => [key, draw(field)]));
}

/**
 * Gives a game random inputs, under the promises that the referee makes to it, until it ends.
 * Everything that the game is handed is frozen, so rules that change an argument throw.
 */
class RandomPlay {
  now = NOON_MONDAY;
  paused = false;
  /** The rules ended the game without an outcome. */
  stopped = false;
  left = new Set();
  /** Each input, with `before`, `now`, `paused`, its `change` and for a move its `choice`. */
  steps = [];
  #idleRounds = 0;

  constructor(game, setup, seed, troubled) {
    Object.assign(this, { game, setup, seed, troubled });
    this.rules = new Play(game, seed);
    this.random = new Random(seed, 'random play');
    this.opening = deepFreeze(this.rules.setUp(deepFreeze(setup), this.now));
    this.state = this.opening.state;
    while (!this.#isOver && this.steps.length < MOST_INPUTS) this.#goOn();
  }

  get #isOver() {
    return this.stopped || this.game.outcome(this.state) !== null;
  }

  #goOn() {
    const { random, game } = this;
    this.now += random.below(SECOND);
    const due = this.paused ? null : game.deadline(this.state);
    if (due !== null && due <= this.now) return this.#give({ type: 'deadline' });
    if (this.paused && random.chance(0.3)) return this.#give({ type: 'resume' });
    if (this.troubled && random.chance(0.06)) return this.#makeTrouble();
    // About three moves a seat, and then time runs on.
    if (random.chance(1 / (3 * this.setup.seats))) return this.#wait(due);
    if (!this.paused || game.pace.movesInPause) this.#move();
  }

  #move() {
    const { random, game } = this;
    const seat = random.below(this.setup.seats);
    const offered = game.choices(deepFreeze(game.view(this.state, seat)));
    const choices = offered.filter(({ barred }) => !barred);
    if (this.left.has(seat) || choices.length === 0) return this.#idle();
    const choice = random.pick(choices);
    const move = randomMove(choice, random);
    if (choice.sealed && random.chance(0.3)) {
      const unconfirmed = { ...move, unconfirmed: true };
      this.#give({ type: 'move', seat, move: unconfirmed }, { ...choice, silent: true });
    } else this.#give({ type: 'move', seat, move }, choice);
  }

  #idle() {
    if (++this.#idleRounds > 10_000) throw new Error(`Game ${this.seed} waits for nothing`);
  }

  #wait(due) {
    const wantsDraw = this.steps.length > HOST_PATIENCE && this.#declared('draw');
    if (wantsDraw && this.#order('draw')) return;
    if (due !== null) this.now = due;
    else if (this.#declared('end-turn')) this.#order('end-turn', false);
  }

  #makeTrouble() {
    const { random, game } = this;
    const seat = random.below(this.setup.seats);
    const [open] = game.standing(game.view(this.state, null)).openSeats;
    const trouble = random.pick(['pause', 'outage', 'order', 'order', 'seat']);
    if (trouble === 'order' && game.orders.length > 0) {
      this.#order(random.pick(game.orders).name, random.chance(0.5));
    } else if (trouble === 'seat' && open !== undefined && random.chance(0.4)) {
      this.left.delete(open);
      this.#give({ type: 'take-seat', seat: open });
    } else if (trouble === 'seat' && !this.left.has(seat) && random.chance(0.5)) {
      this.left.add(seat);
      this.#give({ type: 'leave', seat });
    } else if (trouble === 'pause' && !this.paused) {
      this.#give({ type: 'pause' });
      this.now += random.pick([SECOND, HOUR, 9 * DAY]);
    } else if (trouble === 'outage' && !this.paused) {
      const from = this.now;
      this.now += random.pick([0, SECOND, 6 * MINUTE, DAY]);
      this.#give({ type: 'outage', from, until: this.now });
    }
  }

  #declared(name) {
    return this.game.orders.find((order) => order.name === name);
  }

  /** Returns whether the order could be given. */
  #order(name, bySeated) {
    const { random, game } = this;
    const anySeat = random.below(this.setup.seats);
    const declaration = this.#declared(name);
    const { worksInPause, givenBy, knowsStake } = declaration;
    const typed = randomOptions(declaration, random, ({ suggests }) =>
      random.pick([random.below(this.setup.seats), ...(suggests === 'open' ? this.left : [])]),
    );
    const order = {
      name,
      ...(givenBy === 'player' && { seat: anySeat }),
      ...(declaration.combine?.(typed) ?? typed),
      ...(knowsStake && { bySeated }),
    };
    if (this.paused && !worksInPause) return false;
    if (givenBy === 'player' && this.left.has(anySeat)) return false;
    const objection = objectionTo(game, game.view(this.state, null), order, sceneFor(this.paused));
    if (objection === null) this.#give({ type: 'order', order });
    return objection === null;
  }

  #give(input, choice) {
    const { state: before, now, paused } = this;
    const change = deepFreeze(this.rules.apply(before, deepFreeze(input), now));
    this.steps.push({ before, input, now, paused, change, choice });
    this.state = change.state;
    this.stopped = !!change.stop;
    this.paused = input.type !== 'resume' && (paused || input.type === 'pause' || !!change.pause);
    this.#idleRounds = 0;
  }

  get seats() {
    return allSeats(this.setup.seats);
  }

  /** Up to `count` steps, the same ones each time. */
  someSteps(count) {
    return new Random(this.seed, 'some steps').sample(this.steps, count);
  }
}

/** A `troubled` game also has leaves, pauses, outages and orders. */
export function playAtRandom(game, setup, seed, { troubled = false } = {}) {
  return new RandomPlay(game, setup, seed, troubled);
}
