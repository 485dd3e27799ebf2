import { expect, test } from 'vitest';
import { DAY, SECOND } from '../../../src/engine/time/time.ts';
import { begin } from '../../../src/games/mission-vote/index.ts';
import { missionVote, playMission, playToTheEnd, village } from '../../support/casts.ts';
import { CHANNEL, Room } from '../../support/room.ts';
import { everythingStored } from '../../support/stored.ts';
import { gather, withOpening } from '../../support/tables.ts';
import { expectToStayPut, pagesFrom } from './paging.ts';

const FIXED_ROLES = ['helper', 'helper', 'helper', 'blocker', 'blocker'];

async function exported(player, label) {
  const { files } = await player.press(label, await player.press('Recap'));
  return files[0];
}

test('/stats counts by game and side', async () => {
  const { players } = await missionVote();
  await playToTheEnd(players);
  const [ana, , , dee] = players;
  expect((await ana.command('/stats')).text).toContain('**Mission Vote**\n- Helpers: won 1 of 1');
  expect((await ana.command('/stats', { player: dee })).text).toContain('Blockers: won 0 of 1');
});

test('leaving never counts against a player, and a settled result stands for the rest', async () => {
  const { players } = await missionVote();
  const [ana, ben, cy, dee, eve] = players;
  await playMission(players, ana, [ana, ben]);
  await playMission(players, ben, [ana, ben, cy]);
  await dee.confirmed('/leave');
  expect((await dee.command('/stats')).text).toMatch(/no games to count/);
  expect((await eve.command('/stats')).text).toContain('Blockers: won 0 of 1');
});

test('a game with practice players is in /history and not in /stats', async () => {
  const room = new Room();
  const ana = room.person('Ana');
  await gather(ana, 'village', [ana], { minutes: 1 });
  for (let seat = 0; seat < 8; seat++) await ana.press('Add practice player');
  await ana.press('Start');
  await room.pass(200 * 60 * SECOND);
  expect((await ana.command('/history')).text).toMatch(
    /The Village\*\*: \w+ win \(9 players, practice/,
  );
  expect((await ana.command('/stats')).text).toMatch(/no games to count/);
});

test('/history pages from the newest game', async () => {
  const { room, players, mod } = await missionVote();
  await playToTheEnd(players);
  for (let game = 0; game < 5; game++) {
    await room.pass(SECOND);
    await gather(players[0], 'mission-vote', players);
    await players[0].press('Start');
    await mod.confirmed('/reveal', { to: 'table' });
  }
  const newest = await mod.command('/history');
  expect(newest.text).not.toContain('Helpers win');
  const older = await mod.press('Older', newest);
  expect(older.text).toContain('6. **Mission Vote**: Helpers win');
  expect(older.buttons).toEqual(['Recap 6', 'Newer']);
});

test("/history's paging buttons keep their places", async () => {
  const { players, mod } = await missionVote();
  for (let game = 0; game < 11; game++) {
    await mod.confirmed('/reveal', { to: 'table' });
    await players[0].press('Play again');
    await players[0].press('Start');
  }
  const pages = await pagesFrom(mod, await mod.command('/history'), 'Older');
  expectToStayPut(['Newer', 'Older'], pages);
  expect(pages[0].buttons).not.toContain('Newer');
});

test('a recap can be read page by page, long after the working data has gone', async () => {
  const { room, players } = await missionVote();
  await playToTheEnd(players);
  await room.pass(8 * DAY);
  for (const table of ['snapshots', 'journal', 'notes']) {
    expect(room.store.sqlite.prepare(`select * from ${table}`).all()).toEqual([]);
  }
  await room.restart();

  const [ana] = players;
  const pages = await pagesFrom(ana, await ana.press('Recap'), 'Next');
  expect(pages.map(({ text }) => text).join()).toMatch(
    /Blocker:\*\* Dee and Eve[\s\S]*2 Pass, 1 Fail/,
  );
});

test("a Village's recap has no picture, and `Timeline` is answered at once, before its picture", async () => {
  const { mod } = await village();
  await mod.confirmed('/reveal', { to: 'table' });
  const recap = await mod.press('Recap');
  expect([recap.files, recap.followUps]).toEqual([[], []]);
  const timeline = await mod.press('Timeline', recap);
  expect(timeline.files).toEqual([]);
  expect(timeline.followUps.map(({ files }) => files[0].name)).toEqual(['picture.png']);
});

test('the CSV is UTF-8 with a mark, and no name in it is a formula', async () => {
  const names = ['Zoë', '=1+1', '+x', '@SUM(A1)', 'a;=2,"b"'];
  const { players } = await missionVote({ names });
  await playToTheEnd(players);
  const { name, data } = await exported(players[0], 'Export CSV');
  const csv = data.toString();
  expect(name).toBe('mission-vote-2027-03-01.csv');
  expect([...data.subarray(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
  expect(csv).toContain(',"final-role",1,"Zoë",,,"Helper"\r\n');
  for (const cell of [`"'=1+1"`, `"'+x"`, `"'@SUM(A1)"`, '"a;\'=2,""b"""'])
    expect(csv).toContain(cell);
});

test('the JSON has the names as typed and no Discord id', async () => {
  const { players } = await missionVote({ names: ['Zoë', '=1+1', 'Cy', 'Dee', 'Eve'] });
  await playToTheEnd(players);
  const json = (await exported(players[0], 'Export JSON')).data.toString();
  expect(JSON.parse(json)).toMatchObject({ game: 'mission-vote', headline: 'Helpers win' });
  expect(JSON.parse(json).players[1]).toMatchObject({ seat: 2, name: '=1+1', role: 'Helper' });
  for (const { id } of players) expect(json).not.toContain(id);
});

test('an export names whoever held the seat at the time', async () => {
  const { room, players, host, mod } = await village();
  const [, ben] = players;
  const zed = room.person('Zed');
  await ben.pick('Read', 'Dee', await ben.press('My card'));
  await host.confirmed('/host end-turn');
  await ben.confirmed('/leave');
  await zed.press('Take a seat');
  await host.press('Approve');
  await zed.pick('Read', 'Eve', await zed.press('My card'));
  await host.confirmed('/host end-turn');
  await mod.confirmed('/reveal', { to: 'table' });

  const { events } = JSON.parse((await exported(mod, 'Export JSON')).data);
  const bySeatTwo = events.filter(({ turn, actor_seat }) => turn > 0 && actor_seat === 2);
  expect(bySeatTwo.map(({ event, actor }) => `${actor} ${event}`)).toEqual([
    'Ben read',
    'Ben leave',
    'Zed take-seat',
    'Zed read',
  ]);
});

test("/me forget removes a person's id and name from all that is stored, and nobody else's", async () => {
  const { room, players } = await missionVote({ names: ['Anastasia', 'Ben', 'Cy', 'Dee', 'Eve'] });
  await playToTheEnd(players);
  const [ana, ben] = players;
  expect(everythingStored(room)).toContain(ana.id);

  expect((await ana.confirmed('/me forget')).text).toContain('1 finished game');
  expect(everythingStored(room)).not.toMatch(new RegExp(`${ana.id}|Anastasia`));
  expect((await ben.press('Recap')).text).toContain('**Helper:** Forgotten player 1, Ben and Cy');
  expect((await ben.command('/stats')).text).toContain('won 1 of 1');
});

test('a result that could never be posted is not kept with its names', async () => {
  const { room, players, mod } = await missionVote();
  room.discord.brokenChannels.set(CHANNEL, 10003);
  await mod.confirmed('/reveal', { to: 'table' });
  await players[1].confirmed('/me forget');
  expect(everythingStored(room)).toContain('**Helper:** Ana, Ben and Cy');
  await room.pass(7 * DAY);
  expect(everythingStored(room)).not.toContain('Ben');
});

test('/me forget reaches a former player and a moderator who looked', async () => {
  const { room, players, host, mod } = await village();
  const [ana] = players;
  await ana.confirmed('/leave');
  await room.person('Zed').press('Take a seat');
  await host.press('Approve');
  await mod.confirmed('/reveal');
  await mod.confirmed('/reveal', { to: 'table' });
  await mod.command('/me forget');
  for (const person of [ana, mod]) await person.confirmed('/me forget');
  expect(everythingStored(room)).not.toMatch(new RegExp(`${ana.id}|${mod.id}|\\bAna\\b`));
});

test('/me forget leaves a running game whole, and keeps a refusal of DMs', async () => {
  const { players, host } = await village();
  const [ana] = players;
  await ana.command('/me dms', { set: 'off' });
  await ana.confirmed('/me forget');
  await host.confirmed('/host end-turn');
  expect((await ana.press('My card')).text).toContain('Citizen');
  expect(ana.cardDms).toHaveLength(1);
});

test('/stats table reaches everybody, and tells namesakes apart', async () => {
  const room = new Room({ games: withOpening('mission-vote', () => begin(FIXED_ROLES, 0)) });
  const everybody = [];
  for (let table = 0; table < 6; table++) {
    const players = room.people('Ana', ...[2, 3, 4, 5].map((seat) => `P${table}${seat}`));
    await gather(players[0], 'mission-vote', players);
    await players[0].press('Start');
    await playToTheEnd(players);
    everybody.push(...players);
  }
  const reader = room.person('Zed');
  const first = await reader.command('/stats', { table: true });
  const second = await reader.press('Next', first);
  const rows = [first, second].flatMap(({ text }) => text.match(/^\*\*\d+\.\*\* .*/gm));
  expect(new Set(rows).size).toBe(everybody.length);
  expect(rows.filter((row) => row.startsWith('**1.**'))).toHaveLength(18);
  for (const { id } of everybody.filter(({ name }) => name === 'Ana'))
    expect(rows.join('\n')).toMatch(new RegExp(`Ana \\(\\d\\) <@${id}>`));
  expect([first.pinged, second.buttons]).toEqual([[], ['Post in channel', 'Previous']]);
});
