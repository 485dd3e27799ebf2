import type { Draft } from '../table/draft.ts';
import type { Table } from '../table/table.ts';
import type { Waiter } from './stored.ts';

export function waiterAt({ details }: Table, userId: string): Waiter | undefined {
  return details.waiting.line.find((waiter) => waiter.userId === userId);
}

export function updateWaiter(draft: Draft, userId: string, changes: Partial<Waiter>): void {
  const waiting = draft.table.details.waiting.line.map((waiter) =>
    waiter.userId === userId ? { ...waiter, ...changes } : waiter,
  );
  draft.updateFeature('waiting', { line: waiting });
}

export function removeWaiter(draft: Draft, userId: string): void {
  const waiting = draft.table.details.waiting.line.filter((waiter) => waiter.userId !== userId);
  draft.updateFeature('waiting', { line: waiting });
}

export function waitingPeople({ details }: Table): string[] {
  return details.waiting.line.map(({ userId }) => userId);
}
