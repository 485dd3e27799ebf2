import { describe, expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../../src/engine/time/time.ts';
import { passTurn, refused, village } from '../../support/casts.ts';
import { numbered, startGame } from '../../support/tables.ts';

const dawnsOn = ({ text }) =>
  [...text.matchAll(/Dawn of turn (\d+)/g)].map(([, turn]) => Number(turn));
const pick = async (player, verb, target) =>
  player.pick(verb, target, await player.press('My card'));
const settings = { schedule: 'daily', timezone: 'UTC' };

describe('`Story so far`', () => {
  test('has every report, hosting act, outage and substitution, and no reminder or request', async () => {
    const { room, host, mod, players } = await village({ settings });
    const [ana, ben, , dee, eve] = players;
    const zed = room.person('Zed');
    for (const wolf of [dee, eve]) await pick(wolf, 'Attack', 'Hal');
    await pick(ana, 'Suspect', 'Dee');
    await room.pass(room.table().state.clock.dawnAt - room.now);
    await host.command('/host extend');
    await ben.confirmed('/leave');
    await zed.press('Take a seat');
    await host.press('Approve');
    await mod.confirmed('/reset');
    await mod.command('/reset', { undo: true });
    await host.command('/host resume');
    await room.restart({ after: 3 * DAY });

    const { text } = await room.person('Visitor').press('Story so far');
    const inOrder = [
      'The deal',
      'Dawn of turn 1',
      'Found dead:** Hal',
      'Dee ×1',
      '**Host** has given this turn more time',
      '**Ben** has left',
      '**Zed** now plays the seat of **Ben**',
      'has reset',
      'brought the game back',
      'has resumed',
      'out of reach',
    ];
    expect(inOrder.filter((words) => text.includes(words))).toEqual(inOrder);
    expect(inOrder.toSorted((a, b) => text.indexOf(a) - text.indexOf(b))).toEqual(inOrder);
    expect(text).not.toMatch(/Dawn comes at|asks for|My card|Earlier turns/);
    for (const player of [ana, dee]) {
      expect((await player.press('Story so far', await player.press('My card'))).text).toBe(text);
    }
  });
  test('leaves out who ended a turn, which only the channel is told', async () => {
    const { room, host, players } = await village();
    await passTurn(host, []);
    await players[0].confirmed('/host end-turn');
    await room.pass(DAY + HOUR);
    expect(room.said()).toMatch(
      /\*\*Host\*\* has ended the turn.*Shall we end this turn.*The table said yes/s,
    );

    const story = await room.person('Visitor').press('Story so far');
    expect(dawnsOn(story)).toEqual([1, 2]);
    expect(story.text).not.toMatch(/Host|Shall we/);
  });

  test('opens where a player last handed in, and at the deal for a substitute', async () => {
    const { room, host, players } = await village();
    const [ana, ben, cy] = players;
    for (let turn = 1; turn <= 5; turn++)
      await passTurn(host, turn <= 2 ? [ana, ben, cy] : [ana, cy]);
    expect(dawnsOn(await ben.press('Story so far'))).toEqual([2, 3, 4, 5]);
    expect(dawnsOn(await ana.press('Story so far'))).toEqual([5]);
    await ben.press('Sit this turn out', await ben.press('My card'));
    const latest = await ben.press('Story so far');
    expect(dawnsOn(latest)).toEqual([5]);
    expect(dawnsOn(await ben.press('Earlier', latest))).toEqual([1, 2, 3, 4]);

    const zed = room.person('Zed');
    await cy.confirmed('/leave');
    await zed.press('Take a seat');
    await host.press('Approve');
    expect(dawnsOn(await zed.press('Story so far'))).toEqual([1, 2, 3, 4, 5]);
  });

  test('fills its pages, and loses no dawn between them in either direction', async () => {
    const names = numbered(40).map((name) => name.padEnd(30, '_'));
    const { room, host, players } = await startGame('village', names, {
      hostPlays: false,
      settings: { schedule: 'manual' },
    });
    for (let turn = 0; turn < 9; turn++) await passTurn(host, players.slice(0, 28));
    const reader = room.person('Reader');
    const follow = async (first, label) => {
      const pages = [first];
      while (pages.at(-1).buttons.includes(label))
        pages.push(await reader.press(label, pages.at(-1)));
      return pages;
    };
    const forwards = await follow(await reader.press('Story so far'), 'Later');
    const backwards = await follow(await reader.press('Latest', forwards[0]), 'Earlier');
    const all = [1, 2, 3, 4, 5, 6, 7, 8, 9];
    expect(forwards.length).toBeGreaterThan(1);
    expect(forwards.flatMap(dawnsOn)).toEqual(all);
    expect(backwards.toReversed().flatMap(dawnsOn)).toEqual(all);
    expect(forwards[0].text.length).toBeGreaterThan(2700);
    expect(forwards.flatMap(({ followUps }) => followUps)).toEqual([]);
  });

  test("works from a player's DM, and for others only if they can read the game's channel", async () => {
    const { room, players } = await village();
    expect((await players[0].press('Story so far', players[0].cardDms[0])).text).toContain(
      'The deal',
    );
    const zed = room.person('Zed');
    room.permissions.deny(zed.channelId, zed, 'ReadMessageHistory');
    expect(await refused(room, () => zed.press('Story so far'))).toContain(
      'cannot read the channel',
    );
  });
});

describe('by DM', () => {
  const alerts = ({ dms }) => dms.filter(({ text }) => text.startsWith('🔔'));

  async function afterAKill() {
    const game = await village();
    const [ana, , , dee, eve] = game.players;
    for (const wolf of [dee, eve]) await pick(wolf, 'Attack', 'Hal');
    await pick(ana, 'Suspect', 'Fay');
    await passTurn(game.host, []);
    return { ...game, ana, fay: game.players[5], hal: game.players[7] };
  }

  test('a dawn leads with what happened, and links to its report', async () => {
    const { room, ana, fay } = await afterAKill();
    const report = room.channel().find(({ text }) => text.includes('Dawn of turn 1'));
    expect(ana.notifications.at(-1)).toMatch(
      /^🔔 Dawn of turn 1: Hal was found dead\.\sTurn 2 has begun/,
    );
    expect(JSON.stringify(alerts(ana).at(-1).body)).toContain(
      `https://discord.com/channels/500/600/${report.id}"`,
    );
    expect(alerts(fay).at(-1).text).toContain('You are suspected by 1.');
  });

  test('the dead are told when and how, and hear of later dawns only if they guess', async () => {
    const { host, ana, fay, hal } = await afterAKill();
    expect(alerts(hal).at(-1).text).toContain('You were found dead at the dawn of turn 1.');
    await pick(ana, 'Execute', 'Fay');
    await passTurn(host, []);
    await pick(fay, 'Guess', 'Dee');
    await passTurn(host, [ana]);
    expect([hal, fay, ana].map((one) => alerts(one).length)).toEqual([2, 4, 4]);
    expect((await hal.command('/card')).text).toContain(
      'You were found dead at the dawn of turn 1.',
    );
    expect(fay.cardDms.at(-1).text).toContain('You were executed at the dawn of turn 2.');
  });

  test('everyone gets the result, and whether they won', async () => {
    const { room, host, players } = await village();
    const [ana, ben, , dee, eve, fay, gus, , ivy] = players;
    await ben.confirmed('/leave');
    for (const wolf of [dee, eve]) await pick(wolf, 'Attack', 'Ivy');
    for (const wolf of ['Dee', 'Eve', 'Fay']) {
      await pick(gus, 'Arrest', wolf);
      await passTurn(host, []);
    }
    expect(ivy.notifications.at(-1)).toContain('Citizens win. You won!');
    expect(fay.dms.at(-1).text).toContain('**You lost.**\nDawn of turn 3: Fay was imprisoned.');
    expect(ben.dms.at(-1).text).not.toContain('is over');
    const [call, result] = room.channel().slice(-2);
    expect(call.pinged).toEqual(
      [...players.filter((one) => one !== ben), host].map(({ id }) => id),
    );
    expect(result.text).toMatch(/^# Citizens win\n🏆 Ana, Cy, Gus, Hal and Ivy\n/);
    expect(ana.dms.at(-1).body.components).toHaveLength(1);
  });

  test('a pause, an unseating, a reset and an early end all reach the player', async () => {
    const { room, host, mod, players } = await village({ settings });
    const [ana, ben] = players;
    await host.command('/host pause');
    await room.pass(10 * MINUTE);
    expect(ana.dms.at(-1).text).toContain('Dawn waits until the game resumes');
    await host.confirmed('/host unseat', { player: 'Ben' });
    expect(ben.notifications.at(-1)).toContain('You have been removed');
    await mod.confirmed('/reset');
    expect(ana.notifications.at(-1)).toContain("has reset this channel's game");
    await mod.command('/reset', { undo: true });
    expect(ana.notifications.at(-1)).toContain('has brought your game back');
    await mod.confirmed('/reveal', { to: 'table' });
    await room.pass(HOUR);
    expect(ana.dms.at(-1).text).toContain('No winner. Nobody won or lost.');
  });
});

describe('less noise', () => {
  test('the board stays put for an `/away`, a reminder and a volunteer', async () => {
    const { room, players } = await village({ settings });
    await players[1].confirmed('/leave');
    const board = room.board();
    await players[0].command('/away', { turns: 2 });
    await room.person('Zed').press('Take a seat');
    await room.pass(room.table().state.clock.dawnAt - room.now - HOUR);
    expect(room.board().id).toBe(board.id);
    expect(room.board().text).toContain('**Away:** Ana');
    const reminder = room.channel().at(-1);
    expect([reminder.text.split('\n').length, reminder.buttons]).toEqual([1, ['My card']]);
  });

  test('`Sit this turn out` asks before it wipes a pick, from an older card too', async () => {
    const { players } = await village();
    const [, ben] = players;
    const [older] = ben.cardDms;
    await pick(ben, 'Read', 'Dee');
    const question = await ben.press('Sit this turn out', older);
    expect((await ben.press('Back to my card', question)).text).toContain('Read: **Dee**');
    const card = await ben.press('Confirm', await ben.press('Sit this turn out', older));
    expect(card.text).toContain('✅ You are sitting this turn out.');
  });
});

test('three turns of missing or sitting out bring the offer to hand the seat over', async () => {
  const { room, host, players } = await village();
  const [ana, ben, cy, dee] = players;
  const offered = async () => {
    const cards = await Promise.all([ana, ben, cy, dee].map((one) => one.command('/card')));
    return cards.map(({ buttons }) => buttons.includes('Hand my seat over'));
  };
  await cy.command('/away', { turns: 1 });
  await passTurn(host, [ana, dee]);
  await pick(ana, 'Suspect', 'Nobody');
  await passTurn(host, [ben, dee]);
  expect(await offered()).toEqual([false, false, false, false]);
  await passTurn(host, [ana, dee]);
  expect(await offered()).toEqual([false, true, false, true]);
  await pick(ben, 'Read', 'Dee');
  expect(await offered()).toEqual([false, false, false, true]);

  await dee.press('Confirm', await dee.press('Hand my seat over', dee.cardDms.at(-1)));
  expect(room.board().text).toContain('**Open seats:** Dee');
});
