import {
  type Option,
  type Read,
  type TypedFields,
  ZONE_OPTION,
} from '../../../engine/contract/options.ts';
import { START_OPTION } from '../../../engine/contract/season.ts';
import { sentences } from '../../../engine/text/text.ts';
import { splitDayAndTime } from '../../../engine/time/days/day-and-time.ts';
import { twelveHourTime } from '../../../engine/time/days/time-of-day.ts';
import { suggestZones } from '../../../engine/time/zones/zone-suggestions.ts';
import { say } from '../../../engine/words/say.ts';
import { describeSchedule } from '../wording/schedule.ts';
import { isCalendar, type Schedule, scheduleSchema, TURN_MINUTES } from './schedule.ts';
import { type DawnTime, readDawnTime, readStartTime } from './time-input.ts';

const USUAL_KIND = 'weekdays';
const USUAL_TIME = '18:00';

export const scheduleOption: Option<Schedule> = {
  fields: [
    {
      type: 'choice',
      name: 'schedule',
      label: () => say('village-schedule-label'),
      help: () => say('village-schedule-help'),
      values: ['weekdays', 'daily', 'minutes', 'manual'],
      nameOf: (value) => say(`village-choice-${value as Schedule['kind']}`),
      leftOut: () => say(`village-choice-${USUAL_KIND}`),
    },
    {
      type: 'text',
      name: 'time',
      label: () => say('village-time-label'),
      help: () => say('village-time-help'),
      maxLength: 40,
      leftOut: () => USUAL_TIME,
    },
    {
      type: 'text',
      name: ZONE_OPTION,
      label: () => say('village-timezone-label'),
      help: () => say('village-timezone-help'),
      maxLength: 100,
      suggest: suggestZones,
    },
    {
      type: 'integer',
      name: 'minutes',
      label: () => say('village-minutes-label'),
      help: () => say('village-minutes-help'),
      ...TURN_MINUTES,
    },
  ],
  schema: scheduleSchema,
  read: (typed, serverZone) => readScheduleOption(typed, serverZone),
  line: describeSchedule,
  // A simulation needs a schedule on which dawn comes by itself, and `minutes` needs no time zone.
  simulated: { always: { kind: 'minutes', minutes: 60 } },
};

/** What was left out is taken from the schedule `inForce`, if there is one. */
export function readScheduleOption(
  typed: TypedFields,
  serverZone: string | null,
  inForce?: Schedule,
): Read<{ readonly setting: Schedule; readonly timeZone?: string }> {
  const calendar = inForce && isCalendar(inForce) ? inForce : undefined;
  const [time, zone] = [typed.string('time'), typed.string(ZONE_OPTION)];
  const inStarts = splitDayAndTime(typed.string(START_OPTION) ?? '').time;
  const dawn = inStarts
    ? readStartTime(inStarts, time, zone)
    : readDawnTime(time ?? (calendar ? twelveHourTime(calendar) : USUAL_TIME), zone);
  if ('refusal' in dawn) return dawn;
  const schedule = readSchedule(typed, dawn.value, calendar?.zone ?? serverZone, inForce);
  if ('refusal' in schedule) return schedule;
  return { value: { setting: schedule.value, timeZone: dawn.value.zone } };
}

/** An option that the schedule would ignore is refused, since the host must have meant another schedule. */
function readSchedule(
  typed: TypedFields,
  dawn: DawnTime,
  knownZone: string | null,
  inForce?: Schedule,
): Read<Schedule> {
  const minutes = typed.integer('minutes');
  const kind =
    typed.string('schedule') ?? (minutes === null ? (inForce?.kind ?? USUAL_KIND) : 'minutes');
  if (minutes !== null && kind !== 'minutes') {
    return {
      refusal: say('village-minutes-need-schedule'),
    };
  }
  if (kind === 'weekdays' || kind === 'daily') {
    const zone = dawn.zone ?? knownZone;
    if (zone !== null) return { value: { kind, zone, hour: dawn.hour, minute: dawn.minute } };
    return {
      refusal: sentences(say('village-need-zone'), say('village-how-to-give-a-zone')),
      lacksZone: true,
    };
  }
  if (typed.string('time') !== null) {
    return {
      refusal: say('village-time-needs-schedule'),
    };
  }
  if (kind === 'manual') return { value: { kind } };
  if (minutes !== null) return { value: { kind: 'minutes', minutes } };
  if (inForce?.kind === 'minutes') return { value: inForce };
  return { refusal: say('village-need-minutes') };
}
