import type { AnyGame, Standing } from '../../engine/contract/game.ts';
import type { AnyOrderDeclaration, Order } from '../../engine/contract/orders.ts';
import type { Outcome } from '../../engine/contract/outcome.ts';
import { Play } from '../../engine/contract/play.ts';
import type { TableInfo } from '../../engine/contract/table-info.ts';
import { at, type Seat, seatsWhere } from '../../engine/seats.ts';
import { escapeMarkdown, lines } from '../../engine/text/text.ts';
import { DAY } from '../../engine/time/time.ts';
import { inLanguage, say } from '../../engine/words/say.ts';
import type { GameRow } from '../../store/games.ts';
import { OPEN_STATUSES } from '../../store/schema.ts';
import type { Details, Feature, Player } from './details.ts';
import { distinctName, visibleName } from './names.ts';
import { PassingRefusal, type Person, Refusal } from './request.ts';

/** One game with its people, as loaded. It is never changed in place. */
export interface Table extends Readonly<Omit<GameRow, 'details' | 'kind'>> {
  readonly game: AnyGame;
  readonly details: Readonly<Details>;
  /** Undefined in a lobby, and in a finished game that was loaded from the store. */
  readonly state: unknown;
}

/** Somebody who holds a seat, or once did. */
export type Holder = Pick<Player, 'userId' | 'name'>;

/** The table with some of one feature's fields changed. */
export function withFeature<Name extends Feature>(
  table: Table,
  name: Name,
  changes: Partial<Details[Name]>,
): Table {
  return {
    ...table,
    details: { ...table.details, [name]: { ...table.details[name], ...changes } },
  };
}

export function isOpen({ status }: Pick<Table, 'status'>): boolean {
  return OPEN_STATUSES.some((open) => open === status);
}

/** Open, and not suspended. */
export function isInPlay({ status }: Pick<Table, 'status'>): boolean {
  return status === 'lobby' || status === 'running';
}

/** The refusal for a request that does not fit the game's status, which it explains. */
export function notInPlay(status: Table['status']): Refusal {
  const mayReturn = status === 'reset' || status === 'suspended';
  return new (mayReturn ? PassingRefusal : Refusal)(say(`status-${status}`));
}

export function requireStatus(table: Table, ...wanted: Table['status'][]): void {
  if (!wanted.includes(table.status)) throw notInPlay(table.status);
}

/** The seat that this person holds now. */
export function seatOf(table: Table, userId: string): Seat | null {
  const seat = table.details.players.findIndex((one) => one.userId === userId && !one.left);
  return seat < 0 ? null : seat;
}

/** The one seat that this person holds or has ever held. */
export function seatEverHeld(table: Table, userId: string): Seat | null {
  const { players, formerPlayers } = table.details;
  const { heldBeforeRestore } = table.details.upkeep;
  const seat = players.findIndex((player) => player.userId === userId);
  if (seat >= 0) return seat;
  return (
    [...formerPlayers, ...heldBeforeRestore].find((one) => one.userId === userId)?.seat ?? null
  );
}

export function requireSeat(table: Table, userId: string): Seat {
  const seat = seatOf(table, userId);
  if (seat === null) throw new Refusal(say('not-playing'));
  return seat;
}

/** The people who hold these seats; practice players and open seats have none. */
export function holdersOf(table: Table, seats: readonly Seat[]): string[] {
  return seats
    .map((seat) => at(table.details.players, seat))
    .flatMap((player) => (player.userId === null || player.left ? [] : [player.userId]));
}

/** How often a seat has passed to a substitute. */
export function handoversOf({ details }: Table, seat: Seat | null): number {
  return details.formerPlayers.filter((former) => former.seat === seat).length;
}

/** Whether a practice player has ever had a seat, which keeps a game out of the statistics. */
export function hadPracticePlayers({ details }: Table): boolean {
  return [...details.players, ...details.formerPlayers].some(({ practice }) => practice);
}

/** How many can sit at this table. */
export function mostSeats({ game, details }: Table): number {
  return game.mostSeats(details.settings);
}

export function practiceSeats({ details }: Table): Seat[] {
  return seatsWhere(details.players, ({ practice, left }) => practice === true && !left);
}

export function isAnybodySeated({ details }: Table): boolean {
  return details.players.some(({ userId, left }) => userId !== null && !left);
}

export function namesOf(table: Table): string[] {
  return table.details.players.map((player) => player.name);
}

/** The players by seat, followed by those whom substitutes replaced. An `Account` numbers its holders this way. */
export function everyHolder({ details }: Table): Holder[] {
  return [...details.players, ...details.formerPlayers];
}

/** `everyHolder` with their indexes, listing only once a person who has held their seat twice. */
export function distinctHolders(table: Table): (Holder & { readonly number: number })[] {
  return everyHolder(table)
    .map(({ userId, name }, number) => ({ userId, name, number }))
    .filter((one, _, all) => one === all.find(({ name }) => name === one.name));
}

export function holderNames(table: Table): string[] {
  return everyHolder(table).map(({ name }) => name);
}

/** What this table calls a person, unescaped. A name that looks like a player's gets "(no seat)" added. */
export function nameAt(table: Table, person: Person): string {
  return calledAt(table, person.id, visibleName(person));
}

/** `nameAt`, ready to go into a sentence. */
export function boldNameAt(table: Table, person: Person): string {
  return bold(nameAt(table, person));
}

export function hostNameAt(table: Table): string {
  return calledAt(table, table.hostId, table.details.hosting.hostName);
}

export function calledAt(table: Table, userId: string | null, ownName: string): string {
  const known = everyHolder(table).find((one) => one.userId === userId);
  if (known && userId !== null) return known.name;
  const taken = holderNames(table);
  return distinctName(ownName, taken) === ownName
    ? ownName
    : distinctName(
        inLanguage(table.language, () => say('name-without-seat', { name: ownName })),
        taken,
      );
}

/** Everybody who holds a seat now. */
export function seatedPeople(table: Table): string[] {
  return holdersOf(table, [...table.details.players.keys()]);
}

export function seatedPeopleAndHost(table: Table): string[] {
  return [...new Set([...seatedPeople(table), table.hostId ?? []].flat())];
}

/** Whoever has held a seat, and the host. Anybody can join the line, so that does not count. */
export function participants(table: Table): string[] {
  const ids = [table.hostId, ...everyHolder(table).map(({ userId }) => userId)];
  return [...new Set(ids.filter((id) => id !== null))];
}

/** What to call this game, escaped. */
export function titleOf({ game, details }: Table): string {
  return details.title === null ? game.title() : escapeMarkdown(details.title);
}

/** Like `titleOf`, followed by the kind of game if the table has a title of its own. */
export function fullTitleOf(table: Table): string {
  return table.details.title === null
    ? titleOf(table)
    : `${titleOf(table)} (${table.game.title()})`;
}

/** For a text that is read away from the game's channel. A last line says which game it is about. */
export function withPlace(table: Table, text: string): string {
  return lines(
    text,
    `-# ${say('game-in-channel', { title: titleOf(table), channel: channelMention(table) })}`,
  );
}

export function channelMention({ channelId }: { readonly channelId: string }): string {
  return `<#${channelId}>`;
}

/** "Turn 3", or whatever the game calls its turns. */
export function numberedTurn({ game }: Table, number: number): string {
  return say('numbered-turn', { unit: game.wording.turnName(), number });
}

export function bold(name: string): string {
  return `**${escapeMarkdown(name)}**`;
}

export function infoOf(table: Table): TableInfo {
  const names = holderNames(table);
  const { pause, countdown } = table.details.play;
  return {
    name: (seat) => escapeMarkdown(at(names, seat)),
    paused: pause !== null,
    timeLeft: countdown?.left,
  };
}

export function playOf({ game, seed }: Table): Play {
  return new Play(game, seed);
}

export function publicView(table: Table): unknown {
  return table.game.view(table.state, null);
}

export function standingOf(table: Table): Standing {
  return table.game.standing(publicView(table));
}

/** The outcome if the game ends now, or null if nothing is decided yet. */
export function outcomeOf({ game, state }: Table): Outcome | null {
  return game.outcome(state) ?? game.decided(state);
}

export function stepOf(table: Table): number {
  return table.game.step(table.state);
}

/** Refuses a stored order that this release of the game no longer declares. */
export function declarationOf({ game }: Table, order: Order): AnyOrderDeclaration {
  const declaration = game.orders.find(({ name }) => name === order.name);
  if (!declaration) throw new Refusal(say('command-not-in-game', { game: game.title() }));
  return declaration;
}

/** How long a reset game can be restored, and an ended one keeps its working data. */
export const KEEP_ENDED = 7 * DAY;
