import { describe, expect, test } from 'vitest';
import { allSeats } from '../../../../src/engine/seats.ts';
import { USUAL_ROLES } from '../../../../src/games/village/set-up/rule-sets.ts';
import { Room } from '../../../support/room.ts';
import { migrateStoredJson } from '../../../support/stored.ts';
import { gather } from '../../../support/tables.ts';
import { dealt, numbered } from '../cast.ts';

const SIZES = allSeats(32).map((index) => index + 9);
const standard = (seats, houseRules) =>
  dealt(numbered(seats), { rules: 'standard', ...houseRules });
const marksOf = (table) => table.names.flatMap((name) => table.marks(name)).sort();

describe('the standard rules', () => {
  test.each(SIZES)('deal %i players about a quarter to a third of Werewolves', (seats) => {
    const { werewolf } = standard(seats).view().census;
    // Ten of forty would win over 60% of the games.
    expect(werewolf).toBeGreaterThanOrEqual(Math.min(9, Math.floor(seats / 4)));
    expect(werewolf).toBeLessThanOrEqual(Math.ceil(seats / 3));
  });

  test('deal every usual role and both offices from 19 players', () => {
    for (const table of SIZES.filter((seats) => seats >= 19).map((seats) => standard(seats))) {
      expect(USUAL_ROLES.map((role) => table.view().census[role])).not.toContain(0);
      expect(marksOf(table)).toEqual(['Mayor', 'Sheriff']);
    }
  });

  test('tell a village that has no Sheriff so', () => {
    const table = standard(12);
    expect(marksOf(table)).toEqual(['Mayor']);
    const [opening] = table.news;
    expect(table.game.wording.news(opening, table.info).story).toContain('there is no Sheriff');
    expect(table.underPlayers()).toContain('there is no Sheriff');
  });

  test('give way to each house rule, whatever the size would choose', () => {
    const usual = { suspicion: 'everyone', pack: 'shared', injuries: 'lasting' };
    expect(standard(12).view().settings).toMatchObject(usual);
    for (const rule of [{ suspicion: 'citizens' }, { pack: 'alone' }, { injuries: 'heal' }]) {
      expect(standard(12, rule).view().settings).toMatchObject({ ...usual, ...rule });
    }
    expect(standard(12, { werewolves: 3 }).view().census.werewolf).toBe(3);
  });
});

async function lobby(options, seats) {
  const room = new Room();
  const host = room.person('Host');
  await gather(host, 'village', room.people(...numbered(seats)), {
    schedule: 'manual',
    ...options,
  });
  return { room, host };
}

/** The small print from the cast to the last of the rules. */
const linesOf = (room) =>
  room
    .board()
    .text.match(/(?<=^-# )The cast for \d+:.*(?=\n-# Hosted by)/ms)[0]
    .split('\n-# ');

describe('the lobby', () => {
  test('does not dwell on the standard rules, and says how many Werewolves those seated so far would get', async () => {
    const { room } = await lobby({}, 2);
    expect(linesOf(room)).toEqual([expect.stringContaining('The cast for 9: 3 Werewolves')]);
    for (const player of room.people(...numbered(19).slice(2))) await player.press('Join');
    expect(linesOf(room)).toEqual([expect.stringContaining('The cast for 19: 6 Werewolves')]);
  });

  test('points out the house rules that differ, and no others', async () => {
    const options = { suspicion: 'everyone', pack: 'alone', injuries: 'heal', werewolves: 9 };
    expect(linesOf((await lobby(options, 12)).room)).toEqual([
      expect.stringContaining('The cast for 12: 4 Werewolves'),
      "Werewolves never see each other's attacks. Injuries heal. The host wants 9 Werewolves, or as near to that as fits.",
    ]);
  });
});

describe('what was stored before there were rule sets keeps the original rules', () => {
  const STORED = {
    schedule: { kind: 'manual' },
    suspicion: 'citizens',
    injuries: 'heal',
    rolesOnDeath: 'hidden',
    werewolves: null,
  };
  const ORIGINAL = {
    ...STORED,
    rules: 'original',
    pack: 'alone',
    whispers: 'off',
    omens: 'off',
    recall: 'off',
    pardons: 'off',
    execution: 'mayor',
    ballots: 'secret',
    lastWords: 'off',
  };

  async function asStoredThen(room) {
    room.store.sqlite
      .prepare("update games set details = json_set(details, '$.settings', json(?))")
      .run(JSON.stringify(STORED));
    await migrateStoredJson(room);
  }

  test('in a snapshot', async () => {
    const { room, host } = await lobby({}, 19);
    await host.press('Start');
    const { id: gameId, state } = room.table();
    const { sheriffDealt: _dealt, escapesSinceDeath: _escapes, ...older } = state;
    room.store.snapshots.save({ gameId, state: JSON.stringify({ ...older, settings: STORED }) });
    await migrateStoredJson(room);
    expect(room.table().state).toEqual({ ...state, settings: ORIGINAL });
  });

  test('in a lobby', async () => {
    const { room, host } = await lobby({}, 9);
    await asStoredThen(room);
    await host.press('Start');
    expect(room.table().state).toMatchObject({ settings: ORIGINAL, sheriffDealt: true });
  });

  test('on Play again', async () => {
    const { room, host } = await lobby({}, 9);
    await host.press('Start');
    await room.person('Mod', { moderator: true }).confirmed('/reveal', { to: 'table' });
    await asStoredThen(room);
    await host.press('Play again');
    expect(linesOf(room)).toEqual([
      expect.stringContaining('The cast for 9: 3 Werewolves'),
      'We play by the `original` rules.',
      'Nobody can whisper.',
    ]);
  });
});
