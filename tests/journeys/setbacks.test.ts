import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { AlreadySelected } from '../../src/demo/stand-in/chat/selections.ts';
import { shareUnkindJourney, until } from '../support/journey.ts';
import { newTable, rushLobby } from '../support/journey-games.ts';
import { confirm } from './villagers.ts';

const journey = shareUnkindJourney({ FIRST_DMS_PER_MINUTE: '100000' });

async function missionVote(name) {
  const table = newTable(journey(), name, 5);
  const { place, players, host } = table;
  await host.press(
    'Start',
    await rushLobby(host, 'mission-vote', players, { 'first-proposer': players[0] }),
  );
  await Promise.all(players.map(({ dms }) => dms.waitFor('You are a')));
  return { ...table, board: await place.waitFor(': pick a team') };
}

async function whileDatabaseIsLocked(act) {
  const sqlite = new Sqlite(journey().databasePath);
  sqlite.exec('begin immediate');
  try {
    return await act();
  } finally {
    sqlite.close();
  }
}

// It runs alone, since nothing else could be saved meanwhile.
test('a pick that was refused or not saved can be made again, on a board and on a card', async () => {
  const tables = await Promise.all([missionVote('Chooser'), missionVote('Picker')]);
  const [onBoard, onCard] = tables;
  const teamOf = ({ players }) => players.slice(0, 2).map(({ name }) => name);
  const pickTeam = (table, on) => table.players[0].pick('Team', teamOf(table), on);

  const card = await onCard.players[0].command('/card');
  await onCard.host.command('/host pause');
  const refused = await pickTeam(onCard, card);
  expect(refused).toMatchObject({ id: card.id, text: expect.stringContaining('did not count') });
  await onCard.host.command('/host resume');

  // The refusal has updated the card, which empties its menu.
  const menus = [onBoard.board, refused];
  await onCard.place.waitFor('has resumed');
  const unsaved = await whileDatabaseIsLocked(() =>
    Promise.all(tables.map((table, index) => pickTeam(table, menus[index]))),
  );
  for (const [index, table] of tables.entries()) {
    expect(unsaved[index].text).toContain('not saved');
    await expect(pickTeam(table, menus[index])).rejects.toThrow(AlreadySelected);
    expect((await pickTeam(table, unsaved[index])).text).toContain('You picked');
  }
});

test.concurrent('an export is acknowledged before its upload, however long that takes', async () => {
  const { place, players, host } = await missionVote('Archivist');
  await confirm(players[0], '/leave');
  const recap = await host.press('Recap', place);
  const upload = journey().discord.faults.inject({ fail: 'hang', path: /@original$/ });
  const answer = host.press('Export CSV', recap);
  await until(
    () => upload.hits > 0,
    () => 'No upload was begun.',
  );
  const placeholder = host.history.findLast(({ ephemeral }) => ephemeral);
  expect(placeholder).toMatchObject({ thinking: true, files: [] });

  upload.clear();
  expect(await answer).toMatchObject({
    id: placeholder.id,
    ephemeral: true,
    files: [{ name: expect.stringMatching(/\.csv$/) }],
  });
});

test.concurrent('a host whom no DM reaches hears of a blocked channel at their next press', async () => {
  const { place, players, host } = newTable(journey(), 'Hermit', 1);
  host.closeDms();
  const lobby = await rushLobby(host, 'mission-vote', []);
  place.denyBot('ViewChannel');
  await players[0].press('Join', lobby);
  await journey().bot.waitForLog(/Cannot post in a game's channel/);

  const elsewhere = host.in(journey().channel);
  expect((await elsewhere.command('/history')).text).toContain(`<#${place.id}> is on hold`);
  expect((await elsewhere.command('/history')).text).not.toContain('on hold');
  expect(host.dms.history).toEqual([]);
});

test.concurrent('a rejected payload is logged as our bug, by field and without values', async () => {
  const { discord, bot } = journey();
  const { place, host } = newTable(journey(), 'Reporter', 0);
  discord.faults.inject({
    fail: 'invalidBody',
    path: new RegExp(`^/channels/${place.id}/messages$`),
    errors: [{ path: 'components.0.content', code: 'BASE_TYPE_MAX_LENGTH', message: host.name }],
  });
  await host.command('/play mission-vote');
  expect((await place.waitFor('went wrong on my side')).buttons).toContain('Join');
  expect(await bot.waitForLog(/bug in Nightjar/)).toMatchObject({
    level: 50,
    fields: ['components.0.content: BASE_TYPE_MAX_LENGTH'],
  });
  expect(bot.output).not.toContain(host.name);
});
