import { z } from 'zod';
import type { Season } from '../../engine/contract/season.ts';
import { at } from '../../engine/seats.ts';
import { DAY } from '../../engine/time/time.ts';
import { HAND_OVER_AFTER } from './attendance/presence.ts';
import { aWeekdayLater, normalTurn } from './clock/calendar.ts';
import { isCalendar } from './clock/schedule.ts';
import { readScheduleOption, scheduleOption } from './clock/schedule-option.ts';
import type { Settings } from './options.ts';
import { isBlank, isLiving } from './state.ts';
import type { View } from './view.ts';
import { describeClock } from './wording/clock.ts';
import { describeSchedule } from './wording/schedule.ts';

const onlySchedule = z.object({ schedule: scheduleOption.schema });

export const season: Season<Settings, View> = {
  scheduleFields: scheduleOption.fields.map((field) => ({ ...field, leftOut: undefined })),
  reschedule(settings, typed, serverZone) {
    const read = readScheduleOption(typed, serverZone, settings.schedule);
    if ('refusal' in read) return read;
    const { setting: schedule, timeZone } = read.value;
    return { value: { settings: { ...settings, schedule }, timeZone } };
  },
  withScheduleOf: (settings, other) => ({ ...settings, ...onlySchedule.parse(other) }),
  describeSchedule: ({ schedule }) => describeSchedule(schedule),
  dailyTime: ({ schedule }) => (isCalendar(schedule) ? schedule : null),
  turnLength: ({ settings: { schedule } }) =>
    schedule.kind === 'manual' ? null : normalTurn(schedule),
  motionEnd({ settings: { schedule } }, now) {
    if (schedule.kind === 'minutes') return now + normalTurn(schedule);
    return schedule.kind === 'weekdays' ? aWeekdayLater(schedule.zone, now) : now + DAY;
  },
  describeClock,
  lastHandedIn: ({ me }) => me?.handedInOn ?? 0,
  offersHandOver: ({ me, villagers }) =>
    me !== null &&
    me.idle >= HAND_OVER_AFTER &&
    isLiving(at(villagers, me.seat)) &&
    (me.card === null || isBlank(me.card)),
};
