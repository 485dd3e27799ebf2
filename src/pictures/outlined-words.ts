import { FAMILIES } from './fonts.ts';
import { drawableGraphemes } from './graphemes.ts';
import { outlines, shaped, widthOf } from './shaping.ts';

const TEXT_ELEMENT = /<text( [^>]*)>([^<]*)<\/text>/g;
const SHARE_LEFT_OF_ANCHOR: Readonly<Record<string, number>> = { middle: 0.5, end: 1 };

/** The renderer has only DejaVu, so a picture's own words in other scripts become shapes, as names do. */
export async function withWordsOutlined(svg: string): Promise<string> {
  const elements = [...svg.matchAll(TEXT_ELEMENT)];
  const allWords = elements.map(([, , words]) => words).join('');
  let outlined = svg;
  for (const [element, attributes = '', escaped = ''] of elements) {
    const words = escaped.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(Number(code)));
    if (await FAMILIES.dejavu.fontFor([...words])) continue;
    const attribute = (name: string): string =>
      new RegExp(` ${name}="([^"]*)"`).exec(attributes)?.[1] ?? '';
    const glyphs = shaped(await drawableGraphemes(words, allWords));
    const shift = widthOf(glyphs) * (SHARE_LEFT_OF_ANCHOR[attribute('text-anchor')] ?? 0);
    const place = `translate(${attribute('x')} ${attribute('y')}) scale(${attribute('font-size')}) translate(${-shift})`;
    outlined = outlined.replace(
      element,
      `<g fill="${attribute('fill')}" transform="${place}">${outlines(glyphs)}</g>`,
    );
  }
  return outlined;
}
