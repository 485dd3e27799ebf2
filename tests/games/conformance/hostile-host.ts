import { runnablesOf } from '../../../src/demo/stand-in/command-tree.ts';
import { OPEN_CARD } from '../../../src/engine/choices.ts';
import { Random } from '../../../src/engine/random.ts';
import { HOUR, MINUTE, SECOND } from '../../../src/engine/time.ts';
import { numbered, startGame } from '../../support/tables.ts';

/** Whoever leaves may end a game. */
const LEFT_OUT = ['leave'];
const MOST_BEATS = 3000;

/**
 * A table whose every seat plays by the public step alone, so that only hosting can change the end.
 * Its first player hosts and moderates, and with `isHostile` tries any command at any moment, as
 * does a friend of theirs without a seat.
 */
export class HostileHost {
  /** The commands that were tried. */
  tried = new Set();
  #objectedTo = 0;
  #playedAt = -1;

  constructor(game, seed, { settings, isHostile = true, othersObject = true }) {
    Object.assign(this, { game, seed, settings, isHostile, othersObject });
    this.random = new Random(seed, 'host');
  }

  /** Resolves with how the game ended and all that its rules recorded. */
  async play() {
    const { game, seed, settings } = this;
    Object.assign(this, await startGame(game.id, numbered(game.seats.min), { settings, seed }));
    this.id = this.room.table().id;
    this.friend = this.room.person('Friend');
    this.host.moderator = true;
    for (let beat = 0; this.table.status === 'running' && beat < MOST_BEATS; beat++)
      await this.#beat();
    const { status, details } = this.table;
    const facts = [...this.room.store.records.facts(this.id)]
      .flat()
      .filter(({ event }) => event !== 'away');
    return { status, ending: details.ending, facts };
  }

  get table() {
    return this.room.tables.get(this.id);
  }

  get #step() {
    return this.game.step(this.table.state);
  }

  get #isInPlay() {
    return this.table.status === 'running' && this.table.details.pause === null;
  }

  #here(guest) {
    return guest.in(this.table.channelId);
  }

  async #beat() {
    const { room, game } = this;
    if (!this.#isInPlay) return this.#endPause();
    const step = this.#step;
    if (step !== this.#playedAt) {
      // People take a moment, though never so long that the board can blame them.
      await this.#attack();
      if (!this.#isInPlay || !(await this.#everybodyMoves(step))) return;
      this.#playedAt = step;
    }
    await this.#attack();
    if (!this.#isInPlay || this.#step !== step) return;
    const deadline = game.deadline(this.table.state);
    if (deadline !== null) return room.pass(Math.max(0, deadline - room.now));
    const other = this.players[1];
    const [button] = game
      .choices(game.view(this.table.state, 1))
      .filter(({ kind }) => kind === 'option');
    return this.#make(other, { verb: button.verb });
  }

  async #everybodyMoves(step) {
    const { game, seed } = this;
    for (const [seat, player] of this.players.entries()) {
      if (this.random.chance(0.15)) await this.#attack();
      if (!this.#isInPlay) return false;
      if (this.#step !== step) return true;
      const luck = new Random(seed, `${step}:${seat}`);
      for (const move of game.practiceMoves(game.view(this.table.state, seat), luck))
        await this.#make(player, move);
      if (this.table.status !== 'running') return false;
    }
    return true;
  }

  async #make(player, { verb, seats, text }) {
    const guest = this.#here(player);
    if (verb === OPEN_CARD) return guest.command('/card');
    const values = text === undefined ? (seats?.map(String) ?? []) : [text];
    const source =
      text !== undefined ? ':list' : seats?.length === 0 ? ':nobody' : seats ? ':menu-0' : '';
    const on = { channelId: guest.channelId };
    const answer = await guest.forge(on, `${this.id}:${this.#step}:move:${verb}${source}`, values);
    if (answer.buttons.includes('Confirm')) await guest.press('Confirm', answer);
  }

  async #endPause() {
    const [, mover, ...rest] = this.players;
    await this.#attack();
    if (this.table.status !== 'running' || this.#isInPlay) return;
    await this.#here(mover).command('/host resume');
    for (const player of rest) {
      const { proposal } = this.table.details;
      if (proposal?.byId === mover.id) await this.#answer(player, 'agree', proposal);
    }
    if (!this.#isInPlay) await this.room.pass(this.game.season ? 6 * HOUR : MINUTE);
  }

  #answer(player, verb, { number }) {
    return player.forge({ channelId: this.table.channelId }, `${this.id}:0:${verb}:${number}`);
  }

  async #attack() {
    const { room, random } = this;
    for (
      let tries = this.isHostile ? random.below(3) : 0;
      tries > 0 && this.table.status === 'running';
      tries--
    ) {
      const attacker =
        this.table.hostId === this.friend.id && random.chance(0.5) ? this.friend : this.host;
      const runnable = random.pick(
        room.commands
          .flatMap(({ definition }) => runnablesOf(definition.toJSON()))
          .filter(({ path }) => !LEFT_OUT.includes(path)),
      );
      this.tried.add(runnable.path);
      const place =
        runnable.path === 'host move' ? attacker.in(room.nextId()) : this.#here(attacker);
      await place.confirmed(`/${runnable.path}`, this.#optionsFor(runnable));
      await this.#othersObject();
    }
  }

  async #othersObject() {
    const { proposal } = this.table.details;
    if (!proposal || proposal.number === this.#objectedTo || proposal.byId === this.players[1].id)
      return;
    this.#objectedTo = proposal.number;
    await this.#answer(this.host, 'agree', proposal);
    if (this.othersObject)
      for (const player of this.players.slice(1)) await this.#answer(player, 'object', proposal);
    // With no clock running, its time can pass here. A pause keeps the board from blaming anybody.
    const isUntimed = this.game.deadline(this.table.state) === null && !this.game.season;
    if (isUntimed && this.table.status === 'running' && this.table.details.pause !== null)
      await this.room.pass(121 * SECOND);
  }

  #optionsFor({ options = [] }) {
    const { random } = this;
    const others = this.players.slice(1);
    const texts = {
      player: others.map(({ name }) => name),
      time: ['5pm', '1am'],
      timezone: ['UTC', 'Tokyo'],
    };
    const valueFor = ({ name, type, choices, min_value: min = 0, max_value: max = 10 }) => {
      if (choices) return random.pick(choices).value;
      if (type === 4) return min + random.below(max - min + 1);
      if (type === 5) return random.chance(0.5);
      if (type === 6) return random.pick([this.friend, this.host, random.pick(others)]);
      return random.pick(texts[name] ?? [null]);
    };
    const given = options.filter(({ required }) => required || random.chance(0.4));
    return Object.fromEntries(given.map((option) => [option.name, valueFor(option)]));
  }
}
