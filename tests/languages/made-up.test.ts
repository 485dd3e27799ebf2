import { expect, test, vi } from 'vitest';
import { ALL_LANGUAGES, LANGUAGES } from '../../src/engine/words/languages.ts';
import { inLanguage, say } from '../../src/engine/words/say.ts';
import { games } from '../../src/games/index.ts';
import { paint } from '../../src/pictures/paint.ts';
import { showEveryScreen } from './every-screen.ts';

// The one line and the one folder that a language takes.
vi.mock('../../src/messages/languages.ts', async (original) => ({
  LANGUAGES: { ...(await original()).LANGUAGES, xx: { name: 'Ẋẋ', locales: ['ru'] } },
}));
vi.mock('../../src/engine/words/files.ts', async (original) => {
  const { readMessageFiles } = await original();
  const { madeUp } = await import('./made-up.ts');
  return {
    readMessageFiles: (language) =>
      language === 'xx'
        ? new Map([...readMessageFiles('en')].map(([name, text]) => [name, madeUp(text)]))
        : readMessageFiles(language),
  };
});

const SHOWN_FIELDS = ['content', 'label', 'placeholder', 'title', 'description', 'name'];
/** Commands, Discord's own markup, and what the tests type or paint. */
const NO_WORDS = /`[^`]*`|<[^<>]+>|Anybody\?|A picture|^(surprise|classic|everything) |\(bot\)/g;
/** `Settings` offers each language in its own words. */
const LANGUAGE_NAMES = new RegExp(
  ALL_LANGUAGES.flatMap((one) => [
    inLanguage(one, () => say('language-is')),
    LANGUAGES[one].name,
  ]).join('|'),
  'g',
);

function textsIn(part) {
  if (typeof part !== 'object' || part === null) return [];
  return Object.entries(part).flatMap(([field, value]) =>
    SHOWN_FIELDS.includes(field) && typeof value === 'string' ? value : textsIn(value),
  );
}

function englishIn(texts) {
  const lines = new Set(texts.flatMap((text) => text.split('\n')));
  return [...lines].filter((line) =>
    /[a-z]{2}/i.test(line.replace(NO_WORDS, '').replace(LANGUAGE_NAMES, '')),
  );
}

const namesFor = ({ seats }) =>
  Array.from({ length: seats.min + 1 }, (_, seat) => `Игрок ${seat + 1}`);

test.each(games)('$id and every command leave no English in a made-up language', async (game) => {
  const room = await showEveryScreen(game, namesFor(game), { language: 'xx', acts: 300 });
  const pictures = room.discord.sent
    .flatMap(({ files = [] }) => files)
    .filter(({ name }) => name.endsWith('.png'));
  const texts = room.discord.sent.flatMap(({ body }) => textsIn(body));
  for (const { data } of pictures.slice(-3))
    texts.push((await paint(JSON.parse(Buffer.from(data)))).alt);
  expect(new Set(texts).size).toBeGreaterThan(150);
  expect(englishIn(texts)).toEqual([]);
  expect(room.logs.filter((line) => JSON.parse(line).error)).toEqual([]);
});

test.each(games)("the channel of $id never shows the presser's own language", async (game) => {
  const room = await showEveryScreen(game, namesFor(game), {
    language: 'xx',
    readers: 'en',
    acts: 300,
  });
  const textsFor = (isPublic) =>
    room.discord.sent
      .filter(({ onlyFor }) => (onlyFor === undefined) === isPublic)
      .flatMap(({ body }) => textsIn(body));
  expect(englishIn(textsFor(true))).toEqual([]);
  expect(englishIn(textsFor(false)).length).toBeGreaterThan(100);
});
