import { Command, InvalidArgumentError, Option } from 'commander';
import { fieldHelp, rangeText } from '../engine/contract/fields.ts';
import type { AnyGame } from '../engine/contract/game.ts';
import type { Flag } from '../engine/contract/options.ts';
import { flagsOf } from '../simulation/flags.ts';
import type { SimulationRequest } from '../simulation/read-plan.ts';

function wholeNumber(typed: string): number {
  if (/^-?\d+$/.test(typed.trim()) && Number.isSafeInteger(Number(typed))) return Number(typed);
  throw new InvalidArgumentError('Give a whole number.');
}

function count(typed: string): number {
  const number = wholeNumber(typed);
  if (number >= 1) return number;
  throw new InvalidArgumentError('Give a whole number from 1 up.');
}

/** Without a percent sign, a number up to 1 is a fraction and a larger one a percentage. */
function share(typed: string): number {
  const [, digits, percentSign] = /^(\d+|\d*\.\d+)\s*(%?)$/.exec(typed.trim()) ?? [];
  const number = Number(digits);
  if (number <= 100) return percentSign || number > 1 ? number / 100 : number;
  throw new InvalidArgumentError('Give a share up to 100%, as in 80%, 80 or 0.8.');
}

function optionOf(flag: Flag): Option {
  if (flag.type === 'text') return new Option(`--${flag.name} <words>`, fieldHelp(flag));
  const help = `${rangeText(flag)}. ${fieldHelp(flag)}`;
  return flag.type === 'integer'
    ? new Option(`--${flag.name} <number>`, help).argParser(wholeNumber)
    : new Option(`--${flag.name} <choice>`, help).argParser((typed) => typed.trim().toLowerCase());
}

/** Returns the options that it added. A flag that games share is listed under the first. */
function addHouseRules(command: Command, games: readonly AnyGame[]): Option[] {
  const added: Option[] = [];
  for (const game of games) {
    for (const flag of flagsOf(game)) {
      if (added.some((option) => option.name() === flag.name)) continue;
      const option = optionOf(flag).helpGroup(`House rules of ${game.title()}:`);
      command.addOption(option);
      added.push(option);
    }
  }
  return added;
}

function example(games: readonly AnyGame[]): string {
  const game = games.find(({ pace }) => !pace.waitsForEverybody);
  if (!game) return '';
  const flags = `--players ${game.simulation.usualSeats} --attendance 80%`;
  return `\nExample:\n  nightjar simulate ${game.id} ${flags}`;
}

export function simulateCommand(
  games: readonly AnyGame[],
  run: (request: SimulationRequest) => void | Promise<void>,
): Command {
  const ids = games.map(({ id }) => id);
  const command = new Command('simulate')
    .description('play many games with practice players, and print how often each side wins')
    .argument('[game]', ids.join(', '))
    .option('--game <game>', 'the same as naming the game first')
    .option('--players <count>', 'the size of the table (default: a usual one for the game)', count)
    .option('--games <count>', 'how many games to play', count, 1000)
    .addOption(
      new Option('--attendance <share>', 'the chance that a player hands in a turn: 80%, 80 or 0.8')
        .argParser(share)
        .default(1, '100%'),
    )
    .option('--max-turns <count>', 'a game that needs more turns counts as undecided', count, 100)
    .option('--seed <text>', 'repeats an earlier run (default: a new one, which is printed)')
    .addHelpText('after', example(games));
  const declared = addHouseRules(command, games);

  return command.action((first: string | undefined, given) => {
    const houseRules = new Map<string, string | number>();
    for (const option of declared) {
      const value = given[option.attributeName()];
      if (value !== undefined) houseRules.set(option.name(), value);
    }
    const names = [first, given.game].filter((name) => name !== undefined);
    return run({ ...given, names, houseRules });
  });
}
