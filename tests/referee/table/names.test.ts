import { describe, expect, test } from 'vitest';
import { refused } from '../../support/casts.ts';
import { Room } from '../../support/room.ts';
import { gather } from '../../support/tables.ts';

async function lobbyOf(...names) {
  const room = new Room();
  const host = room.person('Host');
  await gather(host, 'village', room.people(...names), { schedule: 'manual' });
  const suggested = async (typed) =>
    (await host.suggestions('/host unseat', typed)).map(({ name }) => name);
  const submit = (player) => host.command('/host unseat', { player });
  const submitted = async (player) => (await submit(player)).text.replace(/[\\\u200e]/g, '');
  return { room, host, suggested, submit, submitted };
}

describe('two players', () => {
  test.each([
    ['राम', 'रीमा'],
    ['கலா', 'கிலி'],
    ['നില', 'നീല'],
    ['นิด', 'นัด'],
    ['ดาว', 'ตาว'],
    ['שָׂרָה', 'שִׁרָה'],
    ['רון', 'רוו'],
    ['حَسَن', 'حُسْن'],
    ['أمل', 'امل'],
    ['かな', 'がな'],
    ['ハル', 'パル'],
    ['악기', '아끼'],
    ['Hùng', 'Hưng'],
    ['Thúy', 'Thủy'],
    ['Ian', 'Lan'],
    ['Маи', 'Май'],
  ])('called %s and %s get no number', async (...names) => {
    const { suggested } = await lobbyOf(...names);
    expect(await suggested('')).toEqual(names.map((name) => name.normalize()));
  });

  test.each([
    ['Ana', 'Аna'],
    ['Ana', 'ANA'],
    ['Ana', 'A\u200dna\ufe0f'],
    ['Ana', '𝓐𝓷𝓪'],
    ['Ana', 'ᴀɴᴀ'],
    ['Ana', '🅐🅝🅐'],
    ['Ana', 'A\u0336n\u0336a\u0336'],
    ['Ana', 'A\u0332n\u0332a\u0332'],
    ['ben', 'Вen'],
    ['alice', 'AIice'],
    ['Ian', 'lan'],
    ['Mia', 'Mi\u0307a'],
    ['José', 'JOSE\u0301'],
    ['Zoë', 'Zоё'],
    ['علي', 'علی'],
    ['محمد', 'محـمد'],
    ['ガナ', 'ｶﾞﾅ'],
    ['राम', 'रा\u200dम'],
    ['葛城', '葛\u{e0100}城'],
  ])('called %s and %s are told apart by a number', async (...names) => {
    const { suggested } = await lobbyOf(...names);
    expect(await suggested('')).toEqual([names[0], expect.stringMatching(/ \(2\)$/)]);
  });
});

test.each([
  ['Burmese, with five marks on a letter', 'မျှော်'],
  ['Japanese, with a variant of a character', '葛\u{e0100}城'],
  ['Mongolian, with a vowel separator', 'ᠰᠠᠷ\u180eᠠ'],
  ['Persian, with a non-joiner', 'علی\u200cرضا'],
  ['the flag of Scotland', 'Isla 🏴\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}'],
])('a name is kept as written: %s', async (_script, name) => {
  expect(await (await lobbyOf(name)).suggested('')).toEqual([name]);
});

describe('a player is found', () => {
  test.each([
    ['fred', 'Frédéric'],
    ['soren', 'Søren'],
    ['soeren', 'Søren'],
    ['mueller', 'Müller'],
    ['lukasz', 'Łukasz'],
    ['strasse', 'Straße'],
    ['ipek', 'İpek'],
    ['isik', 'Işık'],
    ['duc', 'Nguyễn Đức'],
    ['luna', '𝓛𝓾𝓷𝓪'],
    ['luna', 'ʟᴜɴᴀ'],
    ['luna', '🅻🆄🅽🅰'],
    ['luna', '✨L.u.n.a🌙'],
    ['obrien', 'O’Brien'],
    ['mary jane', 'Mary-Jane'],
    ['paul', 'Рaul'],
    ['olga', 'Ольга'],
    ['dmitry', 'Дмитрий'],
    ['julia', 'Юлия'],
    ['alexei', 'Алексей'],
    ['fyodor', 'Фёдор'],
    ['loukas', 'Λουκάς'],
    ['pavlos', 'Παύλος'],
    ['nikos', 'Νίκος'],
    ['sophia', 'Σοφία'],
    ['ΝΙΚΟΣ', 'Νίκος'],
    ['семен', 'Семён'],
    ['محمد', 'مُحَمَّد'],
    ['さくら', '田中さくら'],
    ['री', 'रीमा'],
    ['🌙', 'Luna 🌙'],
  ])('by %s when called %s', async (typed, name) => {
    const { suggested, submitted } = await lobbyOf('Bob', name, 'राम');
    expect(await suggested(typed)).toEqual([name]);
    expect(await submitted(typed)).toContain(`Remove **${name}** from the game?`);
  });

  test('best match first, and inside a word last', async () => {
    const names = ['Alfred', 'Big Freddy', 'Frédéric', 'Fréd'];
    expect(await (await lobbyOf(...names)).suggested('fred')).toEqual(names.toReversed());
  });

  test('by the exact name, whoever else it fits', async () => {
    const { submitted } = await lobbyOf('Josefa', 'José', 'Jose', 'Zoey', 'Zoë');
    expect(await submitted('jose')).toContain('Remove **Jose** from the game?');
    expect(await submitted('@Jose')).toContain('Remove **Jose** from the game?');
    expect(await submitted('JOSÉ')).toContain('Remove **José** from the game?');
    expect(await submitted('zoe')).toContain('Remove **Zoë** from the game?');
  });
});

test.each([
  ['fred', ['Frédéric', 'Alfred']],
  ['hung', ['Hùng', 'Hưng']],
  ['luna', ['Luna 🌙', 'Luna ✨']],
])('%s is refused with its readings %j', async (typed, [one, other]) => {
  const { room, submit } = await lobbyOf(one, other, 'Bob');
  expect(await refused(room, () => submit(typed))).toContain(`**${one}** or **${other}**`);
});

test.each(['', '?', 'रीमा', '李', 'oon'])('%j is not taken for somebody else', async (typed) => {
  const { submitted } = await lobbyOf('राम', 'Lisa 🌙');
  expect(await submitted(typed)).toContain('Nobody at this table');
});

test('a confirmation does not pass to a namesake once its player has gone', async () => {
  const { host, submit, suggested } = await lobbyOf('Wren');
  await host.press('Add practice player');
  const question = await submit('Wren 🤖');
  await host.press('Remove practice player');
  await host.press('Confirm', question);
  expect(await suggested('')).toEqual(['Wren']);
});
