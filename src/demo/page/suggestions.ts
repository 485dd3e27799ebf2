import type { ChannelView, Named } from '../protocol.ts';
import type { CommandOption } from '../stand-in/slash/command-limits.ts';
import type { Runnable } from '../stand-in/slash/command-tree.ts';
import {
  candidateNamed,
  candidatesFor,
  readLine,
  type TypedCommand,
  type TypedOption,
} from './command-line.ts';
import { send } from './connection.ts';

export interface Suggestion {
  label: string;
  detail?: string;
  /** The whole line, once this is accepted. */
  line: string;
}

export interface Suggestions {
  title: string;
  items: Suggestion[];
  /** The line cannot be sent as it is, so Enter takes the first item. */
  incomplete: boolean;
}

export interface Setting {
  channel: ChannelView;
  people: readonly Named[];
}

function suggestCommands(line: string, commands: readonly Runnable[]): Suggestions {
  const wanted = line.slice(1).toLowerCase();
  const starting = commands.filter(({ path }) => path.startsWith(wanted));
  const containing = commands.filter(({ path }) => path.indexOf(wanted) > 0);
  const items = [...starting, ...containing].map(({ path, description }) => ({
    label: `/${path}`,
    detail: description,
    line: `/${path} `,
  }));
  return { title: 'Commands', items, incomplete: true };
}

function suggestOptions(line: string, { command, given }: TypedCommand): Suggestions {
  const hasSpace = line.length > command.path.length + 1;
  const word = hasSpace ? (/\S*$/.exec(line)?.[0] ?? '') : '';
  const stem = line.slice(0, line.length - word.length).trimEnd();
  const open = command.options.filter(
    (option) =>
      option.name.startsWith(word.toLowerCase()) && !given.some((it) => it.option === option),
  );
  return {
    title: `/${command.path} · ${command.description}`,
    items: open.map(({ name, description, required }) => ({
      label: `${name}:`,
      detail: required ? description : `${description} (optional)`,
      line: `${stem} ${name}:`,
    })),
    incomplete: open.some((option) => option.required) || (word !== '' && open.length > 0),
  };
}

function titleOf({ name, description }: CommandOption): string {
  return `${name} · ${description}`;
}

function suggestCandidates(line: string, last: TypedOption, { people }: Setting): Suggestions {
  const candidates = candidatesFor(last.option, people);
  const wanted = last.text.trim().replace(/^@/, '').toLowerCase();
  return {
    title: titleOf(last.option),
    items: candidates
      .filter(({ name }) => name.toLowerCase().includes(wanted))
      .map(({ name }) => ({ label: name, line: `${line.slice(0, last.start)}${name} ` })),
    incomplete: !candidateNamed(wanted, candidates),
  };
}

async function askTheBot(
  line: string,
  path: string,
  { option, text, start }: TypedOption,
  { channel }: Setting,
): Promise<Suggestions> {
  const { choices = [], error } = await send({
    kind: 'command',
    channelId: channel.id,
    path,
    values: { [option.name]: text.trim() },
    focused: option.name,
  });
  return {
    title: error ?? titleOf(option),
    items: choices.map(({ name, value }) => ({
      label: name,
      line: `${line.slice(0, start)}${value} `,
    })),
    incomplete: false,
  };
}

/** What could come next at the end of the line. */
export async function suggest(line: string, setting: Setting): Promise<Suggestions | undefined> {
  if (!line.startsWith('/')) return undefined;
  const typed = readLine(line, setting.channel.commands);
  if (!typed) return suggestCommands(line, setting.channel.commands);

  const options = suggestOptions(line, typed);
  const last = typed.given.at(-1);
  if (!last) return options;
  const candidates = suggestCandidates(line, last, setting);
  const isMidChoice = candidates.incomplete && candidates.items.length > 0;
  const isPastValue = /\S\s/.test(last.text) && (line.endsWith(' ') || options.items.length > 0);
  // A word after free text may well be more of that text, so Enter still sends.
  const isFreeText = candidatesFor(last.option, setting.people).length === 0;
  if (isPastValue && !isMidChoice) return isFreeText ? { ...options, incomplete: false } : options;
  return last.option.autocomplete ? askTheBot(line, typed.command.path, last, setting) : candidates;
}
