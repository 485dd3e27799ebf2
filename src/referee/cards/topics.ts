import type { AnyGame } from '../../engine/contract/game.ts';
import type { Topic } from '../../engine/contract/wording.ts';
import { fitOf, wordsOf } from '../../engine/text/search.ts';
import { perLanguage, say } from '../../engine/words/say.ts';
import { wordList } from '../../engine/words/typed.ts';

export interface Page {
  readonly game: AnyGame;
  readonly topic: Topic;
  /** Its place in the game's rules, from 0. */
  readonly number: number;
}

interface Word {
  readonly spelling: string;
  readonly stem: string;
}

/** From this many mentions on, a page is about a word and does not just use it. */
const MANY_MENTIONS = 3;
const WEIGHT_OF_THIS_GAME = 3;

/** Cached, because autocomplete searches every page at every keystroke. */
const WORDS_OF_TOPICS = new WeakMap<Topic, Word[]>();
/** The words of a question that say nothing of its subject. */
const fillers = perLanguage(() => new Set(wordsOf(say('typed-rules-fillers'))));

/** Without spaces between its words, one can stand anywhere in a run of letters. */
const UNSPACED_SCRIPT = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/u;

export function topicLabel({ game, topic }: Pick<Page, 'game' | 'topic'>): string {
  return say('labelled', { label: game.title(), value: topic.title });
}
/** Whether the text is its title, or another name for that. */
export function isCalled({ title, aliases = [] }: Topic, typed: string): boolean {
  const letters = wordsOf(typed).join('');
  return [title, ...aliases].some((name) => wordsOf(name).join('') === letters);
}

/** The same for wolf and wolves, or for elect, elected and elections. */
function stemOf(word: string): string {
  return word
    .replace(/(?<=..[^s])s$/, '')
    .replace(/(?<=...)(ing|ed|(?<=t)ion|[eiy]+)$/, '')
    .replace(/v$/, 'f')
    .replace(/(.)\1$/, '$1');
}

function keywordsOf(text: string): Word[] {
  const words = wordsOf(text);
  const telling = words.filter((word) => !fillers().has(word));
  return (telling.length > 0 ? telling : words).map((word) => ({
    spelling: word,
    stem: stemOf(word),
  }));
}

/** Words in bold or in code count twice, since a page marks the terms that it explains. */
function textOf(topic: Topic): Word[] {
  const known = WORDS_OF_TOPICS.get(topic);
  if (known) return known;
  const terms = topic.text.match(/\*\*.+?\*\*|`.+?`/g) ?? [];
  const words = keywordsOf([topic.title, topic.text, ...terms].join(' '));
  WORDS_OF_TOPICS.set(topic, words);
  return words;
}

/** How often the text has the rarest of the wanted words, or a word that begins with it. */
function mentions(text: readonly Word[], wanted: readonly Word[]): number {
  const count = ({ spelling, stem }: Word): number =>
    UNSPACED_SCRIPT.test(spelling)
      ? text.filter((word) => word.spelling.includes(spelling)).length
      : text.filter((word) => word.stem === stem || word.spelling.startsWith(spelling)).length;
  return Math.min(...wanted.map(count));
}

/** So that "election" prefers a page about elections to one that lists `Elect`. */
function countSpellings(text: readonly Word[], wanted: readonly Word[]): number {
  const forms = wanted.flatMap(({ spelling }) => [spelling, `${spelling}s`, spelling.slice(0, -1)]);
  return text.filter(({ spelling }) => forms.includes(spelling)).length;
}

function stems(words: readonly Word[]): string {
  return words.map(({ stem }) => stem).join(' ');
}

/** The pages that fit the text, best first: by their titles, and then by what they say. */
export function searchPages(
  pages: readonly Page[],
  typed: string,
  here: AnyGame | undefined,
): Page[] {
  if (typed === '') {
    return pages.toSorted((one, other) => Number(one.game !== here) - Number(other.game !== here));
  }
  const wanted = keywordsOf(typed);
  if (wanted.length === 0) return [];
  const asksForOverview = wordList(say('typed-rules-overview')).some(
    (question) => wordsOf(question).join() === wordsOf(typed).join(),
  );

  const ranked = pages.map((page) => {
    const isHere = page.game === here;
    const title = keywordsOf(page.topic.title);
    const count = mentions(textOf(page.topic), wanted);
    const asTyped = countSpellings(textOf(page.topic), wanted);
    const startsTitleWords = mentions(title, wanted) > 0;
    const fitsLabel = mentions(keywordsOf(topicLabel(page)), wanted) > 0;
    const namesGame = stems(keywordsOf(page.game.title())) === stems(wanted);
    const rank = [
      stems(title) === stems(wanted) || isCalled(page.topic, typed),
      (namesGame || asksForOverview) && page.number === 0,
      isHere && startsTitleWords,
      isHere && count >= MANY_MENTIONS,
      startsTitleWords,
      fitOf(stems(title), stems(wanted)) !== null && stems(wanted).length > 3,
      fitsLabel && wanted.length > 1,
      count > 0,
      fitsLabel,
    ].indexOf(true);
    // Pages of the same title are equally good, so there only the channel decides.
    const weight = (rank <= 1 ? 1 : count + asTyped) * (isHere ? WEIGHT_OF_THIS_GAME : 1);
    return { page, rank, weight };
  });
  return ranked
    .filter(({ rank }) => rank >= 0)
    .sort((one, other) => one.rank - other.rank || other.weight - one.weight)
    .map(({ page }) => page);
}
