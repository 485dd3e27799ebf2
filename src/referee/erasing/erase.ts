import type { Seat } from '../../engine/seats.ts';
import { type Context, type Decision, decision } from '../action.ts';
import { everyoneMentioned } from '../appearances.ts';
import { type Details, NEW_EVENING } from '../details.ts';
import type { Effect } from '../effects.ts';
import { distinctName } from '../names.ts';
import { everyHolder, type Holder, seatEverHeld, type Table } from '../table.ts';

// Taking people, or only their words, out of a game.

/** Whose words are to go. Those in `forgotten` lose their id as well, and their messages are for the caller to delete. */
interface Erasure {
  readonly silenced?: readonly string[];
  readonly forgotten?: readonly string[];
  /** What the same decision saves ahead of the erasure, since that may add facts. */
  readonly after?: readonly Effect[];
}

/** Replies with the table as it is afterwards, which is for the caller to save. */
export function erase(
  context: Context,
  before: Table,
  { silenced = [], forgotten = [], after = [] }: Erasure,
): Decision<Table> {
  const gameId = before.id;
  const seats = [...silenced, ...forgotten].flatMap((userId) => seatEverHeld(before, userId) ?? []);
  const { reply: cleaned, effects } = withoutTheirFacts(context, before, seats, after);
  const diaries = silenced.map(
    (writerId): Effect => ({ type: 'remove-writings', gameId, writerId, only: 'diary' }),
  );
  return decision(
    forgotten.reduce(withoutPerson, silenced.reduce(withoutName, cleaned)),
    ...effects,
    ...diaries,
  );
}

/** The facts of the ending come last, so that the game can tell whose they are. */
function withoutTheirFacts(
  context: Context,
  table: Table,
  seats: readonly Seat[],
  unsaved: readonly Effect[],
): Decision<Table> {
  const { id: gameId, game, details } = table;
  const { withoutWordsOf } = game;
  if (!withoutWordsOf || seats.length === 0) return decision(table);
  const stored = [
    ...context.stored.records.facts(gameId),
    ...unsaved.flatMap((effect) => (effect.type === 'add-facts' ? [effect.facts] : [])),
  ];
  const all = [...stored.flat(), ...(details.ending?.secrets.facts ?? [])];
  const facts = seats.reduce((rest, seat) => withoutWordsOf(seat, rest), all);
  const byInput = stored.map(({ length }) => facts.splice(0, length));
  const ending = details.ending && {
    ...details.ending,
    secrets: { ...details.ending.secrets, facts },
  };
  return decision(
    { ...table, details: { ...details, ending } },
    { type: 'rewrite-facts', gameId, byInput },
  );
}

function withoutName(table: Table, userId: string): Table {
  const { details } = table;
  const others = everyHolder(table).filter((one) => one.userId !== userId);
  const seat = seatEverHeld(table, userId) ?? 0;
  const name = distinctName(
    `Player in seat ${seat + 1}`,
    others.map((one) => one.name),
  );
  const rename = <Named extends Holder>(one: Named): Named =>
    one.userId === userId ? { ...one, name } : one;
  return {
    ...table,
    details: {
      ...details,
      hostName: table.hostId === userId ? name : details.hostName,
      players: details.players.map(rename),
      formerPlayers: details.formerPlayers.map(rename),
      waiting: details.waiting.map(rename),
      evening: { ...details.evening, scores: details.evening.scores.map(rename) },
    },
  };
}

/** Out of the line and the score, which they can leave while a game goes on. */
export function outOfEvening(details: Details, userId: string): Details {
  const { waiting, evening } = details;
  return {
    ...details,
    waiting: waiting.filter((waiter) => waiter.userId !== userId),
    evening: { ...evening, scores: evening.scores.filter((score) => score.userId !== userId) },
  };
}

function withoutPerson(table: Table, userId: string): Table {
  const { details } = table;
  const { removals } = details;
  const wasHost = table.hostId === userId;
  const others = (ids: readonly string[]): string[] => ids.filter((id) => id !== userId);
  const unlessTheirs = (id: string | null): string | null => (id === userId ? null : id);
  const cleaned: Details = {
    ...outOfEvening(details, userId),
    hostName: wasHost ? 'a forgotten host' : details.hostName,
    firstPlayerId: unlessTheirs(details.firstPlayerId),
    openedBy: unlessTheirs(details.openedBy),
    players: details.players.map((player, seat) =>
      player.userId === userId
        ? { ...player, userId: null, name: `Forgotten player ${seat + 1}` }
        : player,
    ),
    formerPlayers: details.formerPlayers.map((player) =>
      player.userId === userId ? { ...player, userId: null, name: 'Forgotten player' } : player,
    ),
    sawSecrets: others(details.sawSecrets),
    barred: others(details.barred),
    toForget: others(details.toForget),
    removals: removals && { ...removals, userIds: others(removals.userIds) },
  };
  return { ...table, hostId: unlessTheirs(table.hostId), details: cleaned };
}

/** The same as `erase`, with the saving, for a game that has ended. */
export function eraseAndSave(context: Context, table: Table, erasure: Erasure): Effect[] {
  const {
    reply: { id: gameId, hostId, details },
    effects,
  } = erase(context, table, erasure);
  const changes = { hostId, details: JSON.stringify(details) };
  return [
    ...effects,
    { type: 'update-game', gameId, changes },
    ...(erasure.forgotten ?? []).map(
      (userId): Effect => ({ type: 'forget-in-game', gameId, userId }),
    ),
  ];
}

/** What had to wait for the end of the game, and whatever was written since a removal. */
export function eraseAtEnd(context: Context, table: Table, after: readonly Effect[]): Effect[] {
  const { id: gameId, details } = table;
  const { toForget: forgotten, removals, previousId } = details;
  const silenced = removals?.userIds ?? [];
  const previous = previousId === null ? undefined : context.peek(previousId);
  const effects = forgotten.flatMap((userId): Effect[] => [
    { type: 'remove-writings', gameId, writerId: userId, only: 'all' },
    // The game has sent them DMs since they asked.
    { type: 'forget-person', userId },
  ]);
  if (previous) effects.push(dropEvening(previous));
  if (silenced.length + forgotten.length === 0) return effects;
  return [...effects, ...eraseAndSave(context, table, { silenced, forgotten, after })];
}

/** Or each game of an evening would go on naming everybody who had played before it. */
function dropEvening(table: Table): Effect {
  const rest = { ...table, details: { ...table.details, evening: NEW_EVENING } };
  const stillIn = everyoneMentioned(rest);
  const userIds = everyoneMentioned(table).filter((userId) => !stillIn.includes(userId));
  return { type: 'drop-evening', gameId: table.id, details: JSON.stringify(rest.details), userIds };
}
