import type { Invocation } from '../src/discord/incoming.ts';
import type { Suggestion } from '../src/engine/fields.ts';
import type { DailyTime } from '../src/engine/season.ts';
import type { Context } from '../src/referee/action.ts';
import { serverZoneOf } from '../src/referee/lookup.ts';
import { suggestDays } from '../src/referee/start-day.ts';

/** While the options typed so far give no time of day, today is offered until its last minute. */
export function suggestStart(
  context: Context,
  call: Invocation,
  time?: DailyTime | null,
): Suggestion[] {
  const zone = serverZoneOf(context, call.request) ?? 'UTC';
  return suggestDays(call.typed, time ?? { zone, hour: 23, minute: 59 }, context.now);
}
