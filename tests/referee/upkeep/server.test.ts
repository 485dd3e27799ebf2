import { describe, expect, test } from 'vitest';
import { DAY, HOUR } from '../../../src/engine/time/time.ts';
import { missionVote, refused, village, writeOnCard } from '../../support/casts.ts';
import { Room } from '../../support/room.ts';

const channelsOn = ({ text }) => text.match(/(?<=<#)\d+/g);

describe('`/games`', () => {
  test('lists only what the asker can see, their own first', async () => {
    const { room, players, mod } = await village();
    await mod.in('601').command('/play mission-vote');
    await mod.in('602').command('/play after-hours');
    await Object.assign(mod.in('700'), { guildId: '501' }).command('/play after-hours');
    await players[0].confirmed('/leave');
    const zed = room.person('Zed');
    room.permissions.deny('602', zed, 'ViewChannel');
    const list = await zed.command('/games');
    expect(channelsOn(list)).toEqual(['601', '600']);
    expect(list.text).toMatch(
      /^## 2 open games.*The lobby has 0 of 10.*It has started\. It has 1 open seat/s,
    );
    expect(channelsOn(await players[1].command('/games'))[0]).toBe('600');
  });

  test('has pages', async () => {
    const mod = new Room().person('Mod', { moderator: true });
    expect((await mod.command('/games')).text).toContain('No game is open');
    for (let index = 0; index < 12; index++)
      await mod.in(String(700 + index)).command('/play mission-vote');
    const first = await mod.command('/games');
    const second = await mod.press('Next', first);
    expect(new Set([first, second].flatMap(channelsOn)).size).toBe(12);
    expect(second.buttons).toEqual(['Previous']);
  });
});

test('a member hosts at most five open games in a server, however they come by them', async () => {
  const { room, host, mod, players } = await missionVote();
  await mod.confirmed('/host end');
  for (let index = 0; index < 5; index++)
    await host.in(String(700 + index)).command('/play mission-vote');
  expect(await refused(room, () => host.in('705').command('/play mission-vote'))).toContain(
    'You already host 5 open games',
  );
  await players[1].press('Play again');
  expect(room.board().text).toContain('Hosted by Ben');
  expect(await refused(room, () => players[1].command('/host transfer', { to: host }))).toContain(
    'They already host 5',
  );
  await host.in('700').confirmed('/host end');
  expect((await host.in('705').command('/play mission-vote')).text).toContain('lobby is open');
});

describe('a Village that no person touches', () => {
  const warnings = (room) =>
    room.channel().filter(({ buttons }) => buttons.includes('Keep it open'));

  test('is warned, closed on the 60th day, and can be restored', async () => {
    const { room, mod, players } = await village({
      settings: { schedule: 'daily', timezone: 'UTC' },
    });
    await room.pass(53 * DAY - HOUR);
    expect(warnings(room)).toEqual([]);
    await room.pass(7 * DAY);
    expect(warnings(room).map(({ pinged }) => pinged.length)).toEqual([10]);
    expect(players[0].dms.at(-1).text).toContain('I will close it');
    expect(room.table().status).toBe('running');
    await room.pass(HOUR);
    expect(room.table()).toBeUndefined();

    await mod.press('Restore');
    await room.pass(30 * DAY);
    expect((await players[1].command('/card')).text).toContain('Psychic');
  });

  test.each(
    Object.entries({
      'a pick': async (player) => player.pick('Read', 'Dee', await player.press('My card')),
      'a diary entry': (player) => writeOnCard(player, 'Diary', 'Still here'),
      '`Keep it open`': (player) => player.press('Keep it open'),
    }),
  )('gets another 60 days from %s', async (_what, touch) => {
    const { room, players } = await village();
    await room.pass(55 * DAY);
    await touch(players[1]);
    await room.pass(60 * DAY - 1);
    expect([room.table().status, warnings(room).length]).toEqual(['running', 2]);
  });

  test('does not count the time in which the bot was down', async () => {
    const { room } = await village();
    await room.pass(55 * DAY);
    await room.restart({ after: 100 * DAY });
    await room.pass(4 * DAY);
    expect(room.table().status).toBe('running');
  });
});

test('`/help` has three screens, and names only commands that exist', async () => {
  const room = new Room();
  const ana = room.person('Ana');
  const first = await ana.command('/help');
  const screens = await Promise.all(first.buttons.map((label) => ana.press(label, first)));
  expect(screens.map(({ text }) => text.split('\n')[0])).toEqual([
    '## Playing',
    '## Hosting',
    '## Moderating',
  ]);
  expect((await ana.command('/help', { topic: 'hosting' })).text).toBe(screens[1].text);
  const named = screens.flatMap(({ text }) => text.match(/(?<=`\/)\w+/g));
  expect(room.commands.map(({ definition }) => definition.name)).toEqual(
    expect.arrayContaining(named),
  );
});
