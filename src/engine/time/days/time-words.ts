import { at } from '../../seats.ts';
import { inLanguage, say } from '../../words/say.ts';
import { type Glossary, intoEnglish, numberWords, wordList } from '../../words/typed.ts';

const WORDS = [
  'monday',
  'tuesday',
  'wednesday',
  'thursday',
  'friday',
  'saturday',
  'sunday',
  'today',
  'tomorrow',
  'tonight',
  'next',
  'in',
  'days',
  'weeks',
  'at',
  'h',
  'am',
  'pm',
  'morning',
  'afternoon',
  'evening',
  'night',
  'noon',
  'midnight',
] as const;

function glossary(): Glossary {
  const months = wordList(say('typed-months'));
  const english = inLanguage('en', () => wordList(say('typed-months')));
  return [
    ...WORDS.map((word) => [word, wordList(say(`typed-time-${word}`))] as const),
    ...months.map((month, index) => [at(english, index), [month]] as const),
    ...numberWords(),
    ['in 2 days', wordList(say('typed-day-after-tomorrow'))],
    ['days later', wordList(say('typed-days-later'))],
    ['weeks later', wordList(say('typed-weeks-later'))],
    [':30', wordList(say('typed-half-past'))],
    ['', wordList(say('typed-time-fillers'))],
  ];
}

const wordByWord = intoEnglish(glossary);

/** A day or a time of day in the English words and order that the rest of this folder reads. */
export function timeInEnglish(typed: string): string {
  return wordByWord(typed)
    .replace(/(\d+) (days|weeks) later/, 'in $1 $2')
    .replace(/(?<!\d )\bdays (?=\d)/, '')
    .replace(/ h :30/, ':30')
    .replace(
      /(?<!\d ?|h )\b(am|pm|morning|afternoon|evening|night) (?:at )?(\d+ (?:h|:30)(?: \d\d)?|\d+:\d\d)$/,
      '$2 $1',
    );
}
