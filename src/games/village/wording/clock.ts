import type { TableInfo } from '../../../engine/contract/table-info.ts';
import { lines, timestamp } from '../../../engine/text/text.ts';
import type { View } from '../view.ts';
import { describeSchedule } from './schedule.ts';

export function describeClock({ dawnAt, nextSchedule }: View, info: TableInfo): string {
  return lines(
    info.paused ? 'Dawn waits until the game resumes. Picks still save.' : nextDawn(dawnAt),
    nextSchedule !== null && `From the next turn on · ${describeSchedule(nextSchedule)}`,
  );
}

export function when(time: number): string {
  return `${timestamp(time, 'F')} (${timestamp(time, 'R')})`;
}

export function nextDawn(dawnAt: number | null): string {
  return dawnAt === null
    ? 'When everybody is ready, `/host end-turn` brings dawn.'
    : `Dawn is ${when(dawnAt)}.`;
}
