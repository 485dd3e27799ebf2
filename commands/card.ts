import { type Command, slashCommand } from '../src/discord/slash/command.ts';
import { openCard } from '../src/referee/cards/moves.ts';
import { inOwnGame } from '../src/referee/cards/own-games.ts';

export const cardCommand: Command = {
  definition: slashCommand('card', 'See your secret card, privately', { inDms: true }),
  run: (context, { request }) => inOwnGame(context, request, 'card', openCard),
};
