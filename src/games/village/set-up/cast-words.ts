import { at } from '../../../engine/seats.ts';
import { inLanguage, say } from '../../../engine/words/say.ts';
import { type Glossary, intoEnglish, numberWords, wordList } from '../../../engine/words/typed.ts';
import { castParts } from './cast-wish.ts';

// The English words that give a cast its meaning, and the way to them from other languages.

export const NUMBERS = 'zero one two three four five six seven eight nine ten eleven twelve'.split(
  ' ',
);
export const FILLERS = ['the', 'a', 'an', 'x'];
export const USUAL = ['usual', 'default', 'standard', 'normal'];
/** "Add a doctor" could be one in all, or one more. */
export const RELATIVE = [
  'add',
  'plus',
  'more',
  'extra',
  'another',
  'remove',
  'minus',
  'fewer',
  'less',
];
/** These may cover a whole list, whereas "no" covers one role. */
export const EXCLUDING = ['without', 'except', 'but'];
/** Each of these begins a new item. */
export const LEADING = [...EXCLUDING, 'no', 'nor', 'or', 'and', 'with'];

const TRANSLATED = [
  'no',
  'without',
  'and',
  'or',
  'with',
  'the',
  'more',
  'usual',
  'surprise',
  'classic',
  'everything',
] as const;

function glossary(): Glossary {
  const english = inLanguage('en', castParts);
  return [
    ...castParts().flatMap(
      ({ name, plural, aliases }, index): Glossary => [
        [at(english, index).name, [name, ...aliases]],
        [at(english, index).plural, [plural]],
      ],
    ),
    ...numberWords(),
    ...TRANSLATED.map((word) => [word, wordList(say(`typed-cast-${word}`))] as const),
    ['0 ,', wordList(say('typed-cast-none-after'))],
    [',', wordList(say('typed-cast-comma'))],
  ];
}

export const castInEnglish = intoEnglish(glossary);
