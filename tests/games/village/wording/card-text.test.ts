import { describe, expect, test } from 'vitest';
import { phoneLines } from '../../../../src/engine/text/phone.ts';
import { DEALT_ROLES, sideOfRole } from '../../../../src/games/village/cast/roles.ts';
import { BYSTANDERS, numbered, village } from '../cast.ts';

const CAST = {
  w1: 'werewolf',
  psy: 'psychic',
  nob: 'noble',
  she: 'citizen sheriff',
  ...BYSTANDERS,
};
const kill = (name) => [`w1 attack ${name}`, `lurker attack ${name}`];

describe('what is new', () => {
  const READING = '🆕 You read w1, who is a **werewolf**.';
  const afterReading = () => village(CAST).dawn('psy read w1');
  const firstLine = (table) => table.card('psy').split('\n')[0];

  test('leads the card for the whole turn', () => {
    const table = afterReading();
    expect(firstLine(table)).toBe(READING);
    expect(firstLine(table.pick('psy read c1'))).toBe(READING);
  });

  test('waits for a player who has not handed in since, and points them to the story', () => {
    const table = afterReading().dawn('c1 sit-out');
    expect(firstLine(table)).toBe(READING);
    expect(table.card('psy')).not.toContain('Story so far');
    expect(firstLine(table.dawn('c1 sit-out'))).toBe(READING);
    expect(table.card('psy')).toContain('Story so far');
  });

  test('is gone once they have played on', () => {
    expect(afterReading().dawn('psy sit-out').card('psy')).not.toContain('🆕');
    expect(afterReading().dawn('psy read c1').card('psy').match(/🆕.*/g)).toEqual([
      '🆕 You read c1, who is a **citizen**.',
    ]);
  });
});

describe('once the Noble is dead', () => {
  const LOST = 'the zombies can no longer win';
  /** c1 is a Drone, and c2 a dead one. */
  const withDrones = () =>
    village(CAST)
      .dawn('nob infect c1', ...kill('c1'))
      .dawn('nob infect c2', ...kill('c2'))
      .dawn(...kill('c2'));

  test.each([
    ['a Drone', 'c1'],
    ['a dead Drone', 'c2'],
    ['the Noble', 'nob'],
  ])('%s is told that zombies can no longer win', (_, name) => {
    const table = withDrones();
    expect(table.card(name)).not.toContain(LOST);
    expect(table.underMore(name)).toMatch(/You (still )?win/);
    table.dawn(...kill('nob'));
    for (const text of [table.card(name), table.underMore(name)]) {
      expect(text).toContain(LOST);
      expect(text).not.toMatch(/You (still )?win/);
    }
  });

  test('nobody else is told, since the village does not know who the Noble was', () => {
    const table = withDrones().dawn('nob infect c3', ...kill('nob'));
    const told = table.names.filter((name) => table.card(name).includes(LOST));
    expect(told).toEqual(['nob', 'c1', 'c2']);
  });
});

test.each([
  ['escape-artist', 'You get out only if the Escape Artist is locked up too'],
  ['citizen', 'Nobody in this village can open the door'],
])('a prisoner is told how one gets out, where another player is dealt %s', (other, wayOut) => {
  const table = village({ ...CAST, other });
  expect(table.card('c1')).not.toContain(wayOut);
  expect(table.dawn('she arrest c1').card('c1')).toContain(wayOut);
});

test('a Werewolf is warned of the Hunter only if one was dealt', () => {
  expect(village({ ...CAST, hun: 'hunter' }).card('w1')).toContain('Beware: a Hunter');
  expect(village(CAST).card('w1') + village(CAST).underMore('w1')).not.toContain('Hunter');
});

describe('the fullest card among forty names of twelve letters', () => {
  /** What a phone has room for, beside a receipt and the line about messages. */
  const BUDGET = 14;
  const NAMES = numbered(40).map((name) => name.padEnd(12, 'm'));
  const [me, sheriff, mayor, accuser, prisoner, ...rest] = NAMES;

  /** `me` has just become Mayor and Sheriff, is suspected and in prison, and has missed turns. */
  function fullest(role, packmates) {
    const wolves = rest.slice(0, packmates);
    const cast = {
      ...Object.fromEntries(NAMES.map((name) => [name, 'citizen'])),
      ...Object.fromEntries(wolves.map((name) => [name, 'werewolf'])),
      [me]: role,
      [sheriff]: 'citizen sheriff',
      [mayor]: 'citizen mayor',
      [rest.at(-1)]: 'hunter',
      [rest.at(-2)]: 'escape-artist',
    };
    const attackers = sideOfRole(role) === 'werewolf' ? wolves : [wolves[0]];
    const schedule = { kind: 'daily', hour: 18, minute: 0, zone: 'UTC' };
    const attack = (name, pack) => pack.map((wolf) => `${wolf} attack ${name}`);
    return village(cast, { rules: 'standard', injuries: 'lasting', schedule })
      .dawn(`${sheriff} arrest ${prisoner}`, ...attack(mayor, wolves))
      .dawn(`${accuser} elect ${me}`, `${accuser} suspect ${sheriff}`, `${sheriff} deputy ${me}`)
      .dawn(
        `${sheriff} arrest ${me}`,
        `${accuser} suspect ${me}`,
        ...attack(sheriff, wolves.slice(0, 2)),
      )
      .dawn(`${accuser} suspect ${me}`, ...attack(me, role === 'hunter' ? [] : attackers))
      .pick(...wolves.map((wolf, index) => `${wolf} attack ${rest.at(-1 - index)}`));
  }

  test.each([...DEALT_ROLES.map(({ id }) => [id, 2]), ['werewolf', 3], ['werewolf', 13]])(
    'of a %s, with %i other Werewolves, keeps its news and its task within the budget',
    (role, packmates) => {
      const table = fullest(role, packmates);
      expect(table.marks(me)).toEqual(expect.arrayContaining(['Mayor', 'Sheriff', 'in prison']));
      expect(table.view(me).me.pack).toHaveLength(sideOfRole(role) === 'werewolf' ? packmates : 0);

      for (const card of [table.card(me), table.pick(`${me} deputy ${prisoner}`).card(me)]) {
        expect(phoneLines(card)).toBeLessThanOrEqual(BUDGET);
        expect(card).toMatch(/^🆕.*### .*turn 5/s);
      }
      expect(table.underMore(me)).toMatch(/You win.*Mayor.*Sheriff.*in prison/s);
    },
  );
});
