import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ApplicationCommandOptionType } from 'discord.js';
import { expect, test } from 'vitest';
import { commands } from '../../commands/index.ts';
import { PACKAGE_ROOT } from '../../src/support/package-root.ts';

const read = (page) => readFileSync(join(PACKAGE_ROOT, page), 'utf8');
const pages = readdirSync(join(PACKAGE_ROOT, 'docs'))
  .filter((name) => name.endsWith('.md'))
  .map((name) => `docs/${name}`);

const runnable = commands.flatMap(({ definition }) => {
  const { name, options = [] } = definition.toJSON();
  const subcommands = options.filter(
    ({ type }) => type === ApplicationCommandOptionType.Subcommand,
  );
  if (subcommands.length === 0) return [{ line: `/${name}`, options }];
  return subcommands.map((sub) => ({ line: `/${name} ${sub.name}`, options: sub.options ?? [] }));
});

test.each(runnable)('$line has a row that names its options', ({ line, options }) => {
  const rows = read('docs/commands.md').split('\n');
  const row = rows.find((text) => text.startsWith(`| \`${line}\``));
  expect(row).toBeDefined();
  for (const { name } of options) expect(row).toContain(`\`${name}`);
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
