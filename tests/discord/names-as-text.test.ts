import { expect, test } from 'vitest';
import { letteringFor } from '../../src/pictures/lettering.ts';
import { numbered, startGame } from '../support/tables.ts';

const MISCHIEF = ['@everyone', '# big', '-# x', '[a](https://b.example)', '<t:0>', '=1+1'];

/** The names in a list of roles. */
const withRoles = (text) =>
  [...text.matchAll(/^\*\*[\w ]+:\*\* (.+)/gm)].flatMap(([, names]) => names.split(/, | and /));

async function finishedVillage(names) {
  const everyone = [...names, ...numbered(9 - names.length)];
  const game = await startGame('village', everyone, { settings: { schedule: 'manual' } });
  await game.mod.confirmed('/host end-turn');
  const secrets = await game.mod.confirmed('/reveal');
  await game.mod.confirmed('/reveal', { to: 'table' });
  const recap = await game.mod.press('Recap');
  const roles = recap.text.includes('The roles') ? recap : await game.mod.press('Next', recap);
  const exported = async (label) => (await game.mod.press(label, recap)).files[0].data.toString();
  const [csv, json] = [await exported('Export CSV'), JSON.parse(await exported('Export JSON'))];
  const pictures = game.room
    .channel()
    .flatMap(({ files }) => files.map(({ data }) => JSON.parse(data.toString())));
  return { ...game, secrets, roles, csv, json, pictures };
}

test('two Sams and a blank name are three distinct, visible names everywhere', async () => {
  const names = ['Sam', 'Sam (2)', 'someone'];
  const { room, secrets, roles, csv, json, pictures } = await finishedVillage([
    'Sam',
    'Sam',
    '\u3164',
  ]);
  for (const name of names) {
    expect(secrets.text).toContain(`${name}:`);
    for (const text of [room.said(), roles.text]) expect(withRoles(text)).toContain(name);
    expect(csv).toContain(`"${name}"`);
  }
  expect(json.players.slice(0, 3).map(({ name }) => name)).toEqual(names);
  expect(pictures.map((picture) => picture.names.slice(0, 3))).toEqual([names, names]);
  expect(JSON.stringify(room.discord.requests)).not.toContain('\u3164');
});

test('they are distinct in menus and on buttons too', async () => {
  const people = ['Sam', 'Sam', '\u3164', 'Not yet', 'Eve'];
  const names = ['Sam', 'Sam (2)', 'someone', 'Not yet (2)', 'Eve'];
  const missions = await startGame('mission-vote', people);
  expect(missions.room.board().menus[0].options.map(({ label }) => label)).toEqual(names);

  const { room, players } = await startGame('after-hours', people);
  for (const wait of [30_000, 5000]) {
    for (const player of players) await player.press('My card');
    await room.pass(wait);
  }
  await players[0].press('Call check-in');
  expect(room.board().buttons).toEqual([...names, 'Not yet', 'My card', 'Wait for a seat']);
});

test('a name that is markup, a mention or a formula stays plain text and pings nobody', async () => {
  const { room, csv, json, pictures } = await finishedVillage(MISCHIEF);
  const messages = room.discord.sent.filter(({ text }) => text);
  const unescaped = /(?<!\\)(@everyone|# big|# x|\[a\]|<t:0>)|https:\/\//;
  expect(messages.filter(({ text }) => unescaped.test(text))).toEqual([]);
  expect(messages.flatMap(({ body }) => body.allowed_mentions.parse)).toEqual([]);
  expect(withRoles(room.said().replaceAll('\\', ''))).toEqual(expect.arrayContaining(MISCHIEF));

  expect(json.players.slice(0, 6).map(({ name }) => name)).toEqual(MISCHIEF);
  expect(pictures[0].names.slice(0, 6)).toEqual(MISCHIEF);
  expect(csv).toContain(`"'=1+1"`);
  expect(csv).not.toMatch(/(^|,)"?[=@+-]/m);
});

test('such a name is plain text in a picture', async () => {
  const { room, pictures } = await finishedVillage(['<t:0>', '</text><a>&"']);
  const { illustrator } = room.games.find(({ id }) => id === 'village');
  for (const { sketch, account, names } of pictures) {
    const lettering = await letteringFor(names);
    const svg = illustrator.draw(sketch ?? illustrator.finale(account), lettering);
    expect(svg).not.toMatch(/<t:0>|<a>/);
    expect(svg).toContain(lettering.name(0, Number.POSITIVE_INFINITY));
  }
  expect(pictures).toHaveLength(2);
});

test('each suggestion of /host unseat names its own player', async () => {
  const { mod } = await startGame('mission-vote', ['Ana', '@Ana', 'ANA', 'שרה', '1']);
  for (const { value } of await mod.suggestions('/host unseat', '')) {
    const question = await mod.command('/host unseat', { player: value });
    expect(question.text.replace(/[\\\u200e]/g, '')).toContain(`**${value}**`);
  }
});
