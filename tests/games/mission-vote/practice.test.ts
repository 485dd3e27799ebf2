import { describe, expect, test } from 'vitest';
import { Play } from '../../../src/engine/contract/play.ts';
import { Random } from '../../../src/engine/random.ts';
import { missionVote } from '../../../src/games/mission-vote/index.ts';
import { cleanChance, groupOf, seatsIn } from '../../../src/games/mission-vote/practice/deals.ts';
import { weighDeals } from '../../../src/games/mission-vote/practice/evidence.ts';
import { margin } from '../../../src/simulation/statistics.ts';
import { missionTable } from './cast.ts';
import { helperWins, PEOPLE, playGame, practice } from './styles.ts';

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

const SEATS = [0, 1, 2, 3, 4];
const PAIRS = SEATS.flatMap((one) => SEATS.slice(one + 1).map((other) => [one, other]));

/** From the rulebook alone: the pairs that could have played every Fail so far. */
function possibleBlockers({ proposals, results }) {
  const sent = proposals.filter(({ approved, mission }) => approved && results[mission]);
  return PAIRS.filter((pair) =>
    sent.every(
      ({ team, mission }) =>
        pair.filter((seat) => team.includes(seat)).length >= results[mission].slips.fails,
    ),
  );
}

const othersWhoMayBlock = (view) =>
  possibleBlockers(view).filter((pair) => !pair.includes(view.me.seat));

const provablyHoldsBlocker = (view, team) =>
  othersWhoMayBlock(view).every((pair) => pair.some((seat) => team.includes(seat)));

const isLastChance = ({ proposals, mission }) =>
  proposals.filter((proposal) => proposal.mission === mission).length === 2;

/** Each view in which somebody had to propose or vote, at tables of every mix of styles. */
function decisions(games) {
  const styles = [practice, ...Object.values(PEOPLE)];
  const views = [];
  for (let seed = 0; seed < games; seed++) {
    const random = new Random(String(seed), 'table');
    const table = SEATS.map(() => random.pick(styles));
    playGame(
      seed,
      (_, seat) => table[seat],
      (view) => view.phase !== 'slips' && views.push(view),
    );
  }
  return views;
}

describe('whatever the others have done', () => {
  const views = decisions(400);
  const ofHelpers = views.filter(({ me }) => me.role === 'helper');
  const moveIn = (view, index) => practice(view, new Random(String(index), 'move'));
  const verbsIn = (some) => new Set(some.map((view, index) => moveIn(view, index).verb));

  test('a Helper never proposes a team that provably holds a Blocker', () => {
    const turns = ofHelpers.filter(({ phase }) => phase === 'proposing');
    expect(turns.filter((view) => othersWhoMayBlock(view).length < 6).length).toBeGreaterThan(200);
    const spoilt = turns.filter((view, at) => provablyHoldsBlocker(view, moveIn(view, at).seats));
    expect(spoilt).toEqual([]);
  });

  test('a Helper rejects such a team, unless that would fail the mission for certain', () => {
    const hopeless = ofHelpers.filter(
      (view) => view.phase === 'voting' && provablyHoldsBlocker(view, view.team),
    );
    const early = hopeless.filter((view) => !isLastChance(view));
    expect(early.filter(({ team, me }) => team.includes(me.seat)).length).toBeGreaterThan(100);
    expect(verbsIn(early)).toEqual(new Set(['no']));
    expect(verbsIn(hopeless.filter(isLastChance))).toEqual(new Set(['yes']));
  });

  test('a Helper approves a team that is provably clean', () => {
    const isClean = (view) =>
      othersWhoMayBlock(view).every((pair) => pair.every((seat) => !view.team.includes(seat)));
    const sure = ofHelpers.filter((view) => view.phase === 'voting' && isClean(view));
    expect(verbsIn(sure)).toEqual(new Set(['yes']));
  });

  test('the deals that keep some weight are exactly those that the Fails allow', () => {
    for (const view of views.filter(({ phase }) => phase === 'proposing')) {
      expect(weighDeals(view).map(({ blockers }) => seatsIn(blockers))).toEqual(
        possibleBlockers(view),
      );
    }
  });

  test('a Blocker proposes and votes as a Helper would, while it could be one', () => {
    const hidden = views.filter(
      (view) => view.me.role === 'blocker' && othersWhoMayBlock(view).length > 0,
    );
    expect(hidden.length).toBeGreaterThan(1000);
    const asHelper = (view) => ({ ...view, me: { ...view.me, role: 'helper' } });
    expect(hidden.map(moveIn)).toEqual(hidden.map(asHelper).map(moveIn));
  });
});

test('a Blocker whom the slips have exposed backs spoilt teams, and forces a last rejection', () => {
  const table = missionTable().mission({ Dee: 'fail', Eve: 'fail' });
  const voteOf = (name) => table.play.practiceMoves(table.state, table.seat(name))[0].verb;
  table.propose('Ana', 'Ben', 'Eve');
  expect(['Ana', 'Dee', 'Eve'].map(voteOf)).toEqual(['no', 'yes', 'yes']);
  table.vote().propose('Ana', 'Ben', 'Cy');
  expect(['Ana', 'Dee', 'Eve'].map(voteOf)).toEqual(['yes', 'no', 'no']);
  table.vote().propose('Ana', 'Ben', 'Eve');
  expect(['Ana', 'Dee', 'Eve'].map(voteOf)).toEqual(['yes', 'no', 'yes']);
});

describe('short of proof', () => {
  const trustIn = (table, name) =>
    cleanChance(weighDeals(table.view()), groupOf([table.seat(name)]));

  test('a mission that succeeded speaks for its team', () => {
    const table = missionTable().mission({ Ana: 'pass', Ben: 'pass' });
    expect(trustIn(table, 'Ben')).toBeGreaterThan(0.8);
  });

  test('a vote that risks the last rejection speaks against the voter', () => {
    const table = missionTable().reject(2).propose('Ana', 'Cy').vote('Ana', 'Ben', 'Cy', 'Dee');
    expect(trustIn(table, 'Eve')).toBeLessThan(trustIn(table, 'Dee') - 0.1);
    expect(weighDeals(table.view())).toHaveLength(PAIRS.length);
  });
});

test.each(Object.keys(PEOPLE))(
  'practice Helpers beat %s Blockers more often than their like do',
  (name) => {
    const games = 200;
    const [ours, theirs] = [practice, PEOPLE[name]].map((helper) =>
      helperWins(games, { helper, blocker: PEOPLE[name] }),
    );
    const doubt = margin(ours * games, games) + margin(theirs * games, games);
    expect(ours - theirs).toBeGreaterThan(doubt);
  },
);
