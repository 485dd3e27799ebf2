import { expect, test } from 'vitest';
import { shareUnkindJourney, until } from '../support/journey.ts';
import { newTable, rushLobby } from '../support/journey-games.ts';
import { confirm, endTurn } from './villagers.ts';

const journey = shareUnkindJourney({ FIRST_DMS_PER_MINUTE: '100000' });

const times = (count, act) => Array.from({ length: count }, (_, index) => act(index));
const saying = ({ messages }, words) => messages.filter(({ text }) => text.includes(words));

/** Three people, and practice players in the other seats. */
async function smallVillage(name) {
  const table = newTable(journey(), name, 3);
  const { place, players, host } = table;
  const lobby = await rushLobby(host, 'village', players, { schedule: 'manual' });
  await Promise.all(times(6, () => host.press('Add practice player', lobby)));
  await host.press('Start', lobby);
  await place.waitFor('**Turn 1.**');
  return table;
}

test.concurrent('100 /aways leave at most one message ahead of the dawn report', async () => {
  const { place, players, host } = await smallVillage('Traveller');
  const question = await host.command('/host end-turn');
  const away = (index) => players[1].command('/away', { turns: 1 + (index % 2) });
  const answers = [];
  // The first go one by one, so that each undoes the last and is announced.
  for (const index of times(6, Number)) answers.push(await away(index));
  answers.push(...(await Promise.all(times(94, away))));
  expect(answers.filter(({ text }) => text.includes('you are away'))).toHaveLength(6);
  expect(answers.some(({ text }) => text.includes('flood the channel. Try again at'))).toBe(true);

  await host.press('Confirm', question);
  const decided = place.mark();
  const report = await place.waitFor('Dawn of turn 1\n');
  const ahead = place.history.filter(
    ({ moment, edited }) => !edited && moment > decided.moment && moment < report.moment,
  );
  expect(ahead.length).toBeLessThanOrEqual(1);
  expect(report.files).toHaveLength(1);
});

test.concurrent('twenty /host moves ring a player twice at most, and leave one board', async () => {
  const { place, players, host } = await smallVillage('Nomad');
  const places = times(20, (index) => journey().addChannel(`camp-${index}`));
  const answers = [];
  for (const next of places) answers.push((await host.in(next).command('/host move')).text);
  expect(answers.filter((text) => text.includes('The game is here now'))).toHaveLength(2);
  expect(answers.at(-1)).toContain('flood the channel. Try again at');

  for (const { dms } of players) {
    await dms.waitFor(`Play on in <#${places[1].id}>`);
    expect(saying(dms, 'has moved').length).toBeLessThanOrEqual(2);
  }
  const withBoards = () =>
    [place, ...places].filter(({ messages }) => messages.some(({ buttons }) => buttons.length > 0));
  await until(
    () => withBoards().length === 1 && withBoards()[0] === places[1],
    () => `Boards stand in ${withBoards().map(({ channel }) => channel.name)}.`,
  );
  expect(places.slice(2).flatMap(({ history }) => history)).toEqual([]);
});

test.concurrent('fifty Timelines during a dawn cost nobody a picture', async () => {
  const [live, over] = await Promise.all([smallVillage('Waker'), smallVillage('Sleeper')]);
  const moderator = journey().person('Moderator', { moderator: true }).in(over.place);
  await confirm(moderator, '/reveal', { to: 'table' });
  const result = await over.place.waitFor(({ buttons }) => buttons.includes('Recap'));

  const readers = times(50, (index) => journey().person(`Reader ${index}`));
  const recaps = await Promise.all(readers.map((reader) => reader.press('Recap', result)));
  const timelines = readers.map((reader, index) => reader.press('Timeline', recaps[index]));
  const [report] = await Promise.all([endTurn(live.host, 1), ...timelines]);
  expect(report.files).toHaveLength(1);
  const pictures = () => journey().sent.filter(({ ephemeral, files }) => ephemeral && files[0]);
  await until(
    () => pictures().length === readers.length,
    () => `Only ${pictures().length} readers got the picture.`,
  );
});
