import { Random } from '../../../src/engine/random.ts';
import { games as listed } from '../../../src/games/index.ts';
import { readCast } from '../../../src/games/village/set-up/read-cast.ts';
import { randomCast } from '../../support/random-cast.ts';
import { settingsOf } from '../../support/settings.ts';
import { oddOneOut } from '../fourth-game/odd-one-out/index.ts';

/** The sample leaves out all that it may, so it shows whether the suite asks for too much. */
export const gamesToPlay = listed.some(({ id }) => id === oddOneOut.id)
  ? listed
  : [...listed, oddOneOut];

/**
 * These have deadlines, silent moves, an outcome after any leave, and play that fills an evening.
 * They are named because a game that lost one of those would look like one that never had it.
 */
export function isFullGame({ id }) {
  return ['mission-vote', 'village', 'after-hours'].includes(id);
}

const LONDON = { zone: 'Europe/London', hour: 1, minute: 30 };
const HOUSE_RULES = { suspicion: 'everyone', injuries: 'lasting', rolesOnDeath: 'shown' };
const BY_VOTE = { execution: 'vote', ballots: 'open', lastWords: 'on', omens: 'on', pardons: 'on' };
const AT_RANDOM = Symbol('a cast that is drawn for each size');

/** By game id: settings worth playing under. A game that is not listed plays with its defaults. */
const SETTINGS = {
  village: [
    { schedule: { kind: 'weekdays', ...LONDON }, rules: 'standard', cast: AT_RANDOM },
    {
      schedule: { kind: 'manual' },
      rules: 'original',
      ...HOUSE_RULES,
      ...BY_VOTE,
      cast: AT_RANDOM,
    },
    { schedule: { kind: 'minutes', minutes: 1 }, rules: 'original', werewolves: 40 },
    { schedule: { kind: 'daily', ...LONDON }, rules: 'standard', ...HOUSE_RULES, werewolves: 1 },
  ],
  'mission-vote': [{}, { informant: 'on' }, { informant: 'on', lastMission: 'skip' }],
  'after-hours': [
    {},
    { medium: 'voice', trigger: 'drawn' },
    { medium: 'voice', roundSeconds: 30, triggerSeconds: 5 },
    { roundSeconds: 600, triggerSeconds: 120 },
  ],
};

/** By game id: the options without which `/play` opens no lobby. */
export const PLAY_OPTIONS = { village: { schedule: 'minutes', minutes: 10 } };

function withCast(settings, seats) {
  if (settings.cast !== AT_RANDOM) return settings;
  const random = new Random(settings.rules, `cast for ${seats}`);
  return { ...settings, cast: readCast(randomCast(random, seats, settings.rules)).value };
}

/** The smallest table, the largest and two between, each under each of the settings. */
export function setupsOf(game) {
  const { min, max } = game.seats;
  const sizes = new Set([0, 0.1, 0.5, 1].map((share) => Math.round(min + (max - min) * share)));
  return [...sizes].flatMap((seats) =>
    (SETTINGS[game.id] ?? [{}]).map((settings) => ({
      seats,
      settings: settingsOf(game, withCast(settings, seats)),
      first: null,
    })),
  );
}
