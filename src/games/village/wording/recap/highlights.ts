import { type Account, holdersBySeat } from '../../../../engine/contract/account.ts';
import type { TableInfo } from '../../../../engine/contract/table-info.ts';
import { lines, paragraphs } from '../../../../engine/text/text.ts';
import { say } from '../../../../engine/words/say.ts';
import { settingsSchema } from '../../options.ts';
import { rulesInForce } from '../../set-up/rules-in-force.ts';
import { Hindsight } from './hindsight.ts';
import { honours } from './honours.ts';
import { turningPoints } from './turning-points.ts';

export function highlights(account: Account, info: TableInfo, settings: unknown): string | null {
  const rules = rulesInForce(settingsSchema.parse(settings), holdersBySeat(account).length);
  const game = new Hindsight(account, rules);
  const section = (title: string, entries: readonly string[]): string | false =>
    entries.length > 0 && lines(`### ${title}`, ...entries);
  return (
    paragraphs(
      section(say('village-turning-points'), turningPoints(game, info)),
      section(say('village-honours'), honours(game, info)),
    ) || null
  );
}
