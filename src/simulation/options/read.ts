import { randomBytes } from 'node:crypto';
import type { AnyGame } from '../../engine/game.ts';
import { listed } from '../../engine/text.ts';
import { games } from '../../games/index.ts';
import { SetupProblem } from '../../support/setup-problem.ts';
import type { Plan } from '../plan.ts';
import type { Remarks } from '../report.ts';
import { optionsOf } from './games.ts';
import { readCount, readShare, type TypedOptions } from './typed.ts';

const GAME_IDS = listed(
  games.map(({ id }) => id),
  'or',
);

export function readOptions(
  gameName: string | undefined,
  options: TypedOptions,
): { plan: Plan; remarks: Remarks } {
  const game = readGame([gameName, options.game].filter((name) => name !== undefined));
  const { usualSeats, readRules, caveat } = optionsOf(game);
  const seats = options.players === undefined ? usualSeats : readSeats(game, options.players);
  const { settings, houseRules } = readRules(options, seats);
  const plan: Plan = {
    game,
    settings,
    seats,
    games: readCount('--games', options.games),
    attendance: readAttendance(game, options.attendance),
    maxTurns: readCount('--max-turns', options.maxTurns),
    seed: options.seed ?? randomBytes(4).toString('hex'),
  };
  return { plan, remarks: { houseRules, caveat } };
}

function readGame(names: readonly string[]): AnyGame {
  const [game, other = game] = names.map(findGame);
  if (game === undefined) {
    throw new SetupProblem(`Name the game to simulate: ${GAME_IDS}.`);
  }
  if (other !== game) {
    throw new SetupProblem(`Name one game, not both "${names[0]}" and "${names[1]}".`);
  }
  return game;
}

function findGame(name: string): AnyGame {
  const letters = (text: string): string => text.toLowerCase().replace(/[\s_-]/g, '');
  const game = games.find(({ id, title }) => [id, title].map(letters).includes(letters(name)));
  if (game) return game;
  throw new SetupProblem(`There is no game called "${name}". Choose ${GAME_IDS}.`);
}

function readSeats({ title, seats: { min, max } }: AnyGame, typed: string): number {
  const seats = readCount('--players', typed);
  if (seats >= min && seats <= max) return seats;
  const range = min === max ? `exactly ${min}` : `${min} to ${max}`;
  throw new SetupProblem(`${title} takes ${range} players, not ${seats}.`);
}

function readAttendance({ title, pace }: AnyGame, typed: string): number {
  const attendance = readShare('--attendance', typed);
  if (attendance === 1 || !pace.waitsForEverybody) return attendance;
  throw new SetupProblem(
    `${title} is played in one sitting and waits for everybody. Leave out --attendance.`,
  );
}
