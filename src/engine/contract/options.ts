import { z } from 'zod';
import { type Phrase, say } from '../words/say.ts';
import type { ChoiceField, Field, FieldBasics, IntegerField, TextField } from './fields.ts';

/** A value, or what to tell the person who typed it. */
export type Read<T> =
  | { readonly value: T }
  /** `lacksZone`: a time zone in the field `ZONE_OPTION` would do away with this refusal. */
  | { readonly refusal: string; readonly lacksZone?: boolean };

export const ZONE_OPTION = 'timezone';

/** What was typed after `/play`, by field. Each is null when it was left out. */
export interface TypedFields {
  string(name: string): string | null;
  integer(name: string): number | null;
}

/** The same as plain data, which can be stored. What was left out has no key. */
export const typedValuesSchema = z.record(z.string(), z.union([z.string(), z.int()]));
export type TypedValues = Readonly<z.infer<typeof typedValuesSchema>>;

export function asFields(values: TypedValues): TypedFields {
  return {
    string: (name) => (typeof values[name] === 'string' ? values[name] : null),
    integer: (name) => (typeof values[name] === 'number' ? values[name] : null),
  };
}

export const NOTHING_TYPED: TypedFields = asFields({});

export interface Reading {
  readonly setting: unknown;
  /** Becomes the server's time zone once the game has started. */
  readonly timeZone?: string;
}

/** One stored setting. `integerOption` and `choiceOption` make those that have a single field. */
export interface Option<Value> {
  readonly fields: readonly Field[];
  readonly schema: z.ZodType<Value>;
  read(typed: TypedFields, serverZone: string | null): Read<Reading>;
  /** What to type for this value, or null to leave it out. With it, `Settings` can change the option. */
  asTyped?(value: Value): string | null;
  /** Its line in `/rules`, and in the lobby unless the game has `describeSettings`. */
  line(value: Value): string;
  /** Where `nightjar simulate` gets the value. Without this, it takes the default. */
  readonly simulated?: { readonly flag: Flag } | { readonly always: Value };
}

/** A game's options, by the key that each is stored under. */
export type Options = Readonly<Record<string, Option<unknown>>>;

export type SettingsOf<Declared extends Options> = {
  readonly [Key in keyof Declared]: z.output<Declared[Key]['schema']>;
};

interface SimpleOption<Value> extends Omit<FieldBasics, 'required'> {
  readonly label: Phrase;
  readonly default: Value;
  /** Without it, the line is such as "Roles on death: hidden". */
  readonly line?: (value: Value) => string;
}

interface Range {
  readonly min: number;
  readonly max: number;
}

/** With `default: null` the game works the number out, and `leftOut` says how. */
export function integerOption(option: SimpleOption<number> & Range): Option<number>;
export function integerOption(option: SimpleOption<number | null> & Range): Option<number | null>;
export function integerOption(
  option: (SimpleOption<number> | SimpleOption<number | null>) & Range,
): Option<unknown> {
  const { min, max, default: usual } = option;
  const inRange = z.int().min(min).max(max);
  const schema = usual === null ? inRange.nullable() : inRange;
  const field = { type: 'integer', ...basicsOf(option, String), min, max } as const;
  return withOneField(field, schema, option, String);
}

interface Choices<Value> {
  readonly values: readonly Value[];
  /** What a value is called within a sentence. In English it is the value itself. */
  nameOf(value: NoInfer<Value>): string;
}

/** With `default: null` the game works the choice out, and `leftOut` says how. */
export function choiceOption<const Value extends string>(
  option: SimpleOption<NoInfer<Value>> & Choices<Value>,
): Option<Value>;
export function choiceOption<const Value extends string>(
  option: SimpleOption<NoInfer<Value> | null> & Choices<Value>,
): Option<Value | null>;
export function choiceOption(
  option: (SimpleOption<string> | SimpleOption<string | null>) & Choices<string>,
): Option<unknown> {
  const { values, nameOf, default: usual } = option;
  const oneOf = z.literal(values);
  const schema = usual === null ? oneOf.nullable() : oneOf;
  const field = { type: 'choice', ...basicsOf(option, nameOf), values, nameOf } as const;
  return withOneField(field, schema, option, nameOf);
}

function basicsOf(
  { name, label, help, note, leftOut, default: usual }: Omit<SimpleOption<unknown>, 'line'>,
  nameOf: (value: string) => string,
): FieldBasics {
  const usualInWords = usual === null ? undefined : (): string => nameOf(String(usual));
  return { name, label, help, note, leftOut: leftOut ?? usualInWords };
}

function withOneField<Value>(
  field: IntegerField | ChoiceField,
  schema: z.ZodType<Value>,
  {
    label,
    line,
    default: usual,
  }: Partial<Pick<Option<NoInfer<Value>>, 'line'>> & { label: Phrase; default: unknown },
  nameOf: (value: string) => string,
): Option<Value> {
  const inWords = (value: Value): string =>
    value === null ? (field.leftOut?.() ?? '') : nameOf(String(value));
  const { name, type } = field;
  return {
    fields: [field],
    schema,
    read: (typed) => ({
      value: {
        setting: (type === 'integer' ? typed.integer(name) : typed.string(name)) ?? usual,
      },
    }),
    asTyped: (value) => (value === null ? null : String(value)),
    line: line ?? ((value) => say('labelled', { label: label(), value: inWords(value) })),
    simulated: { flag: field },
  };
}

type SchemasOf<Declared extends Options> = { [Key in keyof Declared]: Declared[Key]['schema'] };

export function schemasOf<Declared extends Options>(options: Declared): SchemasOf<Declared> {
  const shape = Object.entries(options).map(([key, { schema }]) => [key, schema]);
  return Object.fromEntries(shape);
}

export function settingsSchemaOf<Declared extends Options>(
  options: Declared,
): z.ZodType<SettingsOf<Declared>> {
  return z.object(schemasOf(options)) as z.ZodType as z.ZodType<SettingsOf<Declared>>;
}

/** One line for each of `options`. `settings` have passed their schemas. */
export function settingLines(options: Options, settings: unknown): string[] {
  const values = settings as Readonly<Record<string, unknown>>;
  return Object.entries(options).map(([key, option]) => option.line(values[key]));
}

/** What `/play` takes when the option is left out, or `undefined` if it cannot be. */
export function defaultOf(option: Option<unknown>): unknown {
  const read = option.read(NOTHING_TYPED, null);
  return 'value' in read ? read.value.setting : undefined;
}

export function readSettings(
  options: Options,
  typed: TypedFields,
  serverZone: string | null,
): Read<{ readonly settings: unknown; readonly timeZone?: string }> {
  const settings: Record<string, unknown> = {};
  let timeZone: string | undefined;
  for (const [key, option] of Object.entries(options)) {
    const read = option.read(typed, serverZone);
    if ('refusal' in read) return read;
    settings[key] = read.value.setting;
    timeZone ??= read.value.timeZone;
  }
  return { value: { settings, timeZone } };
}

export type Flag = IntegerField | ChoiceField | TextField;

/** How `nightjar simulate` takes an option, if it does. */
export function flagOf({ simulated }: Option<unknown>): Flag | null {
  return simulated && 'flag' in simulated ? simulated.flag : null;
}

/** What `nightjar simulate` takes when no flag gives the option. With these, a game moves on by itself. */
export function simulatedDefaultOf(option: Option<unknown>): unknown {
  return option.simulated && 'always' in option.simulated
    ? option.simulated.always
    : defaultOf(option);
}
