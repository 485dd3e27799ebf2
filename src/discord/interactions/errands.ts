import { LRUCache } from 'lru-cache';
import type { BalanceChecker } from '../../engine/contract/balance.ts';
import { MINUTE } from '../../engine/time/time.ts';
import type { Request } from '../../referee/table/request.ts';
import type { Errand, ErrandTools } from '../../referee/table/screen/errand.ts';
import type { Screen } from '../../referee/table/screen/screen.ts';
import { describeError, type Logger } from '../../support/log.ts';
import type { DiscordApi } from '../api.ts';
import { askedToWait } from '../courier/errors.ts';

const BETWEEN_POSTS = MINUTE;
const CHANNELS_REMEMBERED = 1000;

interface ErrandParts {
  readonly api: DiscordApi;
  readonly checkBalance: BalanceChecker;
  readonly log: Logger;
  readonly elapsed: () => number;
}

export class Errands {
  readonly #parts: ErrandParts;
  /** By channel, so that nobody can bury a game under posts. */
  readonly #postedAt = new LRUCache<string, number>({ max: CHANNELS_REMEMBERED });

  constructor(parts: ErrandParts) {
    this.#parts = parts;
  }

  /** Null if it went wrong. */
  async run({ errand }: Errand, request: Request): Promise<(() => Screen) | null> {
    const { checkBalance, log } = this.#parts;
    try {
      return await errand({ checkBalance, post: (screen) => this.#post(request, screen) });
    } catch (error) {
      log.error({ error: describeError(error) }, 'An interaction failed');
      return null;
    }
  }

  async #post({ id, channelId }: Request, screen: Screen): ReturnType<ErrandTools['post']> {
    const { api, log, elapsed } = this.#parts;
    const last = this.#postedAt.get(channelId);
    if (last !== undefined && elapsed() - last < BETWEEN_POSTS) return 'too-soon';
    this.#postedAt.set(channelId, elapsed());
    try {
      await api.send(channelId, `post/${id}`, screen);
      return 'posted';
    } catch (error) {
      if (askedToWait(error) !== null) return 'too-soon';
      this.#postedAt.delete(channelId);
      log.warn({ error: describeError(error) }, 'Could not post in a channel');
      return 'failed';
    }
  }
}
