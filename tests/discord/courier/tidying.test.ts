import { describe, expect, test } from 'vitest';
import { MINUTE } from '../../../src/engine/time/time.ts';
import { say } from '../../../src/engine/words/say.ts';
import { amongPracticePlayers } from '../../support/casts.ts';
import { notice } from '../../support/motions.ts';
import { CHANNEL } from '../../support/room.ts';
import {
  always,
  boardsIn,
  failing,
  isBoardSend,
  isDeletion,
  isEdit,
  missionVote,
  rateLimit,
  refusal,
  says,
} from './mail.ts';

const POINTER = '-# This game has moved to <#601>.';

/** It leaves two more old boards, which wait behind any that is stuck. */
async function expectTidyingGoesOn(room, host) {
  await host.command('/host pause');
  await host.command('/host resume');
  await room.pass(MINUTE);
  expect(room.store.boards.waitingGames()).toEqual([]);
  expect(room.table(host.channelId).blocked).toBeNull();
  expect(room.board(host.channelId).text).not.toContain('The game is paused');
}

test('a nudge, which is plain content, becomes the pointer of a game that has moved', async () => {
  const { room, host } = await missionVote({ hostPlays: false });
  // The board that follows it is held up, so the nudge is the last thing in the channel.
  failing(room, isBoardSend, { error: rateLimit(MINUTE) });
  await room.pass(MINUTE);
  const nudge = room.channel().findLast(({ text }) => text.startsWith('⏳'));
  expect(nudge.body.content).toContain('⏳');
  await host.in('601').command('/host move');
  expect(room.discord.messages.get(nudge.id).text).toBe(POINTER);
  await expectTidyingGoesOn(room, host.in('601'));
});

describe.each([
  ['as malformed', refusal(50035, 400)],
  ['by a filter', refusal(200000, 400)],
  ['with a code that is new', refusal(99999, 403)],
])('what Discord refuses %s is tried once, and holds nothing up', (_, error) => {
  test('a pointer, whose board is deleted instead', async () => {
    const { room, host } = await missionVote({ hostPlays: false });
    const tries = failing(room, says(POINTER), { error, times: always });
    await host.in('601').command('/host move');
    await expectTidyingGoesOn(room, host.in('601'));
    expect([tries.length, boardsIn(room).length, boardsIn(room, '601').length]).toEqual([1, 0, 1]);
  });

  test('a deletion', async () => {
    const { room, host } = await missionVote({ hostPlays: false });
    const stuck = room.board();
    const isOfStuck = ({ route }) => route.endsWith(`/${stuck.id}`);
    const tries = failing(room, isOfStuck, { error, times: always });
    await expectTidyingGoesOn(room, host);
    expect([tries.length, boardsIn(room)]).toEqual([1, [stuck, room.board()]]);
  });

  test('the search for a board that was never confirmed', async () => {
    const { room, host } = await missionVote({ hostPlays: false });
    failing(room, isBoardSend);
    const tries = failing(room, says(say('board-moved-on')), { error, times: always });
    await expectTidyingGoesOn(room, host);
    expect([tries.length, boardsIn(room).length]).toEqual([1, 1]);
  });
});

test("a malformed request is logged as the bot's own bug", async () => {
  const { room, host } = await missionVote({ hostPlays: false });
  failing(room, isEdit, { error: refusal(50035, 400) });
  await host.in('601').command('/host move');
  expect(room.logs.join('')).toContain('rejected a message as malformed');
});

test('a deletion that meets a rejected token waits for the next start', async () => {
  const { room, host } = await missionVote({ hostPlays: false });
  failing(room, isDeletion, { error: refusal(0, 401) });
  await host.command('/host pause');
  expect(boardsIn(room)).toHaveLength(2);
  await room.restart();
  expect(boardsIn(room)).toHaveLength(1);
});

test('a notice that was sent as a card, since it had nobody to ping, loses its buttons', async () => {
  const { room, host } = await amongPracticePlayers('mission-vote', ['Ana', 'Ben']);
  await host.confirmed('/host unseat', { player: 'Ben' });
  const { id, body } = notice(room);
  expect(body.content).toBeUndefined();
  await host.press('Withdraw', notice(room));
  expect(room.discord.messages.get(id)).toMatchObject({
    channelId: CHANNEL,
    text: expect.stringContaining('was taken back'),
    buttons: [],
  });
});

test('so does the bare text that was sent in place of a notice', async () => {
  const { room, host } = await missionVote();
  const isNotice = (request) => request.route.includes(CHANNEL) && says('"Withdraw"')(request);
  failing(room, isNotice, { error: refusal(50035, 400), times: 2 });
  const asked = await host.confirmed('/host end');
  const { id } = room.channel().find(({ text }) => text.includes('went wrong on my side'));
  await host.press('Withdraw', asked);
  expect(room.discord.messages.get(id).text).toContain('was taken back');
});
