import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: { include: ['tests/faults/long.run.ts'], testTimeout: 0, disableConsoleIntercept: true },
});
