import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import { expect, test } from 'vitest';
import { games } from '../../../src/games/index.ts';
import { PACKAGE_ROOT } from '../../../src/support/package-root.ts';

const LIST_OF_GAMES = 'src/games/index.ts';

const files = ['src', 'commands']
  .flatMap((top) =>
    readdirSync(join(PACKAGE_ROOT, top), { recursive: true }).map((path) => join(top, path)),
  )
  .filter((path) => !path.startsWith(join('src', 'messages')))
  .filter((path) => statSync(join(PACKAGE_ROOT, path)).isFile())
  .map((path) => ({
    path: path.replaceAll(sep, '/'),
    text: readFileSync(join(PACKAGE_ROOT, path), 'utf8'),
  }));

/** The id or the title, in any letter case, with its words joined in any way or split over lines. */
function namesGame(text, { id, title }) {
  const spellings = [id, title().replace(/^The /, '')].map((name) =>
    name.split(/[ -]/).join('[\\s_*/-]*'),
  );
  return new RegExp(spellings.join('|'), 'i').test(text);
}

test.each([
  "kind === 'night-watch'",
  'const nightWatchOptions = {}',
  'const NIGHT_WATCH = 1',
  '<p>Try the Night Watch</p>',
  '// as in Night\n// Watch',
])('%j counts as naming a game', (text) => {
  expect(namesGame(text, { id: 'night-watch', title: () => 'The Night Watch' })).toBe(true);
});

test.each(games)('only its own folder and the list of games name $id', (game) => {
  const elsewhere = files
    .filter(({ path }) => !path.startsWith(`src/games/${game.id}/`))
    .filter(({ path, text }) => namesGame(`${path}\n${text}`, game));
  expect(elsewhere.map(({ path }) => path)).toEqual([LIST_OF_GAMES]);
});

test('only the places where a process starts import the list of games', () => {
  const importing = files.filter(({ text }) => /['/]games\/index\.ts'/.test(text));
  expect(importing.map(({ path }) => path).toSorted()).toEqual([
    'src/cli/demo.ts',
    'src/cli/main.ts',
    'src/pictures/paint.ts',
    'src/runtime/session.ts',
    'src/simulation/balance-worker.ts',
  ]);
});
