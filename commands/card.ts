import { type Command, slashCommand } from '../src/discord/command.ts';
import { openCard } from '../src/referee/actions/moves.ts';
import { inOwnGame } from '../src/referee/actions/own-games.ts';

export const cardCommand: Command = {
  definition: slashCommand('card', 'See your secret card, privately', { inDms: true }),
  run: (context, { request }) => inOwnGame(context, request, 'card', openCard),
};
