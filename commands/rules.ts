import { type Command, choicesOf, slashCommand } from '../src/discord/slash/command.ts';
import type { AnyGame } from '../src/engine/contract/game.ts';
import { say } from '../src/engine/words/say.ts';
import { findTopics, rules } from '../src/referee/cards/rules.ts';
import { topicLabel } from '../src/referee/cards/topics.ts';
import { decision } from '../src/referee/table/action.ts';

export function rulesCommand(games: readonly AnyGame[]): Command {
  return {
    definition: slashCommand('rules', say('command-rules'), { inDms: true })
      .addStringOption((option) =>
        option
          .setName('game')
          .setDescription(say('option-rules-game'))
          .addChoices(games.map(({ id, title }) => ({ name: title(), value: id }))),
      )
      .addStringOption((option) =>
        option
          .setName('topic')
          .setDescription(say('option-rules-topic'))
          .setMaxLength(100)
          .setAutocomplete(true),
      ),

    run: (context, { request, options }) =>
      decision(rules(context, request, options.string('game'), options.string('topic'))),

    suggest: (context, { request, options, typed }) =>
      choicesOf(...findTopics(context, request, options.string('game'), typed).map(topicLabel)),
  };
}
