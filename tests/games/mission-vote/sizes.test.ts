import { describe, expect, test } from 'vitest';
import { Play } from '../../../src/engine/contract/play.ts';
import { missionVote } from '../../../src/games/mission-vote/index.ts';
import { refused } from '../../support/casts.ts';
import { Room } from '../../support/room.ts';
import { settingsOf } from '../../support/settings.ts';
import { gather, numbered } from '../../support/tables.ts';
import { CAST, EIGHT, missionTable } from './cast.ts';

test.each([
  [5, 2, [2, 3, 2]],
  [6, 2, [2, 3, 4, 4, 4]],
  [7, 2, [3, 4, 4, 4, 5]],
  [8, 3, [2, 3, 3, 3, 4]],
  [9, 3, [3, 3, 4, 4, 4]],
  [10, 3, [3, 4, 4, 4, 5]],
])('%i players have %i Blockers and teams of %j', (seats, blockers, teamSizes) => {
  for (const informant of ['off', 'on']) {
    const settings = settingsOf(missionVote, { informant });
    const { state } = new Play(missionVote, 'sizes').setUp({ seats, settings, first: null }, 0);
    const count = (role) => state.roles.filter((held) => held === role).length;
    expect(state.teamSizes).toEqual(teamSizes);
    expect([count('blocker'), count('informant')]).toEqual([blockers, Number(informant === 'on')]);
  }
});

describe('with more than five', () => {
  test.each([
    [[true, true, true], 'Helpers win'],
    [[false, true, false, false], 'Blockers win'],
    [[true, false, true, false, true], 'Helpers win'],
  ])('the first side to three wins at once: %j', (results, headline) => {
    const table = missionTable(EIGHT).missions(...results.slice(0, -1));
    expect(table.outcome).toBeNull();
    expect(table.missions(results.at(-1)).headline).toBe(headline);
  });

  test('half of the votes are too few', () => {
    const table = missionTable(EIGHT).propose('Ana', 'Ben').vote('Ana', 'Ben', 'Cy', 'Dee');
    expect(table.view().phase).toBe('proposing');
    table.propose('Ana', 'Ben').vote('Ana', 'Ben', 'Cy', 'Dee', 'Eve');
    expect(table.view().phase).toBe('slips');
  });

  test('three rejections fail a mission, and turns go round the whole table', () => {
    const table = missionTable(EIGHT, { first: 'Fay' }).reject(3);
    expect(table.view().results).toEqual([{ succeeded: false, slips: null }]);
    expect(table.proposer).toBe('Ana');
  });

  test('two missions decide nothing for somebody who leaves', () => {
    const table = missionTable(EIGHT).missions(true, true).leave('Hal');
    expect(table.outcome.contests).toEqual([]);
  });
});

test.each([
  [true, 'Helpers win'],
  [false, 'Blockers win'],
])('`last-mission:skip` ends a game of five at 2–0', (result, headline) => {
  const table = () => missionTable(CAST, { lastMission: 'skip' });
  expect(table().missions(result, result).headline).toBe(headline);
  expect(table().missions(result, !result).outcome).toBeNull();
});

describe('the lobby', () => {
  async function lobby(seated, options) {
    const room = new Room();
    const players = room.people(...numbered(seated));
    const [host] = players;
    await gather(host, 'mission-vote', players, options);
    const setSeats = async (text) => {
      const overview = await host.press('Settings');
      const { label } = overview.menus[0].options.find(({ value }) => value === 'seats');
      const setting = await host.pick('Pick what to change', label, overview);
      return () => host.write('Type it', text, setting);
    };
    return { room, setSeats };
  }

  test("shows its size's row, and marks ours as ours", async () => {
    const { room } = await lobby(5);
    expect(room.board().text).toContain('With 5 players: 2 Blockers, and teams of 2, 3, 2.');
    await room.person('Fay').press('Join');
    expect(room.board().text).toContain('by my own rules: 2 Blockers, and teams of 2, 3, 4, 4, 4.');
  });

  test('`seats:5` keeps a bench, which takes the seats that the host adds', async () => {
    const { room, setSeats } = await lobby(5, { seats: 5 });
    const fay = room.person('Fay');
    const full = await fay.press('Join');
    expect(full.text).toContain('The host can add seats');
    await fay.press('Wait for a seat', full);
    await (await setSeats('6'))();
    expect(room.table().details.players.at(-1).name).toBe('Fay');
  });

  test('the table cannot be made smaller than those who sit at it', async () => {
    const { room, setSeats } = await lobby(7);
    expect(await refused(room, await setSeats('6'))).toContain('7 players have a seat already');
  });
});
