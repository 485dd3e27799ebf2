import { expect, test } from 'vitest';
import { begin } from '../../../../src/games/village/index.ts';
import { passTurn } from '../../../support/casts.ts';
import { Room } from '../../../support/room.ts';
import { gather, withOpening } from '../../../support/tables.ts';

test("a practice Werewolf who has handed in follows a person's later attack", async () => {
  const cast = Array.from({ length: 9 }, (_, seat) => ({
    role: seat < 2 ? 'werewolf' : 'citizen',
  }));
  const games = withOpening('village', ({ settings }, { now }) => begin(cast, settings, now));
  const room = new Room({ games });
  const [host, ana] = room.people('Host', 'Ana');
  await gather(host, 'village', [ana], { schedule: 'manual', injuries: 'heal' });
  for (let seat = 1; seat < 9; seat++) await host.press('Add practice player');
  await host.press('Start');
  const names = room.table().details.players.map(({ name }) => name);
  const attack = async (seat) => ana.pick('Attack', names[seat], await ana.press('My card'));
  await attack(1);
  await passTurn(host, []);
  await room.pass(0);

  const packmatesPrey = () => room.table().state.cards[1].picks.attack;
  for (const prey of [packmatesPrey() === 2 ? 3 : 2, 4]) {
    await attack(prey);
    await room.pass(0);
    expect(packmatesPrey()).toBe(prey);
  }
});
