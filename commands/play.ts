import { type Command, slashCommand } from '../src/discord/command.ts';
import { openLobby } from '../src/referee/actions/lobby.ts';
import { Refusal } from '../src/referee/request.ts';
import { afterHoursOptions } from './play/after-hours.ts';
import type { GameOptions } from './play/game-options.ts';
import { missionVoteOptions } from './play/mission-vote.ts';
import { villageOptions } from './play/village.ts';

const GAMES: readonly GameOptions[] = [missionVoteOptions, villageOptions, afterHoursOptions];

const definition = slashCommand('play', 'Open a lobby in this channel');
for (const options of GAMES) {
  definition.addSubcommand((subcommand) => options.define(subcommand.setName(options.game.id)));
}

function optionsOf(subcommand: string | null): GameOptions {
  const options = GAMES.find(({ game }) => game.id === subcommand);
  if (!options) throw new Refusal('I do not know that game. Type `/play` to see those that I do.');
  return options;
}

export const playCommand: Command = {
  definition,
  run(context, call) {
    const { game, read } = optionsOf(call.subcommand);
    return openLobby(context, call.request, { kind: game.id, ...read(call, context) });
  },
  suggest: (_, { subcommand, typed }) => optionsOf(subcommand).suggest?.(typed) ?? [],
};
