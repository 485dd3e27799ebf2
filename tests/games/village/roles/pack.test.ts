import { describe, expect, test } from 'vitest';
import { village as inRoom } from '../../../support/casts.ts';
import { BYSTANDERS, numbered, village } from '../cast.ts';

const CAST = {
  w1: 'werewolf',
  w2: 'werewolf',
  w3: 'werewolf',
  w4: 'werewolf',
  may: 'citizen mayor',
  she: 'citizen sheriff',
  nob: 'noble',
  ...BYSTANDERS,
};
const WEREWOLVES = ['w1', 'w2', 'w3', 'w4'];

const strangers = (houseRules) => village(CAST, { rules: 'standard', ...houseRules });
const packOf = (table, name) => table.named(table.view(name).me.pack);
const packs = (table) => WEREWOLVES.map((name) => packOf(table, name).join(' '));
/** w1 with w2, and w3 with w4. The Mayor may execute w2. */
const twoPacks = () => strangers().dawn('w1 attack w2', 'w3 attack w4', 'c1 suspect w2');

describe('a pack forms', () => {
  test('only at the dawn when two meet, and not by sharing a target', () => {
    const table = strangers().pick('w1 attack w2', 'w3 attack c1', 'w4 attack c1');
    expect(packs(table)).toEqual(['', '', '', '']);
    expect(packs(table.dawn())).toEqual(['w2', 'w1', '', '']);
  });

  test('along a chain of meetings at one dawn', () => {
    const table = strangers().dawn('w1 attack w2', 'w3 attack w4', 'w4 attack w2');
    expect(packs(table)).toEqual(['w2 w3 w4', 'w1 w3 w4', 'w1 w2 w4', 'w1 w2 w3']);
  });

  test('from two packs, and each member is told once of each newcomer', () => {
    const table = twoPacks().dawn('w2 attack w3');
    expect(packs(table)).toEqual(['w2 w3 w4', 'w1 w3 w4', 'w1 w2 w4', 'w1 w2 w3']);
    expect(table.told('w2').slice(1)).toEqual([
      'You met w3 in the dark. You are both **Werewolves**.',
      'w4 is a **Werewolf** too, and has joined your pack.',
    ]);
    expect(table.told('w1').slice(1)).toHaveLength(2);
  });

  test.each(['w2 attack w3', 'w3 attack w2'])('through nobody who dies then: %s', (meeting) => {
    const table = twoPacks().dawn(meeting, 'may execute w2');
    expect(packs(table)).toEqual(['', '', 'w4', 'w3']);
    expect([table.told('w1').length, table.told('w4').length]).toEqual([1, 1]);
  });

  test('without a member who dies at that dawn', () => {
    const table = twoPacks().dawn('w1 attack w3', 'may execute w2');
    expect(packs(table)).toEqual(['w3 w4', '', 'w1 w4', 'w1 w3']);
    expect([...table.told('w3'), ...table.told('w4')].join()).not.toContain('w2');
  });

  test('never with pack:alone, where a meeting introduces only the two', () => {
    const table = strangers({ pack: 'alone' }).dawn('w1 attack w2', 'w3 attack w2');
    expect(packs(table)).toEqual(['', '', '', '']);
    expect(table.card('w1')).toContain('**Werewolves you know of:** w2\n');
  });
});

describe('a pack', () => {
  const onePack = () => twoPacks().dawn('w2 attack w3', 'c1 suspect w2');

  test.each([
    ['dies', []],
    ['rises', ['nob infect w2']],
  ])('holds together when the one who joined it %s', (_, picks) => {
    const table = onePack().dawn('may execute w2', ...picks);
    expect(packs(table)).toEqual(['w3 w4', '', 'w1 w4', 'w1 w3']);
    table.pick('w1 attack c5');
    expect(table.card('w3')).toContain('c5');
    expect(table.card('w2') + table.underMore('w2')).not.toContain('c5');
  });

  test('keeps a prisoner, an absent player and an open seat, and loses a retired one', () => {
    const table = onePack().dawn('she arrest w2').away('w3', 5).pick('w4 attack c1').leave('w4');
    expect(packs(table)).toEqual(['w2 w3 w4', 'w1 w3 w4', 'w1 w2 w4', 'w1 w2 w3']);
    expect(table.view('w1').me.packAttacks).toEqual([]);
    table.dawns(2, 'c1 sit-out').retire('w4').dawn();
    expect(packs(table)).toEqual(['w2 w3', 'w1 w3', 'w1 w2', '']);
  });

  test('is on the card by target, until dawn wipes the picks', () => {
    const table = onePack().pick('w2 attack c1', 'w4 attack c1', 'w3 attack nobody');
    expect(table.card('w1')).toMatch(
      /\nw2 and w4 are attacking \*\*c1\*\*\.\nw3 has no target yet\.$/,
    );
    expect(table.dawn().card('w1')).toMatch(/Your pack.*\nw2, w3 and w4 have no target yet\.$/);
  });

  test('that is large is counted on the card, and named in full under More', () => {
    const wolves = numbered(9).map((name) => `wolf-${name}`);
    const [me, ...others] = wolves;
    const table = village(
      Object.fromEntries([
        ...wolves.map((name) => [name, 'werewolf']),
        ...numbered(12).map((name) => [name, 'citizen']),
      ]),
      { pack: 'shared' },
    );
    table.dawn(...others.map((name) => `${name} attack ${me}`));
    expect(table.card(me)).toContain('Your pack has no target yet. **More** lists the pack.');

    table.pick('wolf-p2 attack p1', 'wolf-p3 attack p2', 'wolf-p4 attack p2', 'wolf-p5 attack p2');
    expect(table.card(me)).toContain('attacking **p2** (3) and **p1** (1). **More** says who.');
    expect(table.card(me)).not.toContain('wolf-');
    expect(table.underMore(me).split('\n').slice(-3)).toEqual([
      'wolf-p3, wolf-p4 and wolf-p5 are attacking **p2**.',
      'wolf-p2 is attacking **p1**.',
      'wolf-p6, wolf-p7, wolf-p8 and wolf-p9 have no target yet.',
    ]);
  });
});

test("My card shows a packmate's latest attack, of which nobody is sent anything", async () => {
  const { room, host, players } = await inRoom({
    settings: { schedule: 'manual', pack: 'shared' },
  });
  const [dee, eve] = players.slice(3);
  const attack = async (name) => dee.pick('Attack', name, await dee.press('My card'));
  await attack('Eve');
  await host.confirmed('/host end-turn');

  for (const name of ['Hal', 'Ivy']) {
    const sent = room.discord.sent.length;
    await attack(name);
    expect(room.discord.sent.slice(sent).filter(({ onlyFor }) => onlyFor !== dee.id)).toEqual([]);
    expect((await eve.press('My card')).text).toContain(`Dee is attacking **${name}**.`);
  }
});
