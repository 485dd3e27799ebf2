import { type Command, slashCommand } from '../src/discord/command.ts';
import { inOwnGame } from '../src/referee/actions/own-games.ts';
import { status } from '../src/referee/actions/status.ts';

export const statusCommand: Command = {
  definition: slashCommand('status', 'See where the game stands, privately'),
  run: (context, { request }) => inOwnGame(context, request, 'status', status),
};
