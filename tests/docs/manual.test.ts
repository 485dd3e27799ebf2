import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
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

/** Each link and picture of a page: the file, from the package's root, and any heading in it. */
function linksOf(page) {
  const targets = read(page).matchAll(/(?:\]\(|<img src=")(?!https?:)([^)"#]*)(?:#([^)]+))?/g);
  return [...targets].map(([, path, heading]) => ({
    file: path === '' ? page : posix.join(posix.dirname(page), path),
    heading,
  }));
}

const headingsOf = (page) =>
  [...read(page).matchAll(/^#+ (.+)/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

const shipped = ['README.md', ...JSON.parse(read('package.json')).files];
const isShipped = (file) => shipped.some((entry) => `${file}/`.startsWith(`${entry}/`));

test.each(['README.md', 'CHANGELOG.md', ...pages])(
  'every link in %s works, in the package too',
  (page) => {
    const broken = linksOf(page).filter(
      ({ file, heading }) =>
        !existsSync(join(PACKAGE_ROOT, file)) ||
        !isShipped(file) ||
        (heading !== undefined && !headingsOf(file).includes(heading)),
    );
    expect(broken).toEqual([]);
  },
);

test.each(pages)('the README leads to %s', (page) => {
  expect(read('README.md')).toContain(`(${page})`);
});
