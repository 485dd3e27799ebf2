import { describe, expect, test } from 'vitest';
import { DAY, MINUTE } from '../../../src/engine/time/time.ts';
import { games } from '../../../src/games/index.ts';
import { HostileHost } from './hostile-host.ts';

const SEEDS = ['1', '2', '3', '4', '5', '6'];

/** Each with the length of its turn, which for these is also that of a motion. */
const SCHEDULES = [
  [{ schedule: 'daily', timezone: 'UTC' }, DAY],
  [{ minutes: 5 }, 5 * MINUTE],
];
const TABLES = games.flatMap((game) =>
  (game.season ? SCHEDULES : [[{}, 2 * MINUTE]]).map(([settings, turn]) => ({
    game,
    settings,
    turn,
  })),
);

describe.each(TABLES)(
  'in $game.id $settings, a playing host and a friend who try every command',
  ({ game, settings, turn }) => {
    const table = (seed, more) => new HostileHost(game, seed, { settings, ...more });

    test('cannot change the end, see a role or stall while the others object', async () => {
      const [tried, pauses] = [new Set(), []];
      for (const seed of SEEDS) {
        const fair = await table(seed, { isHostile: false }).play();
        const hostile = table(seed);
        expect(fair.status).toBe('finished');
        expect(await hostile.play(), `Seed ${seed}`).toEqual(fair);
        expect(hostile.table.details.hosting.sawSecrets).toEqual([]);
        expect(hostile.worstDelay, `Seed ${seed}`).toBeLessThanOrEqual(turn);
        for (const path of hostile.tried) tried.add(path);
        pauses.push(...hostile.pauses);
      }
      expect(pauses).not.toEqual([]);
      expect(Math.max(...pauses)).toBeLessThanOrEqual(turn);
      expect([...tried]).toEqual(
        expect.arrayContaining([
          'reset',
          'reveal',
          'host end',
          'host unseat',
          'host pause',
          'host move',
          ...(game.season ? ['Bring dawn'] : []),
        ]),
      );
    });

    test('do get their way when the others agree', async () => {
      const statuses = [];
      for (const seed of SEEDS.slice(0, 3)) {
        const hostile = table(seed, { othersObject: false });
        await hostile.play();
        statuses.push(hostile.room.said(hostile.table.channelId).includes('The table said yes'));
      }
      expect(statuses).toContain(true);
    });
  },
);
