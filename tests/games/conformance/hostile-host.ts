import { runnablesOf } from '../../../src/demo/stand-in/slash/command-tree.ts';
import { OPEN_CARD } from '../../../src/engine/contract/choices.ts';
import { Random } from '../../../src/engine/random.ts';
import { SECOND } from '../../../src/engine/time/time.ts';
import { standingOf } from '../../../src/referee/table/table.ts';
import { CHANNEL } from '../../support/room.ts';
import { numbered, startGame } from '../../support/tables.ts';

const MOST_BEATS = 3000;

/** In a long game, this seat never hands in, and this one is away for as long as it may be. */
const [QUIET, AWAY] = [2, 3];

/**
 * A table whose every seat plays by the public step alone, so that only hosting can change the end.
 * Its first player hosts and moderates, and with `isHostile` tries any command at any moment. So does
 * a friend of theirs without a seat, who moderates every other channel and accepts the hosting. Now
 * and then an impartial moderator pauses the game and goes away.
 */
export class HostileHost {
  /** The commands and buttons that were tried. */
  tried = new Set();
  /** The most by which a dawn came later than was first announced, leaving out the moderator's pauses. */
  worstDelay = 0;
  /** How long the others needed to end each pause. */
  pauses = [];
  #answered = 0;
  #playedAt = -1;
  #firstDawns = new Map();

  constructor(game, seed, { settings, isHostile = true, othersObject = true }) {
    Object.assign(this, { game, seed, settings, isHostile, othersObject });
    this.random = new Random(seed, 'host');
  }

  /** Resolves with how the game ended and all that its rules recorded. */
  async play() {
    const { game, seed, settings } = this;
    Object.assign(this, await startGame(game.id, numbered(game.seats.min), { settings, seed }));
    this.id = this.room.table().id;
    this.friend = this.room.person('Friend', { moderator: { includes: (id) => id !== CHANNEL } });
    this.host.moderator = true;
    if (game.season) await this.players[AWAY].command('/away', { turns: 10 });
    for (let beat = 0; this.table.status === 'running' && beat < MOST_BEATS; beat++)
      await this.#beat();
    const { status, details } = this.table;
    // A host may unseat somebody quiet, whose seat then goes on doing nothing.
    const facts = [...this.room.store.records.facts(this.id)]
      .flat()
      .filter(({ event }) => event !== 'away' && event !== 'leave');
    return {
      status,
      headline: details.play.ending?.headline,
      roles: details.play.ending?.secrets.roles,
      facts,
    };
  }

  get table() {
    return this.room.tables.get(this.id);
  }

  get #step() {
    return this.game.step(this.table.state);
  }

  get #isInPlay() {
    return this.table.status === 'running' && this.table.details.play.pause === null;
  }

  #here(guest) {
    return guest.in(this.table.channelId);
  }

  async #beat() {
    const { room, game } = this;
    if (!this.#isInPlay) return this.#endPause();
    const step = this.#step;
    this.#noteDawn(step);
    if (step !== this.#playedAt) {
      await this.#attack();
      if (!this.#isInPlay || !(await this.#everybodyMoves(step))) return;
      this.#playedAt = step;
    }
    await this.#attack();
    if (!this.#isInPlay || this.#step !== step) return;
    this.#noteDawn(step);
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
      if (game.season && [QUIET, AWAY].includes(seat)) continue;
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

  #noteDawn(step) {
    const dawnAt = this.table.state.clock?.dawnAt;
    if (!dawnAt) return;
    if (!this.#firstDawns.has(step)) this.#firstDawns.set(step, dawnAt);
    this.worstDelay = Math.max(this.worstDelay, dawnAt - this.#firstDawns.get(step));
  }

  /** The others who are neither dead nor absent. */
  get #present() {
    const { outOfPlay = [] } = standingOf(this.table);
    const out = [0, ...outOfPlay, ...(this.game.season ? [QUIET, AWAY] : [])];
    return this.players.filter((_, seat) => !out.includes(seat));
  }

  async #endPause() {
    const { room } = this;
    await this.#attack();
    if (this.table.status !== 'running' || this.#isInPlay) return;
    const since = room.now;
    const [mover, ...rest] = this.#present.length > 0 ? this.#present : [this.host];
    await this.#here(mover).command('/host resume');
    const motion = this.table.details.motions.open.find(({ byId }) => byId === mover.id);
    if (motion) {
      this.#answered = motion.number;
      for (const attacker of [this.host, this.friend])
        await this.#answer(attacker, 'object', motion);
      for (const player of rest) await this.#answer(player, 'agree', motion);
      if (!this.#isInPlay) await room.pass(motion.closesAt - room.now);
    }
    this.pauses.push(this.#isInPlay ? room.now - since : Number.POSITIVE_INFINITY);
    if (this.table.details.play.pause !== null) await this.#here(this.mod).command('/host resume');
  }

  #answer(player, verb, { number }) {
    return player.forge({ channelId: this.table.channelId }, `${this.id}:0:${verb}:${number}`);
  }

  async #attack() {
    const { room, random } = this;
    // With nobody else there, the host is the whole table.
    const mayAttack = () => this.table.status === 'running' && this.#present.length > 1;
    for (let tries = this.isHostile ? random.below(4) : 0; tries > 0 && mayAttack(); tries--) {
      if (random.chance(0.03)) {
        await this.#here(this.mod).command('/host pause');
        this.#firstDawns.delete(this.#step);
      }
      const attacker = random.chance(this.table.hostId === this.friend.id ? 0.6 : 0.2)
        ? this.friend
        : this.host;
      const runnable = random.pick(
        room.commands
          .flatMap(({ definition }) => runnablesOf(definition.toJSON()))
          .filter(({ path }) => /^(host|reset|reveal)/.test(path)),
      );
      this.tried.add(runnable.path);
      const isElsewhere = runnable.path === 'host move' || random.chance(0.1);
      const place = isElsewhere ? attacker.in(room.nextId()) : this.#here(attacker);
      if (runnable.path === 'host end-turn' && random.chance(0.5)) await this.#bringDawn(place);
      else await place.confirmed(`/${runnable.path}`, this.#optionsFor(runnable));
      const heir = [this.friend, this.host].find(
        ({ id }) => id === this.table.details.hosting.heir?.userId,
      );
      if (heir) await this.#here(heir).press('Accept');
      await this.#othersAnswer();
    }
  }

  /** Only a manual game's board has this button, but its id can be sent in any game. */
  async #bringDawn(attacker) {
    this.tried.add('Bring dawn');
    const on = { channelId: attacker.channelId };
    const answer = await attacker.forge(on, `${this.id}:${this.#step}:order:end-turn`);
    if (answer.buttons.includes('Confirm')) await attacker.press('Confirm', answer);
  }

  async #othersAnswer() {
    const motion = this.table.details.motions.open.find(({ number }) => number > this.#answered);
    if (!motion) return;
    this.#answered = motion.number;
    for (const attacker of [this.host, this.friend]) await this.#answer(attacker, 'agree', motion);
    for (const player of this.#present)
      await this.#answer(player, this.othersObject ? 'object' : 'agree', motion);
    // With no clock running, its time can pass here.
    const isUntimed =
      this.table.status === 'running' && this.game.deadline(this.table.state) === null;
    if (isUntimed && !this.game.season) await this.room.pass(121 * SECOND);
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
