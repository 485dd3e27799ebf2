import type { AnyGame } from '../../engine/game.ts';
import { NOTHING_TYPED, readSettings } from '../../engine/options.ts';
import { lines, listed } from '../../engine/text.ts';
import { DAY, HOUR } from '../../engine/time.ts';
import { type Context, type Decision, decision } from '../action.ts';
import { isPlayer } from '../authority.ts';
import { change } from '../change.ts';
import type { Player } from '../details.ts';
import type { Draft } from '../draft.ts';
import { rotate } from '../evening.ts';
import { discardLobby, HOW_TO_START } from '../lobby-endings.ts';
import { distinctName } from '../names.ts';
import { draftLobby, type LobbyPlan } from '../new-lobby.ts';
import { waiterAt } from '../open-seats.ts';
import { Refusal, type Request } from '../request.ts';
import { button } from '../screens/controls.ts';
import {
  bold,
  nameAt,
  requireStatus,
  seatEverHeld,
  seatedPeople,
  seatOf,
  type Table,
  titleOf,
} from '../table.ts';
import { hostsTheMost } from '../vacancy.ts';
import { requireWelcome } from './lobby.ts';
import { invite, openedAfter, openLobby } from './open-lobby.ts';
import { prepareDms } from './preferences.ts';

/** After a longer break the evening is over, and its people have gone home. */
const LONGEST_BREAK = 12 * HOUR;

const ALREADY_OPEN = 'The next lobby is open already. It stands below, and in `/status`.';

export function playAgain(context: Context, request: Request, gameId: string): Decision {
  const table = finishedTable(context, request, gameId);
  if (table.game.season) return inviteToNextSeason(context, request, table);
  return seatAgain(context, request, table, table.game);
}

/** With several other live games, it first asks which. `wanted` counts among them. */
export function switchGame(
  context: Context,
  request: Request,
  gameId: string,
  wanted?: number,
): Decision {
  const table = finishedTable(context, request, gameId);
  const others = context.games.filter((game) => !game.season && game !== table.game);
  if (others.length > 1 && wanted === undefined) {
    const buttons = others.map(({ title }, index) =>
      button(title, gameId, 'switch-game', String(index)),
    );
    return decision({ text: 'Which game?', buttons });
  }
  const game = others[wanted ?? 0];
  if (!game || table.game.season)
    throw new Refusal('There is no other game to switch this table to.');
  return seatAgain(context, request, table, game);
}

function finishedTable(context: Context, request: Request, gameId: string): Table {
  const table = context.current(gameId);
  const userId = request.person.id;
  requireStatus(table, 'finished');
  if (table.hostId === userId || isPlayer(table, userId) || waiterAt(table, userId)) return table;
  throw new Refusal(
    'Only somebody who played in that game, waited for it or hosted it can do that. `/play` opens a lobby of your own.',
  );
}

/** Without one, whoever pressed hosts. */
function sameHost(context: Context, table: Table): Partial<LobbyPlan> {
  const { hostId, details } = table;
  const hasLeft =
    hostId === null || (seatEverHeld(table, hostId) !== null && seatOf(table, hostId) === null);
  if (hasLeft || (table.status === 'finished' && hostsTheMost(context, table.guildId, hostId)))
    return {};
  const { hostName, isHostAppointed, isHostPlayersChoice } = details;
  return { hostId, hostName, isHostAppointed, isHostPlayersChoice };
}

/** Weeks of play are not to be had without asking, so nobody is seated. */
function inviteToNextSeason(context: Context, request: Request, table: Table): Decision {
  if (nextLobby(context, request, table)) throw new Refusal(ALREADY_OPEN);
  const { settings, title, waiting, nextId } = table.details;
  const draft = draftLobby(context, request, {
    kind: table.game.id,
    settings,
    title,
    ...sameHost(context, table),
  });
  const { hostId } = draft.table;
  const isFirstTime = nextId === null;
  if (isFirstTime) {
    const guests = [...waiting.map(({ userId }) => userId), ...seatedPeople(table)];
    invite(
      context,
      draft,
      request,
      guests.filter((userId) => userId !== hostId),
    );
  }
  if (hostId !== null && hostId !== request.person.id) {
    const opener = bold(nameAt(table, request.person));
    const news = `You host the next game of ${titleOf(table)}, which ${opener} has opened. ${HOW_TO_START}`;
    draft.announce(news, { ping: [hostId] });
  }
  const invited = isFirstTime ? ', and I have invited the last players and all who waited' : '';
  const text = `The lobby is open${invited}. Press **Join** to play.`;
  return decision({ text }, ...openedAfter(table, draft, request));
}

/** The result of an earlier game of the last day carries on from the latest. */
function latestOfEvening(context: Context, table: Table): Table {
  let latest = table;
  while (latest.details.nextId !== null && context.now - latest.statusAt <= DAY) {
    const next = context.peek(latest.details.nextId);
    if (next?.status !== 'finished') break;
    latest = next;
  }
  return latest;
}

/** The lobby that was opened from a finished game, while it stands in this channel. */
function nextLobby(context: Context, request: Request, last: Table): Table | undefined {
  const { nextId } = last.details;
  if (nextId !== context.stored.games.openIn(request.channelId)) return undefined;
  const next = context.current(nextId);
  return next.status === 'lobby' ? next : undefined;
}

function seatAgain(context: Context, request: Request, pressed: Table, game: AnyGame): Decision {
  const last = latestOfEvening(context, pressed);
  const replaced = nextLobby(context, request, last);
  if (replaced?.game === game) throw new Refusal(ALREADY_OPEN);
  const settings = game === pressed.game ? pressed.details.settings : lastSettings(last, game);
  if (context.now - last.statusAt > LONGEST_BREAK)
    return openLobby(context, request, { kind: game.id, settings });

  if (replaced) requireWelcome(replaced, request.person.id);
  const before = replaced ?? last;
  const { players, waiting } = rotate(before, game.seats.max);
  const draft = draftLobby(context, request, {
    kind: game.id,
    settings,
    players: withDistinctNames(players, before),
    waiting: [...waiting],
    evening: last.details.evening,
    barred: replaced?.details.barred ?? [],
    replacesLobby: replaced !== undefined,
    ...sameHost(context, before),
  });
  tellOfRotation(context, draft, request, before);

  const starter = draft.table.hostId === request.person.id ? 'Press' : 'The host presses';
  const closing =
    replaced && change(context, replaced, { action: 'replace', request: null }, discardLobby);
  return decision(
    { text: `The table is seated. ${starter} **Start** when everyone is ready.` },
    ...(closing?.effects ?? []),
    ...openedAfter(last, draft, request),
  );
}

function tellOfRotation(context: Context, draft: Draft, { person }: Request, before: Table): void {
  const { game, details } = draft.table;
  const sat = ({ userId }: Player): boolean => userId === null || seatOf(before, userId) !== null;
  const newcomers = details.players.filter((player) => !sat(player));
  const resting = details.waiting.filter(sat);
  if (newcomers.length + resting.length === 0) return;
  const newIds = newcomers.flatMap(({ userId }) => userId ?? []);
  for (const userId of newIds) prepareDms(context, draft, userId);
  const names = (people: readonly Player[]): string => listed(people.map(({ name }) => bold(name)));
  draft.announce(
    lines(
      newcomers.length > 0 &&
        `${names(newcomers)}: you have a seat in the next game of ${game.title}.`,
      resting.length > 0 &&
        `${names(resting)}: you sit this one out, and are in line for the next.`,
    ),
    { ping: newIds.filter((userId) => userId !== person.id) },
  );
}

function lastSettings({ details }: Table, game: AnyGame): unknown {
  const last = details.evening.settings[game.id];
  if (last !== undefined) return last;
  const usual = readSettings(game.options, NOTHING_TYPED, null);
  if ('refusal' in usual) throw new Refusal(usual.refusal);
  return usual.value.settings;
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
