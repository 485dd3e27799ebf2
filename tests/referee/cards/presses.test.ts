import { expect, test } from 'vitest';
import { MINUTE } from '../../../src/engine/time/time.ts';
import {
  FIVE,
  missionVote,
  passTurn,
  playMission,
  playToTheEnd,
  refused,
  village,
} from '../../support/casts.ts';
import { startGame } from '../../support/tables.ts';

test('a press by the wrong person is refused privately', async () => {
  const { room, players, mod } = await missionVote();
  expect(await refused(room, () => players[1].pick('Team', ['Ana', 'Ben']))).toMatch(
    /not your turn/,
  );
  expect(await refused(room, () => mod.pick('Team', ['Ana', 'Ben']))).toMatch(/not playing/);
  expect(await refused(room, () => mod.press('My card'))).toMatch(/not playing/);
});

test.each([
  [['0']],
  [['0', '0']],
  [['0', '9']],
  [['0', '1', '2']],
  [['nobody']],
  [['-1', '0']],
  [['0', '1e0']],
  [[]],
])('the team %j was never offered, and changes nothing', async (values) => {
  const { room, players } = await missionVote();
  const board = room.board();
  const answer = await refused(room, () =>
    players[0].forge(board, board.menus[0].custom_id, values),
  );
  expect(answer).toMatch(/^Pick 2 (different )?players|do not know that button/);
});

test('a button from an earlier vote never lands on the next one', async () => {
  const { room, players } = await missionVote();
  const [ana, ben] = players;
  await ana.pick('Team', ['Ana', 'Ben']);
  const firstVote = room.board();
  for (const player of players) await player.press('No');
  await ben.pick('Team', ['Ana', 'Ben']);
  expect(await refused(room, () => ana.press('Yes', firstVote))).toMatch(/vote is over/);
});

test('five presses in the same millisecond, one delivered twice, each count once', async () => {
  const { room, players } = await missionVote();
  await players[0].pick('Team', ['Ana', 'Ben']);
  const board = room.board();
  const yes = board.controls.find(({ label }) => label === 'Yes').custom_id;
  const presses = players.map((player) => [player, player.pressing(board, yes)]);
  const pressedAgain = [players[1], players[1].pressing(board, yes)];
  const all = [presses[0], presses[0], presses[1], pressedAgain, ...presses.slice(2)];

  await Promise.all(all.map(([player, press]) => player.handOver(press, board)));
  await room.deliver();
  expect(room.said().match(/you go on the mission/g)).toHaveLength(1);
  expect(room.said()).toContain('Voted yes: Ana, Ben, Cy, Dee and Eve');
});

test('a repeated delivery does not undo a later change of mind', async () => {
  const { room, players } = await missionVote();
  const [ana, ...others] = players;
  await ana.pick('Team', ['Ana', 'Ben']);
  const board = room.board();
  const yes = ana.pressing(board, board.controls.find(({ label }) => label === 'Yes').custom_id);
  await ana.send(yes, board);
  await ana.press('No');
  await room.restart();
  await ana.send(yes, board);
  for (const player of others) await player.press('Yes');
  expect(room.said()).toContain('Voted no: Ana');
});

test('a refused press does not count when it is delivered again', async () => {
  const { room, host } = await missionVote();
  const board = room.board();
  const proposal = host.pressing(board, board.menus[0].custom_id, ['0', '1']);
  await host.command('/host pause');
  expect((await host.send(proposal, board)).text).toMatch(/did not count/);
  await host.command('/host resume');
  await host.send(proposal, board);
  expect(room.board().text).toContain('Mission 1: pick a team');
});

test('a slip that ends nothing costs one request, and the card shows that it is on record', async () => {
  const { room, players } = await missionVote();
  const [ana, , , dee] = players;
  await playMission(players, ana, [ana, dee], []);
  const requests = room.discord.requests.length;
  await dee.press('Fail');
  expect(room.discord.requests.length - requests).toBe(1);
  expect((await dee.command('/card')).text).toMatch(/slip.*\*\*Fail\*\*/);
});

test('a Village pick costs one request, ends no turn and touches no other pick', async () => {
  const { room, players } = await village();
  const [ana, ben] = players;
  await ben.pick('Read', 'Dee', await ben.press('My card'));
  const card = await ana.pick('Suspect', 'Cy', await ana.press('My card'));
  const requests = room.discord.requests.length;

  const corrected = await ana.pick('Suspect', 'Eve', card);
  expect(room.discord.requests.length - requests).toBe(1);
  expect(corrected).toMatchObject({ kind: 'replace', id: card.id });
  expect(corrected.menus[0].placeholder).toBe('Suspect: Eve');
  expect((await ben.command('/card')).menus[0].placeholder).toBe('Read: Dee');
  expect(room.board().text).toContain('Turn 1');
});

test("a card's control on a public message is answered beside it, never in it", async () => {
  const { room, players } = await village();
  const [ana] = players;
  const [menu] = (await ana.press('My card')).menus;
  const answer = await ana.forge(room.board(), menu.custom_id, ['2']);
  expect(answer).toMatchObject({ kind: 'reply', onlyFor: ana.id });
});

test('the last slip, played on a card, still gets its receipt', async () => {
  const { room, players } = await missionVote();
  const [ana, ben, cy] = players;
  await playMission(players, ana, [ana, ben]);
  await playMission(players, ben, [ana, ben, cy]);
  await playMission(players, cy, [ana, ben], ['Pass']);
  const answer = await ben.press('Pass', ben.dms.at(-1));
  expect(answer.text).toMatch(/Your slip is \*\*Pass\*\*/);
  expect(room.said()).toContain('# Helpers win');
});

test('a card from a finished game says that it is over', async () => {
  const { room, players } = await missionVote();
  await playToTheEnd(players);
  const [ana] = players;
  expect(await refused(room, () => ana.press('Pass', ana.dms.at(-1)))).toMatch(/game is over/);
});

test('private notes are paged, and open at the latest', async () => {
  const { players, host } = await village();
  const [, ben] = players;
  for (const name of ['Ana', 'Cy', 'Dee', 'Eve', 'Fay', 'Gus', 'Hal', 'Ivy']) {
    await ben.pick('Read', name, await ben.press('My card'));
    await passTurn(host, []);
  }
  const turns = ({ text }) =>
    [...text.matchAll(/\*\*Turn (\d+):/g)].map(([, turn]) => Number(turn));
  const latest = await ben.behind('More');
  expect(turns(latest)).toEqual([3, 4, 5, 6, 7, 8]);
  const older = await ben.press('Older notes', latest);
  expect(turns(older)).toEqual([1, 2]);
  expect(older.buttons).not.toContain('Older notes');
  expect(turns(await ben.press('Newer notes', older))).toEqual(turns(latest));
});

async function checkIn() {
  const info = await startGame('after-hours', FIVE, { settings: { 'trigger-seconds': 5 } });
  for (let pass = 0; pass < 2; pass++) {
    for (const player of info.players) await player.press('My card');
    await info.room.pass(5000);
  }
  await info.players[0].press('Call check-in');
  return info;
}

test('a sealed answer counts only when its owner confirms it, and only once', async () => {
  const { room, players } = await checkIn();
  const [ana, ben] = players;
  const earlier = await ana.press('Dee');
  const latest = await ana.press('Cy');
  expect(latest.text).toContain('**Cy**');
  expect(room.board().text).toMatch(/\b0 of 5/);
  expect(await refused(room, () => ben.press('Confirm', latest))).toMatch(/answered already/);

  const receipt = await ana.press('Confirm', latest);
  expect(receipt.text).not.toContain('Cy');
  expect(room.board().text).toMatch(/\b1 of 5/);
  expect(await refused(room, () => ana.press('Confirm', latest))).toMatch(/answered already/);
  expect(await refused(room, () => ana.press('Confirm', earlier))).toMatch(
    /Your answer is in already/,
  );
});

test('no message pushes the cards away while the trigger is chosen', async () => {
  const { room, players } = await startGame('after-hours', FIVE);
  const { id } = room.board();
  for (const player of players) await player.press('My card');
  expect(room.channel().at(-1)).toMatchObject({
    id,
    text: expect.stringMatching(/pick a trigger/),
  });
});

test('a question lapses after fifteen minutes', async () => {
  const { room, players } = await missionVote();
  const question = await players[1].command('/leave');
  await room.pass(15 * MINUTE + 1);
  expect(await refused(room, () => players[1].press('Confirm', question))).toMatch(/too old/);
});

test("another server's game cannot be reached", async () => {
  const { room, players } = await missionVote();
  await playToTheEnd(players);
  const stranger = room.person('Zed', { moderator: true });
  stranger.guildId = '999';
  expect(await refused(room, () => stranger.press('Recap'))).toMatch(/no longer here/);
  expect((await stranger.command('/history')).text).toMatch(/No game has finished/);
});

test('/me dms turns cards by DM off and on', async () => {
  const { players, host } = await village();
  const [ana] = players;
  expect((await ana.command('/me dms')).text).toContain('**off**');
  await passTurn(host, players);
  expect(ana.cardDms).toHaveLength(1);
  expect((await ana.command('/me dms', { set: 'on' })).text).toContain('**on**');
  await passTurn(host, players);
  expect(ana.cardDms).toHaveLength(2);
});

test("/rules has this table's game and settings, and any role in any letter case", async () => {
  const { room, players } = await village({
    settings: { schedule: 'manual', injuries: 'lasting' },
  });
  const [ana] = players;
  expect((await ana.command('/rules')).text).toMatch(
    /The Village: Overview[\s\S]*A second injury kills/,
  );
  expect((await ana.command('/rules', { topic: ' WEREWOLF' })).text).toMatch(
    /^## The Village: Werewolf/,
  );
  expect((await ana.command('/rules', { topic: 'blocker' })).text).not.toContain('At this table');
  expect((await ana.in('601').command('/rules')).text).toContain('`/play after-hours`');
  expect(await refused(room, () => ana.command('/rules', { topic: 'chess' }))).toMatch(
    /no rules about/,
  );

  const [suggestion] = await ana.suggestions('/rules', 'psy');
  expect((await ana.command('/rules', { topic: suggestion.value })).text).toMatch(
    /^## The Village: Psychic/,
  );
});
