import { write } from '../../src/referee/commit/write.ts';

const NO_CACHE = { keep() {}, drop() {}, dropAll() {} };

/** Takes every slice, as the worker takes those of a long job: as a copy, and past the table cache. */
export function slicesInProcess(store) {
  return {
    takesNextSlice: () => true,
    async commit(slice) {
      const { effects, now } = structuredClone(slice);
      store.transaction(() => {
        for (const effect of effects) write(effect, { store, tables: NO_CACHE, now });
      });
    },
  };
}
