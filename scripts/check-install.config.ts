import { defineConfig } from 'vitest/config';

// Where no prebuilt better-sqlite3 can be had, an install from git compiles it twice.
export default defineConfig({
  test: { include: ['scripts/check-install.ts'], testTimeout: 30 * 60_000 },
});
