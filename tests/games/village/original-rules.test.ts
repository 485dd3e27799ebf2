import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { dealt, numbered, practiseTurn } from './cast.ts';

const SIZES = [9, 12, 16, 25, 40];
const GAMES_A_SIZE = 8;
const MOST_TURNS = 40;

/** Of the deal, every pick, all that came of it, and every private note. */
function digestOfGames(houseRules) {
  const hash = createHash('sha256');
  for (const size of SIZES) {
    for (let game = 0; game < GAMES_A_SIZE; game++) {
      const table = dealt(numbered(size), houseRules, `original ${game}`);
      while (table.outcome === null && table.state.turn <= MOST_TURNS) practiseTurn(table);
      hash.update(JSON.stringify([table.facts, table.notes, table.outcome?.contests[0].winner]));
    }
  }
  return hash.digest('hex').slice(0, 16);
}

// The digests are from before roles had files of their own. Better practice players would change them too.
test.each([
  [{}, '19751808d0244089'],
  [
    { suspicion: 'everyone', pack: 'shared', injuries: 'lasting', rolesOnDeath: 'shown' },
    '70b9f045aa89e74e',
  ],
])('the original rules with %o resolve as they always have', (houseRules, digest) => {
  expect(digestOfGames(houseRules)).toBe(digest);
});
