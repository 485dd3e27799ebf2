import { z } from 'zod';
import { allDifferent } from '../problems.ts';
import { isBranch, OptionKind } from './option-kinds.ts';

const MAX_COMMAND_CHARACTERS = 8000;

/** The type of the command that launches an app's Activity. */
export const ENTRY_POINT = 4;

const name = z
  .string()
  .regex(/^[-_'\p{L}\p{N}]{1,32}$/u, 'must be 1 to 32 letters, digits, - or _')
  .refine((it) => it === it.toLowerCase(), 'must be lower case');
const description = z.string().min(1).max(100);
/** By locale. */
const localizations = z.record(z.string(), description).nullish();

export const choices = z
  .array(
    z.object({
      name: description,
      name_localizations: localizations,
      value: z.union([z.string().max(100), z.number()]),
    }),
  )
  .max(25);
export type Choice = z.infer<typeof choices>[number];

const optionFields = z.object({
  type: z.enum(OptionKind),
  name,
  description,
  description_localizations: localizations,
  required: z.boolean().nullish(),
  autocomplete: z.boolean().nullish(),
  choices: choices.nullish(),
  min_value: z.int().nullish(),
  max_value: z.int().nullish(),
  min_length: z.int().min(0).max(6000).nullish(),
  max_length: z.int().min(1).max(6000).nullish(),
});

export interface CommandOption extends z.infer<typeof optionFields> {
  options?: CommandOption[] | null;
}

export function choicesFit(option: CommandOption, offered: readonly Choice[]): boolean {
  return offered.every(({ value }) =>
    option.type === OptionKind.integer
      ? Number.isInteger(value)
      : option.type === OptionKind.string && typeof value === 'string',
  );
}

function nestsProperly(option: CommandOption): boolean {
  const children = option.options ?? [];
  if (option.type === OptionKind.group) {
    return children.every(({ type }) => type === OptionKind.subcommand);
  }
  return option.type === OptionKind.subcommand ? !children.some(isBranch) : children.length === 0;
}

const option: z.ZodType<CommandOption> = optionFields
  .extend({ options: z.lazy(() => options).nullish() })
  .refine(nestsProperly, 'groups hold subcommands, and subcommands hold plain options')
  .refine((it) => !(it.autocomplete && it.choices?.length), 'autocomplete excludes choices')
  .refine((it) => choicesFit(it, it.choices ?? []), "choices must have the option's type");

const options: z.ZodType<CommandOption[]> = z
  .array(option)
  .max(25)
  .refine((all) => allDifferent(all.map((it) => it.name)), 'option names repeat')
  .refine((all) => all.every(isBranch) || !all.some(isBranch), 'subcommands and options are mixed')
  .refine(
    (all) => all.every((it, index) => !it.required || index === 0 || all[index - 1]?.required),
    'required options must come first',
  );

/** Of a text and its translations, only the longest counts. */
function longest(text: string, translations: z.infer<typeof localizations>): string {
  return Object.values(translations ?? {}).reduce(
    (one, other) => (other.length > one.length ? other : one),
    text,
  );
}

function characters(node: Omit<CommandOption, 'type'>): number {
  const own = [
    node.name,
    longest(node.description, node.description_localizations),
    ...(node.choices ?? []).flatMap(({ name, name_localizations, value }) => [
      longest(name, name_localizations),
      value,
    ]),
  ];
  return (node.options ?? []).reduce((sum, child) => sum + characters(child), own.join('').length);
}

const command = z
  .object({
    type: z
      .literal([1, ENTRY_POINT], 'the stand-in supports no user or message commands')
      .nullish(),
    handler: z.literal([1, 2]).nullish(),
    name,
    description,
    description_localizations: localizations,
    options: options.nullish(),
    default_member_permissions: z.string().regex(/^\d+$/).nullish(),
    contexts: z
      .array(z.literal([0, 1, 2]))
      .min(1)
      .nullish(),
    integration_types: z
      .array(z.literal([0, 1]))
      .min(1)
      .nullish(),
  })
  .refine((it) => it.type === ENTRY_POINT || !it.handler, 'only an entry point has a handler')
  .refine(
    (it) => characters(it) <= MAX_COMMAND_CHARACTERS,
    `more than ${MAX_COMMAND_CHARACTERS} characters`,
  );

type Definition = z.infer<typeof command>;

/** Commands of different types may share a name. */
export function commandKey({ type, name }: Definition): string {
  return `${type ?? 1}/${name}`;
}

export const commandList = z
  .array(command)
  .max(100)
  .refine((all) => allDifferent(all.map(commandKey)), 'command names repeat');

export type Command = Definition & { id: string };
