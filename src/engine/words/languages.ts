import { LANGUAGES, type Language } from '../../messages/languages.ts';

export { LANGUAGES, type Language };

export const ALL_LANGUAGES = Object.keys(LANGUAGES) as Language[];

/** For one of Discord's locales, such as `es-419`. */
export function languageOfLocale(locale: string): Language {
  const speaks = (language: Language): boolean =>
    LANGUAGES[language].locales.some((one) => one === locale);
  return ALL_LANGUAGES.find(speaks) ?? 'en';
}

export function languageOfCode(code: string | null): Language | null {
  return ALL_LANGUAGES.find((language) => language === code) ?? null;
}
