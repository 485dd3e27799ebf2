import type { Seat } from '../../engine/seats.ts';
import type { Phrase } from '../../engine/words/say.ts';
import { say } from '../../engine/words/say.ts';
import { everyoneMentioned } from '../play/appearances.ts';
import { NEW_EVENING } from '../play/stored.ts';
import type { Context } from '../table/action.ts';
import { Draft } from '../table/draft.ts';
import type { Effect } from '../table/effects.ts';
import { forChannel } from '../table/languages.ts';
import { distinctName } from '../table/names.ts';
import { everyHolder, type Holder, seatEverHeld, type Table, withFeature } from '../table/table.ts';
import { removeWaiter } from '../waiting/line.ts';

// Taking people, or only their words, out of a game.

interface Erasure {
  /** People who lose their name and their words. */
  readonly silenced?: readonly string[];
  /** People who lose their id as well. The caller has to delete their messages. */
  readonly forgotten?: readonly string[];
  /** Earlier effects of the same decision, which may add facts that the store does not have yet. */
  readonly after?: readonly Effect[];
}

export function erase(
  context: Context,
  draft: Draft,
  { silenced = [], forgotten = [], after = [] }: Erasure,
): void {
  const seats = [...silenced, ...forgotten].flatMap((id) => seatEverHeld(draft.table, id) ?? []);
  if (seats.length > 0) eraseFromFacts(context, draft, seats, after);
  for (const userId of silenced) eraseNameAndDiary(draft, userId);
  for (const userId of forgotten) erasePerson(draft, userId);
}

/** For a game that has ended. It saves the erasure alone, with no journal entry and no board. */
export function eraseAndSave(context: Context, table: Table, erasure: Erasure): Effect[] {
  const draft = new Draft(context, table);
  erase(context, draft, erasure);
  const { id: gameId, hostId, details } = draft.table;
  return [
    ...draft.added,
    { type: 'update-game', gameId, changes: { hostId, details: JSON.stringify(details) } },
  ];
}

function eraseFromFacts(
  context: Context,
  draft: Draft,
  seats: readonly Seat[],
  unsaved: readonly Effect[],
): void {
  const { id: gameId, game, details } = draft.table;
  const { ending } = details.play;
  const { withoutWordsOf } = game;
  if (!withoutWordsOf) return;
  const rows = [
    ...context.stored.records.facts(gameId),
    ...unsaved.flatMap((effect) => (effect.type === 'add-facts' ? [effect.facts] : [])),
  ];
  // The game needs all facts in order to tell whose words they are. They are then split up as before.
  const all = [...rows.flat(), ...(ending?.secrets.facts ?? [])];
  const facts = seats.reduce((rest, seat) => withoutWordsOf(seat, rest), all);
  draft.add({
    type: 'rewrite-facts',
    gameId,
    byInput: rows.map(({ length }) => facts.splice(0, length)),
  });
  draft.updateFeature('play', {
    ending: ending && { ...ending, secrets: { ...ending.secrets, facts } },
  });
}

function eraseNameAndDiary(draft: Draft, userId: string): void {
  const { table } = draft;
  const { players, formerPlayers, waiting, play } = table.details;
  const others = everyHolder(table).filter((one) => one.userId !== userId);
  const name = distinctName(
    forChannel(table, () =>
      say('player-in-seat', { number: (seatEverHeld(table, userId) ?? 0) + 1 }),
    ),
    others.map((one) => one.name),
  );
  const rename = <Named extends Holder>(one: Named): Named =>
    one.userId === userId ? { ...one, name } : one;

  draft.updateDetails({ players: players.map(rename), formerPlayers: formerPlayers.map(rename) });
  draft.updateFeature('waiting', { line: waiting.line.map(rename) });
  draft.updateFeature('play', {
    evening: { ...play.evening, scores: play.evening.scores.map(rename) },
  });
  if (table.hostId === userId) draft.updateFeature('hosting', { hostName: name });
  draft.add({ type: 'remove-writings', gameId: table.id, writerId: userId, only: 'diary' });
}

/** The part of forgetting somebody that need not wait for the end of the game. */
export function leaveLineAndScore(draft: Draft, userId: string): void {
  const { evening } = draft.table.details.play;
  const scores = evening.scores.filter((score) => score.userId !== userId);
  draft.updateFeature('play', { evening: { ...evening, scores } });
  removeWaiter(draft, userId);
}

function erasePerson(draft: Draft, userId: string): void {
  const { id: gameId, hostId, details } = draft.table;
  const { players, formerPlayers, lobby, hosting, upkeep } = details;
  const others = (ids: readonly string[]): string[] => ids.filter((id) => id !== userId);
  const unlessTheirs = (id: string | null): string | null => (id === userId ? null : id);
  const nameless = <Named extends Holder>(one: Named, name: Phrase): Named =>
    one.userId === userId ? { ...one, userId: null, name: forChannel(draft.table, name) } : one;

  leaveLineAndScore(draft, userId);
  draft.update({ hostId: unlessTheirs(hostId) });
  draft.updateDetails({
    players: players.map((player, seat) =>
      nameless(player, () => say('forgotten-player-in-seat', { number: seat + 1 })),
    ),
    formerPlayers: formerPlayers.map((player) => nameless(player, () => say('forgotten-player'))),
  });
  draft.updateFeature('lobby', {
    firstPlayerId: unlessTheirs(lobby.firstPlayerId),
    openedBy: unlessTheirs(lobby.openedBy),
    barred: others(lobby.barred),
  });
  draft.updateFeature('hosting', {
    hostName:
      hostId === userId ? forChannel(draft.table, () => say('forgotten-host')) : hosting.hostName,
    sawSecrets: others(hosting.sawSecrets),
  });
  draft.updateFeature('upkeep', {
    toForget: others(upkeep.toForget),
    removals: upkeep.removals && { ...upkeep.removals, userIds: others(upkeep.removals.userIds) },
  });
  draft.add({ type: 'forget-in-game', gameId, userId });
}

/** At a game's end: erases those who asked to be forgotten, and any words written since a moderator's removal. */
export function eraseAtEnd(context: Context, table: Table, after: readonly Effect[]): Effect[] {
  const { id: gameId, details } = table;
  const { toForget: forgotten, removals } = details.upkeep;
  const { previousId } = details.lobby;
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

/** Only an evening's latest game keeps its score. Otherwise each would name everybody who had played before it. */
function dropEvening(table: Table): Effect {
  const rest = withFeature(table, 'play', { evening: NEW_EVENING });
  const stillIn = everyoneMentioned(rest);
  const userIds = everyoneMentioned(table).filter((userId) => !stillIn.includes(userId));
  return { type: 'drop-evening', gameId: table.id, details: JSON.stringify(rest.details), userIds };
}
