import { SnowflakeUtil } from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { ControlUse } from './incoming.ts';

/** Before this many milliseconds, the first press cannot have changed anything on the screen. */
const SOONEST = 100;
const LATEST = 1000;
const PEOPLE_REMEMBERED = 5000;

/** A press moves the messages of a chat, so the second half of a double tap can land on another button. */
export class DoubleTaps {
  readonly #lastPresses = new LRUCache<string, { customId: string; at: number }>({
    max: PEOPLE_REMEMBERED,
  });

  /** Notes the press. The times are Discord's, so a slow connection to the bot changes nothing. */
  mayBeSecond({ request, customId }: ControlUse): boolean {
    const at = SnowflakeUtil.timestampFrom(request.id);
    const last = this.#lastPresses.get(request.person.id);
    this.#lastPresses.set(request.person.id, { customId, at });
    if (!last || last.customId === customId) return false;
    return at - last.at >= SOONEST && at - last.at <= LATEST;
  }
}
