import { expect, test } from 'vitest';
import { SECOND } from '../../../src/engine/time/time.ts';
import { failing, isDm, lobby, rateLimit } from './mail.ts';

test.each([1, 2, 3, 4, 5, 6])(
  'a postponed DM is not forgotten when it falls due after %i readings of the clock',
  async (readings) => {
    const { room, guest } = await lobby();
    failing(room, isDm, { error: rateLimit(SECOND) });
    await guest.press('Join');
    room.skip(SECOND);
    const dueAt = room.now;
    let left = readings;
    Object.defineProperty(room, 'now', { get: () => (left-- > 0 ? dueAt - 1 : dueAt) });

    const wait = room.courier.dispatch();
    await room.courier.settled();
    expect(wait !== null || guest.dms.length === 1).toBe(true);
  },
);
