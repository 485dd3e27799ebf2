import { type Command, slashCommand } from '../src/discord/slash/command.ts';
import { say } from '../src/engine/words/say.ts';
import { history } from '../src/referee/records/history.ts';
import { decision } from '../src/referee/table/action.ts';

export function historyCommand(): Command {
  return {
    definition: slashCommand('history', say('command-history')),
    run: (context, { request }) => decision(history(context, request)),
  };
}
