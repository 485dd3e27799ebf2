import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ApplicationCommandOptionType } from 'discord.js';
import { expect, test } from 'vitest';
import { commandsFor } from '../../commands/index.ts';
import { games } from '../../src/games/index.ts';
import { PACKAGE_ROOT } from '../../src/support/package-root.ts';
import { withTables } from './tables.ts';

const read = (page) => readFileSync(join(PACKAGE_ROOT, page), 'utf8');
const pages = readdirSync(join(PACKAGE_ROOT, 'docs'))
  .filter((name) => name.endsWith('.md'))
  .map((name) => `docs/${name}`);

const runnable = commandsFor(games).flatMap(({ definition }) => {
  const { name, options = [] } = definition.toJSON();
  const subcommands = options.filter(
    ({ type }) => type === ApplicationCommandOptionType.Subcommand,
  );
  if (subcommands.length === 0) return [{ line: `/${name}`, options }];
  return subcommands.map((sub) => ({ line: `/${name} ${sub.name}`, options: sub.options ?? [] }));
});

test.each(['commands.md', 'balance.md'])('the tables in %s are up to date', async (page) => {
  await expect(withTables(read(`docs/${page}`), games)).toMatchFileSnapshot(`../../docs/${page}`);
});

test.each(runnable)('$line has rows that name its options', ({ line, options }) => {
  const rows = withTables(read('docs/commands.md'), games)
    .split('\n')
    .filter((text) => text.startsWith(`| \`${line}\``));
  expect(rows).not.toEqual([]);
  for (const { name } of options) expect(rows.join()).toContain(`\`${name}`);
});

test.each(['README.md', ...pages])('every link in %s leads to a file', (page) => {
  const targets = [...read(page).matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(
    ([, target]) => target,
  );
  const missing = targets.filter(
    (target) => !existsSync(join(PACKAGE_ROOT, dirname(page), target)),
  );
  expect(missing).toEqual([]);
});

test.each(pages)('the README leads to %s', (page) => {
  expect(read('README.md')).toContain(`(${page})`);
});
