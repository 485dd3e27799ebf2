import type { CarriedOver } from '../../store/files/carried-over.ts';
import { type Forgotten, fingerprintOf } from '../../store/forgettings.ts';
import type { StoreReader } from '../../store/store.ts';
import { type Action, type Context, type Decision, noReply } from '../table/action.ts';
import { Draft } from '../table/draft.ts';
import type { Effect } from '../table/effects.ts';
import { seatEverHeld } from '../table/table.ts';
import { beginForgetting } from './forget.ts';
import { applyRemovals } from './remove-words.ts';

/** What `nightjar restore` found in the database that it replaced. */
export function carriedOver(stored: StoreReader): CarriedOver {
  // The release that made the restore may not have known every list.
  const nothing = { dmsOff: [], contacts: [], forgotten: [], mutes: [], games: [], finished: [] };
  return { ...nothing, ...JSON.parse(stored.installation.get('carried-over') ?? '{}') };
}

/** Actions to run one after another. */
export function carryOverActions(stored: StoreReader): Action<void>[] {
  const { dmsOff, contacts, forgotten, mutes, games } = carriedOver(stored);
  const since = forgotten.filter(
    ({ fingerprint, at }) => stored.forgettings.askedAt(fingerprint) !== at,
  );

  const choices = [
    ...dmsOff.map(
      ({ userId }): Effect => ({ type: 'update-contact', userId, changes: { dms: 'off' } }),
    ),
    ...mutes
      .filter(({ gameId }) => stored.snapshots.get(gameId))
      .map(
        ({ gameId, userId, muted }): Effect => ({
          type: 'update-reader',
          gameId,
          userId,
          changes: { muted },
        }),
      ),
  ];
  return [
    () => noReply(choices),
    () => noReply(changedContacts(stored, contacts)),
    ...games.map(
      (game): Action<void> =>
        (context) =>
          carryOverGame(context, game),
    ),
    ...idsBehind(stored, since).map(
      (userId): Action<void> =>
        (context) =>
          noReply(beginForgetting(context, userId).effects),
    ),
    () => noReply(since.map((one) => ({ type: 'note-forgotten', ...one }))),
  ];
}

function changedContacts(stored: StoreReader, contacts: CarriedOver['contacts']): Effect[] {
  // After two restores in a row, somebody can be listed twice. The last entry is the latest.
  const latest = new Map(contacts.map(({ userId, ...changes }) => [userId, changes]));
  return [...latest].flatMap(([userId, changes]) => {
    const { dms, language } = stored.people.get(userId);
    const isSame = dms === changes.dms && language === changes.language;
    return isSame ? [] : { type: 'update-contact', userId, changes };
  });
}

/** A fingerprint cannot be turned back into an id, so this tries every id that the backup holds. */
function idsBehind(stored: StoreReader, forgotten: readonly Forgotten[]): string[] {
  if (forgotten.length === 0) return [];
  const wanted = new Set(forgotten.map(({ fingerprint }) => fingerprint));
  const inUnfinished = stored.games.unfinished().flatMap(({ id }) => {
    const { hostId = null, details = '' } = stored.games.get(id) ?? {};
    return [hostId ?? [], details.match(/(?<=")\d+(?=")/g) ?? []].flat();
  });
  const known = new Set([
    ...stored.records.everybody(),
    ...stored.people.everybody(),
    ...inUnfinished,
  ]);
  return [...known].filter((userId) => wanted.has(fingerprintOf(userId)));
}

function carryOverGame(context: Context, later: CarriedOver['games'][number]): Decision<void> {
  const table = context.peek(later.gameId);
  if (!table || table.status === 'closed') return noReply();
  const draft = new Draft(context, table);
  // A restored lobby will be dealt afresh, so secrets that were seen since the backup do not matter.
  if (table.state !== undefined) {
    const { sawSecrets } = table.details.hosting;
    const { heldBeforeRestore } = table.details.upkeep;
    const holders = [
      ...later.players.map(({ userId }, seat) => ({ userId, seat })),
      ...later.formerPlayers,
      ...(later.heldBeforeRestore ?? []),
    ];
    const undone = holders.flatMap(({ userId, seat }) =>
      userId === null || seatEverHeld(table, userId) !== null ? [] : { userId, seat },
    );
    draft.updateFeature('hosting', {
      sawSecrets: [...new Set([...sawSecrets, ...later.sawSecrets])],
    });
    draft.updateFeature('upkeep', { heldBeforeRestore: [...heldBeforeRestore, ...undone] });
  }
  if (later.removals) applyRemovals(context, draft, later.removals);
  const changes = { details: JSON.stringify(draft.table.details) };
  return noReply([...draft.added, { type: 'update-game', gameId: table.id, changes }]);
}
