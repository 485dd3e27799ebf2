import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { expect, test } from 'vitest';
import { games } from '../../../src/games/index.ts';

const ROOT = join(import.meta.dirname, '..', '..', '..');
const LISTS_OF_GAMES = ['src/games/index.ts', 'commands/play.ts'];
/** What `commands/play` is to Discord, this is to `nightjar simulate`. A game needs no entry. */
const SIMULATION_OPTIONS = 'src/simulation/options/games.ts';

const sources = ['src', 'commands']
  .flatMap((top) =>
    readdirSync(join(ROOT, top), { recursive: true }).map((path) => join(top, path)),
  )
  .filter((path) => path.endsWith('.ts'))
  .map((path) => ({
    path: path.replaceAll(sep, '/'),
    code: readFileSync(join(ROOT, path), 'utf8'),
  }));

/** The id as a text, as a key or as part of a path. Prose such as "The Village" is free. */
function names(code, id) {
  return new RegExp(`['"\`/]${id}['"\`/.]|\\b${id}:|\\.${id}\\b`).test(code);
}

test.each(games)('only its own folder and the lists of games name $id', ({ id }) => {
  const naming = sources.filter(({ code }) => names(code, id)).map(({ path }) => path);
  const isOwn = (path) => path.startsWith(`src/games/${id}/`) || path === `commands/play/${id}.ts`;
  const elsewhere = naming.filter((path) => !isOwn(path) && path !== SIMULATION_OPTIONS);
  expect(elsewhere.toSorted()).toEqual(LISTS_OF_GAMES.toSorted());
});
