import { FIT, search } from '../../engine/search.ts';
import { at, type Seat } from '../../engine/seats.ts';
import { cleanText, escapeMarkdown, listed } from '../../engine/text.ts';
import type { Context, Decision } from '../action.ts';
import { playsAgainstPeople, requireHost } from '../authority.ts';
import type { Draft } from '../draft.ts';
import { change } from '../draft.ts';
import { gameIn } from '../lookup.ts';
import { Refusal, type Request } from '../request.ts';
import { applyInput } from '../run-rules.ts';
import {
  bold,
  holdersOf,
  requireSeat,
  requireStatus,
  seatOf,
  standingOf,
  type Table,
  titleOf,
} from '../table.ts';
import { ask } from './ask.ts';
import { leaveLobby, removeFromLobby } from './lobby.ts';

/** The seat that somebody typed: a mention, an id, a name, a seat number or part of a name. */
export function findSeat(table: Table, typed: string): Seat {
  const players = table.details.players.map((player, seat) => ({ ...player, seat }));
  const text = cleanText(typed);
  const userId = text.replace(/^<@!?(\d+)>$/, '$1');
  const byId = players.find((player) => player.userId === userId);
  if (byId) return byId.seat;

  const name = players.some((player) => player.name === text) ? text : text.replace(/^@/, '');
  // The id of somebody who has gone must not find a name that holds it.
  const matches = search(players, name).filter(
    ({ fit }) => fit === FIT.exact || (name !== '' && !/^\d{17,}$/.test(userId)),
  );
  const best = matches[0]?.fit ?? FIT.inside;
  const isSeatNumber = /^\d{1,2}$/.test(text) && players[Number(text) - 1] !== undefined;
  if (isSeatNumber && best > FIT.anyCase) return Number(text) - 1;

  const readings = matches.filter(({ fit }) => best > FIT.sameLetters || fit === best);
  if (readings.length === 1) return at(readings, 0).item.seat;
  const quoted = `"${escapeMarkdown(text)}"`;
  if (readings.length === 0) {
    throw new Refusal(`Nobody at this table is called ${quoted}. Pick a name from the list.`);
  }
  const names = readings.map(({ item }) => bold(item.name));
  const shown = names.length > 10 ? [...names.slice(0, 8), `${names.length - 8} others`] : names;
  throw new Refusal(`${quoted} could be ${listed(shown, 'or')}. Pick a name from the list.`);
}

function vacate(draft: Draft, seat: Seat): void {
  const { players } = draft.table.details;
  draft.updateDetails({ players: players.with(seat, { ...at(players, seat), left: true }) });
  applyInput(draft, { type: 'leave', seat });
}

export function askToLeave(
  context: Context,
  request: Request,
  gameId = gameIn(context, request),
): Decision {
  const table = context.current(gameId);
  if (table.status === 'lobby') return leaveLobby(context, request, table.id);
  requireStatus(table, 'running');
  requireSeat(table, request.person.id);
  const question = `Leave this game? ${table.game.wording.leaving}`;
  return ask(context, request, { name: 'leave', gameId: table.id }, question);
}

export function leaveGame(context: Context, request: Request, gameId: string): Decision {
  return change(context, context.current(gameId), { action: 'leave', request }, (draft) => {
    requireStatus(draft.table, 'running');
    const seat = requireSeat(draft.table, request.person.id);
    draft.announceAct(request.person, 'has left the game.');
    vacate(draft, seat);
    return { text: 'You have left the game. Thank you for playing.' };
  });
}

function requireUnseatable(table: Table, request: Request, typed: string): Seat {
  requireHost(table, request);
  requireStatus(table, 'lobby', 'running');
  const seat = findSeat(table, typed);
  const { name, left, userId } = at(table.details.players, seat);
  if (left) throw new Refusal(`${bold(name)} has already left.`);
  const isOwnSeat = userId === request.person.id;
  if (!isOwnSeat && playsAgainstPeople(table, request.person.id)) {
    if (!standingOf(table).holdingUp.includes(seat)) {
      throw new Refusal(
        'You are playing, so you can unseat only a player whom the board lists as quiet or as ' +
          `holding the game up, and ${bold(name)} is not one. A moderator without a seat can.`,
      );
    }
  }
  return seat;
}

export function askToUnseat(context: Context, request: Request, typed: string): Decision {
  const table = context.current(gameIn(context, request));
  const { name, userId } = at(table.details.players, requireUnseatable(table, request, typed));
  const effect = table.status === 'running' ? ` ${table.game.wording.leaving}` : '';
  const pending = { name: 'unseat', gameId: table.id, player: userId ?? name } as const;
  return ask(context, request, pending, `Unseat ${bold(name)}?${effect}`);
}

export function unseat(
  context: Context,
  request: Request,
  gameId: string,
  typed: string,
): Decision {
  return change(context, context.current(gameId), { action: 'unseat', request }, (draft) => {
    const seat = requireUnseatable(draft.table, request, typed);
    const { table } = draft;
    const name = bold(at(table.details.players, seat).name);
    if (table.game.season) {
      draft.notify(
        holdersOf(table, [seat]).filter((userId) => userId !== request.person.id),
        `You have been unseated from ${titleOf(table)} in <#${table.channelId}>, and get no more cards from it.`,
      );
    }
    draft.announceAct(request.person, `has unseated ${name}.`);
    if (draft.table.status === 'lobby') removeFromLobby(context, draft, seat);
    else vacate(draft, seat);
    return { text: `${name} is unseated.` };
  });
}

/** Discord says that this person is no longer in the game's server. */
export function leftServer(context: Context, gameId: string, userId: string): Decision<void> {
  return change(
    context,
    context.current(gameId),
    { action: 'left-server', request: null },
    (draft) => {
      const { status, details } = draft.table;
      const seat = seatOf(draft.table, userId);
      if (seat === null || status !== 'running') return;
      draft.announce(`${bold(at(details.players, seat).name)} has left the server.`);
      vacate(draft, seat);
    },
  );
}
