import type { Command, CommandOption } from './command-limits.ts';
import { isBranch } from './option-kinds.ts';

// The practice page bundles this file, so it imports nothing but types and constants.

/** Something that a person can run, such as `order tea`. */
export interface Runnable {
  path: string;
  description: string;
  options: CommandOption[];
}

export function runnablesOf(node: Command | CommandOption, prefix = ''): Runnable[] {
  const path = prefix + node.name;
  const options = node.options ?? [];
  if (!options.some(isBranch)) return [{ path, description: node.description, options }];
  return options.flatMap((option) => runnablesOf(option, `${path} `));
}
