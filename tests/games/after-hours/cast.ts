import { OPEN_CARD } from '../../../src/engine/contract/choices.ts';
import { afterHours, begin } from '../../../src/games/after-hours/index.ts';
import { triggersFor } from '../../../src/games/after-hours/triggers.ts';
import { RulesTable } from '../../support/rules-table.ts';
import { settingsOf } from '../../support/settings.ts';

export const FOUR = { Ana: 'detective', Ben: 'leader', Cy: 'follower', Dee: 'follower' };
export const FIVE = { ...FOUR, Eve: 'follower' };
export const TRIGGER = 'Hum the lighthouse song';

class AfterHoursTable extends RulesTable {
  get phase() {
    return this.view().phase;
  }

  get players() {
    return this.view().players.map((seat) => this.names[seat]);
  }

  get step() {
    return afterHours.step(this.state);
  }

  /** Milliseconds until the next deadline, or null if no timer runs. */
  get timeLeft() {
    const deadline = afterHours.deadline(this.state);
    return deadline === null ? null : deadline - this.now;
  }

  /** How the latest finished round ended. */
  get ending() {
    return this.view().results.at(-1)?.ending;
  }

  /** Who holds a role in the latest deal: `'detective'` or `'leader'`. */
  holder(role) {
    return this.names[this.state.round[role]];
  }

  wait(milliseconds) {
    this.now += milliseconds;
    return this;
  }

  open(...names) {
    for (const name of names) this.move(name, OPEN_CARD);
    return this;
  }

  openAll() {
    return this.open(...this.players);
  }

  toBriefing(trigger = TRIGGER) {
    return this.openAll().move(this.holder('leader'), 'trigger', trigger).reachDeadline();
  }

  toPlay(trigger = TRIGGER) {
    return this.toBriefing(trigger).openAll().reachDeadline();
  }

  /** Each name's pick, with null for "Not yet". */
  answer(picks) {
    for (const [name, pick] of Object.entries(picks)) this.move(name, 'answer', pick ? [pick] : []);
    return this;
  }

  /** The same, without `Confirm`. */
  pick(picks) {
    for (const [name, pick] of Object.entries(picks)) {
      const move = { verb: 'answer', seats: pick ? [this.seat(pick)] : [], unconfirmed: true };
      this.input({ type: 'move', seat: this.seat(name), move });
    }
    return this;
  }

  /** A whole check-in. Whoever is not in `picks` answers "Not yet". */
  checkIn(picks = {}) {
    const notYet = Object.fromEntries(this.players.map((name) => [name, null]));
    return this.move(this.players[0], 'call-check-in').answer({ ...notYet, ...picks });
  }

  vote(picks) {
    return this.move(this.players[0], 'call-vote').answer(picks);
  }

  /** Lets the clock run out on this many rounds, starting from a fresh deal or a result. */
  runOut(rounds = 1) {
    for (let played = 0; played < rounds; played++) {
      if (this.phase === 'between') this.nextRound();
      this.toPlay().reachDeadline();
    }
    return this;
  }

  nextRound() {
    return this.move(this.players[0], 'next-round');
  }

  leave(name) {
    return this.input({ type: 'leave', seat: this.seat(name) });
  }

  redeal() {
    return this.input({ type: 'order', order: { name: 'redeal' } });
  }
}

/** `cast` gives each name its role in the first round, in seat order. Later rounds are drawn. */
export function afterHoursTable(cast = FOUR, { settings = {}, seed = 'rules' } = {}) {
  const roles = Object.values(cast);
  const opening = begin(roles.length, settingsOf(afterHours, settings), {
    detective: roles.indexOf('detective'),
    leader: roles.indexOf('leader'),
    handfuls: roles.map((_, seat) => triggersFor('video').slice(seat, seat + 6)),
  });
  return new AfterHoursTable(afterHours, Object.keys(cast), opening, { seed });
}

/** A table of five in each phase that a match passes through. */
export const IN_PHASE = {
  roles: () => afterHoursTable(FIVE),
  trigger: () => afterHoursTable(FIVE).openAll(),
  briefing: () => afterHoursTable(FIVE).toBriefing(),
  'lead-in': () => afterHoursTable(FIVE).toBriefing().openAll(),
  play: () => afterHoursTable(FIVE).toPlay(),
  ballot: () => afterHoursTable(FIVE).toPlay().move('Cy', 'call-vote'),
  between: () => afterHoursTable(FIVE).runOut(),
};
