import { parentPort } from 'node:worker_threads';
import { joinStore } from '../../store/open.ts';
import type { Store } from '../../store/store.ts';
import type { Slice, SliceRequest } from './slice-writer.ts';
import { write } from './write.ts';

/** The committer empties its own after each slice. */
const NO_CACHE = { keep() {}, drop() {}, dropAll() {} };

let opened: Store | undefined;

function commit(store: Store, { effects, now }: Slice): void {
  store.transaction(() => {
    for (const effect of effects) write(effect, { store, tables: NO_CACHE, now });
  });
}

// A commit that throws ends the worker, which is how the slice writer hears of it.
parentPort?.on('message', ({ path, slice }: SliceRequest) => {
  opened ??= joinStore(path);
  if (slice) commit(opened, slice);
  else opened.sqlite.pragma('wal_checkpoint(PASSIVE)');
  parentPort?.postMessage(null);
});
