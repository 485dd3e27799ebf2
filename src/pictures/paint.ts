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

/** Outside the Latin, Greek and Cyrillic letters and the punctuation that both fonts have. */
const UNDRAWABLE =
  /[^\u0020-\u007e\u00a1-\u02af\u0386\u0388-\u038a\u038c\u038e-\u03a1\u03a3-\u04ff\u1e00-\u1ef9\u2010-\u2027]+/gu;

/** Spells what the font would draw as boxes in Latin letters instead. */
export function drawable(name: string): string {
  return name.replace(UNDRAWABLE, (text) => anyAscii(text)).trim() || '?';
}

/** It blocks for tens of milliseconds, so the bot calls it in a worker. */
export function paint(commission: Commission): Painting {
  const illustrator = games.find(({ id }) => id === commission.kind)?.illustrator;
  if (!illustrator) throw new Error('That game has no pictures');
  const sketch =
    'sketch' in commission
      ? commission.sketch
      : illustrator.finale(commission.facts, commission.secrets);
  const svg = illustrator.draw(sketch, commission.names.map(drawable));
  return {
    png: new Resvg(svg, { font: FONT }).render().asPng(),
    alt: illustrator.describe(sketch, commission.names),
  };
}
