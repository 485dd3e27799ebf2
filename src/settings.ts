import { resolve } from 'node:path';
import { config } from 'dotenv';
import { z } from 'zod';
import { SetupProblem } from './setup-problem.ts';

export const HOW_TO_GET_A_TOKEN =
  'Open https://discord.com/developers/applications, create an application, go to Bot, press ' +
  'Reset Token, and put the token in a file called .env as DISCORD_TOKEN=…';

const LOG_LEVELS = ['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent'] as const;

const schema = z.object({
  DISCORD_TOKEN: z.string().optional(),
  DATABASE_PATH: z.string().default('data/nightjar.db'),
  LOG_LEVEL: z
    .string()
    .toLowerCase()
    .pipe(z.enum(LOG_LEVELS, `must be one of ${LOG_LEVELS.join(', ')}`))
    .default('info'),
  PRESSES_PER_MINUTE: z.coerce
    .number('must be a whole number, such as 120')
    .int('must be a whole number, such as 120')
    .positive('must be at least 1')
    .default(120),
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
  readonly apiUrl: string | undefined;
}

export function parseSettings(environment: Record<string, string | undefined>): Settings {
  // A name with nothing after it, as in .env.example, means the default.
  const given = Object.keys(schema.shape).map((name) => [
    name,
    environment[name]?.trim() || undefined,
  ]);
  const { data, error } = schema.safeParse(Object.fromEntries(given));
  if (error) {
    const problems = error.issues.map(({ path, message }) => `${String(path[0])} ${message}.`);
    throw new SetupProblem(problems.join('\n'));
  }
  return {
    token: data.DISCORD_TOKEN,
    databasePath: resolve(data.DATABASE_PATH),
    logLevel: data.LOG_LEVEL,
    pressesPerMinute: data.PRESSES_PER_MINUTE,
    apiUrl: data.DISCORD_API_URL?.replace(/\/+$/, ''),
  };
}

/** From the environment, and from `.env` in the current folder where the environment is silent. */
export function loadSettings(): Settings {
  config({ quiet: true });
  return parseSettings(process.env);
}

export function requireToken({ token }: Settings): string {
  if (token === undefined)
    throw new SetupProblem(`DISCORD_TOKEN is not set. ${HOW_TO_GET_A_TOKEN}`);
  return token;
}
