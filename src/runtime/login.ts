import { setTimeout } from 'node:timers/promises';
import {
  type APIGatewayBotInfo,
  type Client,
  GatewayCloseCodes as Close,
  DiscordjsErrorCodes,
  Events,
  type IIdentifyThrottler,
  Routes,
  SimpleIdentifyThrottler,
  SimpleShardingStrategy,
} from 'discord.js';
import type { GatewayWatch } from '../discord/gateway-watch.ts';
import { DAY, SECOND } from '../engine/time/time.ts';
import { hasCode } from '../support/error-code.ts';
import { describeError, type Logger } from '../support/log.ts';
import { SetupProblem } from '../support/setup-problem.ts';
import { TOKEN_REJECTED } from './token.ts';

/** When Discord counts fewer than this left for the day, they are spread over the rest of it. */
const LOW_ON_LOGINS = 200;
/** Nobody can play meanwhile, and the library would wait out a 429 however long it is. */
const LONGEST_WAIT_FOR_COUNT = 3 * SECOND;

const RESHARD = 'Start Nightjar again, and it will ask Discord how many shards to use.';
const UPGRADE = 'Upgrade Nightjar, and check DISCORD_API_URL if it is set.';

/** After these the library does not connect again. */
const FINAL_CLOSES: Partial<Record<number, string>> = {
  [Close.InvalidShard]: `invalid shard. ${RESHARD}`,
  [Close.ShardingRequired]: `the bot is in too many servers for its shards. ${RESHARD}`,
  [Close.InvalidAPIVersion]: `invalid API version. ${UPGRADE}`,
  [Close.InvalidIntents]: `invalid intents. ${UPGRADE}`,
  [Close.DisallowedIntents]: `disallowed intents, though Nightjar needs no privileged one. ${UPGRADE}`,
};

/** Calls back, with what to tell the operator, if Discord ever closes the gateway for good. */
export function onFinalClose(client: Client, report: (problem: SetupProblem) => void): void {
  client.once(Events.ShardDisconnect, ({ code }) => {
    const closed = `Discord closed the connection with code ${code}: ${FINAL_CLOSES[code] ?? UPGRADE}`;
    report(new SetupProblem(code === Close.AuthenticationFailed ? TOKEN_REJECTED : closed));
  });
}

export interface RationParts {
  readonly askDiscord: () => Promise<APIGatewayBotInfo>;
  /** Keeps the time that Discord wants between one login and the next. */
  readonly pace: IIdentifyThrottler;
  readonly sleep: (duration: number, signal?: AbortSignal) => Promise<void>;
  readonly log: Logger;
}

/** Discord resets a bot's token at 1,000 logins a day, so this holds each to Discord's own count. */
export class LoginRation implements IIdentifyThrottler {
  readonly #parts: RationParts;
  /** Discord's last count, less the logins since. */
  #count = { total: 0, remaining: 0, resetsAt: 0 };
  /** Discord hangs up on a shard that waits too long, and its next try must not start the wait anew. */
  #nextLoginAt: number | undefined;

  constructor(parts: RationParts) {
    this.#parts = parts;
  }

  /** It needs one count before the first login, and can do without any after that. */
  note({ session_start_limit: { total, remaining, reset_after } }: APIGatewayBotInfo): void {
    this.#count = { total, remaining, resetsAt: performance.now() + reset_after };
  }

  /**
   * It rejects if the shard's connection has closed, and only then. Otherwise the library would
   * identify on its next connection twice: for this try, and for that one.
   */
  async waitForIdentify(shard: number, closed: AbortSignal): Promise<void> {
    await this.waitForTurn(closed);
    await this.#parts.pace.waitForIdentify(shard, closed);
    closed.throwIfAborted();
    this.#nextLoginAt = undefined;
    this.#today().remaining--;
  }

  async waitForTurn(signal?: AbortSignal): Promise<void> {
    const { sleep, log } = this.#parts;
    if (this.#nextLoginAt === undefined) {
      await Promise.race([this.#recount(), sleep(LONGEST_WAIT_FOR_COUNT, signal)]);
      const { remaining, resetsAt } = this.#today();
      const now = performance.now();
      const isLow = remaining < LOW_ON_LOGINS;
      this.#nextLoginAt = now + (isLow ? (resetsAt - now) / Math.max(1, remaining) : 0);
    }
    const wait = this.#nextLoginAt - performance.now();
    if (wait <= 0) return;
    const seconds = Math.ceil(wait / SECOND);
    log.warn({ seconds }, 'Waiting before the next login, because there have been many today');
    await sleep(wait, signal);
  }

  async #recount(): Promise<void> {
    const { askDiscord, log } = this.#parts;
    try {
      this.note(await askDiscord());
    } catch (error) {
      log.warn({ error: describeError(error) }, 'Could not ask Discord how many logins are left');
    }
  }

  #today(): { remaining: number; resetsAt: number } {
    const { total, resetsAt } = this.#count;
    const now = performance.now();
    if (now >= resetsAt) this.#count = { total, remaining: total, resetsAt: now + DAY };
    return this.#count;
  }
}

/** This includes the logins that the library makes by itself later on. */
export function rationLogins(client: Client, watch: GatewayWatch, log: Logger): void {
  const ration = new LoginRation({
    askDiscord: () => client.rest.get(Routes.gatewayBot()) as Promise<APIGatewayBotInfo>,
    // Only a bot in 150,000 servers may log in several shards at once.
    pace: new SimpleIdentifyThrottler(1),
    sleep: (duration, signal) => setTimeout(duration, undefined, { signal }),
    log,
  });
  client.options.ws = {
    ...client.options.ws,
    buildIdentifyThrottler: () => ration,
    buildStrategy(manager) {
      watch.follow(manager);
      return new (class extends SimpleShardingStrategy {
        override async connect(): Promise<void> {
          // The library has just asked, for the gateway's address, and kept the answer.
          ration.note(await manager.fetchGatewayInformation());
          await ration.waitForTurn();
          // A shard reconnects by itself after an error, even if the login has been given up for it.
          await super.connect().catch(() => undefined);
        }
      })(manager);
    },
  };
}

/** Resolves with the application's id. A client whose login failed cannot be used again. */
export async function logIn(client: Client, token: string): Promise<string> {
  const ready = new Promise<Client<true>>((resolve) => client.once(Events.ClientReady, resolve));
  try {
    await client.login(token);
  } catch (error) {
    throw hasCode(error, DiscordjsErrorCodes.TokenInvalid)
      ? new SetupProblem(TOKEN_REJECTED)
      : error;
  }
  return (await ready).application.id;
}
