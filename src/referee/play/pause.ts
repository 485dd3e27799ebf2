import type { Table } from '../table/table.ts';

export const THREAD_HINT =
  'If Discord closes this thread during the pause, post in it to open it again.';

export function howToResume({ details }: Table): string {
  return details.play.pause !== 'host'
    ? 'Any player can press **Resume**.'
    : 'To go on, use `/host resume`. If you are a player, I will ask the others first.';
}
