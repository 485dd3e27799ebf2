import { expect, test } from 'vitest';
import { Play } from '../../../src/engine/play.ts';
import { missionVote } from '../../../src/games/mission-vote/index.ts';
import { missionTable } from './cast.ts';

function playOut(seed) {
  const table = missionTable();
  table.play = new Play(missionVote, `practice-${seed}`);
  const movesOf = (name) => table.play.practiceMoves(table.state, table.seat(name));
  while (!table.outcome) {
    const name = table.names.find((player) => movesOf(player).length > 0);
    const [{ verb, seats }] = movesOf(name);
    const team = seats?.map((seat) => table.names[seat]);
    table.move(name, verb, team);
    expect(missionVote.state.parse(table.state)).toEqual(table.state);
  }
  return table.headline;
}

test('practice players finish games with legal moves, and either side can win', () => {
  const headlines = new Set(Array.from({ length: 40 }, (_, seed) => playOut(seed)));
  expect(headlines).toEqual(new Set(['Helpers win', 'Blockers win']));
});

test('a practice player that has acted does nothing more', () => {
  const table = missionTable().propose('Ana', 'Dee').move('Dee', 'yes');
  expect(table.play.practiceMoves(table.state, table.seat('Dee'))).toEqual([]);
  table.vote('Ana', 'Ben', 'Dee').move('Dee', 'fail');
  expect(table.play.practiceMoves(table.state, table.seat('Dee'))).toEqual([]);
});
