import { at, type Seat } from '../../engine/seats.ts';
import { lines, paragraphs } from '../../engine/text.ts';
import { accountSoFar } from '../account.ts';
import type { Context, Decision } from '../action.ts';
import { isPlayer, requireModerator } from '../authority.ts';
import { change } from '../change.ts';
import { gameIn } from '../lookup.ts';
import { countRepeat } from '../repeats.ts';
import { Refusal, type Request } from '../request.ts';
import { button } from '../screens/controls.ts';
import { MESSAGES_A_PAGE, sentScreen } from '../screens/messages.ts';
import type { Screen, SlowScreen } from '../screens/screen.ts';
import { type RecordPlace, recordPage } from '../screens/seat-record.ts';
import { secretsScreen, trueStoryScreen } from '../screens/secrets.ts';
import { bold, infoOf, namesOf, requireStatus, type Table } from '../table.ts';
import { ask } from './ask.ts';
import { endingQuestion, endOrPropose } from './end.ts';
import { RECORD_LINES, requireRecord } from './record.ts';
import { findSeat } from './seats.ts';

const LINES_IN_OVERVIEW = 10;

function requireRevealer(table: Table, request: Request): void {
  requireModerator(table, request);
  if (table.status === 'lobby')
    throw new Refusal('Nothing has been dealt yet, so there is no secret.');
  requireStatus(table, 'running');
}

function requireOnlooker(table: Table, request: Request): void {
  requireRevealer(table, request);
  if (!isPlayer(table, request.person.id)) return;
  throw new Refusal(
    'You are a player in this game or host it for one, so I cannot show you its secrets. ' +
      '`/host end` asks the table to end the game and show everyone.',
  );
}

export function askToReveal(
  context: Context,
  request: Request,
  to: 'me' | 'table',
  player: string | null,
): Decision {
  const table = context.current(gameIn(context, request));
  const gameId = table.id;
  if (to === 'table') {
    requireRevealer(table, request);
    if (player !== null)
      throw new Refusal('`player` is for your eyes only. Leave out either it or `to:table`.');
    return ask(
      context,
      request,
      { name: 'reveal-to-table', gameId },
      endingQuestion(table, request),
    );
  }
  requireOnlooker(table, request);
  const seat = player === null ? undefined : findSeat(table, player);
  if (seat !== undefined && !table.game.talk && !table.game.record) {
    throw new Refusal(
      `${table.game.title} has no private messages, and its secret moves are never attributed. Leave \`player\` out.`,
    );
  }
  const what =
    seat === undefined
      ? "this game's secrets"
      : `what ${bold(at(namesOf(table), seat))} has picked and written`;
  const question = `See ${what}? The table will be told that you looked, and you can never take a seat in this game.`;
  return ask(context, request, { name: 'reveal-to-me', gameId, seat }, question);
}

export function revealToMe(
  context: Context,
  request: Request,
  gameId: string,
  seat?: Seat,
): Decision {
  return change(context, context.current(gameId), { action: 'reveal-to-me', request }, (draft) => {
    const { table } = draft;
    const { details } = table;
    requireOnlooker(table, request);
    countRepeat(context, draft, request, { act: 'reveal' });
    draft.updateDetails({ sawSecrets: [...new Set([...details.sawSecrets, request.person.id])] });
    draft.announceAct(request.person, 'has looked at the secrets with `/reveal`, as a moderator.');
    return seat === undefined ? secretsScreen(table) : seatOverview(context, table, seat);
  });
}

function seatOverview(context: Context, table: Table, seat: Seat): Screen {
  const parts = [
    ...(table.game.record ? [seatRecord(context, table, seat, undefined, LINES_IN_OVERVIEW)] : []),
    ...(table.game.talk ? [sentPage(context, table, seat, 0)] : []),
  ];
  return {
    colour: table.game.wording.colour,
    text: paragraphs(...parts.map(({ text }) => text)),
    buttons: parts.flatMap(({ buttons = [] }) => buttons),
  };
}

function seatRecord(
  context: Context,
  table: Table,
  seat: Seat,
  place?: RecordPlace,
  mostLines = RECORD_LINES,
): Screen {
  const page = recordPage(context.stored, table, requireRecord(table), { seat, place, mostLines });
  const { older } = page;
  return {
    colour: table.game.wording.colour,
    text: lines(`### The record of the seat of ${infoOf(table).name(seat)}`, ...page.lines),
    buttons: older
      ? [
          button(
            'Older picks',
            table.id,
            'seat-record',
            ...[seat, older.step, older.skip].map(String),
          ),
        ]
      : [],
  };
}

function sentPage({ stored }: Context, table: Table, seat: Seat, offset: number): Screen {
  return sentScreen(
    table,
    seat,
    offset,
    stored.messages.sentBy(table.id, seat, offset, MESSAGES_A_PAGE + 1),
  );
}

/** Further pages are for a moderator of whose look the table has been told. */
function lookedAt(context: Context, request: Request, gameId: string, seat: Seat = 0): Table {
  const table = context.current(gameId);
  const { sawSecrets, players } = table.details;
  requireOnlooker(table, request);
  if (!sawSecrets.includes(request.person.id) || seat >= players.length)
    throw new Refusal('Use `/reveal` for that.');
  return table;
}

export function revealMessages(
  context: Context,
  request: Request,
  gameId: string,
  seat: Seat,
  offset: number,
): Screen {
  return sentPage(context, lookedAt(context, request, gameId, seat), seat, offset);
}

export function revealRecord(
  context: Context,
  request: Request,
  gameId: string,
  seat: Seat,
  place: RecordPlace,
): Screen {
  return seatRecord(context, lookedAt(context, request, gameId, seat), seat, place);
}

/** Page 0 has the roles. The true story follows, from the last turn back. */
export function revealStory(
  context: Context,
  request: Request,
  gameId: string,
  page: number,
): Screen | SlowScreen {
  const table = lookedAt(context, request, gameId);
  if (page === 0) return secretsScreen(table);
  return async () =>
    trueStoryScreen(table, await accountSoFar(context.stored.records, table), page);
}

export function revealToTable(context: Context, request: Request, gameId: string): Decision {
  return change(
    context,
    context.current(gameId),
    { action: 'reveal-to-table', request },
    (draft) => {
      requireRevealer(draft.table, request);
      return endOrPropose(context, draft, request, '/reveal');
    },
  );
}
