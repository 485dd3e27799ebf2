import { describe, expect, test } from 'vitest';
import { DAY, HOUR } from '../../../src/engine/time/time.ts';
import { LONGEST_LINE } from '../../../src/referee/waiting/actions.ts';
import { FIVE, passTurn, refused, village } from '../../support/casts.ts';
import { Room } from '../../support/room.ts';
import { FIVE_SEATS, gather, numbered } from '../../support/tables.ts';

const offersTo = ({ dms }) => dms.filter(({ text }) => text.includes('first in line'));

async function withLine(options) {
  const game = await village(options);
  const line = game.room.people('Xan', 'Yul', 'Zed');
  for (const waiter of line) await waiter.press('Wait for a seat');
  return { ...game, line, offers: () => line.map((waiter) => offersTo(waiter).length) };
}

describe('in a running Village', () => {
  test('the first in line is told, asks from the DM, and gets the seat once approved', async () => {
    const { room, host, players, line, offers } = await withLine();
    const [xan] = line;
    expect(room.board().text).toContain('3 waiting for a seat');
    await players[1].confirmed('/leave');
    expect(offers()).toEqual([1, 0, 0]);
    expect(room.channel().filter(({ pinged }) => pinged.includes(xan.id))).toHaveLength(1);

    await xan.press('Take a seat', xan.dms.at(-1));
    await host.press('Approve');
    expect(xan.cardDms.at(-1).text).toContain('Psychic');
    expect(room.board().text).toContain('2 waiting for a seat');
    expect(offers()).toEqual([1, 0, 0]);
  });

  test('with no answer in a turn the offer passes on, and declining passes it at once', async () => {
    const { host, players, line, offers } = await withLine();
    await players[1].confirmed('/leave');
    await passTurn(host, [players[0]]);
    expect(offers()).toEqual([1, 0, 0]);
    await passTurn(host, [players[0]]);
    expect(offers()).toEqual([1, 1, 0]);
    expect(line[0].dms.at(-1).text).toContain('has run out');
    await line[1].press('Stop waiting', line[1].dms.at(-1));
    expect(offers()).toEqual([1, 1, 1]);
    expect((await line[0].press('Wait for a seat')).text).toMatch(/number 2.*A seat is open now/s);
  });

  test('an offer that is made just before dawn stands for the next turn', async () => {
    const settings = { schedule: 'daily', timezone: 'UTC' };
    const { room, players, offers } = await withLine({ settings });
    await room.pass(room.table().state.clock.dawnAt - room.now - HOUR);
    await players[1].confirmed('/leave');
    await room.pass(DAY);
    expect(offers()).toEqual([1, 0, 0]);
    await room.pass(HOUR);
    expect(offers()).toEqual([1, 1, 0]);
  });

  test('whoever has answered stays first, however slow the host', async () => {
    const { host, players, line, offers } = await withLine();
    await players[1].confirmed('/leave');
    await line[0].press('Take a seat');
    for (let turn = 0; turn < 3; turn++) await passTurn(host, [players[0]]);
    expect(offers()).toEqual([1, 0, 0]);
  });

  test('asking and withdrawing again and again rings the host once', async () => {
    const { room, host, players, line } = await withLine();
    const [, yul] = line;
    await players[1].confirmed('/leave');
    for (let round = 0; round < 4; round++) {
      const place = await yul.press('Wait for a seat');
      await yul.press('Take a seat');
      await yul.press('Stop waiting', place);
    }
    expect(host.notifications).toHaveLength(1);
    expect(await refused(room, () => host.press('Approve'))).toContain('taken that request back');
  });

  test('a next game under another title invites those who waited, and nobody else', async () => {
    const { host, mod, players, line } = await withLine();
    await mod.confirmed('/reveal', { to: 'table' });
    await host.command('/play village', { schedule: 'manual', title: 'Season 2' });
    expect(line[0].notifications.at(-1)).toContain('The next game of Season 2');
    expect(players[0].notifications.at(-1)).toContain('is over');
  });

  test('two seats go to two people, and nobody who knows secrets is offered one', async () => {
    const { room, mod, players } = await village();
    const [xan, yul] = room.people('Xan', 'Yul');
    await mod.confirmed('/reveal');
    for (const waiter of [mod, xan, yul]) await waiter.press('Wait for a seat');
    await players[1].confirmed('/leave');
    await players[2].confirmed('/leave');
    expect([mod, xan, yul].map((one) => offersTo(one).length)).toEqual([0, 1, 1]);
    await yul.press('Take a seat');
    expect(room.said()).toContain('**Yul** asks for the seat of **Cy**');
  });

  test('the host sees who is first when another asks, and the first keeps their place', async () => {
    const { room, host, players, line, offers } = await withLine();
    await players[1].confirmed('/leave');
    await line[2].press('Take a seat');
    expect(room.said()).toContain('**Xan** is first in line for it');
    await host.press('Approve');
    await players[2].confirmed('/leave');
    expect(offers()).toEqual([2, 0, 0]);
  });

  test('the DM of somebody who has stopped waiting asks for nothing', async () => {
    const { room, players, line } = await withLine();
    await players[1].confirmed('/leave');
    const [offer] = offersTo(line[0]);
    await line[0].press('Stop waiting', offer);
    expect(await refused(room, () => line[0].press('Take a seat', offer))).toContain(
      'no longer in line',
    );
  });

  test('the rest are invited to the next game once, which keeps its host', async () => {
    const { room, host, mod, players, line } = await withLine();
    const invitations = ({ dms }) => dms.filter(({ text }) => text.includes('next game')).length;
    await players[2].command('/me dms', { set: 'off' });
    await mod.confirmed('/reveal', { to: 'table' });
    expect(await refused(room, () => mod.press('Play again'))).toContain(
      'Only somebody who played',
    );
    await line[0].press('Play again');
    expect(room.board().text).toMatch(/Hosted by Host.*Players: 0\*\*/s);
    expect(host.notifications.at(-1)).toContain('you are its host');
    expect(players[2].notifications.at(-1)).toContain('next game of The Village is open');

    await mod.confirmed('/reset');
    await line[0].press('Play again');
    expect([...line, ...players.slice(0, 3)].map(invitations)).toEqual([0, 1, 1, 1, 1, 0]);
  });

  test('a second press keeps the place, a player cannot wait, and the line has an end', async () => {
    const { room, players, line } = await withLine();
    expect(await refused(room, () => line[0].press('Wait for a seat'))).toContain('number 1');
    expect(await refused(room, () => players[0].press('Wait for a seat'))).toContain(
      'already have a seat',
    );
    for (const waiter of room.people(...numbered(LONGEST_LINE - 3)))
      await waiter.press('Wait for a seat');
    expect(await refused(room, () => room.person('Late').press('Wait for a seat'))).toContain(
      'the line is full',
    );
  });
});

describe('in a lobby', () => {
  async function fullLobby() {
    const room = new Room();
    const players = room.people(...FIVE);
    await gather(players[0], 'mission-vote', players, FIVE_SEATS);
    return { room, players, fay: room.person('Fay') };
  }

  test('the sixth is offered the line, and gets the first seat that comes free', async () => {
    const { room, players, fay } = await fullLobby();
    expect(room.board().buttons).toContain('Wait for a seat');
    await fay.press('Wait for a seat', await fay.press('Join'));
    expect(room.board().text).toContain('Waiting for a seat: Fay');
    await players[2].press('Leave');
    expect(room.board().text).toMatch(/Ana, Ben, Dee, Eve and Fay(?!.*Waiting)/s);
    expect(fay.notifications.at(-1)).toContain('a seat came free');
  });

  test('two people who keep changing places soon ring no more', async () => {
    const { players, fay } = await fullLobby();
    for (let [inside, outside, swaps] = [players[4], fay, 0]; swaps < 10; swaps++) {
      await outside.press('Wait for a seat');
      await inside.press('Leave');
      [inside, outside] = [outside, inside];
    }
    expect(fay.notifications.length + players[4].notifications.length).toBe(6);
  });
});

test('`/me forget` takes somebody who only waited out of the finished game', async () => {
  const { room, mod, line } = await withLine();
  await mod.confirmed('/reveal', { to: 'table' });
  await line[0].confirmed('/me forget');
  const stored = ['games', 'story', 'seats', 'appearances'].map((name) =>
    room.store.sqlite.prepare(`select * from ${name}`).all(),
  );
  expect(JSON.stringify(stored)).not.toMatch(new RegExp(`Xan|${line[0].id}`));
  expect(JSON.stringify(stored)).toContain('Yul');
});
