import { setTimeout as sleep } from 'node:timers/promises';
import {
  type CANCEL_SYMBOL,
  cancel,
  confirm,
  intro,
  isCancel,
  log,
  outro,
  password,
} from '@clack/prompts';
import { inviteLink } from '../discord/interactions/permissions.ts';
import { cleanText, lines, listedUpTo } from '../engine/text/text.ts';
import { SECOND } from '../engine/time/time.ts';
import {
  type Application,
  checkToken,
  fetchApplication,
  fetchServerNames,
  TokenRejected,
} from '../runtime/application-checks.ts';
import { envFilePath, saveToken } from '../runtime/env-file.ts';
import { loadSettings, namesSetIn, type Settings } from '../runtime/settings.ts';
import { isSendable, PORTAL, tokenIn, whyRejected } from '../runtime/token.ts';
import { howToRun } from '../support/how-to-run.ts';
import { SetupProblem } from '../support/setup-problem.ts';
import { isTerminal, withKeysHidden } from './terminal.ts';

const BETWEEN_LOOKS = 2 * SECOND;
const SERVERS_NAMED = 3;
/** What a shell reports for a program that Ctrl+C has ended. */
const INTERRUPTED = 130;
const NOTHING_CHANGED = 'Stopped. Nothing was changed.';

const WHERE_THE_TOKEN_IS = lines(
  'Your bot needs a token, which is its password for Discord.',
  `1. Open ${PORTAL}`,
  '2. Press New Application, and give your bot a name.',
  '3. In the menu, choose Bot. Press Reset Token, and then Copy.',
);

interface Bot {
  readonly token: string;
  readonly application: Application;
}

/** Walks from nothing to a bot that is in a server. `thenStarts`: the caller goes on to run it. */
export async function setup(stop: AbortSignal, { thenStarts = false } = {}): Promise<void> {
  if (!isTerminal()) {
    throw new SetupProblem(
      `Setup asks questions, so it needs a terminal. Without one, open ${PORTAL}, go to your application's Bot page, press Reset Token, and put the token in a file called .env as DISCORD_TOKEN=…`,
    );
  }
  // Some consoles report no size, and the prompts would then put each letter on its own line.
  process.stdout.columns ||= 80;
  process.stdout.rows ||= 24;
  const settings = loadSettings();

  intro('Setting up Nightjar');
  const { token, application } = (await keptBot(settings, stop)) ?? (await newBot(settings, stop));
  saveToken(envFilePath(), token);
  log.success(`The token is saved in ${envFilePath()}. Keep that file to yourself.`);
  if (token !== settings.token && namesSetIn(process.env).includes('DISCORD_TOKEN')) {
    log.warn(
      'This terminal sets another DISCORD_TOKEN, which would be used instead. Remove that variable before you start the bot.',
    );
  }
  const { verdict, text } = checkToken(application);
  if (verdict === 'MEND') log.warn(text);

  // Outside the prompts' frame, so that the whole line can be clicked or copied.
  console.log(`\nOpen this link to add the bot to your server:\n\n${inviteLink(application.id)}\n`);
  log.info('Waiting for you to add the bot…');
  const servers = await withKeysHidden(serversOnceAdded({ ...settings, token }), stop, () =>
    quit(
      `Stopped. The token is saved, so add the bot when you like, and start it with: ${howToRun('start')}`,
    ),
  );
  log.success(`The bot is in ${listedUpTo(SERVERS_NAMED, servers.map(cleanText))}.`);
  outro(
    thenStarts
      ? 'Starting the bot. It runs until you close this window or press Ctrl+C.'
      : `All set. Start the bot with: ${howToRun('start')}`,
  );
}

function quit(message: string): never {
  cancel(message);
  process.exit(INTERRUPTED);
}

function answered<Answer>(answer: Answer | typeof CANCEL_SYMBOL): Answer {
  return isCancel(answer) ? quit(NOTHING_CHANGED) : answer;
}

/** Running setup again, for the invite link, should not cost a new token. */
async function keptBot(settings: Settings, signal: AbortSignal): Promise<Bot | null> {
  if (settings.token === undefined) return null;
  const bot = await check(settings, settings.token, signal);
  const message = 'That is the token that you have now. Keep it?';
  return bot && answered(await confirm({ message, signal })) ? bot : null;
}

async function newBot(settings: Settings, signal: AbortSignal): Promise<Bot> {
  log.step(WHERE_THE_TOKEN_IS);
  for (;;) {
    const pasted = await password({
      message: 'Paste the token here and press Enter. It stays hidden.',
      validate: (text = '') =>
        tokenIn(text) === '' ? 'Nothing has arrived yet. Try a right-click to paste.' : undefined,
      signal,
    });
    const bot = await check(settings, tokenIn(answered(pasted)), signal);
    if (bot) return bot;
  }
}

/** Says whose token it is, or why it is no good. */
async function check(settings: Settings, token: string, signal: AbortSignal): Promise<Bot | null> {
  log.info('Checking the token with Discord…');
  try {
    if (!isSendable(token)) throw new TokenRejected();
    const asking = fetchApplication({ ...settings, token });
    const application = await withKeysHidden(asking, signal, () => quit(NOTHING_CHANGED));
    log.success(`Discord knows this token. Your bot is called ${cleanText(application.name)}.`);
    return { token, application };
  } catch (error) {
    if (!(error instanceof SetupProblem)) throw error;
    log.error(error instanceof TokenRejected ? whyRejected(token) : error.message);
    return null;
  }
}

/** It asks again and again, because listening would take one of the day's logins. */
async function serversOnceAdded(settings: Settings): Promise<string[]> {
  for (;;) {
    // A failure is likely to pass, unless the token has been reset meanwhile.
    const names = await fetchServerNames(settings).catch((error) =>
      error instanceof TokenRejected ? Promise.reject(error) : [],
    );
    if (names.length > 0) return names;
    await sleep(BETWEEN_LOOKS);
  }
}
