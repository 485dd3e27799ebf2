/** Lengths are pixels on a phone, which shows a picture this wide. */
export const WIDTH = 300;
/** A phone shrinks a tall picture to fit. We take it that one of 2:3 keeps its width. */
export const MOST_HEIGHT = 450;
export const SMALLEST_TEXT = 11;
export const MARGIN = 6;
export const BANNER_HEIGHT = 44;
/** As many pixels of the file as a phone's screen has to one of its own. */
const SHARPNESS = 3;

export const COLOURS = {
  night: '#161a2e',
  panel: '#262c49',
  stripe: '#1e233c',
  line: '#59628c',
  ink: '#f5f1e6',
  faint: '#a9b0cf',
  gold: '#ffc857',
  red: '#ff6b6b',
  orange: '#ffa060',
  rust: '#6e3a2c',
  green: '#8fdc6a',
  blue: '#6ec6ff',
  violet: '#d09bff',
  steel: '#c5cde6',
} as const;

export type Attributes = Readonly<Record<string, string | number>>;

export function element(name: string, attributes: Attributes, ...children: string[]): string {
  const written = Object.entries(attributes).map(
    ([key, value]) => ` ${key}="${typeof value === 'number' ? +value.toFixed(2) : value}"`,
  );
  return `<${name}${written.join('')}>${children.join('')}</${name}>`;
}

export function text(
  content: string,
  x: number,
  y: number,
  size: number,
  style: Attributes = {},
): string {
  return element(
    'text',
    { x, y, 'font-size': size, fill: COLOURS.ink, ...style },
    escapeXml(content),
  );
}

export function box(
  x: number,
  y: number,
  width: number,
  height: number,
  style: Attributes,
): string {
  return element('rect', { x, y, width, height, ...style });
}

/** XML has no way to write most control characters, so those are dropped. */
function escapeXml(content: string): string {
  return content
    .replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, '')
    .replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** A whole picture: the banner, then `body`, which starts at `BANNER_HEIGHT`. */
export function picture(title: string, subtitle: string, height: number, body: string[]): string {
  return element(
    'svg',
    {
      xmlns: 'http://www.w3.org/2000/svg',
      width: WIDTH * SHARPNESS,
      height: height * SHARPNESS,
      viewBox: `0 0 ${WIDTH} ${height}`,
      'font-family': 'DejaVu Sans',
    },
    box(0, 0, WIDTH, height, { fill: COLOURS.night }),
    element('g', { transform: `scale(${WIDTH / SUNRISE_WIDTH})` }, sunrise()),
    text(title, MARGIN, 19, 16, { 'font-weight': 'bold' }),
    text(subtitle, MARGIN, 34, SMALLEST_TEXT),
    ...body,
  );
}

/** Puts what was drawn from the origin at `x` and `y`. */
export function placed(x: number, y: number, ...children: string[]): string {
  return element('g', { transform: `translate(${x} ${y})` }, ...children);
}

const SUNRISE_WIDTH = 1000;
const ROOFTOPS =
  'M690 136v-18l18-16 18 16v8h12v-26l22-18 22 18v26h14v-44l12-40 12 40v22h26l14 14v8h20v-20l20-18 10 9v-11h8v18l4 4v18h14v-12l18-15 18 15v22z';

function sunrise(): string {
  const stop = (offset: number, colour: string): string =>
    element('stop', { offset, 'stop-color': colour });
  return [
    element(
      'linearGradient',
      { id: 'sky', x1: 0, y1: 0, x2: 1, y2: 0.5 },
      stop(0, '#272a5c'),
      stop(0.6, '#6b3d6e'),
      stop(1, '#ef8f52'),
    ),
    box(0, 0, SUNRISE_WIDTH, 134, { fill: 'url(#sky)' }),
    element('circle', { cx: 880, cy: 86, r: 44, fill: COLOURS.gold }),
    element('path', { d: ROOFTOPS, fill: COLOURS.night }),
  ].join('');
}
