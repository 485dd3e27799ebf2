/**
 * Each has a folder of its code beside this file. `locales` are Discord's names for it, and the first
 * decides how numbers, lists and dates are written.
 */
export const LANGUAGES = {
  en: { name: 'English', locales: ['en-GB', 'en-US'] },
  de: { name: 'Deutsch', locales: ['de'] },
  es: { name: 'Español', locales: ['es-ES', 'es-419'] },
  fr: { name: 'Français', locales: ['fr'] },
  ja: { name: '日本語', locales: ['ja'] },
  'pt-BR': { name: 'Português do Brasil', locales: ['pt-BR'] },
} as const;

export type Language = keyof typeof LANGUAGES;
