import fc from 'fast-check';

export const SEEDED = { seed: 20270301, numRuns: 400 };

const MARKUP = [
  ...'*_~|`<>#[]()@:/\\-+.1 \n',
  ...['**', '||', '```', '-# ', '> ', '>>> ', '# ', '1. ', '@everyone', '@here', '<@1>', '<#1>'],
  ...['<t:0>', '<:a:1>', '</a:1>', '<id:guide>', 'https://b.example', '[a](b)', '¯\\_(ツ)_/¯'],
];
const EMOJI = ['🦉', '🤖', '👩‍👩‍👧‍👦', '🏳️‍🌈', '🇳🇴', '1️⃣', '\ud83e', '\udd16'];
const MARKS = ['a', 'é', '\u0301', '\u0489', '\u0344', '\u{1d165}', '\ufb2c', '﷽'];
const RIGHT_TO_LEFT = ['ש', 'ל', 'م', '٣', '\u202e', '\u2067', '\u200f'];
const BLANKS = ['\u3164', '\u2800', '\u200b', '\u200d', '\ufe0f', '\u00a0', '\u{1d159}', '\u0000'];

const piece = fc.oneof(
  { weight: 4, arbitrary: fc.constantFrom(...MARKUP) },
  ...[EMOJI, MARKS, RIGHT_TO_LEFT, BLANKS].map((pieces) => fc.constantFrom(...pieces)),
  fc.string({ unit: 'binary', minLength: 1, maxLength: 1 }),
);

/** Any text at all, leaning towards what Discord and Unicode treat specially. */
export const anyText = fc.string({ unit: piece, maxLength: 24, size: 'max' });

const asNickname = (text) => [...text].slice(0, 32).join('');

/** A name of the full 32 characters: a mixture, or one piece over and over. */
export const longName = fc
  .oneof(
    fc.string({ unit: piece, minLength: 32, maxLength: 32 }),
    piece.map((one) => one.repeat(32)),
  )
  .map(asNickname);

export const anyName = fc.oneof(anyText.map(asNickname), longName);

/** Alike, so that each gets a number, and as long as a name can be once it is escaped. */
export const longestNames = (count) => new Array(count).fill('*'.repeat(20));
