import type { Read } from '../../../engine/contract/options.ts';
import { search, wordsOf } from '../../../engine/text/search.ts';
import { cleanText, escapeMarkdown, listed } from '../../../engine/text/text.ts';
import {
  CAST_PARTS,
  type CastPart,
  type CastWish,
  CHANGEABLE_PARTS,
  NOT_UP_TO_THE_HOST,
} from './cast-wish.ts';
import { PRESETS } from './presets.ts';

// Reads a cast as people type it. Whatever has two readings is refused, since a wrong one would spoil a season.

const EXAMPLE = 'Write a cast such as `2 doctors, no zombie noble, jester`.';
const NOT_A_TOTAL = `Give each role the whole number that you want in all, with no plus or minus. ${EXAMPLE}`;

const NUMBERS = 'zero one two three four five six seven eight nine ten eleven twelve'.split(' ');
const FILLERS = ['the', 'a', 'an', 'x'];
const USUAL = ['usual', 'default', 'standard', 'normal'];
/** "Add a doctor" could be one in all, or one more. */
const RELATIVE = ['add', 'plus', 'more', 'extra', 'another', 'remove', 'minus', 'fewer', 'less'];
/** These may cover a whole list, whereas "no" covers one role. */
const EXCLUDING = ['without', 'except', 'but'];
/** Each of these begins a new item. */
const LEADING = [...EXCLUDING, 'no', 'nor', 'or', 'and', 'with'];
/** A sign that is not the hyphen in a name, or a fraction. */
const SIGN = /\+|(?<!\p{L})[-−–]|[-−–](?!\p{L})|\d\.\d/u;

/** By its words without spaces: the part, and whether that was its plural. */
const SPELLINGS = new Map(
  CAST_PARTS.flatMap((part) => {
    const singular = [part.name, ...(part.aliases ?? [])];
    const plural = [part.plural, ...singular.map((name) => `${name}s`)];
    const entry = (name: string, isPlural: boolean): [string, [CastPart, boolean]] => [
      wordsOf(name).join(''),
      [part, isPlural],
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
  const text = Object.values(PRESETS)
    .reduce((rest, { summary }) => rest.replace(summary, ''), typed.normalize('NFKC'))
    .replace(/[&/]| \+ /g, ' and ');
  if (SIGN.test(text)) throw new Unreadable(NOT_A_TOTAL);
  if (/[^\s,;.]/.test(text) && wordsOf(text).length === 0) throw new Unreadable(EXAMPLE);
  return text.split(/[,;.()\r\n]/).flatMap((clause) => {
    // Numbers are set apart, as in "2x doctor" and "2doctors".
    const words = wordsOf(cleanText(clause).replace(/\d+/g, ' $& '));
    const items: Item[] = [];
    for (const [index, word] of words.entries()) {
      if (RELATIVE.includes(word)) throw new Unreadable(NOT_A_TOTAL);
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
    if (second !== undefined) throw new Unreadable(`Give the ${part.name} one number. ${EXAMPLE}`);

    const last = lead.at(-1) ?? '';
    const negation = last === 'or' ? leftOutBy : negationIn(last, count);
    if (negation !== undefined && count) throw new Unreadable(NOT_A_TOTAL);
    const mayContinueList =
      leftOutBy !== undefined && (last === 'and' || EXCLUDING.includes(leftOutBy));
    const isBare = count === undefined && last !== 'with';
    if (negation === undefined && (last === 'or' || (mayContinueList && isBare))) {
      const name = part.name.toLowerCase();
      throw new Unreadable(
        `I cannot tell if you want the ${part.name} or not. Write \`1 ${name}\` or \`no ${name}\`, and put \`no\` before each role that you leave out.`,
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
    throw new Unreadable(
      `Choose either \`${wish.preset}\` or \`${name}\`. You can add changes to it.`,
    );
  wish.preset = name;
}

function partNamed(words: readonly string[]): [CastPart, boolean] {
  const found = SPELLINGS.get(words.join(''));
  if (found) return found;
  if (words.length === 0) throw new Unreadable(`Something there has no role with it. ${EXAMPLE}`);
  const inAName = (word: string): boolean =>
    SPELLINGS.has(word) ||
    CAST_PARTS.some(({ name, plural }) => wordsOf(`${name} ${plural}`).includes(word));
  const word = words.find((one) => !inAName(one)) ?? (words.length === 1 ? words[0] : undefined);
  if (word === undefined)
    throw new Unreadable(`Put a comma between one role and the next. ${EXAMPLE}`);
  if (isPreset(word) || isPreset(word.slice(0, -1)))
    throw new Unreadable(
      'A preset stands by itself, with no number. Changes can follow it, as in `surprise, no jester`.',
    );

  const alike =
    word.length > 2 ? search(CHANGEABLE_PARTS, word.slice(0, 4)).map(({ item }) => item) : [];
  const names = (alike.length > 0 ? alike : CHANGEABLE_PARTS).map(
    ({ name }) => `\`${name.toLowerCase()}\``,
  );
  const unknown = `I do not know "${escapeMarkdown(word.slice(0, 30))}" in a cast.`;
  throw new Unreadable(
    alike.length > 0
      ? `${unknown} Did you mean ${listed(names, 'or')}?`
      : `${unknown} I know ${listed(names)}. ${EXAMPLE}`,
  );
}

function setCount(wish: CastWish, part: CastPart, count: number | undefined): void {
  const { id, name, plural, most = Number.MAX_SAFE_INTEGER } = part;
  const fixed = NOT_UP_TO_THE_HOST[id];
  if (fixed) throw new Unreadable(fixed);
  if (count === undefined)
    throw new Unreadable(
      `How many ${plural} do you want? Put the number first, as in \`2 ${plural.toLowerCase()}\`.`,
    );
  if (count > most)
    throw new Unreadable(
      part.most === undefined
        ? `No village has room for that many ${plural}.`
        : `A village can have at most ${most} ${most === 1 ? name : plural}.`,
    );
  if ((wish.counts[id] ?? count) !== count)
    throw new Unreadable(
      `That cast names the ${name} twice, with different numbers. Leave one out.`,
    );
  wish.counts[id] = count;
}
