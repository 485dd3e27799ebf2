import { expect, test } from 'vitest';
import { startJourney } from '../support/journey.ts';
import { confirm, endTurn, pickOnCard, readCards, sitOut, startVillage } from './villagers.ts';

const NAMES = ['Zoë', 'José', '=1+1', 'Ana', 'Ben', 'Cy', 'Dee', 'Eve', 'Finn'];
const BYTE_ORDER_MARK = 'efbbbf';

const lineOf = ({ text }, title) => text.split('\n').find((line) => line.includes(title));

test('a Village outlasts absences, a substitution, a retirement and a move', async () => {
  const journey = await startJourney();
  const { channel } = journey;
  const [host, substitute] = journey.people('Host', 'Renée');
  const players = journey.people(...NAMES);
  await startVillage(host, players, { rules: 'original' });

  const { the } = await readCards(players);
  const werewolves = the('Werewolf');
  const [[psychic], [doctor], [sheriff], [mayor]] = ['Psychic', 'Doctor', 'Sheriff', 'Mayor'].map(
    the,
  );
  const [traveller, drifter] = [doctor, mayor];

  // Two players miss three turns, and only the one who did not say so has gone quiet.
  await traveller.command('/away', { turns: 3 });
  expect((await host.press('Players')).text).toContain(`**Away:** ${traveller.name} (3 turns)`);
  const regulars = players.filter((player) => player !== traveller && player !== drifter);
  const reports = [];
  for (const turn of [1, 2, 3]) {
    await sitOut(regulars);
    if (turn === 1) await pickOnCard(psychic, 'Read', werewolves[0]);
    reports.push(await endTurn(host, turn));
  }
  expect(reports.map((report) => lineOf(report, '💤'))).toEqual([
    undefined,
    undefined,
    `💤 We have not heard from ${drifter.name} for three turns or more.`,
  ]);

  // The Psychic leaves, and a substitute inherits the role and what it has learned.
  await confirm(psychic, '/leave');
  expect((await substitute.press('Players')).text).toContain(`**Open seats:** ${psychic.name}`);
  await substitute.press('Take a seat', await channel.waitFor('A seat is open'));
  const request = await channel.waitFor('**Renée** asks for the seat');
  await sheriff.press('Approve', request);
  expect((await substitute.command('/card')).text).not.toContain('Psychic');
  await host.press('Approve', request);
  const note = `You read ${werewolves[0].name}, who is a **werewolf**`;
  const inherited = await substitute.command('/card');
  expect(inherited.text).toContain('You are the Psychic');
  expect((await substitute.press('More', inherited)).text).toContain(`**Turn 1:** ${note}`);
  await substitute.dms.waitFor(`**Werewolves you know of:** ${werewolves[0].name}`);
  expect((await psychic.command('/card')).text).not.toContain('Psychic');

  // The quiet seat is opened, finds no volunteer for a whole turn, and is retired.
  const quietSeat = { player: drifter.name };
  await confirm(host, '/host unseat', quietSeat);
  for (const turn of [4, 5]) {
    expect((await host.command('/host retire', quietSeat)).text).toContain('for a whole turn');
    await pickOnCard(sheriff, 'Arrest', werewolves[turn - 4]);
    await endTurn(host, turn);
  }
  await confirm(host, '/host retire', quietSeat);
  expect((await endTurn(host, 6)).text).toContain(`**${drifter.name}** has moved away`);

  // The game moves in mid-turn, and the pick that was made before the move wins it.
  await pickOnCard(sheriff, 'Arrest', werewolves[2]);
  const annex = journey.addChannel('annex');
  await host.in(annex).command('/host move');
  await annex.waitFor('**Turn 7.**');
  await endTurn(host.in(annex), 7);
  await annex.waitFor('# Citizens win');
  expect(channel.history.filter(({ text }) => text.includes('Dawn of turn 7'))).toEqual([]);

  // Anyone can read the story afterwards.
  const reader = journey.person('Reader');
  const history = await reader.command('/history');
  expect(history.text).toContain('**The Village**: Citizens win (9 players');
  const recap = await reader.press('Recap 1', history);
  let story = recap.text;
  for (let page = recap; page.buttons.includes('Next'); story += page.text) {
    page = await reader.press('Next', page);
  }
  expect(story).toContain(`**${psychic.name}** played this seat before Renée did`);
  expect(story).toContain(`learned that ${werewolves[0].name} was a werewolf`);
  expect(story).toContain(`${drifter.name} moved away`);

  const download = async (label) => (await reader.press(label, recap)).files[0];
  const seated = players.map((player) => (player === psychic ? substitute : player).name);

  const csv = await download('Export CSV');
  expect(csv.name).toMatch(/^village-.+\.csv$/);
  expect(csv.data.subarray(0, 3).toString('hex')).toBe(BYTE_ORDER_MARK);
  const cells = csv.data.toString('utf8').split(/,|\r\n/);
  const asText = (name) => (name === '=1+1' ? `"'=1+1"` : `"${name}"`);
  expect(cells).toEqual(expect.arrayContaining(seated.map(asText)));
  expect(cells.filter((cell) => /^"?[=+@-]/.test(cell))).toEqual([]);

  const json = JSON.parse((await download('Export JSON')).data.toString('utf8'));
  expect(json.headline).toBe('Citizens win');
  expect(json.players.map(({ name }) => name)).toEqual(seated);
  expect(json.former_players).toEqual([{ seat: players.indexOf(psychic) + 1, name: psychic.name }]);
  expect(json.events.map(({ event }) => event)).toEqual(
    expect.arrayContaining(['away', 'leave', 'take-seat', 'retired']),
  );
});

test('three friends, one of them away, end a turn and then their evening by the buttons alone', async () => {
  const journey = await startJourney();
  const { channel } = journey;
  const [ana, ben, cy] = journey.people('Ana', 'Ben', 'Cy');
  await ana.command('/play village', { schedule: 'manual' });
  for (const friend of [ana, ben, cy]) await friend.press('Join');
  for (let seat = 3; seat < 9; seat++) await ana.press('Add practice player');
  await ana.press('Start');
  const board = await channel.waitFor('**Turn 1.**');
  await cy.command('/away', { turns: 3 });

  await ana.press('Confirm', await ana.press('Bring dawn', board));
  const notice = await channel.waitFor(({ buttons }) => buttons.includes('Withdraw'));
  await sitOut([ben]);
  await channel.waitFor('Dawn comes in two minutes');
  await channel.waitFor(({ id, controls }) => id === notice.id && controls.length === 0);

  await confirm(ben, '/host end');
  const dm = await ana.dms.waitFor('asks the table: Shall we end the game');
  await ana.press('Agree', dm);
  await channel.waitFor('# No winner');
  expect((await ana.dms.waitFor('The table said yes')).id).toBe(dm.id);
});
