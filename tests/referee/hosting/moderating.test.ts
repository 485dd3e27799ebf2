import { describe, expect, test } from 'vitest';
import { DAY, HOUR, SECOND } from '../../../src/engine/time/time.ts';
import { missionVote, playMission, refused, village } from '../../support/casts.ts';
import { Room } from '../../support/room.ts';
import { gather } from '../../support/tables.ts';

const A_ROLE = /Helper|Blocker/;

test.each([
  ['/reveal', {}],
  ['/reveal', { to: 'table' }],
  ['/reset', {}],
])('%s %j is refused to a host who is no moderator', async (line, options) => {
  const { room, host } = await missionVote({ hostPlays: false });
  expect(await refused(room, () => host.command(line, options))).toMatch(/Only a moderator/);
});

test.each(['/reveal', '/reset'])('%s checks the moderator again at Confirm', async (line) => {
  const { room, mod } = await missionVote();
  const question = await mod.command(line);
  expect(question.text).not.toMatch(A_ROLE);
  mod.moderator = false;
  expect(await refused(room, () => mod.press('Confirm', question))).toMatch(/Only a moderator/);
});

describe('/reveal', () => {
  test('shows a line a seat and the picks, privately, and tells the table who looked', async () => {
    const { room, players, mod } = await village();
    await players[3].pick('Attack', 'Hal', await players[3].press('My card'));
    const { text, onlyFor } = await mod.confirmed('/reveal');
    expect(onlyFor).toBe(mod.id);
    expect(text).toContain('Ana: Citizen, Mayor\nBen: Psychic\n');
    expect(text).toMatch(/Ivy: Citizen\n\nDee picked Hal for Attack/);
    expect(room.said()).toContain('**Mod** has looked at the secrets');
    expect(room.board().text).toContain(`<@${mod.id}> looked at the secrets`);
  });

  test('is refused to whoever holds or has held a seat', async () => {
    const { room, players, host } = await village();
    const [ana] = players;
    ana.moderator = true;
    expect(await refused(room, () => ana.command('/reveal'))).toMatch(/are a player/);
    await ana.confirmed('/leave');
    await room.person('Zed').press('Take a seat');
    await host.press('Approve');
    expect(await refused(room, () => ana.command('/reveal'))).toMatch(/are a player/);
  });

  test('is refused at Confirm to a moderator who has taken a seat meanwhile', async () => {
    const { room, players, host, mod } = await village();
    const question = await mod.command('/reveal');
    await players[0].confirmed('/leave');
    await mod.press('Take a seat');
    await host.press('Approve');
    expect(await refused(room, () => mod.press('Confirm', question))).toMatch(/are a player/);
  });

  test('to:table ends the game with no winner and shows the roles', async () => {
    const { room, mod } = await missionVote();
    await mod.confirmed('/reveal', { to: 'table' });
    expect(room.said()).toMatch(
      /Blocker:\*\* Dee and Eve\n\*\*Helper:\*\* Ana, Ben and Cy.*# No winner/s,
    );
    expect(room.table()).toBeUndefined();
  });
});

describe('/reset', () => {
  test('clears the channel and shows nothing', async () => {
    const { room, players, mod } = await missionVote();
    const sent = room.discord.sent.length;
    await mod.confirmed('/reset');
    expect(JSON.stringify(room.discord.sent.slice(sent))).not.toMatch(A_ROLE);
    expect(room.board()).toBeUndefined();
    expect(await refused(room, () => players[0].press('My card', players[0].cardDms[0]))).toMatch(
      /was reset/,
    );
    expect((await mod.command('/play after-hours')).text).toMatch(/lobby is open/);
  });

  test.each([
    ['Restore', (mod) => mod.press('Restore')],
    ['undo:True', (mod) => mod.command('/reset', { undo: true })],
  ])('%s brings the game back paused, with its sealed slips', async (_, bringBack) => {
    const { room, players, mod } = await missionVote();
    const [ana, , , dee] = players;
    await playMission(players, ana, [dee, ana], ['Fail']);
    await mod.confirmed('/reset');
    await room.pass(7 * DAY - SECOND);
    expect(await refused(room, () => ana.press('Restore'))).toMatch(/Only a moderator/);
    expect(await refused(room, () => ana.command('/reset', { undo: true }))).toMatch(
      /Only a moderator/,
    );

    await bringBack(mod);
    expect(room.board().text).toContain('The game is paused');
    await mod.command('/host resume');
    await ana.press('Pass');
    expect(room.said()).toContain('1 Pass, 1 Fail');
  });

  test('a restored Village has had no dawn meanwhile', async () => {
    const { room, mod } = await village({ settings: { minutes: 30 } });
    await mod.confirmed('/reset');
    await room.pass(5 * HOUR);
    await mod.press('Restore');
    await mod.command('/host resume');
    expect(room.board().text).toContain('Turn 1');
  });

  test('a lobby comes back as a lobby', async () => {
    const room = new Room();
    const mod = room.person('Mod', { moderator: true });
    await gather(mod, 'mission-vote', room.people('Ana'));
    await mod.confirmed('/reset');
    await room.pass(DAY);
    await mod.press('Restore');
    expect(room.board().text).toContain('**Players: 1** (5 to 10 can play)\n-# Ana');
  });

  test('a game comes back only while its channel is free', async () => {
    const { room, mod } = await missionVote();
    await mod.confirmed('/reset');
    await mod.command('/play after-hours');
    expect(await refused(room, () => mod.press('Restore'))).toMatch(/already have a lobby/);
  });

  test('the secrets stay out of /history for as long as it can come back', async () => {
    const { room, mod } = await missionVote();
    const { id } = room.table();
    await mod.confirmed('/reset');
    const notice = room.channel().at(-1);
    expect((await mod.command('/history')).text).toMatch(/No game has finished/);
    for (const control of [`${id}:0:recap`, `${id}:0:chapter:1`, `${id}:0:export:json`]) {
      expect(await refused(room, () => mod.forge(notice, control))).toMatch(/stays sealed/);
    }

    const said = room.said();
    await room.pass(7 * DAY);
    expect(room.said()).toBe(said);
    expect(await refused(room, () => mod.press('Restore'))).toMatch(/no longer/);
    expect((await mod.press('Recap 1', await mod.command('/history'))).text).toContain(
      '**Blocker:** Dee and Eve',
    );
  });

  test.each([
    ['snapshot', 'update snapshots set state = \'{"step":\''],
    ['seating', "update games set details = '[]'"],
  ])('clears a game whose %s is damaged', async (_, damage) => {
    const { room, host, mod } = await missionVote();
    room.store.sqlite.exec(damage);
    await room.restart();
    expect((await host.command('/card')).text).toMatch(/suspended/);
    expect(host.dms.at(-1).text).toMatch(/suspended/);
    expect((await host.command('/host resume')).text).toMatch(/damaged/);

    await mod.confirmed('/reset');
    expect((await mod.press('Restore')).text).toMatch(/damaged/);
    expect((await mod.command('/play mission-vote')).text).toMatch(/lobby is open/);
  });
});

test('a dawn that throws suspends that game, and /host resume carries on once it is mended', async () => {
  const { room, players, host } = await village({ settings: { minutes: 30 } });
  const game = room.games.find(({ id }) => id === 'village');
  const { apply } = game;
  await players[0].pick('Suspect', 'Cy', await players[0].press('My card'));
  game.apply = () => {
    throw new Error('A faulty rule');
  };
  await room.pass(HOUR);
  expect(room.said()).toMatch(/suspended/);

  game.apply = apply;
  await host.command('/host resume');
  await room.pass(30 * 60 * SECOND);
  expect(room.said()).toMatch(/Dawn of turn 1[\s\S]*suspects \*\*Cy\*\* \(1\)/);
});
