import { describe, expect, test } from 'vitest';
import { BYSTANDERS, village } from '../cast.ts';

const CAST = {
  nob: 'noble',
  pri: 'priest',
  psy: 'psychic',
  doc: 'doctor',
  hun: 'hunter',
  may: 'citizen mayor',
  she: 'citizen sheriff',
  w1: 'werewolf',
  w2: 'werewolf',
  ...BYSTANDERS,
};

const kill = (name) => [`w1 attack ${name}`, `w2 attack ${name}`];
const withDrone = (name) => village(CAST).dawn(`nob infect ${name}`, ...kill(name));

describe('infection and blessing', () => {
  test.each(['doc', 'w1'])('%s becomes a carrier, and sees no difference', (name) => {
    const table = village(CAST).dawn(`nob infect ${name}`);
    expect(table.marks(name)).toEqual(['infected']);
    expect(table.view(name)).toEqual(village(CAST).dawn().view(name));
    expect(table.notes).toEqual([]);
  });

  test('the Priest cannot be infected, and the Noble cannot tell', () => {
    const table = village(CAST).dawn('nob infect pri');
    const twin = village({ ...CAST, pri: 'citizen', c1: 'priest' }).dawn('nob infect pri');
    expect(table.marks('pri')).toEqual([]);
    expect(table.view('nob')).toEqual(twin.view('nob'));
  });

  test('a Drone infects others, but not the Noble', () => {
    const table = withDrone('c1').dawn('c1 infect nob').dawn('c1 infect c2');
    expect([table.marks('nob'), table.marks('c2')]).toEqual([[], ['infected']]);
  });

  test('a blessing removes an infection from the same turn, before a kill', () => {
    const table = village(CAST).dawn('nob infect c1', 'pri bless c1', ...kill('c1'));
    expect(table.marks('c1')).toEqual(['dead']);
  });

  test('a blessing removes an old infection, and gives no protection', () => {
    const table = village(CAST).dawn('nob infect c1').dawn('pri bless c1');
    expect(table.marks('c1')).toEqual([]);
    expect(table.dawn('nob infect c1').marks('c1')).toEqual(['infected']);
  });

  test('a blessing cures no Drone', () => {
    expect(withDrone('c1').dawn('pri bless c1').role('c1')).toBe('Drone (was Citizen)');
  });

  test('who was blessed is public, and whether it helped is not', () => {
    const helped = village(CAST).dawn('nob infect c1', 'pri bless c1');
    expect(helped.announced()).toContain('**pri**, the Priest, blessed **c1**.');
    expect(helped.last.news).toEqual(village(CAST).dawn('pri bless c1').last.news);
  });

  test("the first blessing reveals the Priest and voids that turn's suspicion, as the card warns", () => {
    const table = village(CAST);
    expect(table.card('pri')).toContain(
      'Your first blessing shows everyone who you are, and then you can no longer suspect',
    );
    table.dawn('pri suspect c2', 'pri bless c1');
    expect(table.suspicion).toEqual({});
    expect(table.dawn().underPlayers()).toContain('**Priest:** pri');
    expect(table.labels('pri')).toEqual(['Bless', 'Sit this turn out']);
  });

  test('a Priest who blesses nobody stays hidden and still suspects', () => {
    const table = village(CAST).dawn('pri suspect c2', 'pri bless nobody');
    expect(table.suspicion).toEqual({ c2: 1 });
    expect(table.underPlayers()).not.toContain('**Priest:**');
  });
});

describe('reading', () => {
  test.each([
    ['w1', 'werewolf'],
    ['nob', 'zombie'],
    ['c1', 'zombie'],
    ['hun', 'citizen'],
  ])('%s reads as %s', (name, side) => {
    expect(withDrone('c1').dawn(`psy read ${name}`).told('psy')).toEqual([
      `You read ${name}, who is a **${side}**.`,
    ]);
  });

  test('a carrier reads as their own side, even at the dawn of rising', () => {
    const table = village(CAST).dawn('nob infect c1', 'psy read c1', ...kill('c1'));
    expect(table.told('psy')).toEqual(['You read c1, who is a **citizen**.']);
  });

  test('a Psychic killed at that dawn has no reading to pass on', () => {
    const table = village(CAST).dawn('psy read w1', ...kill('psy'));
    expect(table.told('psy')).toEqual([]);
    expect(table.view('psy').me.known).toEqual([]);
  });

  test('a Psychic who rises learns only who the Noble is', () => {
    const table = village(CAST).dawn('nob infect psy', 'psy read w1', ...kill('psy'));
    expect(table.told('psy')).toEqual([expect.stringContaining('**Zombie Noble** is nob')]);
  });
});

describe('rising', () => {
  test('a killed carrier rises in public, with none of their old role', () => {
    const table = withDrone('doc');
    expect(table.announced()).toMatch(/doc\*\* was found dead.*doc\*\* rose again as a Drone/s);
    expect(table.role('doc')).toBe('Drone (was Doctor)');
    expect(table.labels('doc')).toEqual(['Infect', 'Sit this turn out']);
  });

  test('an executed prisoner rises free and uninjured', () => {
    const table = village(CAST, { injuries: 'lasting' });
    table.dawn('nob infect c1', 'she arrest c1', 'w1 attack c1', 'c2 suspect c1');
    expect(table.marks('c1')).toEqual(['in prison', 'infected', 'injured']);
    table.dawn('may execute c1');
    expect([table.role('c1'), table.marks('c1')]).toEqual(['Drone (was Citizen)', []]);
  });

  test('a Werewolf killed by the Hunter rises, and can then be hurt', () => {
    const table = village(CAST).dawn('nob infect w1', 'w1 attack hun').dawn('w2 attack w1');
    expect([table.role('w1'), table.marks('w1')]).toEqual(['Drone (was Werewolf)', ['injured']]);
  });

  test('a risen Hunter no longer strikes back', () => {
    const table = withDrone('hun').dawn('w1 attack hun');
    expect([table.marks('hun'), table.marks('w1')]).toEqual([['injured'], []]);
  });

  test('a risen Mayor loses the office', () => {
    const table = withDrone('may');
    expect(table.marks('may')).toEqual([]);
    expect(table.view().election).toBe(true);
  });

  test("a Drone's second death is final", () => {
    const table = withDrone('c1');
    expect(table.underPlayers()).toContain('**Drones:** c1');
    table.dawn(...kill('c1'));
    expect(table.marks('c1')).toEqual(['dead']);
    expect(table.underPlayers()).not.toContain('**Drones:**');
  });

  test('carriers still rise after the Noble has died', () => {
    const table = village(CAST)
      .dawn('nob infect c1', ...kill('nob'))
      .dawn(...kill('c1'));
    expect(table.role('c1')).toBe('Drone (was Citizen)');
  });

  test('a Drone cannot be infected, deputised or elected', () => {
    const table = withDrone('may');
    const menus = [
      table.menu('nob', 'infect'),
      table.menu('she', 'deputy'),
      table.menu('may', 'elect'),
    ];
    for (const menu of menus) {
      expect(menu).toContain('c1');
      expect(menu).not.toContain('may');
    }
  });
});
