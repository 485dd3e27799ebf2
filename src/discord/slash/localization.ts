import { setTimeout as sleep } from 'node:timers/promises';
import type { RESTPostAPIChatInputApplicationCommandsJSONBody as Definition } from 'discord.js';
import { at } from '../../engine/seats.ts';
import { ALL_LANGUAGES } from '../../engine/words/languages.ts';
import { inLanguage } from '../../engine/words/say.ts';
import type { Language } from '../../messages/languages.ts';
import { LANGUAGES } from '../../messages/languages.ts';
import type { Command } from './command.ts';

const REST_BETWEEN_LANGUAGES = 20;

/** A command, one of its options, or one of their choices. */
interface Described {
  name: string;
  description?: string;
  value?: string | number;
  name_localizations?: Record<string, string | null | undefined> | null;
  description_localizations?: Record<string, string | null | undefined> | null;
  options?: Described[];
  choices?: Described[];
}

/** The English commands, with every language's descriptions and choices for Discord to show. */
export async function localizedDefinitions(build: () => readonly Command[]): Promise<Definition[]> {
  const definitionsIn = (language: Language): Definition[] =>
    inLanguage(language, () => build().map(({ definition }) => definition.toJSON()));
  const english = definitionsIn('en');
  for (const language of ALL_LANGUAGES.filter((one) => one !== 'en')) {
    // This runs just after a start, when presses are waiting too. They go first.
    await sleep(REST_BETWEEN_LANGUAGES);
    addTranslations(english, definitionsIn(language), LANGUAGES[language].locales);
  }
  return english;
}

function addTranslations(
  parts: Described[] = [],
  translations: Described[] = [],
  locales: readonly string[],
): void {
  const forLocales = (text: string): Record<string, string> =>
    Object.fromEntries(locales.map((locale) => [locale, text]));
  for (const [index, part] of parts.entries()) {
    const { name, description, options, choices } = at(translations, index);
    if (description !== undefined)
      part.description_localizations = {
        ...part.description_localizations,
        ...forLocales(description),
      };
    if (name !== part.name) {
      // The rules quote a choice by its English value, as in `execution:vote`.
      const shown = part.name === part.value ? `${name} (${part.value})` : name;
      part.name_localizations = { ...part.name_localizations, ...forLocales(shown) };
    }
    addTranslations(part.options, options, locales);
    addTranslations(part.choices, choices, locales);
  }
}
