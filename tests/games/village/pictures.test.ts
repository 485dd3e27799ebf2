import { Resvg } from '@resvg/resvg-js';
import { describe, expect, test } from 'vitest';
import { drawUpAccount } from '../../../src/engine/contract/account.ts';
import { ALL_LANGUAGES } from '../../../src/engine/words/languages.ts';
import { inLanguage } from '../../../src/engine/words/say.ts';
import { village as game } from '../../../src/games/village/index.ts';
import { COLOURS } from '../../../src/games/village/pictures/svg.ts';
import { letteringFor } from '../../../src/pictures/lettering.ts';
import { onAPhone } from '../../pictures/on-a-phone.ts';
import { BYSTANDERS, dealt, numbered, practiseTurn, village } from './cast.ts';

const { draw, describe: altText, finale, appendix } = game.illustrator;
const font = { loadSystemFonts: false };

const AWKWARD = [
  '</text><a>&"',
  'W'.repeat(32),
  'דוד לוי (2)',
  'Zoë\u0000',
  '‱'.repeat(32),
  '田中さくら'.repeat(6),
  'สมชายใจดี'.repeat(3),
  'محمد عبد الرحمن بن خالد (bot) (12)',
];
const awkwardNames = (count) =>
  numbered(count).map((name, seat) => AWKWARD[seat] ?? name.padEnd(32, 'm'));
const glanceOf = (table) => game.wording.news(table.last.news[0], table.info).sketch;
const finaleOf = (table) => finale(table.account);

const CAST = { nob: 'noble', doc: 'doctor', she: 'citizen sheriff', w1: 'werewolf', ...BYSTANDERS };

test.each([9, 25, 40])(
  'every picture renders for %i awkward names, with alt text that fits',
  async (seats) => {
    const table = dealt(awkwardNames(seats), { suspicion: 'everyone' });
    while (table.outcome === null && table.view().turn < 12) practiseTurn(table);
    for (const sketch of [glanceOf(table), finaleOf(table), ...appendix(table.account)]) {
      const svg = draw(JSON.parse(JSON.stringify(sketch)), await letteringFor(table.names));
      expect(svg).not.toMatch(/<a>|NaN|Infinity|undefined/);
      expect(new Resvg(svg, { font }).render().width).toBe(900);
      expect(altText(sketch, table.names).length).toBeLessThanOrEqual(1024);
    }
  },
);

test('the dawn picture is the same whatever happened in secret', () => {
  const open = ['she arrest c1', 'c2 suspect c3'];
  const secret = ['nob infect c4', 'w1 attack c5', 'doc first-dose c5', 'she deputy c6'];
  expect(glanceOf(village(CAST).dawn(...open, ...secret))).toEqual(
    glanceOf(village(CAST).dawn(...open)),
  );
});

test('the dawn picture’s alt text says where everybody is', () => {
  const kill = (name) => [`w1 attack ${name}`, `lurker attack ${name}`];
  const table = village(CAST)
    .dawn('she arrest c1', ...kill('c2'))
    .dawn('nob infect c3', ...kill('c3'));
  expect(altText(glanceOf(table), table.names)).toBe(
    'The village after turn 2. 10 of 11 are alive. Free: nob, doc, she, w1, c4, c5, c6, lurker. Free Drones: c3. In prison: c1. Out of the game: c2.',
  );
});

test('the timeline follows a player through infection, prison, rising and death', () => {
  const kill = ['w1 attack c1', 'lurker attack c1'];
  const table = village(CAST)
    .dawn('nob infect c1')
    .dawn('she arrest c1')
    .dawn(...kill)
    .dawn(...kill);
  expect(finaleOf(table).lives[table.seat('c1')]).toMatchObject({
    endedOn: 4,
    spells: [
      { kind: 'carrier', from: 1, until: 3 },
      { kind: 'prison', from: 2, until: 3 },
      { kind: 'drone', from: 3, until: 4 },
    ],
  });
});

/** Checks what every picture owes a phone, and returns its words and whom it names. */
async function readable(sketch, names, language = 'en') {
  const { height, smallest, clashes, words, named } = await onAPhone(names, (lettering) =>
    inLanguage(language, () => draw(sketch, lettering)),
  );
  expect(smallest).toBeGreaterThanOrEqual(11);
  expect(height).toBeLessThanOrEqual(450);
  expect(clashes).toEqual([]);
  expect(inLanguage(language, () => altText(sketch, names)).length).toBeLessThanOrEqual(1024);
  return { words, named };
}

const EVERY_SIZE = Array.from({ length: 32 }, (_, index) => 9 + index);

const SIZES_AND_LANGUAGES = ALL_LANGUAGES.flatMap((language) =>
  (language === 'en' ? EVERY_SIZE : [9, 12, 19, 25, 40]).map((seats) => [seats, language]),
);

test.each(SIZES_AND_LANGUAGES)(
  'at 300 px wide, a game of %i in %s has lettering of 11 px, none of it covered or cut off',
  async (seats, language) => {
    const table = dealt(awkwardNames(seats), { suspicion: 'everyone' });
    while (table.outcome === null && table.view().turn <= 30) {
      practiseTurn(table);
      if (table.view().turn % 4 === 2) await readable(glanceOf(table), table.names, language);
    }
    for (const sketch of [finaleOf(table), ...appendix(table.account)])
      await readable(sketch, table.names, language);
  },
);

describe('the dawn picture', () => {
  test('names everybody in seat order, with a bar for each suspect and a count of each condition', async () => {
    const table = village(CAST)
      .dawn('she arrest c6')
      .dawn('she arrest c1', 'w1 attack c2', 'c2 suspect c3', 'c4 suspect c5', 'c3 suspect c5');
    const { words, named } = await readable(glanceOf(table), table.names);
    expect(table.named(named)).toEqual(table.names);
    expect(words.slice(-3)).toEqual(['2 in prison', '1 injured', 'suspected']);

    const svg = draw(glanceOf(table), await letteringFor(table.names));
    const [c3, c5] = svg
      .match(/<rect[^>]*>/g)
      .filter((rect) => rect.includes(COLOURS.rust))
      .map((rect) => Number(/ width="([^"]+)"/.exec(rect)[1]));
    expect(c5 / c3).toBeCloseTo(2, 1);
  });

  test('has room for forty players in every condition', async () => {
    const tiles = numbered(40).map((_, seat) => ({
      place: ['free', 'prison', 'dead', 'retired'][seat % 4],
      drone: seat % 3 === 0,
      injured: seat % 2 === 1,
      mayor: seat === 4,
      suspectedBy: seat === 39 ? 12 : 1,
    }));
    const { words, named } = await readable({ kind: 'glance', turn: 300, tiles }, awkwardNames(40));
    expect(named).toEqual([...tiles.keys()]);
    expect(words).toEqual(
      expect.arrayContaining([
        '10 in prison',
        '20 injured',
        '7 Drones',
        '10 dead',
        '10 gone',
        '1 Mayor',
      ]),
    );
  });
});

describe('the timeline', () => {
  const EVENTS = 'attack first-dose injured infected bless imprisoned freed elected'.split(' ');

  /** A game that nobody leaves, with something for every seat on every turn. */
  function busyAccount(seats, turns, substitutes = 0) {
    const facts = [];
    const handovers = [];
    for (let turn = 1; turn <= turns; turn++) {
      if (handovers.length < substitutes) {
        handovers.push({ seat: turn % seats, factsBefore: facts.length });
        facts.push({ turn, event: 'take-seat', actor: turn % seats });
      }
      facts.push({ turn, event: 'dawn' });
      for (let target = 0; target < seats; target++)
        facts.push({ turn, event: EVENTS[(turn + target) % EVENTS.length], target });
    }
    const dealtRoles = ['werewolf', 'noble', 'escape-artist'];
    const roles = numbered(seats).map((_, seat) => ({
      seat,
      role: dealtRoles[seat % 3],
      marks: [],
    }));
    const secrets = { roles, facts: [] };
    return drawUpAccount({ headline: { id: 'reset' }, facts, handovers, secrets });
  }

  test.each([0, 1, 15])('of 9 players and %i turns is the result’s own picture', async (turns) => {
    const account = busyAccount(9, turns);
    expect((await readable(finale(account), awkwardNames(9))).named).toHaveLength(9);
    expect([finale(account).kind, appendix(account)]).toEqual(['timeline', []]);
  });

  test.each([
    [40, 0, 1],
    [9, 16, 1],
    [40, 30, 1],
    [9, 300, 2],
    [40, 300, 10],
    [40, 1200, 40],
  ])(
    'of %i players and %i turns takes at most ten, at %i turns a column',
    async (seats, turns, step) => {
      const [account, names] = [busyAccount(seats, turns), awkwardNames(seats)];
      expect(new Set((await readable(finale(account), names)).named).size).toBe(seats);
      const sheets = appendix(account);
      expect(sheets.length).toBeLessThanOrEqual(10);
      expect(sheets[0].turnsPerColumn).toBe(step);

      const covered = names.map(() => 0);
      for (const sheet of sheets) {
        for (const holder of (await readable(sheet, names)).named)
          covered[holder] += sheet.lastTurn - sheet.firstTurn + 1;
      }
      expect(covered).toEqual(names.map(() => Math.max(1, turns)));
      const marks = sheets.flatMap(({ lives }) => lives.flatMap((life) => life.marks));
      expect(marks).toHaveLength(seats * turns);
    },
  );

  test.each([5, 70, 200])('keeps to ten pictures with %i substitutes', async (substitutes) => {
    const [account, names] = [busyAccount(40, 300, substitutes), awkwardNames(40 + substitutes)];
    const sheets = appendix(account);
    expect(sheets.length).toBeLessThanOrEqual(10);
    const named = new Set();
    for (const sheet of sheets)
      for (const one of (await readable(sheet, names)).named) named.add(one);
    expect(named.size).toBe(substitutes < 200 ? names.length : 40);
    expect((await readable(finale(account), names)).named).toHaveLength(40);
  });

  test('has alt text for what each of its pictures shows, and no more', () => {
    const table = village(CAST)
      .dawn('nob infect c1', 'she arrest c2', 'w1 attack c3', 'lurker attack c3')
      .dawns(15, 'c4 sit-out')
      .dawn('w1 attack c1', 'lurker attack c1');
    const told = [finaleOf(table), ...appendix(table.account)].map((sketch) =>
      altText(sketch, table.names).replace(/, marking .* in words/, ''),
    );
    expect(told).toEqual([
      'No winner. A timeline in brief: how long each of 11 players lasted in 17 turns, by side. Werewolves: w1, lurker. Zombies: nob, c1. In prison: c2. Out of play: c3 turn 1.',
      'Turns 1 to 9, picture 1 of 2. A timeline of 11 players. Werewolves: w1, lurker. Zombie Noble: nob. Out of play: c3 turn 1.',
      'Turns 10 to 17, picture 2 of 2. A timeline of 10 players. Werewolves: w1, lurker. Zombie Noble: nob. Drones: c1.',
    ]);
  });
});
