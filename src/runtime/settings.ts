import { homedir } from 'node:os';
import { resolve, sep } from 'node:path';
import { parse } from 'dotenv';
import { z } from 'zod';
import { SetupProblem } from '../support/setup-problem.ts';
import { envFilePath, readEnvFile } from './env-file.ts';
import { isSendable, TOKEN_MISSING, TOKEN_UNSENDABLE } from './token.ts';

const LOG_LEVELS = ['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent'] as const;

/**
 * What a shell would fill in: $HOME, ${HOME}, $env:X, $(pwd), %USERPROFILE% and ~ana. A dollar
 * sign inside a word or at its end is part of a name, as in the Windows share c$.
 */
const PLACEHOLDER = /(?<![a-z\d])\$[a-z_][\w:]*|\$[{(][^/\\]*|%[a-z_][\w()]*%|^~[^/\\]+/i;

function wholeNumber(usual: number): z.ZodType<number> {
  const expected = `must be a whole number, such as ${usual}`;
  return z.coerce.number(expected).int(expected).positive('must be at least 1').default(usual);
}

const schema = z.object({
  DISCORD_TOKEN: z
    .string()
    .transform((token) => token.replace(/^Bot\s+/i, ''))
    .optional(),
  DATABASE_PATH: z
    .string()
    // Between double quotes, dotenv reads the \n of C:\nightjar as a line break.
    .regex(/^[^\r\n]*$/, 'holds a line break. Write a Windows path without double quotes')
    .regex(/^[^\ufffd]*$/, 'holds a letter that could not be read. Save .env as UTF-8')
    // Filling it in would silently leave behind the games of whoever has run with it as it stands.
    .refine((path) => !PLACEHOLDER.test(path), {
      error: ({ input }) =>
        `holds ${PLACEHOLDER.exec(String(input))?.[0]}, which Nightjar does not fill in. ` +
        'Write the path in full, or begin it with ~/ for your home folder',
    })
    .transform((path) => resolve(path.replace(/^~/, homedir)))
    .refine(
      (path) => !path.split(sep).includes('node_modules'),
      'lies inside node_modules, which npm wipes. Run Nightjar from a folder of its own',
    )
    .prefault('data/nightjar.db'),
  LOG_LEVEL: z
    .string()
    .toLowerCase()
    .pipe(z.enum(LOG_LEVELS, `must be one of ${LOG_LEVELS.join(', ')}`))
    .default('info'),
  PRESSES_PER_MINUTE: wholeNumber(120),
  // Just under the smallest burst that is reported to have got a bot quarantined.
  FIRST_DMS_PER_MINUTE: wholeNumber(24),
  DISCORD_API_URL: z
    .url({ protocol: /^https?$/, error: 'must be an address such as http://127.0.0.1:3000/api' })
    .optional(),
});

export interface Settings {
  /** Only talking to Discord needs it. */
  readonly token: string | undefined;
  readonly databasePath: string;
  readonly logLevel: (typeof LOG_LEVELS)[number];
  readonly pressesPerMinute: number;
  readonly firstDmsPerMinute: number;
  readonly apiUrl: string | undefined;
}

type Source = Record<string, string | undefined>;

/** Docker's `--env-file` and Windows' `set` leave the quotes on. */
function unquoted(value = ''): string {
  return value
    .trim()
    .replace(/^(["'])(.*)\1$/, '$2')
    .trim();
}

/** Each setting comes from the first source that gives it a value. A blank one does not count. */
export function parseSettings(...sources: Source[]): Settings {
  const given = Object.keys(schema.shape).map((name) => [
    name,
    sources.map((source) => unquoted(source[name])).find((value) => value !== ''),
  ]);
  const { data, error } = schema.safeParse(Object.fromEntries(given));
  if (error) {
    const problems = error.issues.map(({ path, message }) => `${String(path[0])} ${message}.`);
    throw new SetupProblem(problems.join('\n'));
  }
  return {
    token: data.DISCORD_TOKEN,
    databasePath: data.DATABASE_PATH,
    logLevel: data.LOG_LEVEL,
    pressesPerMinute: data.PRESSES_PER_MINUTE,
    firstDmsPerMinute: data.FIRST_DMS_PER_MINUTE,
    apiUrl: data.DISCORD_API_URL?.replace(/\/+$/, ''),
  };
}

/** The settings to which the environment gives a value, which `.env` then cannot change. */
export function namesSetIn(environment: Source): string[] {
  return Object.keys(schema.shape).filter((name) => unquoted(environment[name]) !== '');
}

/** From the environment, and from `.env` in the current folder where the environment is silent. */
export function loadSettings(environment: Source = process.env, envFile = envFilePath()): Settings {
  return parseSettings(environment, parse(readEnvFile(envFile)));
}

export function requireToken({ token }: Settings): string {
  if (token === undefined) throw new SetupProblem(TOKEN_MISSING);
  if (!isSendable(token)) throw new SetupProblem(TOKEN_UNSENDABLE);
  return token;
}
