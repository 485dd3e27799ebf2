import { drawUpAccount } from '../../src/engine/contract/account.ts';
import { NO_WINNER } from '../../src/engine/contract/outcome.ts';
import { Play } from '../../src/engine/contract/play.ts';
import { headlineText } from '../../src/engine/contract/terms.ts';
import { paragraphs } from '../../src/engine/text/text.ts';

export function objectionTo(game, view, order, info) {
  const declaration = game.orders.find(({ name }) => name === order.name);
  return declaration.objection?.(view, order, info) ?? null;
}

export const NOON_MONDAY = Date.UTC(2027, 2, 1, 12);

/** Plays a game's rules alone, by name, and keeps everything that they put out. */
export class RulesTable {
  news = [];
  notes = [];
  facts = [];
  paused = false;

  /** `opening` is what the game's own `begin` made of a cast. `names` are in seat order. */
  constructor(game, names, opening, { now = NOON_MONDAY, seed = 'rules' } = {}) {
    this.game = game;
    this.names = names;
    this.now = now;
    this.play = new Play(game, seed);
    this.#take(opening);
  }

  seat(name) {
    const seat = this.names.indexOf(name);
    if (seat < 0) throw new Error(`${name} is not in the cast`);
    return seat;
  }

  get info() {
    const endsAt = this.game.countdown(this.game.view(this.state, null));
    const timeLeft = endsAt === null ? undefined : endsAt - this.now;
    return { name: (seat) => this.names[seat], paused: this.paused, timeLeft };
  }

  get outcome() {
    return this.game.outcome(this.state);
  }

  /** The outcome's headline, in words. */
  get headline() {
    return headlineText(this.game.wording.terms(), this.outcome.headline);
  }

  /** As it would be if the game ended now. */
  get account() {
    const headline = this.outcome?.headline ?? NO_WINNER;
    const secrets = this.game.secrets(this.state);
    return drawUpAccount({ headline, secrets, facts: this.facts, handovers: [] });
  }

  recap() {
    return this.game.wording
      .recap(this.account, this.info)
      .map(({ heading, body }) => `${heading}\n${body()}`);
  }

  /** The named player's view, or the channel's. */
  view(name) {
    return this.game.view(this.state, name === undefined ? null : this.seat(name));
  }

  choices(name) {
    return this.game.choices(this.view(name));
  }

  board() {
    return this.game.wording.board(this.view(), this.info);
  }

  /** What the board's `Players` button shows. */
  underPlayers() {
    return this.game.wording.players(this.view(), this.info);
  }

  /** With the player's news, and with what others can change while it is open. */
  card(name) {
    const { wording } = this.game;
    const view = this.view(name);
    const notes = this.notesOf(name).reverse();
    return paragraphs(wording.card(view, this.info, notes), wording.liveOnCard?.(view, this.info));
  }

  /** What the card's `More` button shows, without the private notes. */
  underMore(name) {
    return this.game.wording.moreOnCard(this.view(name), this.info);
  }

  /** Oldest first. */
  notesOf(name) {
    return this.notes.filter(({ seat }) => seat === this.seat(name)).map(({ fact }) => fact);
  }

  /** What the last input announced. */
  announced() {
    const words = (news) => this.game.wording.news(news, this.info).text;
    return (this.last.news ?? []).map(words).join('\n');
  }

  /** `value` is a list of names, a text, or nothing for a button. */
  move(name, verb, value) {
    const refusal = this.refusal(name, verb, value);
    if (refusal !== null) throw new Error(`${name} may not ${verb}: ${refusal}`);
    return this.input({ type: 'move', seat: this.seat(name), move: this.#move(verb, value) });
  }

  /** Why the move would be refused, or null. */
  refusal(name, verb, value) {
    const move = this.#move(verb, value);
    const verdict = this.play.judge(this.state, this.seat(name), move);
    if (verdict.allowed) return null;
    return verdict.reason ?? this.game.wording.refusal(this.view(name), move, this.info);
  }

  /** Why the order would be refused, or null. */
  objection(order) {
    return objectionTo(this.game, this.view(), order, this.info);
  }

  reachDeadline() {
    this.now = Math.max(this.now, this.game.deadline(this.state));
    return this.input({ type: 'deadline' });
  }

  input(input) {
    if (input.type === 'pause' || input.type === 'resume') this.paused = input.type === 'pause';
    this.#take(this.play.apply(this.state, input, this.now));
    return this;
  }

  #move(verb, value) {
    if (value === undefined) return { verb };
    if (typeof value === 'string') return { verb, text: value };
    return { verb, seats: value.map((name) => this.seat(name)) };
  }

  #take(change) {
    this.last = change;
    this.state = change.state;
    this.paused ||= change.pause !== undefined;
    this.news.push(...(change.news ?? []));
    this.notes.push(...(change.notes ?? []));
    this.facts.push(...(change.facts ?? []));
  }
}
