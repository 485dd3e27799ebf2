import { createRequire } from 'node:module';
import { Resvg } from '@resvg/resvg-js';
import anyAscii from 'any-ascii';
import { games } from '../games/index.ts';
import type { Commission, Painting } from './commission.ts';

const { resolve } = createRequire(import.meta.url);
const FONT = {
  loadSystemFonts: false,
  defaultFontFamily: 'DejaVu Sans',
  fontFiles: ['DejaVuSans.ttf', 'DejaVuSans-Bold.ttf'].map((file) =>
    resolve(`dejavu-fonts-ttf/ttf/${file}`),
  ),
};

/** What both fonts have, as ranges of a regular expression. */
const DRAWN = {
  latin: '\\u0020-\\u007e\\u00a1-\\u02af\\u1e00-\\u1ef9',
  greek: '\\u0386\\u0388-\\u038a\\u038c\\u038e-\\u03a1\\u03a3-\\u03ff',
  cyrillic: '\\u0400-\\u0525',
  armenian: '\\u0531-\\u0556\\u0561-\\u0587',
  hebrew: '\\u05d0-\\u05ea',
  arabic: '\\u0621-\\u063a\\u0640-\\u064a\\u0679-\\u06bf\\u06cc',
  georgian: '\\u10d0-\\u10fc',
  punctuation: '\\u2010-\\u2027',
};
const UNDRAWABLE = new RegExp(`[^${Object.values(DRAWN).join('')}]+`, 'gu');

/** Spells what the font would draw as boxes in Latin letters instead. */
export function drawable(name: string): string {
  return name.replace(UNDRAWABLE, (text) => anyAscii(text)).trim() || '?';
}

/** It blocks for tens of milliseconds, so the bot calls it in a worker. */
export function paint(commission: Commission): Painting {
  const illustrator = games.find(({ id }) => id === commission.kind)?.illustrator;
  if (!illustrator) throw new Error('That game has no pictures');
  const sketch =
    'sketch' in commission ? commission.sketch : illustrator.finale(commission.account);
  const svg = illustrator.draw(sketch, commission.names.map(drawable));
  return {
    png: new Resvg(svg, { font: FONT }).render().asPng(),
    alt: illustrator.describe(sketch, commission.names),
  };
}
