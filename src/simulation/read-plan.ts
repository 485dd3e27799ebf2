import { randomBytes } from 'node:crypto';
import { isInRange, rangeText } from '../engine/contract/fields.ts';
import type { AnyGame } from '../engine/contract/game.ts';
import { asFields, flagOf, simulatedDefaultOf } from '../engine/contract/options.ts';
import { listed } from '../engine/text/text.ts';
import { SetupProblem } from '../support/setup-problem.ts';
import { flagsOf } from './flags.ts';
import type { Plan } from './plan.ts';

/** The command line, parsed but not yet checked against a game. */
export interface SimulationRequest extends Pick<Plan, 'games' | 'attendance' | 'maxTurns'> {
  /** From the first word and from `--game`. */
  readonly names: readonly string[];
  readonly players?: number;
  readonly seed?: string;
  /** The games' own flags that were given, by name. */
  readonly houseRules: ReadonlyMap<string, string | number>;
}

export function readPlan(games: readonly AnyGame[], request: SimulationRequest): Plan {
  const game = readGame(games, request.names);
  const seats = readSeats(game, request.players);
  refuseOthersFlags(games, game, request);
  const settings = readHouseRules(game, request);
  const objection = game.objection(settings, seats) ?? game.simulation.objection(settings, seats);
  if (objection !== null) throw new SetupProblem(objection);

  const { attendance, maxTurns, seed = randomBytes(4).toString('hex') } = request;
  if (attendance < 1 && game.pace.waitsForEverybody) {
    throw new SetupProblem(
      `${game.title()} is played in one sitting and waits for everybody. Leave out --attendance.`,
    );
  }
  return { game, settings, seats, games: request.games, attendance, maxTurns, seed };
}

function readGame(games: readonly AnyGame[], names: readonly string[]): AnyGame {
  const ids = listed(
    games.map(({ id }) => id),
    'or',
  );
  const letters = (text: string): string => text.toLowerCase().replace(/[\s_-]/g, '');
  const [game, other = game] = names.map((name) => {
    const found = games.find(({ id, title }) => [id, title()].map(letters).includes(letters(name)));
    if (!found) throw new SetupProblem(`There is no game called "${name}". Choose ${ids}.`);
    return found;
  });
  if (game === undefined) throw new SetupProblem(`Name the game to simulate: ${ids}.`);
  if (other !== game) {
    throw new SetupProblem(`Name one game, not both "${names[0]}" and "${names[1]}".`);
  }
  return game;
}

function readSeats(game: AnyGame, seats = game.simulation.usualSeats): number {
  const { min, max } = game.seats;
  if (seats >= min && seats <= max) return seats;
  const range = min === max ? `exactly ${min}` : `${min} to ${max}`;
  throw new SetupProblem(`${game.title()} takes ${range} players, not ${seats}.`);
}

function refuseOthersFlags(
  games: readonly AnyGame[],
  game: AnyGame,
  { houseRules }: SimulationRequest,
): void {
  for (const name of houseRules.keys()) {
    const owners = games.filter((one) => flagsOf(one).some((flag) => flag.name === name));
    if (owners.includes(game)) continue;
    const titles = listed(owners.map(({ title }) => title()));
    throw new SetupProblem(`--${name} is a house rule of ${titles}, not of ${game.title()}.`);
  }
}

/** Two games may share a flag, so its range is checked here and not by the parser. */
function readHouseRules(game: AnyGame, { houseRules }: SimulationRequest): unknown {
  const settings = Object.entries(game.options).map(([key, option]) => {
    const flag = flagOf(option);
    const value = flag ? houseRules.get(flag.name) : undefined;
    if (!flag || value === undefined) return [key, simulatedDefaultOf(option)];
    if (flag.type !== 'text' && !isInRange(flag, value))
      throw new SetupProblem(`--${flag.name} takes ${rangeText(flag)}, not "${value}".`);
    const read = option.read(asFields({ [flag.name]: value }), null);
    if ('refusal' in read) throw new SetupProblem(read.refusal);
    return [key, read.value.setting];
  });
  return game.settings.parse(Object.fromEntries(settings));
}
