import { type Command, slashCommand } from '../src/discord/slash/command.ts';
import { say } from '../src/engine/words/say.ts';
import { askToLeave } from '../src/referee/seating/leave.ts';

export function leaveCommand(): Command {
  return {
    definition: slashCommand('leave', say('command-leave')),
    run: (context, { request }) => askToLeave(context, request),
  };
}
