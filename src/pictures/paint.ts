import { Resvg } from '@resvg/resvg-js';
import { games } from '../games/index.ts';
import type { Commission, Painting } from './commission.ts';
import { DEJAVU_BOLD, DEJAVU_REGULAR } from './fonts.ts';
import { letteringFor } from './lettering.ts';

const FONT = {
  loadSystemFonts: false,
  defaultFontFamily: 'DejaVu Sans',
  fontFiles: [DEJAVU_REGULAR, DEJAVU_BOLD],
};

/** It blocks for tens of milliseconds, so the bot calls it in a worker. */
export async function paint(commission: Commission): Promise<Painting> {
  const illustrator = games.find(({ id }) => id === commission.kind)?.illustrator;
  if (!illustrator) throw new Error('That game has no pictures');
  const sketch =
    'sketch' in commission ? commission.sketch : illustrator.finale(commission.account);
  const svg = illustrator.draw(sketch, await letteringFor(commission.names));
  return {
    png: new Resvg(svg, { font: FONT }).render().asPng(),
    alt: illustrator.describe(sketch, commission.names),
  };
}
