import { type Command, slashCommand } from '../src/discord/command.ts';
import { decision } from '../src/referee/action.ts';
import { openGames } from '../src/referee/actions/open-games.ts';

export const gamesCommand: Command = {
  definition: slashCommand('games', "List this server's open games"),
  run: (context, { request }) => decision(openGames(context, request)),
};
