import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { performance } from 'node:perf_hooks';
import { type Client, DiscordjsErrorCodes, Events } from 'discord.js';
import { pino } from 'pino';
import { commands } from '../commands/index.ts';
import { assemble } from './assemble.ts';
import { createClient } from './discord/client.ts';
import { listen } from './discord/events.ts';
import { inviteLink } from './discord/permissions.ts';
import { registerCommands } from './discord/registration.ts';
import { games } from './games/index.ts';
import { Studio } from './pictures/studio.ts';
import { Scheduler } from './referee/scheduler.ts';
import { HOW_TO_GET_A_TOKEN, requireToken, type Settings } from './settings.ts';
import { SetupProblem } from './setup-problem.ts';
import { openStore } from './store/open.ts';

export interface RunningBot {
  /** Finishes the requests under way and closes the database. */
  stop(): Promise<void>;
}

export async function startBot(settings: Settings): Promise<RunningBot> {
  const token = requireToken(settings);
  const log = pino({ level: settings.logLevel, base: undefined });
  const store = openStore(settings.databasePath);
  const client = createClient(settings.apiUrl);
  const studio = new Studio();
  const { referee, router, courier } = assemble({
    store,
    games,
    log,
    rest: client.rest,
    painter: studio,
    pressesPerMinute: settings.pressesPerMinute,
    now: () => Date.now(),
    elapsed: () => performance.now(),
    randomHex: (bytes) => randomBytes(bytes).toString('hex'),
  });
  const scheduler = new Scheduler(referee);
  const listener = listen(client, { referee, router, scheduler });

  const stop = async (): Promise<void> => {
    scheduler.stop();
    await Promise.all([listener.stop(), courier.stop()]);
    studio.close();
    await client.destroy();
    store.sqlite.close();
    log.info('Stopped');
  };

  const { application } = await logIn(client, token);
  courier.start();
  if (await registerCommands(client.rest, application.id, commands, store.marks)) {
    log.info('Registered the commands');
  }
  log.info(`Ready. Invite the bot with ${inviteLink(application.id)}`);
  return { stop };
}

async function logIn(client: Client, token: string): Promise<Client<true>> {
  try {
    const [[ready]] = await Promise.all([once(client, Events.ClientReady), client.login(token)]);
    return ready;
  } catch (error) {
    if ((error as { code?: unknown }).code !== DiscordjsErrorCodes.TokenInvalid) throw error;
    throw new SetupProblem(`Discord rejected DISCORD_TOKEN. ${HOW_TO_GET_A_TOKEN}`);
  }
}
