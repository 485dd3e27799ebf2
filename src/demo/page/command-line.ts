import type { Named } from '../protocol.ts';
import type { Choice, CommandOption } from '../stand-in/slash/command-limits.ts';
import type { Runnable } from '../stand-in/slash/command-tree.ts';
import { OptionKind } from '../stand-in/slash/option-kinds.ts';

// Reads a typed line such as `/order tea size:Large mug cups:2`.

export interface TypedOption {
  option: CommandOption;
  /** As typed, with any space at its end. */
  text: string;
  /** Where `text` begins in the line. */
  start: number;
}

export interface TypedCommand {
  command: Runnable;
  /** What stands between the command and its first named option. */
  loose: string;
  given: TypedOption[];
}

export type Value = string | number | boolean;
export type Candidate = Pick<Choice, 'name'> & { value: Value };

export function readLine(line: string, commands: readonly Runnable[]): TypedCommand | undefined {
  const command = commands.find(({ path }) => `${line.toLowerCase()} `.startsWith(`/${path} `));
  if (!command) return undefined;
  const marks = [...line.matchAll(/ ([^\s:]+):/g)].flatMap(({ 0: mark, 1: name, index }) => {
    const option = command.options.find((each) => each.name === name?.toLowerCase());
    return option ? [{ option, index, start: index + mark.length }] : [];
  });
  return {
    command,
    loose: line.slice(command.path.length + 1, marks[0]?.index).trim(),
    given: marks.map(({ option, start }, position) => ({
      option,
      start,
      text: line.slice(start, marks[position + 1]?.index),
    })),
  };
}

/** The only values that an option takes; empty when it takes free text or a number. */
export function candidatesFor(option: CommandOption, people: readonly Named[]): Candidate[] {
  if (option.type === OptionKind.user) return people.map(({ id, name }) => ({ name, value: id }));
  if (option.type !== OptionKind.boolean) return option.choices ?? [];
  return [
    { name: 'True', value: true },
    { name: 'False', value: false },
  ];
}

export function candidateNamed(text: string, candidates: Candidate[]): Candidate | undefined {
  const wanted = text.trim().replace(/^@/, '').toLowerCase();
  return candidates.find(({ name, value }) =>
    [name, String(value)].some((spelling) => spelling.toLowerCase() === wanted),
  );
}

/** Text that fits nothing is passed on as it is, and the table says what is wrong with it. */
function valueFrom(text: string, option: CommandOption, people: readonly Named[]): Value {
  const candidate = candidateNamed(text, candidatesFor(option, people));
  if (candidate) return candidate.value;
  return option.type === OptionKind.integer && /^-?\d+$/.test(text) ? Number(text) : text;
}

/** Loose text goes to the first option that was not named, as in `/order tea Large mug`. */
export function looseOption({ command, given }: TypedCommand): CommandOption | undefined {
  return command.options.find((option) => !given.some((typed) => typed.option === option));
}

export function valuesOf(typed: TypedCommand, people: readonly Named[]): Record<string, Value> {
  const unnamed = looseOption(typed);
  const all = [...(unnamed ? [{ option: unnamed, text: typed.loose }] : []), ...typed.given];
  return Object.fromEntries(
    all
      .filter(({ text }) => text.trim())
      .map(({ option, text }) => [option.name, valueFrom(text.trim(), option, people)]),
  );
}
