import { describe, expect, test } from 'vitest';
import { MINUTE } from '../../../src/engine/time/time.ts';
import {
  FIVE,
  missionVote,
  passTurn,
  playMission,
  refused,
  sitOut,
  village,
  writeOnCard,
} from '../../support/casts.ts';
import { Room } from '../../support/room.ts';
import { FIVE_SEATS, gather } from '../../support/tables.ts';

const pick = async (player, verb, target) =>
  player.pick(verb, target, await player.press('My card'));
const myRecord = async (player) => player.press('My record', await player.behind('More'));
const withoutTimes = ({ text }) =>
  text
    .replace(/-# <t:\d+:d> <t:\d+:T> · /g, '')
    .split('\n')
    .slice(1);

describe('`My record`', () => {
  test('lists every saved pick with its time, and what counted at each dawn', async () => {
    const { room, host, players } = await village();
    const [ana, , cy] = players;
    await pick(cy, 'First dose', 'Ana');
    await room.pass(MINUTE);
    const at = room.now / 1000;
    await pick(cy, 'First dose', 'Ben');
    await pick(cy, 'Second dose', 'Nobody');
    await pick(ana, 'Suspect', 'Dee');
    await passTurn(host, []);
    await passTurn(host, [ana]);
    await pick(cy, 'First dose', 'Hal');
    await cy.press('Confirm', await sitOut(cy));
    await room.restart();

    const record = await myRecord(cy);
    expect(withoutTimes(record)).toEqual([
      '**Turn 3**, so far: Sit this turn out',
      'Sit this turn out',
      'First dose: Hal (replaced or cleared)',
      '**Turn 2**, as it counted: nothing handed in',
      '**Turn 1**, as it counted: First dose: Ben · Second dose: Nobody',
      'Second dose: Nobody',
      'First dose: Ben',
      'First dose: Ana (replaced or cleared)',
    ]);
    expect(record.text).toContain(`<t:${at}:T> · First dose: Ben`);
  });

  test('loses no pick and no turn between its pages', async () => {
    const { host, players } = await village();
    const [, ben] = players;
    const counts = [3, 0, 40, 0, 0, 1, 17];
    for (const count of counts) {
      for (let made = 0; made < count; made++) await pick(ben, 'Read', ['Dee', 'Eve'][made % 2]);
      await passTurn(host, [players[0]]);
    }
    const pages = [await myRecord(ben)];
    while (pages.at(-1).buttons.includes('Older'))
      pages.push(await ben.press('Older', pages.at(-1)));
    const all = pages.flatMap(withoutTimes);
    expect(all.filter((line) => line.startsWith('Read'))).toHaveLength(61);
    expect(all.filter((line) => /^Read: \w+$/.test(line))).toHaveLength(4);
    expect([...new Set(all.flatMap((line) => /Turn (\d)/.exec(line)?.[1] ?? []))].join('')).toBe(
      '87654321',
    );
    expect(new Set(all.filter((line) => line.includes('Turn 3')))).toEqual(
      new Set(['**Turn 3**, as it counted: Read: Eve']),
    );
  });

  test("of a substitute has none of the last holder's picks, and a moderator sees both", async () => {
    const { room, host, mod, players } = await village();
    const zed = room.person('Zed');
    await pick(players[1], 'Read', 'Dee');
    await passTurn(host, []);
    await pick(players[1], 'Read', 'Eve');
    await players[1].confirmed('/leave');
    await zed.press('Take a seat');
    await host.press('Approve');
    await pick(zed, 'Read', 'Fay');
    await writeOnCard(zed, 'Diary', 'New here');
    expect(withoutTimes(await myRecord(zed))).toEqual([
      '**Turn 2**, so far: Read: Fay',
      'Read: Fay',
      'A new player took the seat',
    ]);

    const { text } = await mod.confirmed('/reveal', { player: 'Zed' });
    expect(text).toMatch(/Read: Fay.*New here/s);
    expect(text).not.toMatch(/Eve|Dee/);
    const replaced = await mod.confirmed('/reveal', { player: players[1].name });
    expect(replaced.text).toMatch(
      /record of Ben.*The player left, which cleared the picks.*Read: Eve.*as it counted: Read: Dee/s,
    );
    expect(replaced.text).not.toMatch(/Fay|New here/);
    expect((await mod.suggestions('/reveal', 'be')).map(({ name }) => name)).toEqual(['Ben']);
    expect(room.said().split('approved by')[1]).not.toMatch(/looked.*Zed/);
  });

  test('names whoever held a seat in the turn of the pick', async () => {
    const { room, host, players } = await village();
    await pick(players[1], 'Read', 'Dee');
    await passTurn(host, []);
    await players[3].confirmed('/leave');
    await room.person('Zed').press('Take a seat');
    await host.press('Approve');
    await pick(players[1], 'Read', 'Zed');
    expect(withoutTimes(await myRecord(players[1]))).toEqual([
      '**Turn 2**, so far: Read: Zed',
      'Read: Zed',
      '**Turn 1**, as it counted: Read: Dee',
      'Read: Dee',
    ]);
  });

  test('does not exist where moves are never attributed', async () => {
    const { room, players, mod } = await missionVote();
    await playMission(players, players[0], [players[0], players[3]], ['Pass', 'Fail']);
    const forged = () => players[3].forge(room.board(), `${room.table().id}:0:record`);
    expect(await refused(room, forged)).toContain('nobody is ever told who made');
    expect(await refused(room, () => mod.command('/reveal', { player: 'Dee' }))).toContain(
      'never show who made a secret move',
    );
    expect(room.store.sqlite.prepare('select * from journal where seat is not null').all()).toEqual(
      [],
    );
  });
});

describe('`/reveal` goes on to the true story', () => {
  test('with the last dawn first, and only for whoever has looked', async () => {
    const { room, host, mod, players } = await village();
    for (const prey of ['Hal', 'Ivy']) {
      for (const wolf of players.slice(3, 5)) await pick(wolf, 'Attack', prey);
      await passTurn(host, []);
    }
    await players[0].command('/away', { turns: 1 });
    const forged = (who) => who.forge(room.board(), `${room.table().id}:0:true-story:1`);
    expect(await refused(room, () => forged(mod))).toContain('Use `/reveal`');

    const last = await mod.press('What happened', await mod.confirmed('/reveal'));
    expect(last.text).toMatch(/^### Turn 2\n- Dee and Eve attacked Ivy/);
    const first = await mod.press('Earlier', last);
    expect([first.text.split('\n')[0], first.buttons]).toEqual([
      '### Turn 1',
      ['Later', 'The roles'],
    ]);
    players[1].moderator = true;
    expect(await refused(room, () => forged(players[1]))).toContain('are a player');
  });

  test('which is the same whichever Blocker played the Fail', async () => {
    const storyWith = async (slips) => {
      const { players, mod } = await missionVote();
      await playMission(players, players[0], players.slice(3), slips);
      return (await mod.press('What happened', await mod.confirmed('/reveal'))).text;
    };
    const story = await storyWith(['Pass', 'Fail']);
    expect(story).toMatch(/### Mission 1.*1 Pass, 1 Fail/s);
    expect(await storyWith(['Fail', 'Pass'])).toBe(story);
  });
});

test('somebody who is unseated from a lobby cannot rejoin it, or wait for it', async () => {
  const room = new Room();
  const players = room.people(...FIVE);
  await gather(players[0], 'mission-vote', players, FIVE_SEATS);
  await players[0].confirmed('/host unseat', { player: 'Cy' });
  expect(await refused(room, () => players[2].press('Join'))).toContain('cannot join it again');
  await room.person('Fay').press('Join');
  expect(await refused(room, () => players[2].press('Wait for a seat'))).toContain(
    'cannot join it again',
  );
});

test('a moderator without a seat retires a spoiled seat at the next dawn, and nobody else can', async () => {
  const { room, host, mod, players } = await village();
  const [ana, , , dee, eve] = players;
  for (const wolf of [dee, eve]) await pick(wolf, 'Attack', 'Hal');
  ana.moderator = true;
  for (const other of [host, ana]) {
    expect(await refused(room, () => other.command('/host retire', { player: 'Dee' }))).toContain(
      'not open',
    );
    expect(await other.suggestions('/host retire', 'De')).toEqual([]);
  }
  const [{ value }] = await mod.suggestions('/host retire', 'De');
  await mod.confirmed('/host retire', { player: value });
  expect(dee.notifications.at(-1)).toContain('You have been removed');
  expect(room.board().buttons).not.toContain('Take a seat');
  await passTurn(host, []);
  expect(room.said()).toMatch(/\*\*Dee\*\* has moved away.*\*\*Hal\*\* was injured/s);
});
