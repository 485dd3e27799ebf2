import type { Read } from '../../../engine/contract/options.ts';
import { search, wordsOf } from '../../../engine/text/search.ts';
import { cleanText, escapeMarkdown, listed, sentences } from '../../../engine/text/text.ts';
import { inEveryLanguage, inLanguage, say } from '../../../engine/words/say.ts';
import {
  type CastPart,
  type CastWish,
  castParts,
  changeableParts,
  NOT_UP_TO_THE_HOST,
  writeCount,
} from './cast-wish.ts';
import {
  castInEnglish,
  EXCLUDING,
  FILLERS,
  LEADING,
  NUMBERS,
  RELATIVE,
  USUAL,
} from './cast-words.ts';
import { PRESETS } from './presets.ts';

// Reads a cast as people type it. Whatever has two readings is refused, since a wrong one would spoil a season.

/** A sign that is not the hyphen in a name, or a fraction. */
const SIGN = /\+|(?<!\p{L})[-−–]|[-−–](?!\p{L})|\d\.\d/u;

/** By its words without spaces: the id of a part, and whether that was its plural. */
const SPELLINGS = new Map(
  inLanguage('en', castParts).flatMap((part) => {
    const singular = [part.name, ...part.aliases];
    const plural = [part.plural, ...singular.map((name) => `${name}s`)];
    const entry = (name: string, isPlural: boolean): [string, [string, boolean]] => [
      wordsOf(name).join(''),
      [part.id, isPlural],
    ];
    return [
      ...plural.map((name) => entry(name, true)),
      ...singular.map((name) => entry(name, false)),
    ];
  }),
);

/** One role or preset, with the words that lead up to it, as in "but no" and "zombie noble". */
interface Item {
  readonly lead: string[];
  readonly words: string[];
}

class Unreadable extends Error {}

/** Null for the usual deal. */
export function readCast(typed: string): Read<CastWish | null> {
  const wish: CastWish = { preset: null, counts: {} };
  try {
    readItems(itemsIn(typed), wish);
  } catch (error) {
    if (error instanceof Unreadable) return { refusal: error.message };
    throw error;
  }
  return { value: wish.preset === null && Object.keys(wish.counts).length === 0 ? null : wish };
}

function itemsIn(typed: string): Item[] {
  // A suggestion's label has the preset's summary, and Discord sends the label when a command is recalled.
  const summaries = typed.includes('(')
    ? inEveryLanguage(() => Object.values(PRESETS).map(({ summary }) => summary())).flat()
    : [];
  const bare = summaries.reduce((rest, summary) => rest.replace(summary, ''), typed);
  // Each part is translated by itself, since a suggestion may be English and what is added to it not.
  const text = bare
    .split(/[,;、\r\n]/)
    .map(castInEnglish)
    .join(',')
    .replace(/[&/]| \+ /g, ' and ');
  if (SIGN.test(text)) throw new Unreadable(say('village-cast-not-a-total'));
  if (/[^\s,;.]/.test(text) && wordsOf(text).length === 0)
    throw new Unreadable(say('village-cast-example'));
  return text.split(/[,;.()\r\n]/).flatMap((clause) => {
    // Numbers are set apart, as in "2x doctor" and "2doctors".
    const words = wordsOf(cleanText(clause).replace(/\d+/g, ' $& '));
    const items: Item[] = [];
    for (const [index, word] of words.entries()) {
      if (RELATIVE.includes(word)) throw new Unreadable(say('village-cast-not-a-total'));
      if (FILLERS.includes(word)) continue;
      // In "priest: no", the last word is a number.
      const leads = LEADING.includes(word) && index < words.length - 1;
      let item = items.at(-1);
      if (!item || (item.words.length > 0 && (leads || isPreset(item.words[0])))) {
        item = { lead: [], words: [] };
        items.push(item);
      }
      (leads ? item.lead : item.words).push(word);
    }
    return items;
  });
}

function isPreset(word = ''): boolean {
  return USUAL.includes(word) || Object.hasOwn(PRESETS, word);
}

function numberIn(word: string): number | undefined {
  if (/^\d+$/.test(word)) return Number(word);
  if (word === 'no' || word === 'none') return 0;
  return NUMBERS.includes(word) ? NUMBERS.indexOf(word) : undefined;
}

function readItems(items: readonly Item[], wish: CastWish): void {
  let leftOutBy: string | undefined;
  for (const { lead, words } of items) {
    const [first = ''] = words;
    if (items.length === 1 && words.join() === 'none') return;
    if (isPreset(first) && lead.every((word) => word === 'and' || word === 'with')) {
      takePreset(wish, first);
      continue;
    }
    const [count, second] = words.flatMap((word) => numberIn(word) ?? []);
    const [part, isPlural] = partNamed(words.filter((word) => numberIn(word) === undefined));
    if (second !== undefined)
      throw new Unreadable(say('village-cast-two-numbers', { role: part.name }));

    const last = lead.at(-1) ?? '';
    const negation = last === 'or' ? leftOutBy : negationIn(last, count);
    if (negation !== undefined && count) throw new Unreadable(say('village-cast-not-a-total'));
    const mayContinueList =
      leftOutBy !== undefined && (last === 'and' || EXCLUDING.includes(leftOutBy));
    const isBare = count === undefined && last !== 'with';
    if (negation === undefined && (last === 'or' || (mayContinueList && isBare))) {
      throw new Unreadable(
        say('village-cast-unclear', {
          role: part.name,
          one: writeCount(part, 1).toLowerCase(),
          none: writeCount(part, 0).toLowerCase(),
        }),
      );
    }
    const unsaid = isPlural || part.most === undefined ? undefined : 1;
    setCount(wish, part, negation === undefined ? (count ?? unsaid) : 0);
    leftOutBy = negation;
  }
}

/** The word, if it leaves a role out. "But 2 doctors" leaves none out. */
function negationIn(word: string, count: number | undefined): string | undefined {
  if (word === 'but' && count !== undefined) return undefined;
  return word === 'no' || word === 'nor' || EXCLUDING.includes(word) ? word : undefined;
}

function takePreset(wish: CastWish, name: string): void {
  if (USUAL.includes(name)) return;
  if (wish.preset !== null && wish.preset !== name)
    throw new Unreadable(say('village-cast-two-presets', { one: wish.preset, other: name }));
  wish.preset = name;
}

function partNamed(words: readonly string[]): [CastPart, boolean] {
  const [id, isPlural = false] = SPELLINGS.get(words.join('')) ?? [];
  const part = castParts().find((one) => one.id === id);
  if (part) return [part, isPlural];
  if (words.length === 0) throw new Unreadable(say('village-cast-no-role'));
  const inAName = (word: string): boolean =>
    SPELLINGS.has(word) ||
    inLanguage('en', castParts).some(({ name, plural }) =>
      wordsOf(`${name} ${plural}`).includes(word),
    );
  const word = words.find((one) => !inAName(one)) ?? (words.length === 1 ? words[0] : undefined);
  if (word === undefined) throw new Unreadable(say('village-cast-no-comma'));
  if (isPreset(word) || isPreset(word.slice(0, -1)))
    throw new Unreadable(say('village-cast-preset-with-number'));

  const alike =
    word.length > 2 ? search(changeableParts(), word.slice(0, 4)).map(({ item }) => item) : [];
  const names = (alike.length > 0 ? alike : changeableParts()).map(
    ({ name }) => `\`${name.toLowerCase()}\``,
  );
  const unknown = say('village-cast-unknown', { word: escapeMarkdown(word.slice(0, 30)) });
  const help =
    alike.length > 0
      ? say('did-you-mean', { choices: listed(names, 'or') })
      : say('village-cast-known', { roles: listed(names) });
  throw new Unreadable(sentences(unknown, help));
}

function setCount(wish: CastWish, part: CastPart, count: number | undefined): void {
  const { id, name, plural, most = Number.MAX_SAFE_INTEGER } = part;
  const fixed = NOT_UP_TO_THE_HOST[id];
  if (fixed) throw new Unreadable(fixed());
  if (count === undefined)
    throw new Unreadable(
      say('village-cast-how-many', { roles: plural, example: writeCount(part, 2).toLowerCase() }),
    );
  if (count > most)
    throw new Unreadable(
      part.most === undefined
        ? say('village-cast-no-room', { roles: plural })
        : say('village-cast-at-most', { roles: writeCount(part, most) }),
    );
  if ((wish.counts[id] ?? count) !== count)
    throw new Unreadable(say('village-cast-role-twice', { role: name }));
  wish.counts[id] = count;
}
