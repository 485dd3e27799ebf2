import { test } from 'vitest';
import { expectHarmlessDoubleTaps, WAYS } from './double-tapping-hand.ts';
import { playMissionVote } from './phone-games.ts';

test.for(WAYS)(
  'with the $first first, a second tap after $gap ms does no harm',
  { timeout: 400_000 },
  async (way) => {
    await expectHarmlessDoubleTaps(5, way, playMissionVote);
  },
);
