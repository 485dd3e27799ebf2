import { expect, test } from 'vitest';
import { DAY, MINUTE } from '../../../../src/engine/time/time.ts';
import { amongPracticePlayers, village } from '../../../support/casts.ts';
import { dawnAt, isOpen, notice } from '../../../support/motions.ts';

async function handIn(players) {
  for (const player of players) {
    // A card with nothing to pick has the button itself.
    const card = await player.command('/card');
    const isOnCard = card.buttons.includes('Sit this turn out');
    await player.press('Sit this turn out', isOnCard ? card : await player.press('More', card));
  }
}

test('with most cards in, any player ends a manual turn, after two minutes of notice', async () => {
  const { room, players } = await village();
  await handIn(players.slice(0, 4));
  await players[8].confirmed('/host end-turn');
  expect(room.said()).not.toContain('asks the table');
  await room.pass(2 * MINUTE - 1);
  expect(room.board().text).toContain('Turn 1');
  await room.pass(1);
  expect(room.board().text).toContain('Turn 2');
});

test('with fewer it is a motion, which the card that makes more than half passes', async () => {
  const { room, host, players } = await village({ hostPlays: true });
  await handIn(players.slice(1, 4));
  await host.confirmed('/host end-turn');
  expect(notice(room).text).toContain('Once you have made your picks, I count you as agreeing');
  expect(dawnAt(room)).toBeNull();
  await handIn([players[4]]);
  expect([isOpen(room), dawnAt(room)]).toEqual([false, room.now + 2 * MINUTE]);
});

test('the card of somebody who objects does not count', async () => {
  const { room, host, players } = await village({ hostPlays: true });
  await host.confirmed('/host end-turn');
  await players[1].press('Object');
  await handIn(players.slice(1, 5));
  expect(dawnAt(room)).toBeNull();
  await players[1].press('Agree');
  expect(dawnAt(room)).toBe(room.now + 2 * MINUTE);
});

test('a silent table has a day', async () => {
  const { room, host } = await village({ hostPlays: true });
  await host.confirmed('/host end-turn');
  await room.pass(DAY - 1);
  expect(dawnAt(room)).toBeNull();
  await room.pass(1);
  expect(dawnAt(room)).toBe(room.now + 2 * MINUTE);
});

test('the motion does not reach the next turn', async () => {
  const { room, host, mod } = await village({ hostPlays: true });
  await host.confirmed('/host end-turn');
  await mod.confirmed('/host end-turn');
  expect(room.said()).toContain('no longer needs an answer');
  await room.pass(2 * DAY);
  expect(room.board().text).toContain('Turn 2');
});

test.each(['1', '2', '3', '4', '5', '6'])(
  'three friends, one of them away, play evening %s without ever waiting for a motion',
  async (seed) => {
    const settings = { schedule: 'manual' };
    const { room, host, players } = await amongPracticePlayers('village', ['Ana', 'Ben', 'Cy'], {
      seed,
      settings,
    });
    await players[2].command('/away', { turns: 10 });
    for (let turns = 0; room.table() && turns < 10; turns++) {
      await handIn(players.slice(0, 2));
      await host.confirmed('/host end-turn');
      await room.pass(2 * MINUTE);
      expect(room.said()).toContain(`Dawn of turn ${turns + 1}`);
    }
    expect(room.said()).not.toContain('asks the table');
  },
);
