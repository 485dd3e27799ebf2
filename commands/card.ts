import { type Command, slashCommand } from '../src/discord/slash/command.ts';
import { say } from '../src/engine/words/say.ts';
import { openCard } from '../src/referee/cards/moves.ts';
import { inOwnGame } from '../src/referee/cards/own-games.ts';

export function cardCommand(): Command {
  return {
    definition: slashCommand('card', say('command-card'), { inDms: true }),
    run: (context, { request }) => inOwnGame(context, request, 'card', openCard),
  };
}
