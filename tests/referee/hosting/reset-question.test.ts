import { expect, test } from 'vitest';
import { DAY } from '../../../src/engine/time/time.ts';
import { village } from '../../support/casts.ts';

test('/reset warns of what reaches /history after seven days', async () => {
  const { room, mod } = await village();
  expect((await mod.command('/reset')).text).toMatch(/seven days.*`\/history`.*roles.*no diaries/s);
  await mod.press('Confirm');
  expect((await mod.command('/history')).text).not.toContain('The Village');
  await room.pass(7 * DAY);
  expect((await mod.command('/history')).text).toContain('The Village');
});
