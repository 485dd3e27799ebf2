import { defineConfig } from 'vitest/config';

const limits = { testTimeout: 120_000, hookTimeout: 60_000 };

export default defineConfig({
  test: {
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
