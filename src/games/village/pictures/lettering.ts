import { type Attributes, element, text } from './svg.ts';

/** Upper bounds on DejaVu Sans's letter widths, in ems. The first match counts. */
const LETTER_WIDTHS: readonly [RegExp, number][] = [
  [/\p{M}/u, 0],
  [/[ ',./:;IJ\\ijl|]/, 0.34],
  [/[!()\-[\]frt]/, 0.43],
  [/["*?L_`csz]/, 0.56],
  [/[#%+<=>@MW^mw~…æÆœ]/, 1.01],
  [/[$\dEFPSTYa-z{}ßøłđıðþ]/, 0.64],
  [/[ABCKRVXZ]/, 0.7],
  [/[ЖМФШЩЪЫЮжфшщюΜω]/, 1.1],
  [/[&A-ZØŁĐА-Яа-яΑ-ωא-ת]/, 0.8],
  [/[ء-زط-ي]/, 0.95],
  [/[Ǆ-ǆǱ-ǳѨᐁ-ᚙ‰‱₧-₯Ⅷↀↂ⋘⋙⌤-⌫⟴-⟿⨌Ꙍ-Ꝏꟿﬓ-ﬗ𐌌🀰-🁡😴]/u, 1.75],
];
const ANY_OTHER_LETTER = 1.28;

/** Enough of a name's end to keep a suffix such as " (12)". */
const TAIL = / \(\d+\)$|.{0,3}$/u;

export function textWidth(content: string, size: number): number {
  let ems = 0;
  for (const letter of content.normalize('NFD')) {
    ems += LETTER_WIDTHS.find(([letters]) => letters.test(letter))?.[1] ?? ANY_OTHER_LETTER;
  }
  return ems * size;
}

/** Cuts from the middle, because similar names tend to differ at the end. */
export function shorten(name: string, size: number, room: number): string {
  if (textWidth(name, size) <= room) return name;
  const tailStart = name.search(TAIL);
  const head = [...name.slice(0, tailStart)];
  const joined = (): string => `${head.join('').trimEnd()}…${name.slice(tailStart)}`;
  while (head.length > 1 && textWidth(joined(), size) > room) head.pop();
  return joined();
}

/** A name in a window of its own, which also holds back accents stacked far above the line. */
export function nameplate(
  name: string,
  { x, y, size, room }: { x: number; y: number; size: number; room: number },
  style: Attributes,
): string {
  const overhang = size * 0.1;
  return element(
    'svg',
    { x: x - overhang, y: y - size, width: room + 2 * overhang, height: size * 1.3 },
    text(shorten(name, size, room), overhang, size, size, style),
  );
}
