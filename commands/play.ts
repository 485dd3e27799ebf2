import type { Options } from '../src/discord/interactions/incoming.ts';
import { type Command, slashCommand } from '../src/discord/slash/command.ts';
import { addFields, suggestFor } from '../src/discord/slash/fields.ts';
import type { Field, TextField } from '../src/engine/contract/fields.ts';
import type { AnyGame } from '../src/engine/contract/game.ts';
import { readSettings } from '../src/engine/contract/options.ts';
import { hasMention } from '../src/engine/text/app-markup.ts';
import { cleanText, lines } from '../src/engine/text/text.ts';
import { openLobby } from '../src/referee/lobby/open-lobby.ts';
import { readStart, STARTS, whichNight } from '../src/referee/lobby/start-day.ts';
import { mapReply } from '../src/referee/table/action.ts';
import { gameOfKind, serverZoneOf } from '../src/referee/table/lookup.ts';
import { Refusal } from '../src/referee/table/request.ts';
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
  const definition = slashCommand('play', 'Open a new game in this channel');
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
      const title = game.season ? options.string(TITLE.name) : null;
      const day = game.season ? options.string(STARTS.name) : null;
      const { settings, timeZone = null } = read.value;
      const named = title === null ? null : readTitle(title);
      const startsAt = day === null ? null : readStart(day, time, context.now);
      const plan = {
        kind: game.id,
        settings,
        title: named,
        lobby: { firstPlayerId, startsAt, timeZone },
      };
      return mapReply(openLobby(context, request, plan), (reply) => ({
        ...reply,
        text: lines(reply.text, whichNight(startsAt, time)),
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
