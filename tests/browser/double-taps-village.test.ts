import { test } from 'vitest';
import { expectHarmlessDoubleTaps, WAYS } from './double-tapping-hand.ts';
import { playVillage } from './phone-games.ts';

test.for(WAYS)(
  'with the $first first, a second tap after $gap ms does no harm',
  { timeout: 400_000 },
  async (way) => {
    await expectHarmlessDoubleTaps(way.gap === 200 ? 9 : 40, way, (table, hand) =>
      playVillage(table, hand, { looksAtEveryCard: false }),
    );
  },
);
