import type { Store } from '../../store/store.ts';
import type { Effect } from '../table/effects.ts';
import { joined } from '../table/screen/announcements.ts';
import type { Screen } from '../table/screen/screen.ts';
import { isOpen, seatedPeople, type Table } from '../table/table.ts';
import type { TableCache } from './table-cache.ts';

interface Target {
  readonly store: Store;
  readonly tables: TableCache;
  readonly now: number;
}

type Writers = {
  readonly [Type in Effect['type']]: (effect: Effect & { type: Type }, target: Target) => void;
};

const WRITERS: Writers = {
  'save-table': ({ before, after }, { store, tables }) => {
    saveTable(store, before, after);
    tables.keep(after);
  },
  'update-game': ({ gameId, changes }, { store, tables }) => {
    store.games.update(gameId, changes);
    tables.drop(gameId);
  },
  journal: ({ gameId, cause: { action, request }, inputs, recorded }, { store, now }) => {
    const { seat = null, step = null, handovers = null, held } = recorded ?? {};
    const entry = JSON.stringify({ action, inputs, held });
    store.journal.write({
      gameId,
      interactionId: request?.id ?? null,
      at: now,
      entry,
      seat,
      step,
      handovers,
    });
  },
  'add-facts': ({ gameId, facts }, { store }) => store.records.addFacts(gameId, facts),
  'add-note': ({ gameId, note }, { store }) => store.records.addNote(gameId, note),
  'add-to-story': ({ gameId, entry }, { store, now }) => store.story.add(gameId, now, entry),
  'add-appearances': ({ gameId, appearances }, { store }) =>
    store.records.addAppearances(gameId, appearances),
  'add-message': ({ message, boxes, unreadFor }, { store }) =>
    store.messages.add(message, boxes, unreadFor),
  'remove-messages': ({ ids }, { store }) => store.messages.remove(ids),
  'mark-read': ({ gameId, seat, scope }, { store }) => store.messages.markRead(gameId, seat, scope),
  'mark-all-read': ({ gameId, seat }, { store }) => store.messages.markAllRead(gameId, seat),
  'update-reader': ({ gameId, userId, changes }, { store }) =>
    store.messages.updateReader(gameId, userId, changes),
  'forget-in-game': ({ gameId, userId }, { store }) => {
    store.records.removeAppearances(gameId, userId);
    store.story.remove(gameId);
    // All readers' rows go, since any of them may say that this person was muted, and the game is over.
    store.messages.removeReaders(gameId);
  },
  'rewrite-facts': ({ gameId, byInput }, { store }) => store.records.rewriteFacts(gameId, byInput),
  'remove-writings': ({ gameId, writerId, only }, { store }) =>
    store.messages.removeBy(gameId, writerId, only),
  'drop-evening': ({ gameId, details, userIds }, { store, tables }) => {
    store.games.update(gameId, { details });
    tables.drop(gameId);
    for (const userId of userIds) store.records.removeAppearances(gameId, userId);
  },
  'add-untold-blockage': ({ gameId, userId }, { store }) =>
    store.people.addUntoldBlockage(userId, gameId),
  'shred-game': ({ gameId, withDiaries }, { store, tables }) => {
    store.shredder.shredWorkingData(gameId, withDiaries);
    tables.drop(gameId);
  },
  'remove-game': ({ gameId }, { store, tables, now }) => {
    store.shredder.removeGame(gameId, now);
    tables.drop(gameId);
  },

  announce: ({ gameId, screen }, { store }) => queueAnnouncement(store, gameId, screen),
  'request-board': ({ gameId, request, isAwaited }, { store }) =>
    store.boards.request(gameId, request, isAwaited),
  'queue-dm': ({ gameId, dm, urgent }, { store }) => store.dms.add(gameId, dm, urgent),

  'announcement-sent': ({ id }, { store }) => store.announcements.remove(id),
  'nudge-posted': ({ message, isOutdated }, { store }) =>
    store.boards.addNudge(message, isOutdated),
  'notice-posted': ({ type: _, ...notice }, { store }) => store.boards.addOld(notice),
  'close-notices': ({ gameId, text, motion }, { store }) =>
    store.boards.closeNotices(gameId, text, motion),
  'report-posted': (posted, { store }) => store.story.markPosted(posted),
  'board-tried': ({ gameId, movedAt, channelId }, { store }) =>
    store.boards.markTried(gameId, movedAt, channelId),
  'board-try-dropped': ({ gameId, stray }, { store }) => store.boards.dropTry(gameId, stray),
  'board-editing': ({ gameId }, { store }) => store.boards.markEditing(gameId),
  'board-unusable': ({ gameId }, { store }) => store.boards.markUnusable(gameId),
  'board-lost': ({ gameId }, { store }) => store.boards.markLost(gameId),
  'board-shown': ({ board, shown }, { store }) => store.boards.markShown(board, shown),
  'old-board-retired': ({ messageId }, { store }) => store.boards.removeOld(messageId),
  'dm-done': ({ id }, { store }) => store.dms.remove(id),
  'dm-postponed': ({ id, notBefore, failures }, { store }) =>
    store.dms.postpone(id, notBefore, failures),
  'dms-are-first': ({ userId, first }, { store }) => store.dms.setFirst(userId, first),
  quarantined: (_, { store, now }) => store.installation.set('quarantined-at', String(now)),
  'first-dms-begun': ({ at }, { store }) => store.installation.set('first-dms', JSON.stringify(at)),
  'update-contact': ({ userId, changes }, { store }) => store.people.update(userId, changes),

  'add-confirmation': ({ confirmation }, { store }) => store.confirmations.add(confirmation),
  'remove-confirmation': ({ id }, { store }) => store.confirmations.remove(id),
  'expire-confirmations': ({ askedBefore }, { store }) =>
    store.confirmations.removeOlderThan(askedBefore),
  'forget-person': ({ userId }, { store }) => {
    store.people.forget(userId);
    store.confirmations.removeAllOf(userId);
  },
  'note-forgotten': ({ fingerprint, at }, { store }) => store.forgettings.note({ fingerprint, at }),
  'go-on-forgetting': ({ userId, lastMessageId }, { store }) =>
    store.forgettings.add({ userId, lastMessageId }),
  forgotten: ({ userId }, { store }) => store.forgettings.remove(userId),
  'update-server': ({ guildId, changes }, { store }) => store.guilds.update(guildId, changes),
  'erase-server': ({ guildId }, { store, tables, now }) => {
    store.shredder.removeServer(guildId, now);
    tables.dropAll();
  },
  heartbeat: ({ at, isSaved }, { store: { heartbeat } }) =>
    isSaved ? heartbeat.save(at) : heartbeat.note(at),
  'cut-off': ({ at }, { store }) => store.heartbeat.saveCutOff(at),
  outage: ({ from, dueBy }, { store, tables, now }) => {
    store.gaps.tellGames(from, now, dueBy);
    store.gaps.putOffDeletions(now - from);
    tables.dropAll();
  },
  'long-gap': ({ length }, { store }) => store.installation.set('last-gap', String(length)),
  'correct-dates': ({ by }, { store, tables, now }) => {
    store.gaps.correctDates(now, by);
    tables.dropAll();
  },
  'note-restore': ({ restoreId }, { store, tables }) => {
    store.installation.set('restore-id', restoreId);
    store.installation.remove('copied-at');
    store.installation.remove('carried-over');
    store.confirmations.removeAll();
    // Since the backup, Discord may have been told other commands, and channels been mended.
    store.installation.remove('commands');
    store.games.unblockAll();
    tables.dropAll();
  },
  'commands-registered': ({ digest }, { store }) => store.installation.set('commands', digest),
};

/** Carries one effect out, on the store and the cache alike. Call it inside a savepoint. */
export function write(effect: Effect, target: Target): void {
  (WRITERS[effect.type] as (effect: Effect, target: Target) => void)(effect, target);
}

/** A channel takes only a few messages in five seconds, so what piles up goes out as one. */
function queueAnnouncement({ announcements }: Store, gameId: string, screen: Screen): void {
  const waiting = announcements.lastUntried(gameId);
  const both = waiting && joined(JSON.parse(waiting.screen), screen);
  if (both) announcements.rewrite(waiting.id, JSON.stringify(both));
  else announcements.add(gameId, JSON.stringify(screen));
}

/** Writes only the parts that differ, so that a secret pick costs just the snapshot. */
function saveTable({ games, seats, snapshots }: Store, before: Table | null, after: Table): void {
  const { game, details, state, ...columns } = after;
  if (before === null) {
    games.add({ ...columns, kind: game.id, details: JSON.stringify(details) });
  } else {
    const changed = Object.entries(columns).filter(
      ([column, value]) => before[column as keyof typeof columns] !== value,
    );
    if (details !== before.details) changed.push(['details', JSON.stringify(details)]);
    if (changed.length > 0) games.update(after.id, Object.fromEntries(changed));
  }
  if (details.players !== before?.details.players || after.status !== before.status) {
    seats.set(after.id, isOpen(after) ? seatedPeople(after) : []);
  }
  if (state !== undefined && state !== before?.state) snapshots.saveInTransaction(after.id, state);
}
