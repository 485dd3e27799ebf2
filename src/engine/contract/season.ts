import type { TimeOfDay } from '../time/days/time-of-day.ts';
import type { Field } from './fields.ts';
import type { Read, TypedFields } from './options.ts';
import type { TableInfo } from './table-info.ts';

/** The option that names the day of the deal. A time in it is for the game's schedule to read. */
export const START_OPTION = 'starts';

export interface DailyTime extends TimeOfDay {
  readonly zone: string;
}

export interface Rescheduling<Settings> {
  readonly settings: Settings;
  /** The zone that was typed, which becomes the server's. */
  readonly timeZone?: string;
}

/**
 * What a game that is played over weeks declares. With it come a title, a day on which it deals
 * itself, `/host reschedule`, `Story so far`, and the result by DM. Its step has to be its turn.
 */
export interface Season<Settings, View> {
  /** The options of `/host reschedule`. */
  readonly scheduleFields: readonly Field[];
  /** What was left out stays as it is. A running game then gets a `reschedule` input. */
  reschedule(
    settings: Settings,
    typed: TypedFields,
    serverZone: string | null,
  ): Read<Rescheduling<Settings>>;
  /** The settings with the schedule of `other`, and nothing else of those. */
  withScheduleOf(settings: Settings, other: unknown): Settings;
  describeSchedule(settings: Settings): string;
  /** When its turns end, and so when it starts, or `null` if they keep to no time of day. */
  dailyTime(settings: Settings): DailyTime | null;
  /** Of a normal turn, or `null` if a person ends each. */
  turnLength(publicView: View): number | null;
  /** When the time of a motion that is made now would be up. */
  motionEnd(publicView: View, now: number): number;
  /** When the turn ends, for the DM of `Change.updates`. */
  describeClock(publicView: View, info: TableInfo): string;
  /** The last turn before this one in which the viewer handed in, or 0. They have read what came before it. */
  lastHandedIn(view: View): number;
  /** Whether the viewer's card offers to hand the seat over. It must not depend on a role. */
  offersHandOver(view: View): boolean;
}
