import type { Account } from '../../../engine/account.ts';
import type { TableInfo } from '../../../engine/table-info.ts';
import { lines, paragraphs } from '../../../engine/text.ts';
import { Hindsight } from './hindsight.ts';
import { honours } from './honours.ts';
import { turningPoints } from './turning-points.ts';

export function highlights(account: Account, info: TableInfo): string | null {
  const game = new Hindsight(account);
  const section = (title: string, entries: readonly string[]): string | false =>
    entries.length > 0 && lines(`### ${title}`, ...entries);
  return (
    paragraphs(
      section('Turning points', turningPoints(game, info)),
      section('Honours', honours(game, info)),
    ) || null
  );
}
