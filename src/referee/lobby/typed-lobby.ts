import type { Field } from '../../engine/contract/fields.ts';
import type { AnyGame } from '../../engine/contract/game.ts';
import {
  asFields,
  readSettings,
  type TypedValues,
  ZONE_OPTION,
} from '../../engine/contract/options.ts';
import { zoneReadings } from '../../engine/time/zones/zone-readings.ts';
import { languageOfCode } from '../../engine/words/languages.ts';
import { type Context, type Decision, decision } from '../table/action.ts';
import { pendingAction } from '../table/ask.ts';
import { LANGUAGE } from '../table/languages.ts';
import { gameOfKind, serverZoneOf } from '../table/lookup.ts';
import { neverOffered, type Press } from '../table/press.ts';
import { Refusal, type Request } from '../table/request.ts';
import { requireRoomForLobby } from './new-lobby.ts';
import { openLobby } from './open-lobby.ts';
import { requirePlayable } from './settings/playable.ts';
import { readTitle, TITLE } from './settings/title.ts';
import { readStart, STARTS, whichNight } from './start-day.ts';
import { askForZone, askForZoneAgain } from './zone-question.ts';

export function playFields({ firstPlayer, season, options }: AnyGame): Field[] {
  return [
    TITLE,
    LANGUAGE,
    ...(season ? [STARTS] : []),
    ...(firstPlayer ? [firstPlayer] : []),
    ...Object.values(options).flatMap((option) => option.fields),
  ];
}

/** Opens the lobby that somebody has asked for. `values` are by `playFields`, with a person as their id. */
export function openTypedLobby(
  context: Context,
  request: Request,
  game: AnyGame,
  values: TypedValues,
): Decision {
  const typed = asFields(values);
  const typedTitle = typed.string(TITLE.name);
  const title = typedTitle === null ? null : readTitle(typedTitle);
  const read = readSettings(game.options, typed, serverZoneOf(context, request));
  // Whatever else is wrong is said before the question, and any zone will do to find it.
  const checked =
    'refusal' in read && read.lacksZone ? readSettings(game.options, typed, 'UTC') : read;
  if ('refusal' in checked) throw new Refusal(checked.refusal);
  requirePlayable(game, checked.value.settings);
  if ('refusal' in read) {
    requireRoomForLobby(context, request, { kind: game.id });
    return askForZone(context, request, game, values);
  }
  const { settings, timeZone = null } = read.value;
  const time = game.season?.dailyTime(settings) ?? null;
  const day = typed.string(STARTS.name);
  const startsAt = day === null ? null : readStart(day, time, context.now);
  const firstPlayerId = game.firstPlayer ? typed.string(game.firstPlayer.name) : null;
  const language = languageOfCode(typed.string(LANGUAGE.name));
  const plan = {
    kind: game.id,
    settings,
    title,
    language,
    lobby: { firstPlayerId, startsAt, timeZone },
  };
  return openLobby(context, request, plan, () => whichNight(startsAt, time));
}

/** A pick from the zone question's menu, or the city from its form. */
export function answerZone(
  context: Context,
  request: Request,
  { args: [questionId = ''], values, text }: Press,
): Decision {
  const pending = pendingAction(context, request, questionId);
  const answer = text ?? values[0];
  if (pending.name !== 'open-lobby' || answer === undefined) throw neverOffered();
  const game = gameOfKind(context, pending.kind);
  const readings = zoneReadings(answer);
  const [only, another] = readings;
  if (!only || another) return decision(askForZoneAgain(game, questionId, answer, readings));

  const typed = { ...pending.values, [ZONE_OPTION]: only.zone };
  const { reply, effects } = openTypedLobby(context, request, game, typed);
  return decision(reply, ...effects, { type: 'remove-confirmation', id: questionId });
}
