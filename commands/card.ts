import { type Command, slashCommand } from '../src/discord/command.ts';
import { openCard } from '../src/referee/actions/moves.ts';
import { gameIn } from '../src/referee/lookup.ts';

export const cardCommand: Command = {
  definition: slashCommand('card', 'See your secret card, privately'),
  run: (context, { request }) => openCard(context, request, gameIn(context, request)),
};
