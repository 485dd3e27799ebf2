import { FIT, search } from '../../engine/search.ts';
import { at, type Seat } from '../../engine/seats.ts';
import { cleanText, escapeMarkdown, lines, listed } from '../../engine/text.ts';
import type { Context, Decision } from '../action.ts';
import { requireHostOrPlayer } from '../authority.ts';
import { change } from '../change.ts';
import { doOrAsk, motionWarning } from '../hosting/do-or-ask.ts';
import { tellUnseated, vacate } from '../hosting-acts.ts';
import { removeFromLobby } from '../lobby-seats.ts';
import { gameIn } from '../lookup.ts';
import { Refusal, type Request } from '../request.ts';
import {
  bold,
  distinctHolders,
  type Holder,
  requireSeat,
  requireStatus,
  type Table,
} from '../table.ts';
import { ask } from './ask.ts';
import { leaveLobby } from './lobby.ts';

/** The seat that somebody typed: a mention, an id, a name, a seat number or part of a name. */
export function findSeat(table: Table, typed: string): Seat {
  return findAmong(
    table.details.players.map((player, seat) => ({ ...player, seat })),
    typed,
  );
}

/** The same, among all who have held a seat. Returns their number in `everyHolder`. */
export function findHolder(table: Table, typed: string): number {
  return findAmong(
    distinctHolders(table).map((one) => ({ ...one, seat: one.number })),
    typed,
  );
}

function findAmong(
  players: readonly (Holder & { readonly seat: number })[],
  typed: string,
): number {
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
  const isSeatNumber =
    /^\d{1,2}$/.test(text) && players.some(({ seat }) => seat === Number(text) - 1);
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
  requireHostOrPlayer(table, request);
  requireStatus(table, 'lobby', 'running');
  const seat = findSeat(table, typed);
  const { name, left } = at(table.details.players, seat);
  if (left) throw new Refusal(`${bold(name)} has already left.`);
  return seat;
}

export function askToUnseat(
  context: Context,
  request: Request,
  gameId: string,
  typed: string,
): Decision {
  const table = context.current(gameId);
  const seat = requireUnseatable(table, request, typed);
  const { name, userId } = at(table.details.players, seat);
  const isAnotherPerson = userId !== null && userId !== request.person.id;
  const effect =
    table.status === 'running'
      ? table.game.wording.leaving
      : isAnotherPerson && 'They cannot rejoin this lobby.';
  const question = lines(
    `Unseat ${bold(name)}?${effect ? ` ${effect}` : ''}`,
    motionWarning(table, request, { name: 'unseat', seat, userId }),
  );
  return ask(
    context,
    request,
    { name: 'unseat', gameId: table.id, player: userId ?? name },
    question,
  );
}

export function unseat(
  context: Context,
  request: Request,
  gameId: string,
  typed: string,
): Decision {
  return change(context, context.current(gameId), { action: 'unseat', request }, (draft) => {
    const { table } = draft;
    const seat = requireUnseatable(table, request, typed);
    const { name, userId } = at(table.details.players, seat);
    const deed = { news: `has unseated ${bold(name)}.`, receipt: `${bold(name)} is unseated.` };
    if (table.status === 'running')
      return doOrAsk(context, draft, request, { name: 'unseat', seat, userId }, deed);

    draft.announceAct(request.person, deed.news);
    if (userId !== null && userId !== request.person.id) {
      tellUnseated(draft, seat);
      draft.updateDetails({ barred: [...table.details.barred, userId] });
    }
    removeFromLobby(draft, seat);
    return { text: deed.receipt };
  });
}
