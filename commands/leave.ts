import { type Command, slashCommand } from '../src/discord/slash/command.ts';
import { askToLeave } from '../src/referee/seating/leave.ts';

export const leaveCommand: Command = {
  definition: slashCommand('leave', 'Leave the game in this channel'),
  run: (context, { request }) => askToLeave(context, request),
};
