import { type Command, slashCommand } from '../src/discord/command.ts';
import { addFields, suggestFor } from '../src/discord/fields.ts';
import type { Options } from '../src/discord/incoming.ts';
import { hasMention } from '../src/engine/app-markup.ts';
import type { Field, TextField } from '../src/engine/fields.ts';
import type { AnyGame } from '../src/engine/game.ts';
import { readSettings } from '../src/engine/options.ts';
import type { DailyTime } from '../src/engine/season.ts';
import { cleanText, lines } from '../src/engine/text.ts';
import { type Context, mapReply } from '../src/referee/action.ts';
import { openLobby } from '../src/referee/actions/open-lobby.ts';
import { gameOfKind, serverZoneOf } from '../src/referee/lookup.ts';
import type { LobbyPlan } from '../src/referee/new-lobby.ts';
import { Refusal } from '../src/referee/request.ts';
import { readStart, STARTS, whichNight } from '../src/referee/start-day.ts';
import { suggestStart } from './start-day.ts';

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

export function playCommand(games: readonly AnyGame[]): Command {
  const definition = slashCommand('play', 'Open a lobby in this channel');
  for (const game of games) {
    definition.addSubcommand((sub) =>
      addFields(sub.setName(game.id).setDescription(game.wording.summary), playFields(game)),
    );
  }
  return {
    definition,
    run(context, { request, subcommand, options }) {
      const game = gameOfKind(context, subcommand);
      const firstPlayerId = readFirstPlayer(game, options);
      const read = readSettings(game.options, options, serverZoneOf(context, request));
      if ('refusal' in read) throw new Refusal(read.refusal);
      const time = game.season?.dailyTime(read.value.settings) ?? null;
      const signUp = game.season ? readSignUp(context, time, options) : {};
      const plan = { kind: game.id, firstPlayerId, ...signUp, ...read.value };
      return mapReply(openLobby(context, request, plan), (reply) => ({
        ...reply,
        text: lines(reply.text, whichNight(signUp.startsAt ?? null, time)),
      }));
    },
    suggest(context, call) {
      const game = gameOfKind(context, call.subcommand);
      if (call.focused !== STARTS.name) return suggestFor(context, call, playFields(game));
      const read = readSettings(game.options, call.options, serverZoneOf(context, call.request));
      return suggestStart(context, call, game.season, read);
    },
  };
}

function readSignUp(
  { now }: Context,
  time: DailyTime | null,
  options: Options,
): Partial<LobbyPlan> {
  const [title, day] = [options.string(TITLE.name), options.string(STARTS.name)];
  return {
    title: title === null ? null : readTitle(title),
    startsAt: day === null ? null : readStart(day, time, now),
  };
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

function readFirstPlayer({ firstPlayer }: AnyGame, options: Options): string | null {
  if (!firstPlayer) return null;
  const person = options.person(firstPlayer.name);
  if (person?.isBot) throw new Refusal(`\`${firstPlayer.name}\` has to be a person who will play.`);
  return person?.id ?? null;
}
