import { Play } from '../../../src/engine/contract/play.ts';
import { markNames, roleName } from '../../../src/engine/contract/terms.ts';
import { begin, village as game } from '../../../src/games/village/index.ts';
import { NOON_MONDAY, RulesTable } from '../../support/rules-table.ts';
import { settingsOf } from '../../support/settings.ts';

class VillageTable extends RulesTable {
  /** Makes the picks, each written as 'ana attack ben', 'ana attack nobody' or 'ana escape'. */
  pick(...picks) {
    for (const pick of picks) {
      const [name, verb, target] = pick.split(' ');
      if (target === undefined) this.move(name, verb);
      else this.move(name, verb, target === 'nobody' ? [] : [target]);
    }
    return this;
  }

  /** Makes the picks and ends the turn. */
  dawn(...picks) {
    return this.pick(...picks).order({ name: 'end-turn', bySeated: false });
  }

  /** Several turns with the same picks. */
  dawns(count, ...picks) {
    for (let turn = 0; turn < count; turn++) this.dawn(...picks);
    return this;
  }

  order(order) {
    const objection = this.objection(order);
    if (objection !== null) throw new Error(`No ${order.name}: ${objection}`);
    return this.input({ type: 'order', order });
  }

  leave(name) {
    return this.input({ type: 'leave', seat: this.seat(name) });
  }

  away(name, turns) {
    return this.order({ name: 'away', seat: this.seat(name), turns });
  }

  retire(name) {
    return this.order({ name: 'retire', seat: this.seat(name) });
  }

  role(name) {
    return roleName(game.wording.terms(), game.secrets(this.state).roles[this.seat(name)]);
  }

  /** As `/reveal` shows them, such as `['Mayor', 'in prison']`. */
  marks(name) {
    return markNames(game.wording.terms(), game.secrets(this.state).roles[this.seat(name)]);
  }

  /** The player's private notes, oldest first. */
  told(name) {
    return this.notesOf(name).map((fact) => game.wording.fact(fact, this.info));
  }

  labels(name) {
    return this.choices(name).map(({ label }) => label);
  }

  /** The names in one of the player's menus. */
  menu(name, verb) {
    return this.named(this.choices(name).find((choice) => choice.verb === verb)?.among ?? []);
  }

  named(seats) {
    return seats.map((seat) => this.names[seat]);
  }

  get quiet() {
    return this.named(game.standing(this.view()).holdingUp);
  }

  get openSeats() {
    return this.named(game.standing(this.view()).openSeats);
  }

  get suspicion() {
    return Object.fromEntries(
      this.view().suspicion.map(({ seat, count }) => [this.names[seat], count]),
    );
  }
}

function settingsFrom(houseRules) {
  return settingsOf(game, { schedule: { kind: 'manual' }, rules: 'original', ...houseRules });
}

/**
 * A village with exactly this cast, such as `{ ana: 'werewolf', cy: 'citizen mayor' }`, on the
 * manual schedule and the original rules unless the house rules name others.
 * `options` may set `now` and `seed`.
 */
export function village(cast, houseRules = {}, options = {}) {
  const parts = Object.values(cast).map((part) => {
    const [role, ...offices] = part.split(' ');
    return { role, mayor: offices.includes('mayor'), sheriff: offices.includes('sheriff') };
  });
  const opening = begin(parts, settingsFrom(houseRules), options.now ?? NOON_MONDAY);
  return new VillageTable(game, Object.keys(cast), opening, options);
}

/** Enough Citizens, `c1` to `c6`, and a Werewolf, `lurker`, that no side wins by accident. */
export const BYSTANDERS = {
  ...Object.fromEntries([1, 2, 3, 4, 5, 6].map((number) => [`c${number}`, 'citizen'])),
  lurker: 'werewolf',
};

/** A village dealt at random to these names. */
export function dealt(names, houseRules = {}, seed = 'rules') {
  const setup = { seats: names.length, settings: settingsFrom(houseRules), first: null };
  const opening = new Play(game, seed).setUp(setup, NOON_MONDAY);
  return new VillageTable(game, names, opening, { seed });
}

/** One turn in which every seat is a practice player. */
export function practiseTurn(table) {
  table.names.forEach((name, seat) => {
    for (const { verb, seats } of table.play.practiceMoves(table.state, seat)) {
      table.move(name, verb, seats && table.named(seats));
    }
  });
  return table.dawn();
}

export function numbered(count) {
  return Array.from({ length: count }, (_, seat) => `p${seat + 1}`);
}
