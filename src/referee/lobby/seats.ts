import type { Seat } from '../../engine/seats.ts';
import { lines, listed } from '../../engine/text/text.ts';
import { say } from '../../engine/words/say.ts';
import { rotate } from '../play/evening.ts';
import type { Context } from '../table/action.ts';
import type { Player } from '../table/details.ts';
import { prepareDms } from '../table/dms.ts';
import type { Draft } from '../table/draft.ts';
import { distinctName } from '../table/names.ts';
import { takeRepeat } from '../table/repeats.ts';
import { callRoll } from '../table/roll-call.ts';
import { bold, mostSeats, namesOf, seatOf, type Table } from '../table/table.ts';
import { removeWaiter, waitingPeople } from '../waiting/line.ts';

// Who gets which seat of a lobby.

/** The seats that people can take. A practice player gives way to a person. */
function seatsForPeople(table: Table): number {
  return mostSeats(table) - table.details.players.filter(({ practice }) => !practice).length;
}

/** Those in line have the first claim to any seat that is free. */
export function isFull(table: Table): boolean {
  return table.details.waiting.line.length >= seatsForPeople(table);
}

/** Returns the name that they go by at this table. */
export function seatPerson(context: Context, draft: Draft, userId: string, wanted: string): string {
  const { details } = draft.table;
  const name = distinctName(wanted, namesOf(draft.table));
  const players =
    details.players.length < mostSeats(draft.table)
      ? [...details.players, { userId, name }]
      : details.players.with(
          details.players.findLastIndex(({ practice }) => practice),
          { userId, name },
        );
  draft.updateDetails({ players });
  draft.editBoard();
  removeWaiter(draft, userId);
  prepareDms(context, draft, userId);
  return name;
}

export function removeFromLobby(draft: Draft, seat: Seat): void {
  draft.updateDetails({ players: draft.table.details.players.toSpliced(seat, 1) });
  draft.editBoard();
  offerFreeSeats(draft);
}

/** The first in line get them, once Discord has said that they are still there. */
export function offerFreeSeats(draft: Draft): void {
  const line = waitingPeople(draft.table);
  if (line.length > 0) callRoll(draft, line);
}

export function seatFromLine(context: Context, draft: Draft): void {
  const { game, details } = draft.table;
  for (const { userId, name: wanted } of details.waiting.line.slice(
    0,
    seatsForPeople(draft.table),
  )) {
    const name = seatPerson(context, draft, userId, wanted);
    // People who take turns at leaving must not be able to ring each other for ever.
    if (!takeRepeat(draft, 'seat from the line')) continue;
    draft.announce(() => ({
      text: say('seat-came-free', { name: bold(name) }),
      ping: [userId],
      isAside: game.season !== undefined,
    }));
  }
}

/** Seats the next game of an evening. */
export function rotateIn(context: Context, draft: Draft): void {
  const before = draft.table;
  const { players, waiting } = rotate(before, mostSeats(before));
  draft.updateDetails({ players: withDistinctNames(players, before) });
  draft.updateFeature('waiting', { line: [...waiting] });
  draft.repostBoard();
  draft.hurryBoard();

  const { game, details } = draft.table;
  const sat = ({ userId }: Player): boolean => userId === null || seatOf(before, userId) !== null;
  const newcomers = details.players.filter((player) => !sat(player));
  const resting = details.waiting.line.filter(sat);
  if (newcomers.length + resting.length === 0) return;

  const newIds = newcomers.flatMap(({ userId }) => userId ?? []);
  for (const userId of newIds) prepareDms(context, draft, userId);
  const names = (people: readonly Player[]): string => listed(people.map(({ name }) => bold(name)));
  draft.announce(() => ({
    text: lines(
      newcomers.length > 0 &&
        say('rotated-in', { names: names(newcomers), count: newcomers.length, game: game.title() }),
      resting.length > 0 && say('rotated-out', { names: names(resting), count: resting.length }),
    ),
    ping: newIds.filter((userId) => userId !== details.lobby.openedBy),
  }));
}

/** Those who stay keep their names, whoever sits down ahead of them. */
function withDistinctNames(players: readonly Player[], last: Table): Player[] {
  const stays = (player: Player): boolean => last.details.players.includes(player);
  const taken = players.filter(stays).map(({ name }) => name);
  return players.map((player) => {
    if (stays(player)) return player;
    const name = distinctName(player.name, taken);
    taken.push(name);
    return { ...player, name };
  });
}

export function fullTable(table: Table): string {
  const { game } = table;
  return mostSeats(table) < game.seats.max
    ? say('table-full-at', { count: mostSeats(table) })
    : say('table-full', { game: game.title(), count: game.seats.max });
}
