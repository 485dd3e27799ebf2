import { type Command, slashCommand } from '../src/discord/slash/command.ts';
import { inOwnGame } from '../src/referee/cards/own-games.ts';
import { status } from '../src/referee/cards/status.ts';

export const statusCommand: Command = {
  definition: slashCommand('status', 'See how the game is going, privately'),
  run: (context, { request }) => inOwnGame(context, request, 'status', status),
};
