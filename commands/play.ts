import { type Command, slashCommand } from '../src/discord/command.ts';
import { addFields, suggestFor } from '../src/discord/fields.ts';
import type { Options } from '../src/discord/incoming.ts';
import type { Field } from '../src/engine/fields.ts';
import type { AnyGame } from '../src/engine/game.ts';
import { readSettings } from '../src/engine/options.ts';
import { openLobby } from '../src/referee/actions/lobby.ts';
import { gameOfKind } from '../src/referee/lookup.ts';
import { guildOf, Refusal } from '../src/referee/request.ts';

export function playFields({ firstPlayer, options }: AnyGame): Field[] {
  const fields = Object.values(options).flatMap((option) => option.fields);
  return firstPlayer ? [firstPlayer, ...fields] : fields;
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
      const serverZone = context.stored.guilds.get(guildOf(request))?.timeZone ?? null;
      const read = readSettings(game.options, options, serverZone);
      if ('refusal' in read) throw new Refusal(read.refusal);
      return openLobby(context, request, { kind: game.id, firstPlayerId, ...read.value });
    },
    suggest: (context, call) =>
      suggestFor(context, call, playFields(gameOfKind(context, call.subcommand))),
  };
}

function readFirstPlayer({ firstPlayer }: AnyGame, options: Options): string | undefined {
  if (!firstPlayer) return undefined;
  const person = options.person(firstPlayer.name);
  if (person?.isBot) throw new Refusal(`\`${firstPlayer.name}\` has to be a person who will play.`);
  return person?.id;
}
