import { isDeepStrictEqual } from 'node:util';
import type { TypedFields } from '../../engine/contract/options.ts';
import type { Rescheduling, Season } from '../../engine/contract/season.ts';
import { lines } from '../../engine/text/text.ts';
import { say } from '../../engine/words/say.ts';
import { describeStart } from '../lobby/screen.ts';
import { movedStart, readStart, STARTS, whichNight } from '../lobby/start-day.ts';
import { previewSchedule } from '../motions/screens.ts';
import { type Context, change, type Decision } from '../table/action.ts';
import { ask } from '../table/ask.ts';
import { requireHostOrPlayer } from '../table/authority.ts';
import { serverZoneOf } from '../table/lookup.ts';
import type { PendingAction } from '../table/pending-actions.ts';
import { Refusal, type Request } from '../table/request.ts';
import { boldNameAt, requireStatus, type Table, withFeature } from '../table/table.ts';
import { doOrAsk, motionWarning } from './do-or-ask.ts';

function seasonOf({ game }: Table): Season<unknown, unknown> {
  if (!game.season)
    throw new Refusal(say('not-part-of', { command: '/host reschedule', game: game.title() }));
  return game.season;
}

export function askToReschedule(
  context: Context,
  request: Request,
  gameId: string,
  typed: TypedFields,
): Decision {
  const table = context.current(gameId);
  const { status, details } = table;
  requireHostOrPlayer(table, request);
  requireStatus(table, 'lobby', 'running');
  const season = seasonOf(table);
  const read = season.reschedule(details.settings, typed, serverZoneOf(context, request));
  if ('refusal' in read) throw new Refusal(read.refusal);
  const { settings, timeZone } = read.value;
  const startsAt = startAfter(table, read.value, typed.string(STARTS.name), context.now);
  const schedule = season.describeSchedule(settings);
  if (isDeepStrictEqual(settings, details.settings) && startsAt === details.lobby.startsAt) {
    throw new Refusal(lines(say('same-schedule'), schedule));
  }

  const act = { name: 'reschedule', settings, startsAt, timeZone } as const;
  const isLobby = status === 'lobby';
  const question = lines(
    say('reschedule-question'),
    previewSchedule(table, act, context.now),
    isLobby && describeStart(withFeature(table, 'lobby', { startsAt })),
    whichNight(startsAt, season.dailyTime(settings)),
    motionWarning(table, request, act),
  );
  return ask(context, request, { ...act, gameId, isLobby }, question);
}

export function reschedule(
  context: Context,
  request: Request,
  { gameId, isLobby, ...act }: PendingAction & { name: 'reschedule' },
): Decision {
  return change(context, context.current(gameId), { action: 'reschedule', request }, (draft) => {
    const { table, now } = draft;
    requireHostOrPlayer(table, request);
    requireStatus(table, isLobby ? 'lobby' : 'running');
    if (act.startsAt && act.startsAt <= now) throw new Refusal(say('start-has-passed'));
    const season = seasonOf(table);
    const settings = season.withScheduleOf(table.details.settings, act.settings);
    return doOrAsk(context, draft, request, act, {
      news: () =>
        lines(
          say('rescheduled', { name: boldNameAt(table, request.person) }),
          season.describeSchedule(settings),
        ),
      repeat: { act: 'reschedule' },
    });
  });
}

function startAfter(
  table: Table,
  { settings }: Rescheduling<unknown>,
  typedDay: string | null,
  now: number,
): number | null {
  const { startsAt } = table.details.lobby;
  const { settings: before } = table.details;
  const { dailyTime } = seasonOf(table);
  if (typedDay === null) {
    return startsAt && movedStart(startsAt, dailyTime(before), dailyTime(settings), now);
  }
  if (table.status !== 'lobby') throw new Refusal(say('starts-after-start'));
  return readStart(typedDay, dailyTime(settings), now);
}
