import { SlashCommandBuilder } from '@discordjs/builders';
import {
  ApplicationCommandOptionType,
  ApplicationIntegrationType,
  InteractionContextType,
} from 'discord.js';
import type { Suggestion } from '../../engine/contract/fields.ts';
import { search } from '../../engine/text/search.ts';
import { cleanText } from '../../engine/text/text.ts';
import type { Context, Decision } from '../../referee/table/action.ts';
import type { Invocation } from '../interactions/incoming.ts';

export interface Command {
  readonly definition: Pick<SlashCommandBuilder, 'name' | 'toJSON'>;
  /** The answer is always private. */
  run(context: Context, call: Invocation): Decision;
  suggest?(context: Context, call: Invocation): Suggestion[];
}

export function slashCommand(
  name: string,
  description: string,
  { inDms = false } = {},
): SlashCommandBuilder {
  const { Guild, BotDM } = InteractionContextType;
  return new SlashCommandBuilder()
    .setName(name)
    .setDescription(description)
    .setContexts(inDms ? [Guild, BotDM] : [Guild])
    .setIntegrationTypes(ApplicationIntegrationType.GuildInstall);
}

/** A call that names none of them is for another program's command of the same name. */
export function hasSubcommands({ definition }: Command): boolean {
  const { options = [] } = definition.toJSON();
  return options.some(({ type }) => type === ApplicationCommandOptionType.Subcommand);
}

/** Choices whose names are their values. */
export function choicesOf(...values: string[]): Suggestion[] {
  return values.map((value) => ({ name: value, value }));
}

/** Best match first. */
export function matching(suggestions: readonly Suggestion[], typed: string): Suggestion[] {
  return search(suggestions, cleanText(typed)).map(({ item }) => item);
}
