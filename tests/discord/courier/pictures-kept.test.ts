import { expect, test, vi } from 'vitest';
import { MINUTE, SECOND } from '../../../src/engine/time/time.ts';
import { failing, rateLimit, says, village } from './mail.ts';

test('a report that has to wait out a rate limit is not painted again', async () => {
  const paint = vi.fn(async () => ({ png: Buffer.from('png'), alt: 'A picture' }));
  const { room } = await village({ painter: { paint } });
  failing(room, says('Dawn of turn 1'), { error: rateLimit(SECOND), times: 3 });
  await room.pass(61 * MINUTE);
  expect(room.channel().find(({ text }) => text.includes('Dawn of turn 1')).files).toHaveLength(1);
  expect(paint).toHaveBeenCalledTimes(1);
});
