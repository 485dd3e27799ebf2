import { describe, expect, test } from 'vitest';
import { BYSTANDERS, village } from '../cast.ts';

const CAST = {
  w1: 'werewolf',
  w2: 'werewolf',
  tri: 'trickster',
  bod: 'bodyguard',
  wat: 'watcher',
  jes: 'jester',
  doc: 'doctor',
  psy: 'psychic',
  hun: 'hunter',
  nob: 'noble',
  may: 'citizen mayor',
  she: 'citizen sheriff',
  ...BYSTANDERS,
};
const table = (houseRules) => village(CAST, { rules: 'standard', injuries: 'heal', ...houseRules });
const hurt = (after) =>
  Object.fromEntries(
    after.names.flatMap((name) =>
      after
        .marks(name)
        .flatMap((mark) => (['dead', 'injured'].includes(mark) ? [[name, mark]] : [])),
    ),
  );

describe('the Bodyguard', () => {
  test.each([
    ['one attacker', ['w1 attack c1'], { bod: 'injured' }],
    ['two', ['w1 attack c1', 'tri attack c1'], { bod: 'dead' }],
    ['one, and one of their own', ['w1 attack c1', 'w2 attack bod'], { bod: 'dead' }],
    ['one, with medicine', ['w1 attack c1', 'doc first-dose bod'], {}],
    ['one, with medicine for the other', ['w1 attack c1', 'doc first-dose c1'], { bod: 'injured' }],
    ['an attack on somebody else', ['w1 attack c2'], { c2: 'injured' }],
  ])('guards against %s', (_, picks, result) => {
    expect(hurt(table().dawn('bod guard c1', ...picks))).toEqual(result);
  });

  test('is told of an attack only if they live, and the guarded never', () => {
    const injured = table().dawn('bod guard c1', 'w1 attack c1');
    expect(injured.told('bod')).toEqual(['Werewolves came for c1, and you took the attack.']);
    expect(injured.told('c1')).toEqual([]);
    expect(injured.recap().join()).toContain('bod took the attack that was meant for c1.');
    expect(table().dawn('bod guard c1', 'w1 attack c1', 'w2 attack c1').told('bod')).toEqual([]);
  });

  test('can owe their life to a dose, which the recap honours', () => {
    const after = table().dawn(
      'bod guard c1',
      'w1 attack c1',
      'w2 attack c1',
      'doc first-dose bod',
    );
    const settings = { ...after.state.settings, cast: null };
    expect(after.game.wording.highlights(after.account, after.info, settings)).toContain(
      'saved a life',
    );
  });

  test('does not come between two Werewolves, and keeps the Hunter from shooting', () => {
    const met = table().dawn('bod guard w2', 'w1 attack w2');
    expect([hurt(met), met.view('w1').me.pack]).toEqual([{}, [met.seat('w2')]]);
    expect(hurt(table().dawn('bod guard hun', 'w1 attack hun'))).toEqual({ bod: 'injured' });
  });
});

describe('the Watcher', () => {
  test('learns who used a power, in seat order, and not who suspected', () => {
    const picks = ['she arrest c1', 'doc second-dose c1', 'w2 attack c1', 'c2 suspect c1'];
    expect(
      table()
        .dawn('wat watch c1', ...picks)
        .told('wat'),
    ).toEqual(['You watched c1, and saw w2, doc and she use a power on them.']);
    expect(table().dawn('wat watch c1', 'c2 suspect c1').told('wat')).toEqual([
      'You watched c1, and nobody used a power on them.',
    ]);
  });

  test('keeps on the card those who were with somebody hurt', () => {
    const after = table().dawn('wat watch c1', 'psy read c1').dawn('wat watch c2', 'w1 attack c2');
    expect(after.underMore('wat')).toContain('**Seen with somebody who was hurt:** w1');
  });

  test('learns nothing at the dawn of their death, even on rising', () => {
    const picks = [
      'wat watch c1',
      'w1 attack c1',
      'w2 attack wat',
      'tri attack wat',
      'nob infect wat',
    ];
    const after = table().dawn(...picks);
    expect(after.told('wat')).toEqual([expect.stringContaining('You rose as a Drone')]);
    expect(after.view('wat').me.noted).toEqual([]);
  });
});

test('the Trickster reads as a citizen, and is a Werewolf in all else', () => {
  const after = table().dawn('psy read tri', 'w1 attack tri', 'tri attack hun');
  expect(after.told('psy')).toEqual(['You read tri, who is a **citizen**.']);
  expect(after.card('psy')).toContain('a Trickster is a Werewolf who reads as a citizen');
  expect(after.told('w1')).toEqual([expect.stringContaining('You are both **Werewolves**')]);
  expect(hurt(after)).toEqual({ tri: 'dead' });
  expect(after.dawn('tri guess w1').facts).toContainEqual(
    expect.objectContaining({ detail: 'right' }),
  );

  const last = village({
    tri: 'trickster',
    w1: 'werewolf',
    she: 'citizen sheriff',
    c1: 'citizen',
    c2: 'citizen',
  });
  expect(last.dawn('she arrest w1').outcome).toBeNull();
  expect(last.dawn('she arrest tri').headline).toBe('Citizens win');
});

describe('the Jester', () => {
  const executed = (after = table()) =>
    after.dawn('c1 suspect jes').dawn('may execute jes', 'nob infect jes');

  test('wins by being executed, stays dead, and the game goes on', () => {
    const after = executed();
    expect(after.announced()).toContain(
      '**jes** was the Jester, who wanted just that, and has won alone!',
    );
    expect([after.outcome, after.role('jes')]).toEqual([null, 'Jester']);
    expect(after.card('jes')).toContain('You have won!');
    expect(after.dawn().announced()).not.toContain('Jester');
  });

  test('shares the result with the side that wins', () => {
    const small = village({
      w1: 'werewolf',
      jes: 'jester',
      may: 'citizen mayor',
      c1: 'citizen',
      c2: 'citizen',
    });
    small.dawn('c1 suspect jes').dawn('may execute jes', 'c1 suspect w1').dawn('may execute w1');
    expect(small.outcome.contests).toEqual([
      {
        winner: 'citizen',
        alsoWon: ['jester'],
        sides: ['werewolf', 'jester', 'citizen', 'citizen', 'citizen'],
      },
    ]);
  });

  test('keeps the win if the game is stopped, which then counts for nobody else', () => {
    const after = executed();
    const [{ winner, sides }] = after.game.decided(after.state).contests;
    expect([winner, sides.filter(Boolean)]).toEqual(['jester', ['jester']]);
  });

  test('keeps the win on leaving afterwards, but wins nothing for a seat that was left before', () => {
    const sidesOf = (after) => after.game.decided(after.state).contests[0].sides.filter(Boolean);
    expect(sidesOf(executed().leave('jes'))).toEqual(['jester']);
    expect(sidesOf(executed(table().leave('jes')))).toEqual([]);
  });

  test('gains nothing by prison or by Werewolves, and reads as a citizen', () => {
    const after = table()
      .dawn('she arrest jes', 'psy read jes')
      .dawn('w1 attack jes', 'w2 attack jes');
    expect(after.game.decided(after.state)).toBeNull();
    expect(after.announced()).not.toContain('Jester');
    expect(after.card('jes')).toContain('You can no longer win.');
    expect(after.told('psy')).toEqual(['You read jes, who is a **citizen**.']);
  });
});

test('two Doctors are each "a Doctor", and their doses do not add up', () => {
  const two = village({ ...CAST, psy: 'doctor' });
  expect(
    [two.card('doc'), table().card('doc')].map((card) => /You are (.*)/.exec(card)[1]),
  ).toEqual(['a Doctor', 'the Doctor']);
  two.dawn('doc first-dose c1', 'psy first-dose c1', 'w1 attack c1', 'w2 attack c1');
  expect(hurt(two)).toEqual({ c1: 'injured' });
});
