import { listed } from '../../engine/text.ts';
import { SetupProblem } from '../../support/setup-problem.ts';

/** The options of `nightjar simulate`, as they were typed. */
export interface TypedOptions {
  readonly game?: string;
  readonly players?: string;
  readonly games: string;
  readonly attendance: string;
  readonly maxTurns: string;
  readonly seed?: string;
  readonly suspicion?: string;
  readonly injuries?: string;
  readonly rolesOnDeath?: string;
  readonly werewolves?: string;
}

export function readCount(flag: string, typed: string): number {
  const count = /^\d+$/.test(typed.trim()) ? Number(typed) : 0;
  if (count >= 1 && Number.isSafeInteger(count)) return count;
  throw new SetupProblem(`${flag} takes a whole number from 1 up, not "${typed}".`);
}

/** Without a percent sign, a number up to 1 is a fraction and a larger one a percentage. */
export function readShare(flag: string, typed: string): number {
  const [, digits, percentSign] = /^(\d+|\d*\.\d+)\s*(%?)$/.exec(typed.trim()) ?? [];
  const number = Number(digits);
  if (number <= 100) return percentSign || number > 1 ? number / 100 : number;
  throw new SetupProblem(`${flag} takes a share up to 100%, as in 80%, 80 or 0.8, not "${typed}".`);
}

export function readWord<Word extends string>(
  flag: string,
  typed: string | undefined,
  words: readonly Word[],
): Word | undefined {
  if (typed === undefined) return undefined;
  const word = words.find((one) => one === typed.trim().toLowerCase());
  if (word !== undefined) return word;
  throw new SetupProblem(`${flag} takes ${listed(words, 'or')}, not "${typed}".`);
}
