import type { Season } from '../../engine/season.ts';
import { at } from '../../engine/seats.ts';
import { dawnAfter, normalTurn } from './calendar.ts';
import type { Settings } from './options.ts';
import { HAND_OVER_AFTER } from './presence.ts';
import { isCalendar } from './schedule.ts';
import { readScheduleOption, scheduleOption } from './schedule-option.ts';
import { isBlank, isLiving } from './state.ts';
import type { View } from './view.ts';
import { describeClock } from './wording/clock.ts';
import { describeSchedule } from './wording/schedule.ts';

export const season: Season<Settings, View> = {
  scheduleFields: scheduleOption.fields.map((field) => ({ ...field, leftOut: undefined })),
  reschedule(settings, typed, serverZone) {
    const read = readScheduleOption(typed, serverZone, settings.schedule);
    if ('refusal' in read) return read;
    const { setting: schedule, timeZone } = read.value;
    const needsMotion = !isCalendar(schedule);
    return { value: { settings: { ...settings, schedule }, timeZone, needsMotion } };
  },
  describeSchedule: ({ schedule }) => describeSchedule(schedule),
  dailyTime: ({ schedule }) => (isCalendar(schedule) ? schedule : null),
  turnLength: ({ settings: { schedule } }) =>
    schedule.kind === 'manual' ? null : normalTurn(schedule),
  endOfNextTurn({ dawnAt, settings, nextSchedule }) {
    const schedule = nextSchedule ?? settings.schedule;
    return dawnAt === null || schedule.kind === 'manual' ? null : dawnAfter(schedule, dawnAt);
  },
  describeClock,
  lastHandedIn: ({ me, turn }) => (me?.card ? turn : (me?.handedInOn ?? 0)),
  offersHandOver: ({ me, villagers }) =>
    me !== null &&
    me.idle >= HAND_OVER_AFTER &&
    isLiving(at(villagers, me.seat)) &&
    (me.card === null || isBlank(me.card)),
};
