import type {
  ApplicationCommandOptionBase,
  SlashCommandBuilder,
  SlashCommandSubcommandBuilder,
} from '@discordjs/builders';
import { type Field, fieldHelp, type Suggestion } from '../../engine/contract/fields.ts';
import type { TypedValues } from '../../engine/contract/options.ts';
import { say } from '../../engine/words/say.ts';
import type { Context } from '../../referee/table/action.ts';
import { isImpartialModerator } from '../../referee/table/authority.ts';
import { peekIn } from '../../referee/table/lookup.ts';
import { Refusal } from '../../referee/table/request.ts';
import type { Invocation, Options } from '../interactions/incoming.ts';
import { choicesOf, matching } from './command.ts';

const LONGEST_NAME = 100;

/** Makes a slash option of each field. Discord wants the required ones first. */
export function addFields<Builder extends SlashCommandBuilder | SlashCommandSubcommandBuilder>(
  builder: Builder,
  fields: readonly Field[],
): Builder {
  const requiredFirst = fields.toSorted((a, b) => Number(!a.required) - Number(!b.required));
  for (const field of requiredFirst) addField(builder, field);
  return builder;
}

function addField(
  builder: SlashCommandBuilder | SlashCommandSubcommandBuilder,
  field: Field,
): void {
  const named = <Option extends ApplicationCommandOptionBase>(option: Option): Option =>
    option
      .setName(field.name)
      .setDescription(fieldHelp(field))
      .setRequired(field.required ?? false);

  switch (field.type) {
    case 'integer':
      builder.addIntegerOption((option) => {
        named(option).setMinValue(field.min);
        return field.max === undefined ? option : option.setMaxValue(field.max);
      });
      break;
    case 'choice':
      builder.addStringOption((option) =>
        named(option).addChoices(
          field.values.map((value) => ({ name: field.nameOf(value), value })),
        ),
      );
      break;
    case 'text':
      builder.addStringOption((option) => {
        named(option).setMaxLength(field.maxLength);
        return field.suggest ? option.setAutocomplete(true) : option;
      });
      break;
    case 'day':
    case 'seat':
      builder.addStringOption((option) =>
        named(option).setMaxLength(LONGEST_NAME).setAutocomplete(true),
      );
      break;
    case 'person':
      builder.addUserOption(named);
  }
}

/** What was typed into the fields, with a person as their id. */
export function typedValues(options: Options, fields: readonly Field[]): TypedValues {
  const valueIn = ({ type, name }: Field): string | number | null => {
    if (type === 'integer') return options.integer(name);
    if (type !== 'person') return options.string(name);
    const person = options.person(name);
    if (person?.isBot) throw new Refusal(say('option-is-a-bot', { option: name }));
    return person?.id ?? null;
  };
  return Object.fromEntries(
    fields.map((field) => [field.name, valueIn(field)]).filter(([, value]) => value !== null),
  );
}

/** The suggestions for whichever of the fields is being typed. */
export function suggestFor(
  context: Context,
  call: Invocation,
  fields: readonly Field[],
): Suggestion[] {
  const field = fields.find(({ name }) => name === call.focused);
  if (field?.type === 'text') return field.suggest?.(call.typed) ?? [];
  if (field?.type !== 'seat') return [];
  const table = peekIn(context, call.request);
  const namesOf = (haveLeft: boolean): string[] =>
    (table?.details.players ?? [])
      .filter(({ left = false }) => left === haveLeft)
      .map(({ name }) => name);
  const offersHeld =
    field.suggests === 'held' || (table && isImpartialModerator(table, call.request));
  const names = [
    ...(field.suggests === 'open' ? namesOf(true) : []),
    ...(offersHeld ? namesOf(false) : []),
  ];
  return matching(choicesOf(...names), call.typed);
}
