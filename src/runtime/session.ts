import { randomBytes } from 'node:crypto';
import { performance } from 'node:perf_hooks';
import { type Client, DiscordAPIError } from 'discord.js';
import { commandsFor } from '../../commands/index.ts';
import { createClient } from '../discord/client.ts';
import { type Listener, listen } from '../discord/events.ts';
import { GatewayWatch } from '../discord/gateway-watch.ts';
import { memberFinder } from '../discord/members.ts';
import type { Command } from '../discord/slash/command.ts';
import {
  entryPointAdvice,
  OVERWRITTEN_ADVICE,
  readRegistration,
} from '../discord/slash/registration.ts';
import { games } from '../games/index.ts';
import { WorkerPainter } from '../pictures/worker-painter.ts';
import { isDeadlineNear } from '../referee/service/uptime.ts';
import { noReply } from '../referee/table/action.ts';
import { WorkerChecker } from '../simulation/worker-checker.ts';
import type { Store } from '../store/store.ts';
import type { Logger } from '../support/log.ts';
import { SetupProblem } from '../support/setup-problem.ts';
import { type Assembly, assemble } from './assemble.ts';
import { logIn, onFinalClose, rationLogins } from './login.ts';
import type { Settings } from './settings.ts';
import { TOKEN_REJECTED } from './token.ts';
import { startUpkeep } from './upkeep.ts';

export interface SessionParts {
  readonly settings: Settings;
  readonly store: Store;
  readonly log: Logger;
  /** Discord has closed the gateway for good. */
  readonly onRefused: (problem: SetupProblem) => void;
}

/** One discord.js client and all that works through it, from its login to its end. */
export class Session {
  readonly #parts: SessionParts;
  readonly #client: Client;
  readonly #painter = new WorkerPainter();
  readonly #checker = new WorkerChecker();
  readonly #bot: Assembly;
  readonly #listener: Listener;
  #stopUpkeep: (() => void) | undefined;
  #closed = false;

  constructor(parts: SessionParts) {
    const { settings, store, log } = parts;
    this.#parts = parts;
    this.#client = createClient(settings.apiUrl);
    const watch = new GatewayWatch(() => isDeadlineNear({ stored: store, now: Date.now() }));
    rationLogins(this.#client, watch, log);
    const elapsed = (): number => performance.now();
    this.#bot = assemble({
      store,
      games,
      log,
      rest: this.#client.rest,
      findMembers: memberFinder(this.#client, elapsed),
      painter: this.#painter,
      checkBalance: (question) => this.#checker.check(question),
      pressesPerMinute: settings.pressesPerMinute,
      firstDmsPerMinute: settings.firstDmsPerMinute,
      now: () => Date.now(),
      elapsed,
      randomHex: (bytes) => randomBytes(bytes).toString('hex'),
    });
    this.#listener = listen(this.#client, watch, { ...this.#bot, log });
    onFinalClose(this.#client, parts.onRefused);
  }

  /** Logs in and sets to work. Resolves with the application's id. */
  async open(token: string): Promise<string> {
    const applicationId = await logIn(this.#client, token);
    if (this.#closed) throw new Error('The session was closed during its login');
    this.#bot.courier.start();
    this.#stopUpkeep = startUpkeep({
      referee: this.#bot.referee,
      log: this.#parts.log,
      now: Date.now,
      databasePath: this.#parts.settings.databasePath,
      isConnected: this.#listener.isConnected,
    });
    return applicationId;
  }

  /** Only at start-up: two programs that each put their commands back would never stop. */
  async register(applicationId: string): Promise<void> {
    const { store, log } = this.#parts;
    try {
      const last = store.installation.get('commands');
      const commands = (): Command[] => commandsFor(games);
      const registration = await readRegistration(this.#client.rest, applicationId, commands);
      const { digest, differences, entryPoint } = registration;
      if (digest === last && !differences) return;
      await registration.overwrite();
      if (digest === last) log.warn({ ...differences }, OVERWRITTEN_ADVICE);
      if (entryPoint) log.info(entryPointAdvice(entryPoint));
      await this.#bot.referee.decide(() => noReply([{ type: 'commands-registered', digest }]));
      log.info('Registered the commands');
    } catch (error) {
      const isRejected = error instanceof DiscordAPIError && error.status === 401;
      throw isRejected ? new SetupProblem(TOKEN_REJECTED) : error;
    }
  }

  /** Starts nothing more, and waits for the answers and messages under way. */
  async close(): Promise<void> {
    this.#closed = true;
    this.#stopUpkeep?.();
    this.#bot.scheduler.stop();
    await Promise.all([this.#listener.stop(), this.#bot.courier.stop()]);
    this.#painter.close();
    this.#checker.close();
    await this.#client.destroy();
  }
}
