import type { AnyGame } from '../../engine/game.ts';
import { afterHours } from '../../games/after-hours/index.ts';
import { werewolfCount } from '../../games/village/deal.ts';
import { village } from '../../games/village/index.ts';
import { settingsSchema } from '../../games/village/settings.ts';
import { houseRules } from '../../games/village/wording/table.ts';
import { SetupProblem } from '../../support/setup-problem.ts';
import { readCount, readWord, type TypedOptions } from './typed.ts';

interface Rules {
  readonly settings: unknown;
  readonly houseRules: string | null;
}

/** One game's part of the options, and what to say about its figures. */
interface GameOptions {
  readonly usualSeats: number;
  readonly caveat: string;
  readRules(options: TypedOptions, seats: number): Rules;
}

/** A game with no entry here is simulated with its default settings. */
export function optionsOf(game: AnyGame): GameOptions {
  const plain: GameOptions = {
    usualSeats: game.seats.min,
    caveat: 'They decide from their own card and the board, and never talk to each other.',
    readRules(options) {
      refuseHouseRules(game, options);
      return { settings: game.settings.parse({}), houseRules: null };
    },
  };
  return { ...plain, ...PARTICULARS[game.id] };
}

const PARTICULARS: Record<string, Partial<GameOptions>> = {
  [village.id]: { usualSeats: 25, readRules: readVillageRules },
  [afterHours.id]: {
    usualSeats: 6,
    caveat:
      'They cannot really play After Hours: they make no gestures and see none.\n' +
      'Calls are made by lot and answered blind, so this measures chance and not balance.',
  },
};

function readVillageRules(options: TypedOptions, seats: number): Rules {
  const { suspicion, injuries, rolesOnDeath } = settingsSchema.shape;
  const settings = settingsSchema.parse({
    // Any schedule will do on which dawn comes by itself, and this one needs no time zone.
    schedule: { kind: 'minutes', minutes: 60 },
    suspicion: readWord('--suspicion', options.suspicion, suspicion.unwrap().options),
    injuries: readWord('--injuries', options.injuries, injuries.unwrap().options),
    rolesOnDeath: readWord('--roles-on-death', options.rolesOnDeath, rolesOnDeath.unwrap().options),
    werewolves: readWerewolves(options.werewolves, seats),
  });
  const werewolves = `Werewolves: ${werewolfCount(seats, settings.werewolves)}`;
  return { settings, houseRules: [werewolves, ...houseRules(settings)].join('; ') };
}

/** The game would deal the nearest count instead, and the figures would answer another question. */
function readWerewolves(typed: string | undefined, seats: number): number | null {
  if (typed === undefined) return null;
  const wanted = readCount('--werewolves', typed);
  if (werewolfCount(seats, wanted) === wanted) return wanted;
  const range = `${werewolfCount(seats, 0)} to ${werewolfCount(seats, seats)}`;
  throw new SetupProblem(`A village of ${seats} takes ${range} Werewolves, not ${wanted}.`);
}

function refuseHouseRules(game: AnyGame, options: TypedOptions): void {
  const typed = {
    '--suspicion': options.suspicion,
    '--injuries': options.injuries,
    '--roles-on-death': options.rolesOnDeath,
    '--werewolves': options.werewolves,
  };
  for (const [flag, value] of Object.entries(typed)) {
    if (value === undefined) continue;
    throw new SetupProblem(`${flag} is a house rule of ${village.title}, not of ${game.title}.`);
  }
}
