import { expect, test } from 'vitest';
import { numbered, startGame } from '../../support/tables.ts';

// The shapes below are those of 0.1.0, whose journals, questions and motions are still read.

function journalledOrders({ store }) {
  return store.sqlite
    .prepare('select entry from journal order by id')
    .pluck()
    .all()
    .flatMap((entry) => JSON.parse(entry).inputs ?? [])
    .flatMap(({ order }) => order ?? []);
}

test('typed orders are stored as their name with their values beside it', async () => {
  const { room, players, mod } = await startGame('village', numbered(9), {
    settings: { minutes: 10 },
  });
  await mod.command('/host extend');
  await mod.command('/host extend', { hours: 1, minutes: 5 });
  await players[1].command('/away', { turns: 2 });
  await players[2].confirmed('/leave');
  await mod.confirmed('/host end-turn');
  await mod.confirmed('/host end-turn');
  await mod.confirmed('/host retire', { player: players[2].name });

  expect(journalledOrders(room)).toEqual([
    { name: 'extend', minutes: null },
    { name: 'extend', minutes: 65 },
    { name: 'away', seat: 1, turns: 2 },
    { name: 'end-turn', bySeated: false },
    { name: 'end-turn', bySeated: false },
    { name: 'retire', seat: 2 },
  ]);
});

test('a stored question and the motion that it leads to outlast a restart', async () => {
  const { room, players, host } = await startGame('after-hours', numbered(4));
  const question = await host.command('/host redeal');
  const act = room.store.sqlite.prepare('select act from confirmations').pluck().get();
  expect(JSON.parse(act).order).toEqual({ name: 'redeal' });

  await room.restart();
  await host.press('Confirm', question);
  await room.restart();
  expect(room.table().details.motions.open[0].act).toEqual({
    name: 'order',
    order: { name: 'redeal' },
    subject: 1,
  });
  for (const player of players.slice(1, 3)) await player.press('Agree');
  expect(journalledOrders(room)).toEqual([{ name: 'redeal' }]);
});
