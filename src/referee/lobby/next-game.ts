import type { AnyGame } from '../../engine/contract/game.ts';
import { NOTHING_TYPED, readSettings } from '../../engine/contract/options.ts';
import { sentences } from '../../engine/text/text.ts';
import { DAY, HOUR } from '../../engine/time/time.ts';
import { say } from '../../engine/words/say.ts';
import { type Context, change, type Decision, decision } from '../table/action.ts';
import type { Player } from '../table/details.ts';
import { Refusal, type Request } from '../table/request.ts';
import { callRoll } from '../table/roll-call.ts';
import { button } from '../table/screen/controls.ts';
import {
  bold,
  isInPlay,
  nameAt,
  requireStatus,
  seatEverHeld,
  seatedPeople,
  seatedPeopleAndHost,
  seatOf,
  type Table,
  titleOf,
} from '../table/table.ts';
import { waiterAt, waitingPeople } from '../waiting/line.ts';
import { discardLobby } from './close.ts';
import { requireWelcome } from './join.ts';
import { draftLobby, type Host } from './new-lobby.ts';
import { belongsTo, invite, openedAfter, openLobby } from './open-lobby.ts';
import { hostsTheMost } from './quotas.ts';

/** After a longer break the evening is over, and its people have gone home. */
const LONGEST_BREAK = 12 * HOUR;

export function playAgain(context: Context, request: Request, gameId: string): Decision {
  const table = finishedTable(context, request, gameId);
  if (table.game.season) return inviteToNextSeason(context, request, table);
  return seatAgain(context, request, table, table.game);
}

/** Asks which game if there are several other live games. `wanted` is an index into that list. */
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
      button(title(), gameId, 'switch-game', String(index)),
    );
    return decision({ text: say('which-game'), buttons });
  }
  const game = others[wanted ?? 0];
  if (!game || table.game.season) throw new Refusal(say('no-other-game'));
  return seatAgain(context, request, table, game);
}

function finishedTable(context: Context, request: Request, gameId: string): Table {
  const table = context.current(gameId);
  requireStatus(table, 'finished');
  if (belongsTo(table, request.person.id)) return table;
  throw new Refusal(say('only-those-who-played'));
}

/** The last host, unless they have left or may host no more games. Whoever pressed then hosts instead. */
function sameHost(context: Context, table: Table): Host | undefined {
  const { hostId, details } = table;
  const hasLeft =
    hostId === null || (seatEverHeld(table, hostId) !== null && seatOf(table, hostId) === null);
  if (hasLeft || (table.status === 'finished' && hostsTheMost(context, table.guildId, hostId)))
    return undefined;
  const { hostName, isHostAppointed, isHostPlayersChoice } = details.hosting;
  return { hostId, hostName, isHostAppointed, isHostPlayersChoice };
}

/** A season takes weeks, so the last players are invited instead of being seated unasked. */
function inviteToNextSeason(context: Context, request: Request, table: Table): Decision {
  if (nextLobby(context, request, table)) throw new Refusal(say('next-lobby-already-open'));
  const { settings, title } = table.details;
  const { line: waiting } = table.details.waiting;
  const { nextId } = table.details.lobby;
  const draft = draftLobby(context, request, {
    kind: table.game.id,
    settings,
    title,
    language: table.language,
    host: sameHost(context, table),
  });
  draft.repostBoard();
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
    const name = nameAt(table, request.person);
    callRoll(draft, [hostId], { standIn: { userId: request.person.id, name } });
    draft.announce(() => ({
      text: sentences(
        say('next-game-is-yours', { name: bold(name), title: titleOf(table) }),
        say('how-to-start'),
      ),
      ping: [hostId],
    }));
  }
  const text = isFirstTime ? say('next-lobby-invited') : say('next-lobby-opened');
  return decision({ text }, ...openedAfter(context, table, draft, request));
}

/** `Play again` on an earlier result of the last 24 hours carries on from the evening's latest finished game. */
function latestOfEvening(context: Context, table: Table): Table {
  let latest = table;
  while (latest.details.lobby.nextId !== null && context.now - latest.statusAt <= DAY) {
    const next = context.peek(latest.details.lobby.nextId);
    if (next?.status !== 'finished') break;
    latest = next;
  }
  return latest;
}

/** The lobby that was opened from a finished game, while it stands in this channel. */
function nextLobby(context: Context, request: Request, last: Table): Table | undefined {
  const { nextId } = last.details.lobby;
  if (nextId !== context.stored.games.openIn(request.channelId)) return undefined;
  const next = context.current(nextId);
  return next.status === 'lobby' ? next : undefined;
}

function seatAgain(context: Context, request: Request, pressed: Table, game: AnyGame): Decision {
  const last = latestOfEvening(context, pressed);
  const replaced = nextLobby(context, request, last);
  if (replaced?.game === game) throw new Refusal(say('next-lobby-already-open'));
  const settings = game === pressed.game ? pressed.details.settings : lastSettings(last, game);
  if (context.now - last.statusAt > LONGEST_BREAK)
    return openLobby(context, request, { kind: game.id, settings, language: last.language });

  const followed =
    last.details.lobby.nextId === null ? undefined : context.peek(last.details.lobby.nextId);
  if (followed) requireWelcome(followed, request.person.id);
  const before = replaced ?? last;
  // Players who sit in another live game are left out, unless the presser sits in it too: then it is abandoned.
  const ownGames = liveGamesOf(context, request.person.id);
  const isThere = ({ userId }: Pick<Player, 'userId'>): boolean =>
    userId === null ||
    userId === request.person.id ||
    (!hasDroppedOut(followed, userId) &&
      liveGamesOf(context, userId).every((id) => id === replaced?.id || ownGames.includes(id)));
  const { players } = before.details;
  const { line: waiting } = before.details.waiting;
  const isHostLeftOut = players.some((one) => one.userId === before.hostId && !isThere(one));
  const draft = draftLobby(context, request, {
    kind: game.id,
    settings,
    title: game === pressed.game ? pressed.details.title : null,
    language: before.language,
    players: players.filter(
      (one) => !one.left && (one.userId !== null || one.practice) && isThere(one),
    ),
    line: waiting.filter(isThere).map(({ userId, name }) => ({ userId, name })),
    evening: last.details.play.evening,
    lobby: { previousId: last.id, barred: followed?.details.lobby.barred ?? [] },
    toForget: replaced?.details.upkeep.toForget ?? [],
    replacesLobby: replaced !== undefined,
    host: isHostLeftOut ? undefined : sameHost(context, before),
  });
  // The lobby is posted only after the roll call, when it is known who has a seat.
  const others = [...seatedPeopleAndHost(draft.table), ...waitingPeople(draft.table)];
  callRoll(
    draft,
    others.filter((userId) => userId !== request.person.id),
    { rotates: true },
  );

  const text =
    draft.table.hostId === request.person.id
      ? say('next-lobby-you-host')
      : say('next-lobby-same-players');
  const closing =
    replaced && change(context, replaced, { action: 'replace', request: null }, discardLobby);
  return decision(
    { text },
    ...(closing?.effects ?? []),
    ...openedAfter(context, last, draft, request),
  );
}

function hasDroppedOut(lobby: Table | undefined, userId: string): boolean {
  return lobby !== undefined && seatOf(lobby, userId) === null && !waiterAt(lobby, userId);
}

function liveGamesOf(context: Context, userId: string): string[] {
  return context.stored.seats
    .gamesOf(userId, null)
    .filter(({ id, status }) => isInPlay({ status }) && !context.peek(id)?.game.season)
    .map(({ id }) => id);
}

function lastSettings({ details }: Table, game: AnyGame): unknown {
  const last = details.play.evening.settings[game.id];
  if (last !== undefined) return last;
  const usual = readSettings(game.options, NOTHING_TYPED, null);
  if ('refusal' in usual) throw new Refusal(usual.refusal);
  return usual.value.settings;
}
