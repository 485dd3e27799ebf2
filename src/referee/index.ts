import type { AnyGame } from '../engine/contract/game.ts';
import type { Store } from '../store/store.ts';
import type { Logger } from '../support/log.ts';
import { Committer } from './service/committer.ts';
import { Outbox } from './service/outbox.ts';
import { Referee } from './service/referee.ts';
import { takeUpRestoredGames } from './service/restored.ts';
import { TableCache } from './service/table-cache.ts';
import { TableReader } from './service/table-reader.ts';
import type { Effect } from './table/effects.ts';
import { carryOverActions } from './upkeep/after-restore.ts';

export interface RefereeDependencies {
  readonly store: Store;
  readonly games: readonly AnyGame[];
  readonly log: Logger;
  readonly now: () => number;
  /** Milliseconds that only go forwards. */
  readonly elapsed: () => number;
  /** A new secret, for game ids and seeds. */
  readonly randomHex: (bytes: number) => string;
}

/** What the rest of the bot gets instead of the store. */
export interface RefereeServices {
  readonly referee: Referee;
  readonly outbox: Outbox;
  readonly tables: TableReader;
  /** Part of every control id and nonce, so that controls from before a restore are refused. Empty until the first. */
  readonly restoreId: string;
}

const MAY_LEAVE_MAIL: readonly Effect['type'][] = [
  'announce',
  'request-board',
  'queue-dm',
  'update-game',
  'notice-posted',
];

/** `onMail` is called after a commit, for each game that may have something new to send. */
export function openReferee(
  { store, games, log, now, elapsed, randomHex }: RefereeDependencies,
  onMail: (gameId: string) => void,
): RefereeServices {
  const onCommitted = (effects: readonly Effect[]): void => {
    const withMail = effects.filter(({ type }) => MAY_LEAVE_MAIL.includes(type));
    const action = effects.find((effect) => effect.type === 'journal')?.cause.action;
    for (const gameId of new Set(
      withMail.flatMap((effect) => ('gameId' in effect ? effect.gameId : [])),
    )) {
      // Only a public change is logged: even the count of secret moves can hint at a role.
      if (action && withMail.some(({ type }) => type !== 'queue-dm'))
        log.debug({ gameId, action }, 'Saved');
      onMail(gameId);
    }
  };
  store.heartbeat.reset();
  const tables = new TableCache(store, games);
  const committer = new Committer({ store, tables, now, elapsed, onCommitted });
  const parts = { stored: store, tables, games, log, randomHex };
  const referee = new Referee(parts, committer, now);
  // One commit, so that a crash cannot leave the backup in use without the opt-outs and erasures made since.
  if (store.installation.isUnusedCopy())
    referee.decideNow(...carryOverActions(store), takeUpRestoredGames);
  return {
    referee,
    outbox: new Outbox({ stored: store, committer, referee, log }),
    tables: new TableReader(parts, referee),
    restoreId: store.installation.get('restore-id') ?? '',
  };
}
