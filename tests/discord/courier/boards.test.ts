import { describe, expect, test } from 'vitest';
import { DAY, MINUTE, SECOND } from '../../../src/engine/time/time.ts';
import { say } from '../../../src/engine/words/say.ts';
import { CHANNEL } from '../../support/room.ts';
import { numbered, startGame } from '../../support/tables.ts';
import {
  always,
  boardsIn,
  failing,
  isBoardSend,
  isDeletion,
  lobby,
  missionVote,
  rateLimit,
  refusal,
  requestsDuring,
  says,
  village,
} from './mail.ts';

const idOf = ({ controls }, name) => controls.find(({ label }) => label === name).custom_id;

/** All that stands of the messages that were sent as boards, or in the search for one. */
function remainsOfBoards(room, channelId = CHANNEL) {
  const ids = room.discord.sent
    .filter(({ buttons, text }) => /My card|Join/.test(buttons) || text === say('board-moved-on'))
    // A result has `My card` too.
    .filter(({ buttons }) => !buttons.includes('Recap'))
    .map(({ id }) => id);
  return room.channel(channelId).filter(({ id }) => ids.includes(id));
}

async function pauseAndResume(host) {
  await host.command('/host pause');
  await host.command('/host resume');
}

describe('an old board is deleted', () => {
  test.each([
    ['Mission Vote', missionVote],
    ['After Hours', () => startGame('after-hours', numbered(4))],
    ['The Village', village],
  ])('in %s, from the lobby to the last', async (_, start) => {
    const { room, mod } = await start();
    await pauseAndResume(mod);
    expect(remainsOfBoards(room)).toEqual([room.channel().at(-1)]);
    await mod.confirmed('/reveal', { to: 'table' });
    expect(remainsOfBoards(room)).toEqual([]);
  });

  test('only once the new one is there', async () => {
    const { room, host } = await missionVote();
    const board = room.board();
    failing(room, isBoardSend, { times: always });
    await host.command('/host pause');
    await room.pass(MINUTE);
    expect(remainsOfBoards(room)).toEqual([board]);
  });

  test.each([
    ['a server error', {}],
    ['an answer that was lost', { afterEffect: true }],
    ['a rate limit', { error: rateLimit(MINUTE) }],
  ])('after %s and a restart', async (_, how) => {
    const { room, host } = await missionVote();
    const failed = failing(room, isDeletion, { ...how, times: 2 });
    await pauseAndResume(host);
    await room.restart();
    await room.pass(2 * MINUTE);
    expect(failed).toHaveLength(2);
    expect(remainsOfBoards(room)).toEqual([room.board()]);
    expect(room.store.boards.waitingGames()).toEqual([]);
  });

  test('in a thread that has been archived since, which stays so', async () => {
    const { room, host } = await missionVote();
    failing(room, isDeletion);
    await host.command('/host pause');
    room.discord.archivedThreads.add(CHANNEL);
    await room.pass(MINUTE);
    expect(remainsOfBoards(room)).toEqual([room.board()]);
    expect(room.discord.archivedThreads).toContain(CHANNEL);
  });

  test("within the limit that Discord's answers announce, to the last request", async () => {
    const { room, host } = await missionVote();
    const headers = new Headers({ 'x-ratelimit-remaining': '1', 'x-ratelimit-reset-after': '60' });
    const answer = { method: 'DELETE', path: `/channels/${CHANNEL}/messages/1` };
    room.discord.emit('response', answer, { headers });
    await host.command('/host pause');
    expect(remainsOfBoards(room)).toHaveLength(1);

    headers.set('x-ratelimit-remaining', '0');
    room.discord.emit('response', answer, { headers });
    await host.command('/host transfer', { to: room.person('Heir') });
    await room.pass(50 * SECOND);
    expect(remainsOfBoards(room)).toHaveLength(2);
    await room.pass(10 * SECOND);
    expect(remainsOfBoards(room)).toHaveLength(1);
  });
});

test.each([
  ['a hidden channel', 50001],
  ['a lost permission', 50013],
  ['a locked thread', 50083],
  ['a deleted message', 10008],
])('a deletion that fails for %s is tried once, and stops no game', async (_, code) => {
  const { room, host } = await village({ hostPlays: false });
  const failed = failing(room, isDeletion, { error: refusal(code) });
  await pauseAndResume(host);
  await room.pass(DAY);
  expect(room.discord.requests.filter(({ route }) => route === failed[0].route)).toEqual(failed);
  expect(room.table().blocked).toBeNull();
});

describe('a game that has moved', () => {
  const POINTER = '-# This game has moved to <#601>.';

  test('leaves one pointer, in place of its last board, however many were waiting', async () => {
    const { room, host } = await missionVote({ hostPlays: false });
    failing(room, isDeletion, { error: rateLimit(MINUTE) });
    for (let round = 0; round < 3; round++) await pauseAndResume(host);
    const { id } = room.board();
    await host.in('601').command('/host move');
    await room.restart();
    expect(remainsOfBoards(room)).toMatchObject([{ id, text: POINTER, controls: [] }]);
    expect(remainsOfBoards(room, '601')).toEqual([room.board('601')]);
  });

  test('makes the pointer of a board that Discord never confirmed', async () => {
    const { room, host } = await missionVote({ hostPlays: false });
    failing(room, isBoardSend, { afterEffect: true });
    await host.command('/host pause');
    await host.in('601').command('/host move');
    await room.pass(MINUTE);
    expect(remainsOfBoards(room)).toEqual([room.channel().at(-1)]);
    expect(room.channel().at(-1).text).toBe(POINTER);
  });

  test('out of an archived thread, where nothing can be edited, deletes its board', async () => {
    const { room, host } = await missionVote({ hostPlays: false });
    room.discord.archivedThreads.add(CHANNEL);
    await host.in('601').command('/host move');
    expect(remainsOfBoards(room)).toEqual([]);
  });
});

test('a board that Discord keeps calling unknown is retried with back-off', async () => {
  const { room, host } = await missionVote();
  const tries = failing(room, isBoardSend, { error: refusal(10008, 404), times: 100 });
  await host.command('/host pause');
  await room.pass(MINUTE);
  expect(tries.length).toBeLessThan(10);
});

describe('a deleted board is reposted', () => {
  test('when an edit finds it gone', async () => {
    const { room, guest } = await lobby();
    const board = room.board();
    room.discord.messages.delete(board.id);
    await guest.press('Join', board);
    expect(boardsIn(room).map(({ text }) => text)).toEqual([expect.stringContaining('Ben')]);
  });

  test.each([true, false])('on /status, with history readable: %s', async (readsHistory) => {
    const { room, host } = await missionVote();
    const isRead = ({ method }) => method === 'GET';
    if (!readsHistory) failing(room, isRead, { error: refusal(50001), times: always });
    const { id, text } = room.board();
    room.discord.messages.delete(id);
    await host.command('/status');
    expect(boardsIn(room).map((board) => board.text)).toEqual([text]);
  });

  test('when it was deleted before Discord confirmed it', async () => {
    const { room, host } = await missionVote();
    failing(room, isBoardSend, { afterEffect: true });
    await host.command('/host pause');
    room.discord.messages.delete(room.board().id);
    await room.pass(MINUTE);
    expect(boardsIn(room).map(({ text }) => text)).toEqual([
      expect.stringContaining('The game is paused'),
    ]);
  });
});

describe('nothing is written if nothing changed', () => {
  test('/status only looks', async () => {
    const { room, host } = await missionVote();
    const requests = await requestsDuring(room, () => host.command('/status'));
    expect(requests.map(({ method }) => method)).toEqual(['GET']);
  });

  test('changes that undo each other, and a restart, cost no request', async () => {
    const { room, guest } = await lobby();
    const board = room.board();
    const requests = await requestsDuring(room, async () => {
      await guest.handOver(guest.pressing(board, idOf(board, 'Join')), board);
      await guest.handOver(guest.pressing(board, idOf(board, 'Leave')), board);
      await room.deliver();
      await room.restart();
    });
    expect(requests).toEqual([]);
  });
});

describe.each(['the same process', 'a restart'])(
  'what Discord never confirmed, after %s',
  (after) => {
    const recover = async (room) => {
      if (after === 'a restart') await room.restart({ after: 5 * SECOND });
      await room.pass(MINUTE);
    };

    test.each([
      ['arrived', { afterEffect: true }, false],
      ['arrived and was deleted', { afterEffect: true }, true],
      ['never arrived', {}, false],
    ])('a board that %s leaves nothing when the game moves on', async (_, how, isDeleted) => {
      const { room, host } = await missionVote();
      failing(room, isBoardSend, how);
      await host.command('/host pause');
      if (isDeleted) room.discord.messages.delete(room.board().id);
      await host.command('/host resume');
      await recover(room);
      expect(remainsOfBoards(room)).toEqual([room.channel().at(-1)]);
    });

    test('a board is deleted although the game has ended', async () => {
      const { room, host, mod } = await missionVote();
      failing(room, isBoardSend, { afterEffect: true });
      await host.command('/host pause');
      await mod.confirmed('/reveal', { to: 'table' });
      await recover(room);
      expect(remainsOfBoards(room)).toEqual([]);
    });

    test('an edit is undone when the game goes back to what the board said before', async () => {
      const { room, guest } = await lobby();
      failing(room, says('Ben'), { afterEffect: true, times: always });
      await guest.press('Join');
      const board = room.board();
      expect(board.text).toContain('Ben');
      await guest.handOver(guest.pressing(board, idOf(board, 'Leave')), board);
      await recover(room);
      expect(room.board().text).not.toContain('Ben');
    });
  },
);

test('a board that Discord plainly refused is not searched for', async () => {
  const { room, host } = await missionVote();
  failing(room, isBoardSend, { error: rateLimit(5 * SECOND) });
  const requests = await requestsDuring(room, async () => {
    await pauseAndResume(host);
    await room.pass(MINUTE);
  });
  expect(requests.filter(says(say('board-moved-on')))).toEqual([]);
  expect(remainsOfBoards(room)).toEqual([room.channel().at(-1)]);
});

describe('in an archived thread', () => {
  test('the bot posts before it edits', async () => {
    const { room } = await village();
    await room.pass(46 * MINUTE);
    room.discord.archivedThreads.add(CHANNEL);
    const requests = await requestsDuring(room, () => room.pass(14 * MINUTE));
    const here = requests.filter(({ route }) => route.startsWith(`/channels/${CHANNEL}`));
    expect(here.map(({ method }) => method)).toEqual(['POST', 'POST', 'DELETE']);
    expect(boardsIn(room)).toHaveLength(1);
  });

  test('a refused edit becomes a new board', async () => {
    const { room, guest } = await lobby();
    room.discord.archivedThreads.add(CHANNEL);
    await guest.press('Join');
    expect(boardsIn(room).map(({ text }) => text)).toEqual([expect.stringContaining('Ben')]);
  });
});
