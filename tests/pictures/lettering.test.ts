import { Resvg } from '@resvg/resvg-js';
import { expect, test } from 'vitest';
import { cleanText } from '../../src/engine/text/text.ts';
import { letteringFor } from '../../src/pictures/lettering.ts';

const lettered = async (name, room = 100) => (await letteringFor([name])).name(0, room);

/** The outline of each glyph, from left to right. */
async function glyphs(name, room) {
  const shapes = await lettered(name, room);
  return [...shapes.matchAll(/ d="([^"]+)"/g)].map(([, outline]) => outline);
}

const inOrder = async (...parts) => (await Promise.all(parts.map((part) => glyphs(part)))).flat();

test.each([
  ['דוד לי', ['י', 'ל', 'ד', 'ו', 'ד']],
  ['Al דן 王', ['Al', 'ן', 'ד', '王']],
  ['דן 12', ['12', 'דן']],
  ['🌙 דן!', ['!', 'דן', '🌙']],
  ['דן (א)', ['(', 'א', ')', 'דן']],
  ['דן (2)', ['דן', '(2)']],
  ['محمد (bot) (2)', ['محمد', '(bot)', '(2)']],
])('%s stands, from the left, as %j', async (name, parts) => {
  expect(await glyphs(name)).toEqual(await inOrder(...parts));
});

test.each(['محمد', 'ٹیپہ'])('the letters of %s are joined', async (name) => {
  const apart = await inOrder(...name);
  const joined = await glyphs(name);
  expect(joined.filter((outline) => !apart.includes(outline)).length).toBeGreaterThanOrEqual(4);
});

test.each(['क्ष', '👩‍💻', '🇯🇵'])('%s is one glyph', async (name) => {
  expect(await glyphs(name)).toHaveLength(1);
});

test('no name is blank, whichever part of Unicode it is from', async () => {
  const names = Array.from({ length: 0x20000 / 37 }, (_, step) => String.fromCodePoint(step * 37))
    .map(cleanText)
    .filter(Boolean);
  const lettering = await letteringFor(names);
  expect(names.filter((_, seat) => !/ d="[^"]/.test(lettering.name(seat, 100)))).toEqual([]);
});

test('the Devanagari short i stands before its consonant', async () => {
  const [, consonant] = await glyphs('कि');
  expect([consonant]).toEqual(await glyphs('क'));
});

test('Han characters beside kana take their Japanese forms', async () => {
  expect((await glyphs('直さ'))[0]).not.toBe((await glyphs('直'))[0]);
});

test.each([...'WiЖ‱Ǆس田한😴', 'क्षि', 'น้ำ'])(
  'a long name of %s fills its room, and keeps its suffix',
  async (letter) => {
    const name = `${letter.repeat(40)} (12)`;
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="2000" height="60"><g transform="translate(0 40) scale(20)">${await lettered(name, 10)}</g></svg>`;
    const { x, width } = new Resvg(svg, { font: { loadSystemFonts: false } }).getBBox();
    expect(x + width).toBeLessThanOrEqual(200);
    expect(x + width).toBeGreaterThan(160);
    expect((await glyphs(name, 10)).slice(-4)).toEqual(await glyphs('(12)'));
  },
);

test('a long name is cut in the middle, between whole characters', async () => {
  expect(await lettered(`${'👩‍💻'.repeat(10)}abc`, 6)).toBe(await lettered('👩‍💻👩‍💻…abc'));
});

test('its end is given up when that alone is too wide', async () => {
  expect(await lettered('A﷽﷽﷽', 3)).toBe(await lettered('A…'));
});
