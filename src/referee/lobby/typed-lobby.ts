import type { Field, TextField } from '../../engine/contract/fields.ts';
import type { AnyGame } from '../../engine/contract/game.ts';
import {
  asFields,
  readSettings,
  type TypedValues,
  ZONE_OPTION,
} from '../../engine/contract/options.ts';
import { hasMention } from '../../engine/text/app-markup.ts';
import { cleanText, lines } from '../../engine/text/text.ts';
import { zoneReadings } from '../../engine/time/zones/zone-readings.ts';
import { type Context, type Decision, decision, mapReply } from '../table/action.ts';
import { pendingAction } from '../table/ask.ts';
import { gameOfKind, serverZoneOf } from '../table/lookup.ts';
import { neverOffered, type Press } from '../table/press.ts';
import { Refusal, type Request } from '../table/request.ts';
import { requireRoomForLobby } from './new-lobby.ts';
import { openLobby } from './open-lobby.ts';
import { readStart, STARTS, whichNight } from './start-day.ts';
import { askForZone, askForZoneAgain } from './zone-question.ts';

const LONGEST_TITLE = 40;
/** In UTF-16 units, of which a button's label takes 80. */
const ROOM_FOR_TITLE = 70;

const TITLE: TextField = {
  type: 'text',
  name: 'title',
  help: 'What to call this game, such as Winter League',
  // The app counts the whole code of a server's emoji, which is some 20 longer than its name.
  maxLength: 200,
};

export function playFields({ firstPlayer, season, options }: AnyGame): Field[] {
  return [
    ...(season ? [TITLE, STARTS] : []),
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
  if ('refusal' in read) {
    if (!read.lacksZone) throw new Refusal(read.refusal);
    requireRoomForLobby(context, request, { kind: game.id });
    return askForZone(context, request, game, values);
  }
  const { settings, timeZone = null } = read.value;
  const time = game.season?.dailyTime(settings) ?? null;
  const day = typed.string(STARTS.name);
  const startsAt = day === null ? null : readStart(day, time, context.now);
  const firstPlayerId = game.firstPlayer ? typed.string(game.firstPlayer.name) : null;
  const plan = { kind: game.id, settings, title, lobby: { firstPlayerId, startsAt, timeZone } };
  return mapReply(openLobby(context, request, plan), (reply) => ({
    ...reply,
    text: lines(reply.text, whichNight(startsAt, time)),
  }));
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

function readTitle(typed: string): string {
  if (hasMention(typed))
    throw new Refusal(
      'A `title` cannot mention a person, a role or a channel. Type the name without its @ or #.',
    );
  const title = cleanText(typed);
  if (title === '')
    throw new Refusal(
      'There is nothing visible in that `title`. Type a few words, or leave it out.',
    );
  if (title.length > ROOM_FOR_TITLE || [...title].length > LONGEST_TITLE)
    throw new Refusal(`That \`title\` is too long. Keep it within ${LONGEST_TITLE} characters.`);
  return title;
}
