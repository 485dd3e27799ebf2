import { describe, expect, test } from 'vitest';
import { games } from '../../../src/games/index.ts';
import { HostileHost } from './hostile-host.ts';

const SEEDS = ['1', '2', '3', '4', '5', '6'];
const SETTINGS = { village: { schedule: 'daily', timezone: 'UTC' } };

describe.each(games)('in $title, a seated host and moderator who tries every command', (game) => {
  const table = (seed, more) =>
    new HostileHost(game, seed, { settings: SETTINGS[game.id], ...more });

  test('cannot change the end while the others object', async () => {
    const tried = new Set();
    for (const seed of SEEDS) {
      const fair = await table(seed, { isHostile: false }).play();
      const hostile = table(seed);
      expect(fair.status).toBe('finished');
      expect(await hostile.play(), `Seed ${seed}`).toEqual(fair);
      for (const path of hostile.tried) tried.add(path);
    }
    expect([...tried]).toEqual(
      expect.arrayContaining(['reset', 'reveal', 'host end', 'host unseat', 'host pause']),
    );
  });

  test('does change it when nobody objects', async () => {
    const outcomes = [];
    for (const seed of SEEDS) {
      const hostile = table(seed, { othersObject: false });
      await hostile.play();
      outcomes.push(hostile.room.said().includes('has passed'));
    }
    expect(outcomes).toContain(true);
  });
});
