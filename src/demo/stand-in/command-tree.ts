import type { Command, CommandOption } from './command-limits.ts';

// The practice page bundles this file, so it imports nothing but types.

export const OptionKind = {
  subcommand: 1,
  group: 2,
  string: 3,
  integer: 4,
  boolean: 5,
  user: 6,
} as const;

/** Something that a person can run, such as `play village`. */
export interface Runnable {
  path: string;
  description: string;
  options: CommandOption[];
}

export function isBranch(option: Pick<CommandOption, 'type'>): boolean {
  return option.type === OptionKind.subcommand || option.type === OptionKind.group;
}

export function runnablesOf(node: Command | CommandOption, prefix = ''): Runnable[] {
  const path = prefix + node.name;
  const options = node.options ?? [];
  if (!options.some(isBranch)) return [{ path, description: node.description, options }];
  return options.flatMap((option) => runnablesOf(option, `${path} `));
}
