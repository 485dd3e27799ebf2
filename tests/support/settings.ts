import { defaultOf } from '../../src/engine/contract/options.ts';

/** A game's settings, with the default of each option that is not given. */
export function settingsOf(game, given = {}) {
  const defaults = Object.entries(game.options).map(([key, option]) => [key, defaultOf(option)]);
  const settings = { ...Object.fromEntries(defaults), ...given };
  if (settings.schedule?.zone) settings.schedule = { hour: 18, minute: 0, ...settings.schedule };
  return game.settings.parse(settings);
}
