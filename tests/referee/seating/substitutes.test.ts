import { expect, test } from 'vitest';
import { passTurn, refused, village } from '../../support/casts.ts';

/** Ben, the Psychic, has read Dee and left. */
async function withOpenSeat() {
  const info = await village();
  const ben = info.players[1];
  expect(info.room.board().buttons).not.toContain('Take a seat');
  await ben.pick('Read', 'Dee', await ben.press('My card'));
  await passTurn(info.host, []);
  await ben.confirmed('/leave');
  return { ...info, ben, zed: info.room.person('Zed') };
}

test('a volunteer gets the role and the notes once approved, and the leaver loses them', async () => {
  const { room, host, players, ben, zed } = await withOpenSeat();
  await zed.press('Take a seat');
  expect(room.said()).toContain('**Zed** asks for the seat of **Ben**');
  expect(await refused(room, () => zed.press('My card'))).toMatch(/not playing/);
  expect(await refused(room, () => zed.press('Take a seat'))).toMatch(/asked already/);
  expect(await refused(room, () => players[0].press('Approve'))).toMatch(/Only the host/);

  await host.press('Approve');
  expect((await zed.behind('More')).text).toMatch(/Psychic[\s\S]*Dee.*werewolf/i);
  expect(zed.cardDms).toHaveLength(1);
  expect(await refused(room, () => ben.command('/card'))).toMatch(/not playing/);
  expect(await refused(room, () => ben.pick('Read', 'Cy', ben.dms.at(-1)))).toMatch(/not playing/);
  expect(room.board().buttons).not.toContain('Take a seat');
});

test("a substitute's first DM says that the seat is theirs, and the card follows", async () => {
  const { host, zed } = await withOpenSeat();
  await zed.press('Take a seat');
  expect(zed.dms).toEqual([]);
  await host.press('Approve');
  expect(zed.dms[0].text).toMatch(
    /The seat of \*\*Ben\*\* is yours now.*Story so far.*`\/me dms`/s,
  );
  expect(zed.dms[0].text).not.toContain('Psychic');
  expect(zed.dms.at(-1).text).toContain('Psychic');
  expect((await zed.press('More', zed.dms.at(-1))).buttons).toContain('Story so far');
});

test('a player who returns is told that they have their seat back', async () => {
  const { host, ben } = await withOpenSeat();
  const before = ben.dms.length;
  await ben.press('Take a seat');
  await host.press('Approve');
  expect(ben.dms[before].text).toContain('You have your seat back');
});

test('a substitute who has turned DMs off gets none', async () => {
  const { host, zed } = await withOpenSeat();
  await zed.command('/me dms', { set: 'off' });
  await zed.press('Take a seat');
  await host.press('Approve');
  expect(zed.dms).toEqual([]);
});

test('the last holder may have the seat back, and no other', async () => {
  const { room, host, players, ben, zed } = await withOpenSeat();
  await players[0].confirmed('/leave');
  await ben.press('Take a seat');
  await host.press('Approve');
  expect((await ben.press('My card')).text).toContain('Psychic');

  await ben.confirmed('/leave');
  await players[0].press('Take a seat');
  await host.press('Approve');
  await zed.press('Take a seat');
  await host.press('Approve');
  await players[2].confirmed('/leave');
  expect(await refused(room, () => ben.press('Take a seat'))).toMatch(/only take your old seat/);
});

test('a volunteer who was overlooked may ask again the next turn', async () => {
  const { room, host, zed } = await withOpenSeat();
  await zed.press('Take a seat');
  await passTurn(host, []);
  await zed.press('Take a seat');
  expect(room.said().match(/asks for the seat/g)).toHaveLength(2);
});

test('a player cannot take a second seat', async () => {
  const { room, players } = await withOpenSeat();
  expect(await refused(room, () => players[0].press('Take a seat'))).toMatch(/already have a seat/);
});

test('whoever has seen the secrets cannot take a seat, even one asked for before', async () => {
  const { room, host, mod } = await withOpenSeat();
  await mod.press('Take a seat');
  await mod.confirmed('/reveal');
  expect(await refused(room, () => host.press('Approve'))).toMatch(/no longer open to them/);
  expect(await refused(room, () => mod.press('Take a seat'))).toMatch(/seen this game's secrets/);
});

test('of two volunteers for one seat, only the first approved gets it', async () => {
  const { room, host, zed } = await withOpenSeat();
  await zed.press('Take a seat');
  const first = room.channel().findLast(({ buttons }) => buttons.includes('Approve'));
  await room.person('Ana').press('Take a seat');
  await host.press('Approve');
  expect((await host.press('Players')).text).toContain('Ana (2)');
  expect(await refused(room, () => host.press('Approve', first))).toMatch(/no longer open to them/);
});

test('a seat can be retired after a whole turn open, and is then off offer', async () => {
  const { room, host, players, zed } = await withOpenSeat();
  expect(await host.suggestions('/host retire', '')).toEqual([{ name: 'Ben', value: 'Ben' }]);
  await passTurn(host, [players[0]]);
  expect(await refused(room, () => host.command('/host retire', { player: 'Ben' }))).toMatch(
    /whole turn/,
  );
  await passTurn(host, [players[0]]);
  await zed.press('Take a seat');
  await host.confirmed('/host retire', { player: 'Ben' });
  expect(await refused(room, () => host.press('Approve'))).toMatch(/no longer open to them/);
});

test('/away is for players of The Village, and shows under `Players`', async () => {
  const { room, players, host } = await village();
  expect(await refused(room, () => host.command('/away', { turns: 2 }))).toMatch(/not playing/);
  expect(await refused(room, () => players[0].command('/away', { turns: 11 }))).toMatch(
    /10 more turns/,
  );
  await players[0].command('/away', { turns: 2 });
  expect((await host.press('Players')).text).toMatch(/Away.*Ana/);
});
