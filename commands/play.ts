import { type Command, slashCommand } from '../src/discord/slash/command.ts';
import { addFields, suggestFor, typedValues } from '../src/discord/slash/fields.ts';
import type { AnyGame } from '../src/engine/contract/game.ts';
import { readSettings } from '../src/engine/contract/options.ts';
import { say } from '../src/engine/words/say.ts';
import { STARTS } from '../src/referee/lobby/start-day.ts';
import { openTypedLobby, playFields } from '../src/referee/lobby/typed-lobby.ts';
import { gameOfKind, serverZoneOf } from '../src/referee/table/lookup.ts';
import { suggestStart } from './start-day.ts';

export function playCommand(games: readonly AnyGame[]): Command {
  const definition = slashCommand('play', say('command-play'));
  for (const game of games) {
    definition.addSubcommand((sub) =>
      addFields(sub.setName(game.id).setDescription(game.wording.summary()), playFields(game)),
    );
  }
  return {
    definition,
    run(context, { request, subcommand, options }) {
      const game = gameOfKind(context, subcommand);
      return openTypedLobby(context, request, game, typedValues(options, playFields(game)));
    },
    suggest(context, call) {
      const game = gameOfKind(context, call.subcommand);
      if (call.focused !== STARTS.name) return suggestFor(context, call, playFields(game));
      const read = readSettings(game.options, call.options, serverZoneOf(context, call.request));
      return suggestStart(context, call, game.season, read);
    },
  };
}
