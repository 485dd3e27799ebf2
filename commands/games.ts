import { type Command, slashCommand } from '../src/discord/slash/command.ts';
import { say } from '../src/engine/words/say.ts';
import { openGames } from '../src/referee/cards/open-games.ts';
import { decision } from '../src/referee/table/action.ts';

export function gamesCommand(): Command {
  return {
    definition: slashCommand('games', say('command-games')),
    run: (context, { request }) => decision(openGames(context, request)),
  };
}
