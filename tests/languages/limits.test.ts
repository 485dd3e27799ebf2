import { describe, expect, test } from 'vitest';
import { ALL_LANGUAGES } from '../../src/engine/words/languages.ts';
import { games } from '../../src/games/index.ts';
import { numbered } from '../support/tables.ts';
import { showEveryScreen } from './every-screen.ts';

describe.each(ALL_LANGUAGES)('in %s', (language) => {
  test.each(games)(
    "the largest table of $id, with the longest names, keeps to Discord's limits",
    async (game) => {
      const names = numbered(game.seats.max - 1).map((name) => name.padEnd(32, 'W'));
      const room = await showEveryScreen(game, names, { language, acts: 120 });
      expect(room.discord.violations).toEqual([]);
      expect(room.logs.filter((line) => JSON.parse(line).error)).toEqual([]);
      expect(room.discord.sent.length).toBeGreaterThan(400);
    },
  );
});
