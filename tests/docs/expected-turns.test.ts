import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { expectedTurns } from '../../src/games/village/wording/length.ts';
import { PACKAGE_ROOT } from '../../src/support/package-root.ts';

test("the length that a Village's lobby promises is close to that of the simulated games", () => {
  const page = readFileSync(join(PACKAGE_ROOT, 'docs/balance.md'), 'utf8');
  const standard = page.slice(0, page.indexOf('### The `original` rules'));
  const rows = [...standard.matchAll(/^\| (\d+) \|.*\| (\d+) to (\d+) \|$/gm)];
  expect(rows).toHaveLength(32);
  for (const [, seats, fewest, most] of rows) {
    const [low, high] = expectedTurns(Number(seats));
    expect(Math.max(Math.abs(low - fewest), Math.abs(high - most)), seats).toBeLessThanOrEqual(3);
  }
});
