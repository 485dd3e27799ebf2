import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { Blob, Face, Font, Variation } from 'harfbuzzjs';

const require = createRequire(import.meta.url);

/** Every font is scaled to this, so that glyphs of different fonts share one grid. */
export const UNITS_PER_EM = 1000;
const REGULAR_WEIGHT = 400;

export const DEJAVU_REGULAR = require.resolve('dejavu-fonts-ttf/ttf/DejaVuSans.ttf');
export const DEJAVU_BOLD = require.resolve('dejavu-fonts-ttf/ttf/DejaVuSans-Bold.ttf');

export const dejavu = openFont(readFileSync(DEJAVU_REGULAR));

export interface Family {
  /** A font that has all of these characters, if the family has one. */
  fontFor(characters: readonly string[]): Promise<Font | undefined>;
}

interface Subset {
  readonly file: string;
  readonly range: RegExp;
  font?: Font;
}

/** Fontsource splits a family into small files, so a name costs only those that it needs. */
class FontsourceFamily implements Family {
  readonly #id: string;
  #subsets: Subset[] | undefined;

  constructor(id: string) {
    this.#id = id;
  }

  /** Answers from the family's index, without opening a font. */
  lists(character: string): boolean {
    return this.#index().some(({ range }) => range.test(character));
  }

  async fontFor(characters: readonly string[]): Promise<Font | undefined> {
    for (const subset of this.#index()) {
      if (!characters.every((character) => subset.range.test(character))) continue;
      subset.font ??= await openWoff2(require.resolve(subset.file));
      if (hasAll(subset.font, characters)) return subset.font;
    }
    return undefined;
  }

  #index(): Subset[] {
    const folder = `@fontsource-variable/${this.#id}`;
    this.#subsets ??= Object.entries<string>(require(`${folder}/unicode.json`))
      .map(([name, ranges]) => ({
        file: `${folder}/files/${this.#id}-${name.replace(/[[\]]/g, '')}-wght-normal.woff2`,
        range: rangePattern(ranges),
      }))
      // As in CSS the last subset counts, and only in that order are joined emoji found whole.
      .reverse();
    return this.#subsets;
  }
}

export const FAMILIES = {
  dejavu: {
    fontFor: async (characters) => (hasAll(dejavu, characters) ? dejavu : undefined),
  } satisfies Family,
  arabic: new FontsourceFamily('noto-sans-arabic'),
  devanagari: new FontsourceFamily('noto-sans-devanagari'),
  thai: new FontsourceFamily('noto-sans-thai'),
  simplifiedChinese: new FontsourceFamily('noto-sans-sc'),
  traditionalChinese: new FontsourceFamily('noto-sans-tc'),
  japanese: new FontsourceFamily('noto-sans-jp'),
  korean: new FontsourceFamily('noto-sans-kr'),
  emoji: new FontsourceFamily('noto-emoji'),
} as const;

/** `ranges` is a CSS unicode-range, such as "U+20-22,U+3f". */
function rangePattern(ranges: string): RegExp {
  return new RegExp(`[${ranges.replace(/(?:,?U\+)?([\da-f]+)/gi, '\\u{$1}')}]`, 'u');
}

function hasAll(font: Font, characters: readonly string[]): boolean {
  return characters.every((character) => font.nominalGlyph(character.codePointAt(0) ?? 0));
}

async function openWoff2(path: string): Promise<Font> {
  // Imported late, because most games have no name that needs it.
  const { default: decompress } = await import('woff2-encoder/decompress');
  return openFont(await decompress(readFileSync(path)));
}

function openFont(data: Uint8Array): Font {
  const font = new Font(new Face(new Blob(data)));
  font.setScale(UNITS_PER_EM, UNITS_PER_EM);
  font.setVariations([new Variation('wght', REGULAR_WEIGHT)]);
  return font;
}
