import { describe, expect, test } from 'vitest';
import { phoneLines } from '../../../src/engine/text/phone.ts';
import { DAY, HOUR, MINUTE } from '../../../src/engine/time/time.ts';
import { refused, sitOut, village } from '../../support/casts.ts';
import { numbered, startGame } from '../../support/tables.ts';
import { expectToStayPut, pagesFrom } from './paging.ts';

const dawnsOn = ({ text }) =>
  [...text.matchAll(/Dawn of turn (\d+)/g)].map(([, turn]) => Number(turn));
const pick = async (player, verb, target) =>
  player.pick(verb, target, await player.press('My card'));
const settings = { schedule: 'daily', timezone: 'UTC' };

async function passTurn(host, players) {
  await sitOut(...players);
  await host.confirmed('/host end-turn');
}

/** The story from where it opens for this reader to its end. */
async function readOn(reader, on?) {
  const pages = await pagesFrom(reader, await reader.press('Story so far', on), 'Later');
  return { text: pages.map(({ text }) => text).join('\n') };
}

async function substitute({ room, host }, leaver) {
  const zed = room.person('Zed');
  await leaver.confirmed('/leave');
  await zed.press('Take a seat');
  await host.press('Approve');
  return zed;
}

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

    const { text } = await readOn(room.person('Visitor'));
    const inOrder = [
      'Night falls',
      'Dawn of turn 1',
      '**Hal** was found dead',
      'suspects **Dee** (1)',
      '**Host** has given this turn more time',
      '**Ben** has left',
      '**Zed** now plays the seat of **Ben**',
      'has reset',
      'brought the game back',
      'has resumed',
      'I was offline',
    ];
    expect(inOrder.filter((words) => text.includes(words))).toEqual(inOrder);
    expect(inOrder.toSorted((a, b) => text.indexOf(a) - text.indexOf(b))).toEqual(inOrder);
    expect(text).not.toMatch(/Dawn comes at|asks for|My card|Earlier turns/);
    for (const player of [ana, dee]) {
      expect((await readOn(player, await player.behind('More'))).text).toBe(text);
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

    const story = await readOn(room.person('Visitor'));
    expect(dawnsOn(story)).toEqual([1, 2]);
    expect(story.text).not.toMatch(/Host|Shall we/);
  });

  /** Ana and Cy have played five turns, and Ben only the first two. */
  async function onTurnSix() {
    const game = await village();
    const [ana, ben, cy] = game.players;
    for (let turn = 1; turn <= 5; turn++)
      await passTurn(game.host, turn <= 2 ? [ana, ben, cy] : [ana, cy]);
    return { ...game, ana, ben, cy };
  }

  test('opens where a player last handed in, and `Earlier` has the rest', async () => {
    const { ana, ben } = await onTurnSix();
    expect(dawnsOn(await readOn(ben))).toEqual([2, 3, 4, 5]);
    expect(dawnsOn(await readOn(ana))).toEqual([5]);
    const pages = await pagesFrom(ana, await ana.press('Story so far'), 'Earlier');
    expect(pages.toReversed().flatMap(dawnsOn)).toEqual([1, 2, 3, 4, 5]);
  });

  test('opens at what an absent player has not read, also if they pick first', async () => {
    const { ben } = await onTurnSix();
    await pick(ben, 'Read', 'Dee');
    expect(dawnsOn(await readOn(ben))).toEqual([2, 3, 4, 5]);
  });

  test('opens at the deal for a substitute, also if they pick first', async () => {
    const game = await onTurnSix();
    const zed = await substitute(game, game.cy);
    const story = await readOn(zed);
    expect(story.text).toContain('Night falls');
    expect(dawnsOn(story)).toEqual([1, 2, 3, 4, 5]);
    await pick(zed, 'First dose', 'Ana');
    expect(await readOn(zed)).toEqual(story);
  });

  test('keeps its paging buttons in their places', async () => {
    const { room, host } = await onTurnSix();
    for (let turn = 6; turn <= 8; turn++) await passTurn(host, []);
    const reader = room.person('Reader');
    const pages = await pagesFrom(reader, await reader.press('Story so far'), 'Later');
    expectToStayPut(['Earlier', 'Later', 'Latest'], pages);
    expect([pages[0].buttons, pages.at(-1).buttons]).toEqual([['Later', 'Latest'], ['Earlier']]);
  });

  test('has pages for a phone, and loses no dawn between them in either direction', async () => {
    const names = numbered(40).map((name) => name.padEnd(30, '_'));
    const { room, host, players } = await startGame('village', names, {
      hostPlays: false,
      settings: { schedule: 'manual' },
    });
    for (let turn = 0; turn < 9; turn++) await passTurn(host, players.slice(0, 28));
    const reader = room.person('Reader');
    const forwards = await pagesFrom(reader, await reader.press('Story so far'), 'Later');
    const backwards = await pagesFrom(reader, await reader.press('Latest', forwards[0]), 'Earlier');
    const all = [1, 2, 3, 4, 5, 6, 7, 8, 9];
    expect(forwards.length).toBeGreaterThan(1);
    expect(forwards.flatMap(dawnsOn)).toEqual(all);
    expect(backwards.toReversed().flatMap(dawnsOn)).toEqual(all);
    expect(Math.max(...forwards.map(({ text }) => phoneLines(text)))).toBeLessThanOrEqual(24);
    expect(forwards.flatMap(({ followUps }) => followUps)).toEqual([]);
  });

  test("works from a player's DM, and for others only if they can read the game's channel", async () => {
    const { room, players } = await village();
    const more = await players[0].press('More', players[0].cardDms[0]);
    expect((await players[0].press('Story so far', more)).text).toContain('Night falls');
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
      /^🔔 Turn 1 is over\. Hal was found dead\.\sTurn 2 has begun/,
    );
    expect(JSON.stringify(alerts(ana).at(-1).body)).toContain(
      `https://discord.com/channels/500/600/${report.id}"`,
    );
    expect(alerts(fay).at(-1).text).toContain('One player suspects you.');
  });

  test('the dead are told when and how, and hear of later dawns only if they guess', async () => {
    const { host, ana, fay, hal } = await afterAKill();
    expect(alerts(hal).at(-1).text).toContain('You were found dead on turn 1.');
    await pick(ana, 'Execute', 'Fay');
    await passTurn(host, []);
    await pick(fay, 'Guess', 'Dee');
    await passTurn(host, [ana]);
    expect([hal, fay, ana].map((one) => alerts(one).length)).toEqual([2, 4, 4]);
    expect((await hal.command('/card')).text).toContain('Werewolves killed you on turn 1.');
    expect(fay.cardDms.at(-1).text).toContain('The Mayor executed you on turn 2.');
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
    expect(ivy.notifications.at(-1)).toMatch(/Citizens win\.\s🏆 You won!/);
    expect(fay.dms.at(-1).text).toContain(
      '**You lost this time.**\nTurn 3 is over. Fay was sent to prison.',
    );
    expect(ben.dms.at(-1).text).not.toContain('is over');
    const [call, result] = room.channel().slice(-2);
    expect(call.pinged).toEqual(
      [...players.filter((one) => one !== ben), host].map(({ id }) => id),
    );
    expect(result.text).toMatch(
      /\n## Citizens win\n🏆 Well played, \*\*Ana, Cy, Gus, Hal and Ivy\*\*\. You won!$/,
    );
    expect(ana.dms.at(-1).body.components).toHaveLength(1);
  });

  test('a pause, an unseating, a reset and an early end all reach the player', async () => {
    const { room, host, mod, players } = await village({ settings });
    const [ana, ben] = players;
    await host.command('/host pause');
    await room.pass(10 * MINUTE);
    expect(ana.dms.at(-1).text).toContain('There is no dawn during the pause');
    await host.confirmed('/host unseat', { player: 'Ben' });
    expect(ben.notifications.at(-1)).toContain('You have been removed');
    await mod.confirmed('/reset');
    expect(ana.notifications.at(-1)).toContain("has reset this channel's game");
    await mod.command('/reset', { undo: true });
    expect(ana.notifications.at(-1)).toContain('has brought your game back');
    await mod.confirmed('/reveal', { to: 'table' });
    await room.pass(HOUR);
    expect(ana.dms.at(-1).text).toMatch(/^🏁 The Village is over\. No winner\.$/);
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
    expect((await players[2].press('Players')).text).toContain('**Away:** Ana');
    const reminder = room.channel().at(-1);
    expect([reminder.text.split('\n').length, reminder.buttons]).toEqual([1, ['My card']]);
  });

  test('`Sit this turn out` asks before it wipes a pick, from an older screen too', async () => {
    const { players } = await village();
    const [, ben] = players;
    const older = await ben.behind('More');
    await pick(ben, 'Read', 'Dee');
    const question = await ben.press('Sit this turn out', older);
    expect((await ben.press('Back to my card', question)).menus[0].placeholder).toBe('Read: Dee');
    const card = await ben.press('Confirm', await ben.press('Sit this turn out', older));
    expect(card.text).toContain('You are sitting turn 1 out.');
  });
});

test('three turns of missing or sitting out bring the offer to hand the seat over', async () => {
  const { room, host, players } = await village();
  const [ana, ben, cy, dee] = players;
  const offered = async () => {
    const offers = [];
    for (const one of [ana, ben, cy, dee]) {
      const card = await one.command('/card');
      offers.push((await one.press('More', card)).buttons.includes('Hand my seat over'));
      expect(card.text.includes('**Hand my seat over**')).toBe(offers.at(-1));
    }
    return offers;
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

  const more = await dee.press('More', dee.cardDms.at(-1));
  await dee.press('Confirm', await dee.press('Hand my seat over', more));
  expect(room.board().text).toContain('A seat is open');
  expect((await ana.press('Players')).text).toContain('**Open seats:** Dee');
});
