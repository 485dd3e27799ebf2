import { Resvg } from '@resvg/resvg-js';
import { games } from '../games/index.ts';
import { DEJAVU_BOLD, DEJAVU_REGULAR } from './fonts.ts';
import { letteringFor } from './lettering.ts';
import type { Painting, PictureRequest } from './painter.ts';

const FONT = {
  loadSystemFonts: false,
  defaultFontFamily: 'DejaVu Sans',
  fontFiles: [DEJAVU_REGULAR, DEJAVU_BOLD],
};

/** It blocks for tens of milliseconds, so the bot calls it in a worker. */
export async function paint(request: PictureRequest): Promise<Painting> {
  const illustrator = games.find(({ id }) => id === request.kind)?.illustrator;
  if (!illustrator) throw new Error('That game has no pictures');
  const sketch = 'sketch' in request ? request.sketch : illustrator.finale(request.account);
  const svg = illustrator.draw(sketch, await letteringFor(request.names));
  return {
    png: new Resvg(svg, { font: FONT }).render().asPng(),
    alt: illustrator.describe(sketch, request.names),
  };
}
