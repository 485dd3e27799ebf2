import type { Draft } from '../draft.ts';
import { announceMotion } from '../motion.ts';
import { announceClaims } from './substitutes.ts';

/** Posts again what waits for `Approve`, and any open motion, when the earlier notices may be of no use. */
export function repostOpenNotices(draft: Draft, { keepsTime = false } = {}): void {
  if (draft.table.status !== 'running') return;
  announceClaims(draft);
  announceMotion(draft, { keepsTime });
}
