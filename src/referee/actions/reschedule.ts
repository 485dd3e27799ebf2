import { isDeepStrictEqual } from 'node:util';
import type { TypedFields } from '../../engine/options.ts';
import type { Rescheduling, Season } from '../../engine/season.ts';
import type { Context, Decision } from '../action.ts';
import { needsMotion, requireHost } from '../authority.ts';
import { change } from '../draft.ts';
import { applySchedule } from '../hosting-acts.ts';
import { gameIn, serverZoneOf } from '../lookup.ts';
import { countRepeat } from '../repeats.ts';
import { Refusal, type Request } from '../request.ts';
import { queueDms, UPDATE_DELAY } from '../run-rules.ts';
import { describeStart } from '../screens/lobby.ts';
import { movedStart, readStart, STARTS } from '../start-day.ts';
import { requireStatus, standingOf, type Table } from '../table.ts';
import { propose } from './motions.ts';

function seasonOf({ game }: Table): Season<unknown, unknown> {
  if (!game.season) throw new Refusal(`\`/host reschedule\` is not part of ${game.title}.`);
  return game.season;
}

export function reschedule(context: Context, request: Request, typed: TypedFields): Decision {
  const table = context.current(gameIn(context, request));
  const { status, details } = table;
  requireHost(table, request);
  requireStatus(table, 'lobby', 'running');
  const season = seasonOf(table);
  const read = season.reschedule(details.settings, typed, serverZoneOf(context, request));
  if ('refusal' in read) throw new Refusal(read.refusal);
  const { settings, timeZone } = read.value;
  const startsAt = startAfter(table, read.value, typed.string(STARTS.name), context.now);
  const schedule = season.describeSchedule(settings);
  if (isDeepStrictEqual(settings, details.settings) && startsAt === details.startsAt) {
    throw new Refusal(
      `That is how it stands already. ${schedule}. Give the options that should change.`,
    );
  }

  return change(context, table, { action: 'reschedule', request }, (draft) => {
    if (needsMotion(table, request) && (read.value.needsMotion || standingOf(table).isPutOff)) {
      return propose(context, draft, request, { name: 'reschedule', settings });
    }
    countRepeat(context, draft, request, { act: 'reschedule' });
    const news = `has changed the schedule. ${schedule}.`;
    if (status === 'lobby') {
      draft.updateDetails({ settings, startsAt, timeZone: timeZone ?? details.timeZone });
      draft.announceAct(request.person, `${news} ${describeStart(draft.table)}`);
      queueDms(draft, 'update', [...details.players.keys()], draft.now + UPDATE_DELAY);
    } else {
      draft.announceAct(request.person, news);
      applySchedule(draft, settings);
    }
    return { text: 'Done, and the table has been told.' };
  });
}

function startAfter(
  table: Table,
  { settings }: Rescheduling<unknown>,
  typedDay: string | null,
  now: number,
): number | null {
  const { startsAt, settings: before } = table.details;
  const { dailyTime } = seasonOf(table);
  if (typedDay === null) {
    return startsAt && movedStart(startsAt, dailyTime(before), dailyTime(settings), now);
  }
  if (table.status !== 'lobby') throw new Refusal('The game has started. Leave `starts` out.');
  return readStart(typedDay, dailyTime(settings), now);
}
