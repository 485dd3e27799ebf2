import { FIT, search } from '../../engine/search.ts';
import { at, type Seat } from '../../engine/seats.ts';
import { cleanText, escapeMarkdown, lines, listed } from '../../engine/text.ts';
import { MINUTE } from '../../engine/time.ts';
import type { Context, Decision } from '../action.ts';
import { needsMotion, requireHost } from '../authority.ts';
import { change } from '../draft.ts';
import { tellUnseated, vacate } from '../hosting-acts.ts';
import { gameIn } from '../lookup.ts';
import { Refusal, type Request } from '../request.ts';
import { bold, requireSeat, requireStatus, seatOf, standingOf, type Table } from '../table.ts';
import { ask } from './ask.ts';
import { leaveLobby, removeFromLobby } from './lobby.ts';
import { AS_A_MOTION, propose } from './motions.ts';

/** For how long a live game's board must have named somebody. */
const LONGEST_WAIT = 2 * MINUTE;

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
  const { name, left } = at(table.details.players, seat);
  if (left) throw new Refusal(`${bold(name)} has already left.`);
  return seat;
}

/** Somebody who plays acts alone only on their own seat, or on one that everybody can see is absent. */
function isUnseatingAMotion(table: Table, request: Request, seat: Seat, now: number): boolean {
  const { game, details } = table;
  if (!needsMotion(table, request) || seatOf(table, request.person.id) === seat) return false;
  const { holdingUp, blamesNobody } = standingOf(table);
  if (blamesNobody || !holdingUp.includes(seat)) return true;
  // A slow game lists a player only after several turns.
  if (game.pace.nudgesAfter === null) return false;
  return details.pause !== null || now - (details.waitingSince ?? now) < LONGEST_WAIT;
}

export function askToUnseat(context: Context, request: Request, typed: string): Decision {
  const table = context.current(gameIn(context, request));
  const seat = requireUnseatable(table, request, typed);
  const { name, userId } = at(table.details.players, seat);
  const isAnotherPerson = userId !== null && userId !== request.person.id;
  const effect =
    table.status === 'running'
      ? table.game.wording.leaving
      : isAnotherPerson && 'They cannot rejoin this lobby.';
  const question = lines(
    `Unseat ${bold(name)}?${effect ? ` ${effect}` : ''}`,
    isUnseatingAMotion(table, request, seat, context.now) && AS_A_MOTION,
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
    const { table, now } = draft;
    const seat = requireUnseatable(table, request, typed);
    const { name, userId } = at(table.details.players, seat);
    if (isUnseatingAMotion(table, request, seat, now)) {
      return propose(context, draft, request, { name: 'unseat', seat, userId });
    }
    draft.announceAct(request.person, `has unseated ${bold(name)}.`);
    if (userId !== null && userId !== request.person.id) {
      tellUnseated(draft, seat);
      if (table.status === 'lobby')
        draft.updateDetails({ barred: [...table.details.barred, userId] });
    }
    if (table.status === 'lobby') removeFromLobby(context, draft, seat);
    else vacate(draft, seat);
    return { text: `${bold(name)} is unseated.` };
  });
}
