import { expect, test } from 'vitest';
import { FIRST_DMS } from '../../../src/demo/stand-in/facts.ts';
import { DAY, HOUR, MINUTE, SECOND } from '../../../src/engine/time/time.ts';
import { Room } from '../../support/room.ts';
import { gather, numbered } from '../../support/tables.ts';
import { inUnkindRoom, rushLobby } from '../../support/unkind-room.ts';
import { failing, lobby, refusal, village } from './mail.ts';

const isOpening = ({ route }) => route === '/users/@me/channels';

async function rushElsewhere(room) {
  const crowd = room.people(...numbered(40)).map((person) => person.in('700'));
  return { crowd, lobby: await rushLobby(crowd[0], 'village', crowd, { minutes: 60 }) };
}

/** Resolves with how long after `Start` the last of five had their role. */
async function timeToRoles(room, five) {
  const lobby = await rushLobby(five[0], 'mission-vote', five);
  const startedAt = room.now;
  await five[0].press('Start', lobby);
  await room.until(() => five.every(({ cardDms }) => cardDms.length > 0));
  return room.now - startedAt;
}

test('the first DM follows Join, and does not ring', async () => {
  const { guest } = await lobby();
  expect(guest.dms).toEqual([]);
  await guest.press('Join');
  expect(guest.dms.map(({ text }) => text)).toEqual([expect.stringContaining('You have joined')]);
  expect(guest.notifications).toEqual([]);
});

test('five newcomers have their roles within three seconds during a rush elsewhere', () =>
  inUnkindRoom(async (room) => {
    const { crowd, lobby } = await rushElsewhere(room);
    await room.pass(40 * SECOND);
    const five = room.people(...numbered(5));
    expect(await timeToRoles(room, five)).toBeLessThan(3 * SECOND);

    await crowd[0].press('Start', lobby);
    await room.pass(5 * MINUTE);
    expect(crowd.map(({ cardDms }) => cardDms.length)).toEqual(Array(40).fill(1));
    const firsts = [...crowd, ...five].map(({ dms }) => dms[0].at);
    const inAMinute = (from) => firsts.filter((at) => at >= from && at < from + FIRST_DMS.per);
    expect(Math.max(...firsts.map((at) => inAMinute(at).length))).toBeLessThan(FIRST_DMS.people);
  }));

test('"opening DMs too fast" holds up nobody who has had a DM, and loses none', () =>
  inUnkindRoom(async (room) => {
    const five = room.people(...numbered(5));
    await timeToRoles(room, five);
    const refused = failing(room, isOpening, { error: refusal(40003), times: 10 });
    const { crowd } = await rushElsewhere(room);
    await room.pass(SECOND);

    const again = five.map((person) => person.in('601'));
    await again[0].press('Start', await rushLobby(again[0], 'mission-vote', again));
    await room.pass(2 * SECOND);
    expect(five.map(({ cardDms }) => cardDms.length)).toEqual([2, 2, 2, 2, 2]);
    expect(refused).toHaveLength(1);
    await room.pass(20 * MINUTE);
    expect(crowd.map(({ dms }) => dms.length)).toEqual(Array(40).fill(1));
  }));

test("a live game's first DMs do not sit out the minute that a rush has earned", () =>
  inUnkindRoom(async (room) => {
    failing(room, isOpening, { error: refusal(40003) });
    await rushElsewhere(room);
    expect(await timeToRoles(room, room.people(...numbered(5)))).toBeLessThan(3 * SECOND);
  }));

test('a quarantine stops only first DMs, for a day, also after a restart, and is reported once', async () => {
  const { room, host, players } = await village({ settings: { minutes: 20 * 60 } });
  const [known, , leaver] = players;
  const zed = room.person('Zed');
  room.discord.quarantine.isOn = true;
  await leaver.confirmed('/leave');
  await zed.press('Take a seat');
  await host.press('Approve');
  const opened = () => room.discord.requests.filter(({ body }) => body?.recipient_id === zed.id);
  expect(opened()).toHaveLength(1);

  const before = known.dms.length;
  await room.restart();
  await room.pass(21 * HOUR);
  expect(opened()).toHaveLength(1);
  expect(known.dms.length).toBeGreaterThan(before);
  expect(room.logs.filter((line) => line.includes('quarantined'))).toHaveLength(1);
  expect((await known.press('My card')).text).not.toContain('let me DM you');
  expect((await zed.press('My card')).text).toContain('let me DM you');

  room.discord.quarantine.isOn = false;
  await room.pass(DAY);
  expect(zed.dms).not.toEqual([]);
  expect((await zed.press('My card')).text).not.toContain('let me DM you');
});

test('a restart gives no new allowance of first DMs', async () => {
  const room = new Room({ firstDmsPerMinute: 24 });
  const crowd = room.people(...numbered(14));
  await gather(crowd[0], 'village', crowd, { minutes: 60 });
  const reached = () => crowd.filter(({ dms }) => dms.length > 0).length;
  await room.pass(30 * SECOND);
  expect(reached()).toBe(12);
  await room.restart({ after: SECOND });
  await room.pass(5 * SECOND);
  expect(reached()).toBe(12);
  await room.pass(5 * MINUTE);
  expect(reached()).toBe(14);
});
