/**
 * Each has a folder of its code beside this file. `locales` are Discord's names for it, and the first
 * decides how numbers, lists and dates are written.
 */
export const LANGUAGES = {
  en: { name: 'English', locales: ['en-GB', 'en-US'] },
  de: { name: 'Deutsch', locales: ['de'] },
} as const;

export type Language = keyof typeof LANGUAGES;
