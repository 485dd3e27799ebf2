import { type Command, slashCommand } from '../src/discord/command.ts';
import { goAway } from '../src/referee/actions/orders.ts';

export const awayCommand: Command = {
  definition: slashCommand(
    'away',
    'Tell The Village that you will miss some turns',
  ).addIntegerOption((option) =>
    option
      .setName('turns')
      .setDescription('How many turns, counting this one; 0 if you are back')
      .setMinValue(0)
      .setRequired(true),
  ),
  run: (context, { request, options }) => goAway(context, request, options.integer('turns') ?? 0),
};
