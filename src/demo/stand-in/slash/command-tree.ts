import type { Command, CommandOption } from './command-limits.ts';
import { isBranch } from './option-kinds.ts';

// The practice page bundles this file, so it imports nothing but types and constants.

/** Something that a person can run, such as `order tea`. */
export interface Runnable {
  path: string;
  description: string;
  options: CommandOption[];
}

/** As somebody whose Discord has this locale sees them. */
export function runnablesOf(
  node: Command | CommandOption,
  locale = 'en-US',
  prefix = '',
): Runnable[] {
  const path = prefix + node.name;
  const options = node.options ?? [];
  if (options.some(isBranch))
    return options.flatMap((option) => runnablesOf(option, locale, `${path} `));
  const describe = (part: Command | CommandOption): string =>
    part.description_localizations?.[locale] ?? part.description;
  const translated = options.map((option) => ({
    ...option,
    description: describe(option),
    choices: option.choices?.map(({ name, name_localizations, value }) => ({
      name: name_localizations?.[locale] ?? name,
      value,
    })),
  }));
  return [{ path, description: describe(node), options: translated }];
}
