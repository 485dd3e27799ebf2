import type { TableInfo } from '../../../engine/contract/table-info.ts';
import { lines, sentences, timestamp } from '../../../engine/text/text.ts';
import { say } from '../../../engine/words/say.ts';
import type { View } from '../view.ts';
import { describeSchedule } from './schedule.ts';

export function describeClock({ dawnAt, nextSchedule }: View, info: TableInfo): string {
  return lines(
    info.paused ? say('village-no-dawn-in-pause') : nextDawn(dawnAt),
    nextSchedule !== null &&
      sentences(say('village-schedule-changes'), describeSchedule(nextSchedule)),
  );
}

export function when(time: number): string {
  return `${timestamp(time, 'F')} (${timestamp(time, 'R')})`;
}

export function nextDawn(dawnAt: number | null): string {
  return dawnAt === null
    ? say('village-dawn-by-host')
    : say('village-dawn-is', { time: when(dawnAt) });
}
