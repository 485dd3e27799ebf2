import { type Command, slashCommand } from '../src/discord/command.ts';
import { openCard } from '../src/referee/actions/moves.ts';

export const cardCommand: Command = {
  definition: slashCommand('card', 'See your secret card, privately'),
  run: (referee, { request }) => openCard(referee, request, referee.gameIn(request)),
};
