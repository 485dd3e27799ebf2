import { expect, test } from 'vitest';
import { MINUTE } from '../../../src/engine/time/time.ts';
import { refused, village } from '../../support/casts.ts';
import { agree, daily, dawnAt, isOpen } from '../../support/motions.ts';

test.each([
  [{ schedule: 'manual' }, true],
  [{ minutes: 30 }, false],
  [daily, false],
])('a board on %j has `Bring dawn`: %s', async (settings, isOffered) => {
  const { room } = await village({ settings });
  expect(room.board().buttons.includes('Bring dawn')).toBe(isOffered);
});

test('for a host who does not play, it does what `/host end-turn` does', async () => {
  const [pressed, typed] = [await village(), await village()];
  const question = await pressed.host.press('Bring dawn');
  expect(question.text).toBe((await typed.host.command('/host end-turn')).text);
  expect(pressed.room.table().state.turn).toBe(1);
  for (const { host } of [pressed, typed]) await host.press('Confirm');
  expect(pressed.room.said()).toContain('Dawn of turn 1');
  expect(pressed.room.said()).toBe(typed.room.said());
});

test.each([
  ['a player', 1],
  ['a host who plays', 0],
])('for %s, it is a motion', async (_who, seat) => {
  const { room, players } = await village({ hostPlays: true });
  await players[seat].press('Confirm', await players[seat].press('Bring dawn'));
  expect([isOpen(room), dawnAt(room), room.table().state.turn]).toEqual([true, null, 1]);
  await agree(room, players.slice(2));
  expect(room.board().buttons).not.toContain('Bring dawn');
  await room.pass(2 * MINUTE);
  expect(room.board().text).toContain('Turn 2');
  expect(room.board().buttons).toContain('Bring dawn');
});

test("the button of an earlier turn's board does nothing", async () => {
  const { room, host } = await village();
  const earlier = room.board();
  await host.confirmed('/host end-turn');
  const answer = await host.press('Bring dawn', earlier);
  expect(answer).toMatchObject({ text: expect.stringContaining('moved on'), buttons: [] });
  expect(room.table().state.turn).toBe(2);
});

test('it is not for an onlooker', async () => {
  const { room } = await village();
  expect(await refused(room, () => room.person('Zed').press('Bring dawn'))).toContain(
    'Only the host, a moderator or a player',
  );
});
