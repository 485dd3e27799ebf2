import type { Draft } from '../draft.ts';
import { announceProposal } from './proposals.ts';
import { announceClaims } from './substitutes.ts';

/** Posts again what waits for `Approve` or `Agree`, when the earlier notices may be of no use. */
export function announceRequests(draft: Draft): void {
  if (draft.table.status !== 'running') return;
  announceClaims(draft);
  announceProposal(draft);
}
