import type { Table } from '../table/table.ts';

export function howToResume({ details }: Table): string {
  return details.play.pause !== 'host'
    ? 'Any player can press **Resume**.'
    : 'To go on, use `/host resume`. If you are a player, I will ask the others first.';
}
