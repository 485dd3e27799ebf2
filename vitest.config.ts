import { defineConfig } from 'vitest/config';

const limits = { testTimeout: 120_000, hookTimeout: 60_000 };

/** They start the built bot or its command line, and spend most of their time waiting for it. */
const JOURNEYS = [
  'tests/journeys/**/*.test.ts',
  'tests/runtime/**/*.test.ts',
  'tests/store/**/*.test.ts',
  'tests/discord/courier/discord-js.test.ts',
  // It replaces modules, so it cannot share them with other files.
  'tests/languages/made-up.test.ts',
];
/** They play hundreds of games, or try every press in each. */
const BULK = [
  'tests/faults/**/*.test.ts',
  'tests/secrecy/planted/*.test.ts',
  'tests/secrecy/village-{talk,cast}.test.ts',
  'tests/languages/limits.test.ts',
  'tests/secrecy/languages.test.ts',
  'tests/simulation/balance.test.ts',
  'tests/games/conformance/{hostile-host,places,room}.test.ts',
  'tests/fixtures/stored-formats.test.ts',
];
const BROWSER = ['tests/browser/**/*.test.ts'];

/** Loading the bot anew for each file would take a fifth of the time, so a test must undo what it mocks. */
const sharingModules = { isolate: false, maxWorkers: '100%', ...limits };

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          name: 'tests',
          include: ['tests/**/*.test.ts'],
          exclude: [...JOURNEYS, ...BULK, ...BROWSER],
          ...sharingModules,
        },
      },
      { test: { name: 'bulk', include: BULK, ...sharingModules } },
      {
        test: {
          name: 'journeys',
          include: JOURNEYS,
          maxWorkers: '200%',
          sequence: { groupOrder: 1 },
          ...limits,
        },
      },
      {
        test: {
          name: 'browser',
          include: BROWSER,
          maxWorkers: '200%',
          sequence: { groupOrder: 2 },
          ...limits,
        },
      },
    ],
  },
});
