import { expect, test } from 'vitest';
import { commandsFor } from '../../commands/index.ts';
import { commandList } from '../../src/demo/stand-in/slash/command-limits.ts';
import { runnablesOf } from '../../src/demo/stand-in/slash/command-tree.ts';
import { differencesOf } from '../../src/discord/slash/command-differences.ts';
import { localizedDefinitions } from '../../src/discord/slash/localization.ts';
import { games } from '../../src/games/index.ts';
import { Room } from '../support/room.ts';
import { numbered, startGame } from '../support/tables.ts';

const speaking = (guest, discordLanguage) => Object.assign(guest, { discordLanguage });
const IN_GERMAN = { settings: { language: 'de' } };

test("a server's first game is in the host's language, and later ones in that of the last", async () => {
  const room = new Room();
  const [ana, ben] = room.people('Ana', 'Ben');
  expect((await speaking(ana, 'de').command('/play mission-vote')).text).toContain(
    'Die Lobby ist offen',
  );
  expect((await ben.in('601').command('/play after-hours')).text).toContain('Die Lobby ist offen');
  expect((await ben.in('602').command('/play after-hours', { language: 'en' })).text).toContain(
    'The lobby is open',
  );
  await speaking(ana.in('603'), 'de').command('/play after-hours');
  expect(['600', '601', '602', '603'].map((id) => room.table(id).language)).toEqual([
    'de',
    'de',
    'en',
    'en',
  ]);
});

test('the host can change it under Settings', async () => {
  const room = new Room();
  const ana = room.person('Ana');
  await ana.command('/play mission-vote');
  const choices = await ana.pick('Pick what', 'Language: English', await ana.press('Settings'));
  expect((await ana.press('Deutsch', choices)).text).toContain(
    'Gespeichert. Gespielt wird auf Deutsch.',
  );
  expect(room.board().text).toContain('Es fehlen noch 5 Personen');
  expect(room.said()).toContain('hat eine Einstellung geändert');
});

test("one's own language is for cards, DMs and answers, which use the board's words for its buttons", async () => {
  const { room, players } = await startGame('village', numbered(9), {
    settings: { language: 'de', schedule: 'manual' },
    hostPlays: false,
  });
  const [ana, ben] = players;
  await ana.command('/me language', { set: 'en' });
  expect((await ana.command('/card')).text).toContain('You are');
  expect((await speaking(ben, 'fr').command('/card')).text).toContain('Du bist');
  expect((await ana.command('/rules')).text).toContain('Each turn, press **Meine Karte**.');

  await ana.command('/host pause');
  expect(room.said()).toContain('fragt den Tisch: Sollen wir das Spiel pausieren?');
  await ben.command('/host end').then((question) => ben.press('Confirm', question));
  expect(ana.dms.at(-1).text).toContain('Shall we end the game and show every role?');
  expect(ana.dms.at(-1).text).toContain('Press **Zustimmen** or **Ablehnen**');

  await ana.command('/me language');
  expect((await ana.command('/card')).text).toContain('Du bist');
});

test('outside a game, answers follow the choice or else Discord', async () => {
  const ana = speaking(new Room().person('Ana'), 'de');
  expect((await ana.command('/help')).text).toContain('## Spielen');
  await ana.command('/me language', { set: 'en' });
  expect((await ana.command('/help')).text).toContain('## Playing');
});

test("a recap is in each reader's language, and an export in English", async () => {
  const { players, mod } = await startGame('mission-vote', numbered(5), IN_GERMAN);
  await mod.confirmed('/host end');
  const recap = await mod.press('Recap');
  expect(recap.text).toContain('Saboteur');
  await players[0].command('/me language', { set: 'en' });
  expect((await players[0].press('Recap')).text).toContain('Blocker');
  const [file] = (await mod.press('Export JSON', recap)).files;
  expect(Buffer.from(file.data).toString()).toContain('"Blocker"');
});

test("the commands keep their names, and have every language within Discord's limits", async () => {
  const definitions = await localizedDefinitions(() => commandsFor(games));
  const registered = commandList.parse(definitions);
  const village = (locale) =>
    registered
      .flatMap((one) => runnablesOf(one, locale))
      .find(({ path }) => path === 'play village');
  const execution = village('de').options.find(({ name }) => name === 'execution');
  expect(execution.description).toContain('Bürgermeister');
  expect(execution.choices[1]).toEqual({ name: 'Abstimmung (vote)', value: 'vote' });
  expect(village('es-419').description).toBe(village('es-ES').description);
  expect(village('es-419').description).not.toBe(village('nl').description);

  const english = commandsFor(games).map(({ definition }) => definition.toJSON());
  expect(differencesOf(definitions, english).changed).toHaveLength(english.length);
});
