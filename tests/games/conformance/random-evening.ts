import { commandOf } from '../../../src/engine/contract/orders.ts';
import { Random } from '../../../src/engine/random.ts';
import { HOUR, MINUTE, SECOND } from '../../../src/engine/time/time.ts';
import { gather } from '../../support/tables.ts';
import { randomOptions } from './random-play.ts';
import { PLAY_OPTIONS } from './setups.ts';

const COMMANDS = [['/host pause'], ['/reveal']];

const ordersOf = (games, giver) =>
  games.flatMap(({ orders }) => orders).filter(({ givenBy }) => givenBy === giver);

/** People in a room who use whatever controls they see, at random. The same seed replays it. */
export class RandomEvening {
  constructor(room, game, seed) {
    Object.assign(this, { room, game, random: new Random(seed, 'evening') });
  }

  /** One of the seats goes to a practice player. */
  async start(names, options = {}) {
    const { room, game } = this;
    this.players = room.people(...names);
    this.mod = room.person('Mod', { moderator: true });
    await gather(this.mod, game.id, this.players, { ...PLAY_OPTIONS[game.id], ...options });
    await this.mod.press('Add practice player');
    await this.mod.press('Start');
    return this;
  }

  get isOver() {
    return this.room.table() === undefined;
  }

  async act() {
    const { room, random, mod } = this;
    const player = random.pick(this.players);
    const roll = random.below(100);
    if (room.table().details.play.pause !== null && roll < 50) await mod.command('/host resume');
    else if (roll < 3) await mod.confirmed(...this.#hostCommand());
    else if (roll < 4)
      await player.command(...this.#typed(random.pick(ordersOf(room.games, 'player'))));
    else if (roll < 6) await room.restart({ after: random.pick([SECOND, 6 * MINUTE, HOUR]) });
    else if (roll < 18) await room.pass(random.pick([SECOND, 31 * SECOND, 5 * MINUTE]));
    else await this.#useControl(player);
  }

  /** Any game's order can be typed in any channel, so one of them is mixed in. */
  #hostCommand() {
    const { room, game, random } = this;
    const orders = [...ordersOf([game], 'host'), random.pick(ordersOf(room.games, 'host'))];
    return random.pick([...COMMANDS, ...orders.map((order) => this.#typed(order))]);
  }

  #typed(order) {
    const values = randomOptions(order, this.random, () => this.random.pick(this.players).name);
    const fields = Object.entries(values)
      .filter(([, value]) => value !== null)
      .map(([key, value]) => [order.options[key].name, value]);
    return [commandOf(order), Object.fromEntries(fields)];
  }

  async #useControl(player) {
    const { room, random } = this;
    const card = await player.command('/card');
    const more = card.buttons.includes('More') ? await player.press('More', card) : null;
    const offered = [card, more, room.board()].flatMap((on) =>
      (on?.controls ?? [])
        .filter(({ custom_id }) => /:(move|pick|write|take-seat)\b/.test(custom_id))
        .map((control) => ({ on, control })),
    );
    if (offered.length === 0) return;
    const { on, control } = random.pick(offered);
    if (control.custom_id.includes(':write:')) {
      await player.write(control.label, '*_'.repeat(40), on);
      return;
    }
    const values = random.sample(control.options ?? [], control.min_values ?? 0);
    const answer = await player.forge(
      on,
      control.custom_id,
      values.map(({ value }) => value),
    );
    if (answer.buttons.includes('Confirm') && random.chance(0.9))
      await player.press('Confirm', answer);
  }
}
