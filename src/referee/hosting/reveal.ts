import { at, type Seat } from '../../engine/seats.ts';
import { escapeMarkdown, lines, paragraphs, sentences } from '../../engine/text/text.ts';
import { say } from '../../engine/words/say.ts';
import { everyoneMentioned } from '../play/appearances.ts';
import { accountSoFar } from '../records/account.ts';
import { lastEndedIn, withLastState } from '../records/afterwards.ts';
import { RECORD_LINES, requireRecord } from '../records/own-record.ts';
import { removeWordsButton } from '../records/recap.ts';
import { type RecordPlace, recordPage } from '../records/seat-record.ts';
import { type Context, change, type Decision, decision } from '../table/action.ts';
import { ask } from '../table/ask.ts';
import { isPlayer, moderates, requireModerator } from '../table/authority.ts';
import { findHolder } from '../table/find-player.ts';
import { gameIn, peekIn } from '../table/lookup.ts';
import { countRepeat } from '../table/repeats.ts';
import { Refusal, type Request } from '../table/request.ts';
import { button } from '../table/screen/controls.ts';
import type { Screen } from '../table/screen/screen.ts';
import {
  bold,
  boldNameAt,
  distinctHolders,
  everyHolder,
  holderNames,
  requireStatus,
  seatEverHeld,
  type Table,
  titleOf,
} from '../table/table.ts';
import { MESSAGES_A_PAGE, sentScreen } from '../talk/screens.ts';
import { endingQuestion, endOrPropose } from './end.ts';
import { secretsScreen, trueStoryScreen } from './secrets.ts';

const LINES_IN_OVERVIEW = 10;

function requireRevealer(table: Table, request: Request): void {
  requireModerator(table, request);
  if (table.status === 'lobby') throw new Refusal(say('no-secrets-yet'));
}

/** The table with its state, for a moderator who is no player. */
function tableToLookAt(context: Context, request: Request, gameId: string): Table {
  const table = context.current(gameId);
  requireRevealer(table, request);
  if (!isPlayer(table, request.person.id)) return withLastState(context, table);
  const why =
    seatEverHeld(table, request.person.id) === null
      ? say('reveal-barred-host')
      : say('reveal-barred-player');
  throw new Refusal(sentences(why, table.status === 'running' && say('reveal-by-ending')));
}

/** What `/reveal player:` offers. While a game runs, the players of the one before it are marked. */
export function revealableNames(context: Context, request: Request): string[] {
  const namesIn = (table?: Table): string[] =>
    table && moderates(table, request) ? distinctHolders(table).map(({ name }) => name) : [];
  const open = peekIn(context, request);
  const earlier = namesIn(lastEndedIn(context, request));
  if (open?.status !== 'running') return earlier;
  return [...namesIn(open), ...earlier.map((name) => `${name} ${say('of-last-game')}`)];
}

function withoutLastGame(player: string): string {
  const mark = ` ${say('of-last-game')}`;
  return player.endsWith(mark) ? player.slice(0, -mark.length) : player;
}

function gameOfPlayer(context: Context, request: Request, player: string | null): string {
  const isOfLastGame =
    player !== null &&
    (withoutLastGame(player) !== player || peekIn(context, request)?.status !== 'running');
  return (isOfLastGame && lastEndedIn(context, request)?.id) || gameIn(context, request);
}

export function askToReveal(
  context: Context,
  request: Request,
  to: 'me' | 'table',
  player: string | null,
): Decision {
  if (to === 'table') {
    const table = context.current(gameIn(context, request));
    requireRevealer(table, request);
    if (player !== null) throw new Refusal(say('reveal-player-or-table'));
    return ask(
      context,
      request,
      { name: 'reveal-to-table', gameId: table.id },
      endingQuestion(table, request),
    );
  }

  const gameId = gameOfPlayer(context, request, player);
  const table = tableToLookAt(context, request, gameId);
  const holder = player === null ? undefined : findHolder(table, withoutLastGame(player));
  if (holder !== undefined && !table.game.talk && !table.game.record) {
    return decision({
      text: say('reveal-no-record', { game: table.game.title() }),
      buttons: [removeWordsButton(table)],
    });
  }
  const question = lines(
    holder === undefined
      ? say('reveal-question')
      : say('reveal-player-question', { name: bold(at(holderNames(table), holder)) }),
    table.status === 'finished' ? say('reveal-is-told') : say('reveal-is-told-and-bars'),
  );
  return ask(context, request, { name: 'reveal-to-me', gameId, seat: holder }, question);
}

export function revealToMe(
  context: Context,
  request: Request,
  gameId: string,
  holder?: number,
): Decision {
  const table = tableToLookAt(context, request, gameId);
  const userId = request.person.id;
  return change(context, table, { action: 'reveal-to-me', request }, (draft) => {
    countRepeat(context, draft, request, { act: 'reveal' });
    draft.updateFeature('hosting', {
      sawSecrets: [...new Set([...table.details.hosting.sawSecrets, userId])],
    });
    draft.announce(() =>
      table.status === 'running'
        ? say('looked', { name: boldNameAt(table, request.person) })
        : say('looked-at-last', { name: boldNameAt(table, request.person), title: titleOf(table) }),
    );
    if (table.status === 'finished' && !everyoneMentioned(table).includes(userId)) {
      // `/me forget` finds a person's finished games by their appearances, and this game now stores their id.
      const appearance = {
        userId,
        guildId: table.guildId,
        kind: table.game.id,
        side: null,
        won: false,
        tookPart: false,
      };
      draft.add({ type: 'add-appearances', gameId, appearances: [appearance] });
    }
    return holder === undefined ? secretsScreen(table) : overviewOf(context, table, holder);
  });
}

function overviewOf(context: Context, table: Table, holder: number): Screen {
  const parts = [
    ...(table.game.record ? [recordOf(context, table, holder, undefined, LINES_IN_OVERVIEW)] : []),
    ...(table.game.talk ? [sentPage(context, table, holder, 0)] : []),
  ];
  return {
    colour: table.game.wording.colour,
    text: paragraphs(...parts.map(({ text }) => text)),
    buttons: [...parts.flatMap(({ buttons = [] }) => buttons), removeWordsButton(table)],
  };
}

function seatOfHolder({ details }: Table, holder: number): Seat {
  return details.formerPlayers[holder - details.players.length]?.seat ?? holder;
}

function recordOf(
  context: Context,
  table: Table,
  holder: number,
  place?: RecordPlace,
  mostLines = RECORD_LINES,
): Screen {
  const { players, formerPlayers } = table.details;
  const seat = seatOfHolder(table, holder);
  const { name } = at(everyHolder(table), holder);
  const inTurn = [...formerPlayers.filter((former) => former.seat === seat), at(players, seat)];
  const handovers = inTurn.flatMap((one, index) => (one.name === name ? index : []));
  const { lines: entries, older } = recordPage(context.stored, table, requireRecord(table), {
    seat,
    handovers,
    place,
    mostLines,
  });
  return {
    colour: table.game.wording.colour,
    text: lines(say('record-of', { name: escapeMarkdown(name) }), ...entries),
    buttons: older
      ? [
          button(
            say('button-older-picks'),
            table.id,
            'seat-record',
            ...[holder, older.step, older.skip].map(String),
          ),
        ]
      : [],
  };
}

function sentPage({ stored }: Context, table: Table, holder: number, offset: number): Screen {
  const writerId = at(everyHolder(table), holder).userId ?? '';
  const writer = { gameId: table.id, seat: seatOfHolder(table, holder), writerId };
  return sentScreen(
    table,
    holder,
    offset,
    stored.messages.sentBy(writer, offset, MESSAGES_A_PAGE + 1),
  );
}

/** Further pages are only for a moderator whose `/reveal` has been announced to the table. */
function lookedAt(context: Context, request: Request, gameId: string, holder = 0): Table {
  const table = tableToLookAt(context, request, gameId);
  if (
    !table.details.hosting.sawSecrets.includes(request.person.id) ||
    holder >= everyHolder(table).length
  )
    throw new Refusal(say('use-reveal'));
  return table;
}

export function revealMessages(
  context: Context,
  request: Request,
  gameId: string,
  holder: number,
  offset: number,
): Screen {
  return sentPage(context, lookedAt(context, request, gameId, holder), holder, offset);
}

export function revealRecord(
  context: Context,
  request: Request,
  gameId: string,
  holder: number,
  place: RecordPlace,
): Screen {
  return recordOf(context, lookedAt(context, request, gameId, holder), holder, place);
}

/** Page 0 has the roles. The true story follows, from the last turn back. */
export function revealStory(
  context: Context,
  request: Request,
  gameId: string,
  page: number,
): Screen {
  const table = lookedAt(context, request, gameId);
  if (page === 0) return secretsScreen(table);
  return trueStoryScreen(table, accountSoFar(context.stored.records, table), page);
}

export function revealToTable(context: Context, request: Request, gameId: string): Decision {
  return change(
    context,
    context.current(gameId),
    { action: 'reveal-to-table', request },
    (draft) => {
      requireRevealer(draft.table, request);
      requireStatus(draft.table, 'running');
      return endOrPropose(context, draft, request, '/reveal');
    },
  );
}
