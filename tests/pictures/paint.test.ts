import { createHash } from 'node:crypto';
import anyAscii from 'any-ascii';
import { expect, test } from 'vitest';
import { paint } from '../../src/pictures/paint.ts';
import { numbered, startGame } from '../support/tables.ts';

const digest = (png) => createHash('sha256').update(png).digest('hex');

/** The dawn picture and the timeline, as posted, of a game in which somebody has this name. */
async function posted(name) {
  const { room, mod, players } = await startGame('village', [name, ...numbered(8)], {
    settings: { schedule: 'manual', suspicion: 'everyone' },
    painter: { paint: async (request) => paint(request) },
  });
  // A dawn picture names only those whom its news is about.
  await players[1].pick(
    'Suspect',
    room.table().details.players[0].name,
    await players[1].press('My card'),
  );
  await mod.confirmed('/host end-turn');
  await mod.confirmed('/reveal', { to: 'table' });
  const pictures = room.channel().flatMap(({ files }) => files.map(({ data }) => digest(data)));
  expect(pictures).toHaveLength(2);
  return pictures;
}

/** A dawn picture of one seat, which is quicker than a game. */
async function drawn(name) {
  const sketch = {
    kind: 'glance',
    turn: 1,
    tiles: [{ place: 'free', suspectedBy: 1 }],
    changes: [],
  };
  return digest((await paint({ kind: 'village', language: 'en', names: [name], sketch })).png);
}

const UNDRAWABLE = '\u{f0000}\ufffd';

test.each([
  ['田中さくら', 'TianZhongsakura', UNDRAWABLE],
  ['สมชาย', 'smchay', UNDRAWABLE],
  ['Luna 🌙✨', 'Luna :crescent_moon::sparkles:', 'Luna'],
])('neither posted picture draws %s as %s, or leaves it out', async (name, spelled, without) => {
  const pictures = [await posted(name), await posted(spelled), await posted(without)];
  expect(new Set(pictures.flat()).size).toBe(6);
});

test('an ornament that no font has is left out of both posted pictures', async () => {
  expect(await posted(`꧁ Ana ${UNDRAWABLE} Li\u{f0000}\uf000 ꧂`)).toEqual(await posted('Ana Li'));
});

test.each([
  ['simplified Chinese', '张伟', '章伟'],
  ['traditional Chinese', '陳偉', '陳瑋'],
  ['Japanese', 'さくら', 'サクラ'],
  ['Korean', '김민준', '킴민준'],
  ['Thai', 'น้ำ', 'นำ'],
  ['Devanagari', 'राम', 'रम'],
  ['Urdu', 'بڑے', 'بڑۓ'],
  ['Persian', 'گچ\u200cپژ', 'گچپژ'],
  ['Arabic', 'مُحَمَّد', 'محمد'],
  ['Hebrew', 'דָּוִד', 'דוד'],
  ['Vietnamese', 'Nguyễn', 'Nguyên'],
  ['Greek', 'Ἀθηνᾶ', 'Αθηνα'],
  ['Cyrillic', 'Жора', 'Жара'],
  ['Armenian', 'Արամ', 'Արաս'],
  ['Georgian', 'ნინო', 'ნინა'],
  ['mixed scripts', 'Ana 王 राम', 'Ana 汪 राम'],
])('in %s, %s and %s are told apart', async (_, one, other) => {
  expect(new Set([await drawn(one), await drawn(other), await drawn('')]).size).toBe(3);
});

test('a Tamil name is in Latin letters in both posted pictures', async () => {
  expect(await posted('மீனா')).toEqual(await posted('mina'));
});

test.each([
  ['Bengali', 'রাহুল', 'rahul'],
  ['Telugu', 'సీతా', 'sita'],
  ['Amharic', 'ሳራ', 'sara'],
  ['a mixture', 'Ana மீனா 王 (2)', 'Ana mina 王 (2)'],
  ['ornaments and letters', '꧁রাহুল꧂', 'rahul'],
  ['hieroglyphs and letters', '𓆩Luna𓆪', 'Luna'],
  ['ornaments alone', '꧁꧂', anyAscii('꧁꧂')],
  ['signs with no spelling', `${UNDRAWABLE} (2)`, '? (2)'],
])('in %s, %s is drawn as %s', async (_, name, spelled) => {
  expect(await drawn(name)).toBe(await drawn(spelled));
  expect(await drawn(name)).not.toBe(await drawn(''));
});

test('a letter is drawn without a mark that no font has', async () => {
  expect(await drawn('An\u0bcda')).toBe(await drawn('Ana'));
});

test.each(['𝓛𝓤𝓝𝓐', 'ℒ𝒰𝒩𝒜', 'ＬＵＮＡ', 'ⓁⓊⓃⒶ', '🅻🆄🅽🅰', '🅛🅤🅝🅐'])(
  '%s is drawn in plain letters',
  async (name) => expect(await drawn(name)).toBe(await drawn('LUNA')),
);

test.each([
  ['김민준', 'GimMinJun'],
  ['राम', 'ram'],
  ['王伟', 'WangWei'],
  ['ے', 'e'],
])('%s is not transliterated as %s', async (name, spelled) => {
  expect(await drawn(name)).not.toBe(await drawn(spelled));
});
