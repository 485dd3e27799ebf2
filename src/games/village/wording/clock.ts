import type { TableInfo } from '../../../engine/table-info.ts';
import { lines } from '../../../engine/text.ts';
import type { View } from '../view.ts';
import { describeSchedule } from './schedule.ts';
import { nextDawn } from './table.ts';

export function describeClock({ dawnAt, nextSchedule }: View, info: TableInfo): string {
  return lines(
    info.paused ? 'Dawn waits until the game resumes. Picks still save.' : nextDawn(dawnAt),
    nextSchedule !== null && `From the next turn on · ${describeSchedule(nextSchedule)}`,
  );
}
