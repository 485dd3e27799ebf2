import type { TableInfo } from '../../../engine/contract/table-info.ts';
import { lines, timestamp } from '../../../engine/text/text.ts';
import type { View } from '../view.ts';
import { describeSchedule } from './schedule.ts';

export function describeClock({ dawnAt, nextSchedule }: View, info: TableInfo): string {
  return lines(
    info.paused
      ? 'There is no dawn during the pause, but you can still make your picks.'
      : nextDawn(dawnAt),
    nextSchedule !== null &&
      `The schedule changes after this turn. ${describeSchedule(nextSchedule)}`,
  );
}

export function when(time: number): string {
  return `${timestamp(time, 'F')} (${timestamp(time, 'R')})`;
}

export function nextDawn(dawnAt: number | null): string {
  return dawnAt === null
    ? 'When all have played, the host presses **Bring dawn**.'
    : `Dawn is ${when(dawnAt)}.`;
}
