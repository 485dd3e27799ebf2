import { type Command, slashCommand } from '../src/discord/slash/command.ts';
import { say } from '../src/engine/words/say.ts';
import { inOwnGame } from '../src/referee/cards/own-games.ts';
import { status } from '../src/referee/cards/status.ts';

export function statusCommand(): Command {
  return {
    definition: slashCommand('status', say('command-status')),
    run: (context, { request }) => inOwnGame(context, request, 'status', status),
  };
}
