import type { Table } from '../table/table.ts';

export const THREAD_HINT = 'If this thread gets archived meanwhile, posting in it reopens it.';

export function howToResume({ details }: Table): string {
  return details.play.pause !== 'host'
    ? 'Any player can press **Resume**.'
    : '`/host resume` carries on. From a player, it asks the others first.';
}
