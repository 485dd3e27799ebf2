import { type Command, slashCommand } from '../src/discord/slash/command.ts';
import { openGames } from '../src/referee/cards/open-games.ts';
import { decision } from '../src/referee/table/action.ts';

export const gamesCommand: Command = {
  definition: slashCommand('games', "List this server's open games"),
  run: (context, { request }) => decision(openGames(context, request)),
};
