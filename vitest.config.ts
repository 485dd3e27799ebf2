import { defineConfig } from 'vitest/config';

const limits = { testTimeout: 120_000, hookTimeout: 60_000 };

export default defineConfig({
  test: {
    // Journeys spend most of their time waiting, so no core is kept free.
    maxWorkers: '100%',
    projects: [
      {
        test: {
          name: 'tests',
          include: ['tests/**/*.test.ts'],
          exclude: ['tests/browser/**'],
          ...limits,
        },
      },
      { test: { name: 'browser', include: ['tests/browser/**/*.test.ts'], ...limits } },
    ],
  },
});
