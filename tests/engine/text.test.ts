import { parse } from 'discord-markdown-parser';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cleanText, escapeMarkdown, MAX_NAME_LENGTH } from '../../src/engine/text/text.ts';
import { distinctName, practiceName, visibleName } from '../../src/referee/table/names.ts';
import { PAGE_LENGTH, paginate, splitScreen } from '../../src/referee/table/screen/pages.ts';
import { anyName, anyText, SEEDED } from '../support/any-text.ts';

const LEFT_TO_RIGHT_MARK = '\u200e';

const holds = (...parts) => fc.assert(fc.property(...parts), SEEDED);
const shown = (name, username = 'someone') => visibleName({ id: '1', name, username });

/** What a reader sees, with any formatting written out as `{type:…}`. */
function asRead(markdown) {
  const read = ({ type, content, name }) => {
    if (type === 'text') return content;
    if (type === 'twemoji') return name;
    if (type === 'br') return '\n';
    return `{${type}:${Array.isArray(content) ? content.map(read).join('') : content}}`;
  };
  return parse(markdown, 'extended').map(read).join('');
}

describe('escaped text', () => {
  const typed = anyText.map(cleanText).filter(Boolean);
  const plainly = (markdown) => asRead(markdown).replaceAll(LEFT_TO_RIGHT_MARK, '');

  test('is checked by a parser that does find markup', () => {
    expect(asRead('# a\n||b|| <@12345678901234567890>')).toMatch(/heading.*spoiler.*user/s);
  });

  test.each([
    ['alone', (text) => text, (text) => text],
    ['in bold', (text) => `**${text}** won`, (text) => `{strong:${text}} won`],
    ['at the start of a line', (text) => `Roles\n${text}: x`, (text) => `Roles\n${text}: x`],
    ['twice in a line', (text) => `${text} and ${text}`, (text) => `${text} and ${text}`],
  ])('reads as typed %s', (_where, written, read) => {
    holds(typed, (text) => {
      expect(plainly(written(escapeMarkdown(text)))).toBe(read(text));
    });
  });

  test('is one line that starts no list, whatever it was', () => {
    holds(anyText, (text) => {
      expect(escapeMarkdown(text)).not.toMatch(/[\n\r\u2028\u2029]|^\s|^[-+*] |^\d+[.)] /);
    });
  });

  test('ends a right-to-left name, so that a list of them keeps its order', () => {
    expect(['שרה', 'مريم 2', 'Ana'].map(escapeMarkdown)).toEqual([
      `שרה${LEFT_TO_RIGHT_MARK}`,
      `مريم 2${LEFT_TO_RIGHT_MARK}`,
      'Ana',
    ]);
  });
});

describe("what Discord's app puts into a text", () => {
  const ID = '123456789012345678';

  test.each([
    [`<:wolf:${ID}>`, ':wolf:'],
    [`<a:wolf_run2:${ID}9><:moon:${ID}>`, ':wolf_run2::moon:'],
    [`</host end-turn:${ID}>`, '/host end-turn'],
    ['<t:1804273200:F> <t:1804273200>', '2027-03-05 19:00 UTC 2027-03-05 19:00 UTC'],
    [`<@${ID}> <@!${ID}>`, '@someone @someone'],
    [`<@&${ID}> <#${ID}>`, '@role #channel'],
    ['<3 <:o> <#1>', '<3 <:o> <#1>'],
  ])('%s reads as the plain text %s', (markup, words) => {
    expect(asRead(escapeMarkdown(cleanText(`See ${markup}`)))).toBe(`See ${words}`);
  });

  test('stays when it is nothing but a person, whom a command has to find', () => {
    expect(cleanText(` <@${ID}> `)).toBe(`<@${ID}>`);
  });
});

describe('a name', () => {
  test('is visible, well formed and no practice player, and can be typed back', () => {
    holds(anyName, anyName, (name, username) => {
      const visible = shown(name, username);
      expect(visible).toMatch(/[\p{L}\p{N}\p{P}\p{S}]/u);
      expect(visible).not.toMatch(/🤖|[\p{Cc}\p{Cs}\p{Bidi_Control}]/u);
      expect(cleanText(visible)).toBe(visible);
    });
  });

  test('stays distinct and short enough at a table of 40 who all chose it', () => {
    fc.assert(
      fc.property(anyName, (name) => {
        const names = [];
        while (names.length < 40) names.push(distinctName(shown(name), names));
        expect(new Set(names).size).toBe(40);
        expect(names.filter((one) => escapeMarkdown(one).length > MAX_NAME_LENGTH)).toEqual([]);
      }),
      { ...SEEDED, numRuns: 15 },
    );
  });

  test.each(['', '\u3164', '\u2800\u200b', '\u0301\u0301', '\u{1d159}', '\ufffc', '🤖'])(
    'that shows nothing gives way to the username: %j',
    (name) => expect(shown(name, 'sam_1')).toBe('sam_1'),
  );

  test('is cut between whole characters', () => {
    expect(shown('👩‍👩‍👧‍👦'.repeat(4))).toBe(`${'👩‍👩‍👧‍👦'.repeat(3)}…`);
  });

  test('cannot pile marks over the lines around it', () => {
    expect(shown(`x${'\u0489'.repeat(31)}`)).toBe(`x${'\u0489'.repeat(4)}`);
  });

  test.each(['Nguyễn Thị', 'क्षत्रिय', 'ที่นี่', 'שָׁלוֹם', '🏳️‍🌈 Zoë'])('is kept as spelled: %s', (name) => {
    expect(shown(name)).toBe(name.normalize());
  });

  test.each(['Sam', 'sam', 'Sаm', 'Ｓａｍ', 'S\u200dam', 'S a m', '@Sam'])(
    'that could be taken for Sam gets a number: %s',
    (name) => expect(distinctName(shown(name), ['Sam'])).toMatch(/ \(2\)$/),
  );

  test.each(['Nobody', 'not yet', 'My card'])('cannot pass for the control %s', (name) => {
    expect(distinctName(name, [])).toBe(`${name} (2)`);
  });

  test('is found for each of 40 practice players', () => {
    const names = [];
    while (names.length < 40) names.push(practiceName(names));
    expect(new Set(names).size).toBe(40);
  });
});

test('pages hold all of any text, and each fits', () => {
  const line = fc
    .tuple(fc.constantFrom('a', '🦉', 'ab ', '\\*', '> a\n'), fc.nat(2500))
    .map(([piece, times]) => piece.repeat(times));
  fc.assert(
    fc.property(fc.array(line, { maxLength: 6 }), (lines) => {
      const pages = paginate(lines.join('\n'));
      const isWhole = (page) => page.isWellFormed() && !page.endsWith('\\');
      expect(pages.filter((page) => !page || page.length > PAGE_LENGTH)).toEqual([]);
      expect(pages.every(isWhole)).toBe(true);
      expect(pages.join('').replace(/\s/g, '')).toBe(lines.join('').replace(/\s/g, ''));
    }),
    { ...SEEDED, numRuns: 60 },
  );
});

test('a full page is still one message with a title and its number', () => {
  const [full] = paginate('a\n'.repeat(PAGE_LENGTH));
  const text = `## ${'Title '.repeat(30)}\n${full}\n-# Page 300 of 300, part 1 of 2`;
  expect(splitScreen({ text })).toHaveLength(1);
});

test('a quote is on the same page as its author', () => {
  for (let length = 100; length <= 500; length += 7) {
    const entries = Array(40).fill(`Ann wrote:\n> ${'a'.repeat(length)}\n> b`);
    const pages = paginate(entries.join('\n\n'));
    expect(pages.length).toBeGreaterThan(1);
    expect(pages.flatMap((page) => page.split('\n\n'))).toEqual(entries);
  }
});
