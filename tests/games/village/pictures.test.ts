import { Resvg } from '@resvg/resvg-js';
import { expect, test } from 'vitest';
import { village as game } from '../../../src/games/village/index.ts';
import { letteringFor } from '../../../src/pictures/lettering.ts';
import { BYSTANDERS, dealt, numbered, practiseTurn, village } from './cast.ts';

const { draw, describe: altText, finale } = game.illustrator;
const font = { loadSystemFonts: false };

const AWKWARD = ['</text><a>&"', 'W'.repeat(32), 'דוד לוי (2)', 'Zoë\u0000', '‱'.repeat(32)];
const awkwardNames = (count) =>
  numbered(count).map((name, seat) => AWKWARD[seat] ?? name.padEnd(32, 'm'));
const glanceOf = (table) => game.wording.news(table.last.news[0], table.info).sketch;
const finaleOf = (table) => finale(table.account);

const CAST = { nob: 'noble', doc: 'doctor', she: 'citizen sheriff', w1: 'werewolf', ...BYSTANDERS };

test.each([9, 25, 40])(
  'both pictures render for %i awkward names, with alt text that fits',
  async (seats) => {
    const table = dealt(awkwardNames(seats), { suspicion: 'everyone' });
    while (table.outcome === null && table.view().turn < 12) practiseTurn(table);
    for (const sketch of [glanceOf(table), finaleOf(table)]) {
      const svg = draw(JSON.parse(JSON.stringify(sketch)), await letteringFor(table.names));
      expect(svg).not.toMatch(/<a>|NaN|Infinity|undefined/);
      expect(new Resvg(svg, { font }).render().width).toBe(1000);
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

test('the alt text tells what the dawn picture shows', () => {
  const table = village(CAST).dawn('she arrest c1', 'w1 attack c2', 'c2 suspect c3');
  expect(altText(glanceOf(table), table.names)).toBe(
    'The village at the dawn of turn 1: 11 living, 1 in prison. In prison: c1. Injured: c2. Suspected: c3 by 1.',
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

test.each([0, 1, 61, 400])(
  'the timeline of a game ended after %i turns stays a postable size',
  async (turns) => {
    const table = dealt(numbered(40)).dawns(turns, 'p1 sit-out');
    const svg = draw(finaleOf(table), await letteringFor(table.names));
    expect(svg).not.toMatch(/NaN|Infinity/);
    expect(Number(/height="(\d+)"/.exec(svg)[1])).toBeLessThan(7000);
  },
);
