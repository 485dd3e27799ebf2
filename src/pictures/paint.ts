import { Resvg } from '@resvg/resvg-js';
import type { Illustrator } from '../engine/contract/illustrator.ts';
import { inLanguage } from '../engine/words/say.ts';
import { games } from '../games/index.ts';
import { DEJAVU_BOLD, DEJAVU_REGULAR } from './fonts.ts';
import { letteringFor } from './lettering.ts';
import { withWordsOutlined } from './outlined-words.ts';
import type { Image, Painting, PictureRequest } from './painter.ts';

const FONT = {
  loadSystemFonts: false,
  defaultFontFamily: 'DejaVu Sans',
  fontFiles: [DEJAVU_REGULAR, DEJAVU_BOLD],
};

/** It blocks for tens of milliseconds a picture, so the bot calls it in a worker. */
export async function paint(request: PictureRequest): Promise<Painting> {
  const illustrator = games.find(({ id }) => id === request.kind)?.illustrator;
  if (!illustrator) throw new Error('That game has no pictures');
  const lettering = await letteringFor(request.names);
  const drawings = inLanguage(request.language, () =>
    sketchesFor(request, illustrator).map((sketch) => ({
      svg: illustrator.draw(sketch, lettering),
      alt: illustrator.describe(sketch, request.names),
    })),
  );
  const images: Image[] = [];
  for (const { svg, alt } of drawings) {
    images.push({
      png: new Resvg(await withWordsOutlined(svg), { font: FONT }).render().asPng(),
      alt,
    });
  }
  const [first, ...more] = images;
  if (!first) throw new Error('That game has no appendix');
  return { ...first, more };
}

function sketchesFor(request: PictureRequest, illustrator: Illustrator<unknown>): unknown[] {
  if ('sketch' in request) return [request.sketch];
  const { account, appendix } = request;
  return appendix ? illustrator.appendix(account) : [illustrator.finale(account)];
}
