import { letteringFor } from '../../src/pictures/lettering.ts';

const PHONE_WIDTH = 300;
/** In ems above the baseline. */
const CAPITALS = 0.76;
/** Bold letters are at most this much wider than those that `Lettering.width` measures. */
const BOLD = 1.18;
/** Each is one em wide. */
const FULL_WIDTH = /[\u3000-\u9fff\uff00-\uff60]/g;
const ANCHORS = { start: 0, middle: 0.5, end: 1 };

/**
 * Reads a picture's lettering as a phone shows it, through every transform of its SVG. A name is
 * taken to fill all the room that it was given.
 */
export async function onAPhone(names, draw) {
  const lettering = await letteringFor(names);
  const width = (words) =>
    lettering.width(words.replace(FULL_WIDTH, '')) + (words.match(FULL_WIDTH)?.length ?? 0);
  const svg = draw({
    width,
    name: (holder, room) => `<text font-size="1" holder="${holder}" room="${room}">?</text>`,
  });
  const [across, down] = /viewBox="0 0 (\S+) (\S+?)"/.exec(svg).slice(1).map(Number);
  const height = (down * PHONE_WIDTH) / across;

  const texts = [];
  const frames = [{ x: 0, y: 0, scale: PHONE_WIDTH / across }];
  for (const [, closing, tag, written, content] of svg.matchAll(/<(\/?)(\w+)([^>]*)>([^<]*)/g)) {
    if (closing) {
      frames.pop();
      continue;
    }
    const has = Object.fromEntries(
      [...written.matchAll(/(\S+)="([^"]*)"/g)].map((it) => it.slice(1)),
    );
    if (has.viewBox && frames.length > 1) throw new Error('An inner viewBox would scale unseen');
    const frame = within(frames.at(-1), has);
    frames.push(frame);
    if (tag !== 'text' || content === '') continue;
    const size = Number(has['font-size']) * frame.scale;
    const wide = size * (has.room ?? width(content) * (has['font-weight'] ? BOLD : 1));
    const left = frame.x - wide * ANCHORS[has['text-anchor'] ?? 'start'];
    const box = { left, right: left + wide, top: frame.y - CAPITALS * size, bottom: frame.y };
    texts.push({ content, holder: has.holder, size, ...box });
  }

  const isOff = ({ left, right, top, bottom }) =>
    left < 0 || top < 0 || right > PHONE_WIDTH || bottom > height;
  const overlap = (one, other) =>
    one.left < other.right &&
    other.left < one.right &&
    one.top < other.bottom &&
    other.top < one.bottom;
  return {
    height,
    smallest: Math.min(...texts.map(({ size }) => size)),
    clashes: texts.filter(
      (one) => isOff(one) || texts.some((other) => other !== one && overlap(one, other)),
    ),
    words: texts.filter(({ holder }) => !holder).map(({ content }) => content),
    named: texts.flatMap(({ holder }) => (holder ? Number(holder) : [])),
  };
}

function within({ x, y, scale }, { transform = '', x: right = 0, y: down = 0 }) {
  for (const [, kind, values] of transform.matchAll(/(\w+)\(([^)]*)\)/g)) {
    const [first, second] = values.split(' ').map(Number);
    if (kind === 'translate') [x, y] = [x + first * scale, y + second * scale];
    else if (kind === 'scale' && second === undefined) scale *= first;
    else throw new Error(`Cannot follow ${transform}`);
  }
  return { x: x + right * scale, y: y + down * scale, scale };
}
