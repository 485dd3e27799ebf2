import { describe, expect, test } from 'vitest';
import { BYSTANDERS, dealt, numbered, village } from '../cast.ts';

const CAST = {
  doc: 'doctor',
  pri: 'priest',
  nob: 'noble',
  hun: 'hunter',
  w1: 'werewolf',
  w2: 'werewolf',
  ...BYSTANDERS,
};
const kill = (name) => [`w1 attack ${name}`, `w2 attack ${name}`];

describe('suspicion: everyone', () => {
  test('lets every living player suspect', () => {
    const table = village(CAST, { suspicion: 'everyone' }).dawn('nob infect c1', ...kill('c1'));
    table.dawn(...['doc', 'nob', 'w1', 'c1', 'pri'].map((name) => `${name} suspect c2`));
    expect(table.suspicion).toEqual({ c2: 5 });
  });

  test('leaves out a revealed Priest and the dead', () => {
    const table = village(CAST, { suspicion: 'everyone' }).dawn('pri bless c2', ...kill('c1'));
    expect([...table.labels('pri'), ...table.labels('c1')]).not.toContain('Suspect');
  });
});

describe('injuries: lasting', () => {
  const injured = (name) =>
    village(CAST, { injuries: 'lasting' }).dawn(...kill(name), `doc first-dose ${name}`);

  test('an injury stays, and a second one kills', () => {
    const table = injured('c1').dawn('doc first-dose c1');
    expect(table.marks('c1')).toEqual(['injured']);
    expect(table.announced()).not.toContain('injured');
    expect(table.dawn('w1 attack c1').marks('c1')).toEqual(['dead']);
  });

  test('medicine still stops one attacker, but no longer saves from two', () => {
    expect(injured('c1').dawn('w1 attack c1', 'doc first-dose c1').marks('c1')).toEqual([
      'injured',
    ]);
    expect(
      injured('c1')
        .dawn(...kill('c1'), 'doc first-dose c1')
        .marks('c1'),
    ).toEqual(['dead']);
  });

  test('an injured Hunter still kills a lone attacker', () => {
    const table = injured('hun').dawn('w1 attack hun');
    expect([table.marks('hun'), table.marks('w1')]).toEqual([['injured'], ['dead']]);
  });
});

describe('roles on death', () => {
  test('are hidden by default', () => {
    const twin = village({ ...CAST, doc: 'citizen', c1: 'doctor' }).dawn(...kill('doc'));
    const table = village(CAST).dawn(...kill('doc'));
    expect([table.last.news, table.view()]).toEqual([twin.last.news, twin.view()]);
  });

  test('are shown in the report and under Players', () => {
    const table = village(CAST, { rolesOnDeath: 'shown' }).dawn(...kill('doc'));
    expect(table.announced()).toContain('**doc** (Doctor) was found dead');
    expect(table.underPlayers()).toContain('doc (was Doctor)');
  });

  test("are shown at both of a Drone's deaths", () => {
    const table = village(CAST, { rolesOnDeath: 'shown' }).dawn('nob infect doc', ...kill('doc'));
    expect(table.announced()).toContain('**doc** (Doctor) was found dead');
    expect(table.dawn(...kill('doc')).announced()).toContain('**doc** (Drone) was found dead');
    expect(table.underPlayers()).toContain('doc (was Doctor)');
  });
});

describe('werewolves', () => {
  test.each([
    [9, 2, 2],
    [9, 1, 2],
    [10, 9, 4],
    [12, 5, 4],
    [13, 5, 5],
    [25, 1, 6],
    [25, 8, 8],
    [40, 40, 14],
  ])('%i players who ask for %i get %i', (seats, werewolves, count) => {
    const table = dealt(numbered(seats), { werewolves });
    expect(table.view().census.werewolf).toBe(count);
    expect(table.underPlayers().includes(`asked for ${werewolves} Werewol`)).toBe(
      werewolves !== count,
    );
  });
});

test('Players shows the house rules', () => {
  const table = village(CAST, {
    suspicion: 'everyone',
    injuries: 'lasting',
    rolesOnDeath: 'shown',
  });
  expect(table.underPlayers()).toContain(
    "We play by the `original` rules. Every role can suspect. Werewolves never see each other's attacks. A second injury kills. A death shows the role.",
  );
});

test.each([
  { kind: 'minutes', minutes: 0 },
  { kind: 'minutes', minutes: 1441 },
  { kind: 'daily', hour: 25, minute: 0, zone: 'UTC' },
  { kind: 'daily', hour: 24, minute: 30, zone: 'UTC' },
  { kind: 'daily', hour: 18, minute: 0, zone: 'Middle/Earth' },
])('the schedule %j is refused', (schedule) => {
  expect(village(CAST).game.settings.safeParse({ schedule }).success).toBe(false);
});
