import { expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../../src/engine/time/time.ts';
import {
  amongPracticePlayers,
  FIVE,
  kill,
  missionVote,
  passTurn,
  playToTheEnd,
  refused,
  sitOut,
  village,
} from '../../support/casts.ts';
import { agree, daily, dawnAt, isOpen, notice, object } from '../../support/motions.ts';
import { Room } from '../../support/room.ts';
import { startGame } from '../../support/tables.ts';

// Ways in which a player could void or stall a game, or an honest table be stuck.

const FRIDAY = Date.parse('2027-03-05T00:00Z');
const weekdays = { schedule: 'weekdays', timezone: 'UTC' };

test('a playing host cannot turn an evening into a week, and a table that did can go back', async () => {
  const now = FRIDAY + 19 * HOUR;
  const { room, host, players } = await village({ hostPlays: true, now, settings: { minutes: 5 } });
  const monday = FRIDAY + 3 * DAY + 18 * HOUR;
  await host.confirmed('/host reschedule', weekdays);
  expect(notice(room).text).toContain(`<t:${monday / 1000}:F>`);
  expect(dawnAt(room)).toBe(now + 5 * MINUTE);

  await agree(room, players.slice(1));
  expect(dawnAt(room)).toBe(monday);
  await players[1].confirmed('/host reschedule', { minutes: 5 });
  await agree(room, players.slice(2));
  expect(dawnAt(room)).toBe(now + 5 * MINUTE);
});

test('a playing host cannot hide a game and end it there, nor can a friend look at it', async () => {
  const { room, host, mod, players } = await village({ hostPlays: true });
  const friend = room.person('Friend', { moderator: ['601'] }).in('601');
  await host.in('601').command('/host move');
  await room.pass(DAY);
  expect(room.table('601')).toBeUndefined();

  await mod.in('601').command('/host move');
  await host.in('601').confirmed('/host end');
  expect(players[1].dms.at(-1).notification.preview).toContain(
    'Ana asks the table: Shall we end the game',
  );
  await room.pass(2 * DAY);
  expect(room.table('601').status).toBe('running');
  for (const line of ['/reveal', '/reset', '/host end'])
    expect(await refused(room, () => friend.command(line))).toContain('Only');
});

test('a playing host cannot void a game by unseating a slow proposer', async () => {
  const { room, host, players } = await missionVote();
  await host.pick('Team', ['Ana', 'Ben']);
  for (const player of players) await player.press('No');
  await room.pass(10 * MINUTE);
  await host.confirmed('/host unseat', { player: 'Ben' });
  await room.pass(10 * MINUTE);
  expect(room.table().status).toBe('running');
});

test('an open motion keeps nobody from resuming', async () => {
  const { room, host, players } = await missionVote();
  await host.command('/host pause');
  await host.confirmed('/host end');
  await object(room, players.slice(1));
  await players[1].command('/host resume');
  expect([room.table().details.play.pause, isOpen(room)]).toEqual([null, true]);
});

test('an open motion keeps nobody from ending a manual turn', async () => {
  const { room, host, players } = await village({ hostPlays: true });
  await players[1].confirmed('/host end');
  await host.confirmed('/host end-turn');
  await agree(room, players.slice(1, 5));
  expect(dawnAt(room)).toBe(room.now + 2 * MINUTE);
});

test('quiet players do not keep a game paused against those who are there', async () => {
  const { room, host, mod, players } = await village({ hostPlays: true });
  for (let turn = 0; turn < 3; turn++) await passTurn(mod, players.slice(0, 6));
  await mod.command('/host pause');
  await players[1].command('/host resume');
  await host.press('Object');
  await agree(room, players.slice(2, 5));
  expect(room.table().details.play.pause).toBeNull();
});

test('three people, one of them away, end a turn that evening, even after a withdrawal', async () => {
  const { room, host, players } = await amongPracticePlayers('village', FIVE.slice(0, 3), {
    settings: { schedule: 'manual' },
  });
  await players[2].command('/away', { turns: 5 });
  await host.press('Withdraw', await host.confirmed('/host end-turn'));
  await host.confirmed('/host end-turn');
  await sitOut(players[1]);
  await room.pass(2 * MINUTE);
  expect(room.board().text).toContain('Turn 2');
});

test('a dead player cannot end a game in its holiday, and the host hears of it', async () => {
  const game = await village({ now: FRIDAY + 12 * HOUR, settings: weekdays });
  const { room, host, players } = game;
  await kill(game, 'Hal');
  await host.command('/host pause');
  await players[7].confirmed('/host end');
  expect(host.notifications.at(-1)).toContain('Hal asks the table: Shall we end the game');
  await room.pass(3 * DAY - 1);
  expect(isOpen(room)).toBe(true);
  await room.pass(7 * DAY);
  expect([room.table().status, isOpen(room)]).toEqual(['running', false]);
});

test('a motion lapses when its mover leaves', async () => {
  const { room, players } = await village();
  await players[0].command('/host pause');
  await players[1].press('Agree');
  await players[0].confirmed('/leave');
  await room.pass(DAY);
  expect(room.table().details.play.pause).toBeNull();
});

test.each(
  Object.entries({
    dies: (game) => kill(game, 'Hal'),
    leaves: ({ players }) => players[7].confirmed('/leave'),
  }),
)('the objection of somebody who %s no longer counts', async (_how, remove) => {
  const game = await village();
  const { room, players } = game;
  await players[0].confirmed('/host end');
  await players[1].press('Agree');
  await players[7].press('Object');
  await remove(game);
  await room.pass(DAY);
  expect(room.table()).toBeUndefined();
});

test('four of eight pass a motion as soon as they are four of seven', async () => {
  const { room, players } = await village();
  await players[8].confirmed('/leave');
  await players[0].command('/host pause');
  await agree(room, players.slice(1, 4));
  expect(room.table().details.play.pause).toBeNull();
  await players[7].confirmed('/leave');
  expect(room.table().details.play.pause).toBe('host');
});

test('a notice and the board say what passing and silence mean, and a closed notice its outcome', async () => {
  const { room, players } = await missionVote();
  await players[1].confirmed('/host unseat', { player: 'Eve' });
  const { id, text } = notice(room);
  for (const shown of [text, room.board().text]) {
    expect(shown).toContain('That ends the game and shows every role');
    expect(shown).toContain(
      `Answer by <t:${room.now / 1000 + 120}:T>. It happens then if somebody else agrees`,
    );
  }
  await room.pass(2 * MINUTE);
  expect(room.discord.messages.get(id)).toMatchObject({
    text: '🗳️ Shall we remove **Eve** from the game? The table said no, so nothing changes.',
    controls: [],
  });
  expect(room.board().buttons).not.toContain('Agree');
});

test('a mistyped hour of dawn can be put right', async () => {
  const { room, mod } = await village({ now: FRIDAY - DAY + 15 * HOUR, settings: weekdays });
  await room.pass(DAY);
  await mod.confirmed('/host reschedule', { time: '6am' });
  expect(dawnAt(room)).toBe(FRIDAY + 3 * DAY + 6 * HOUR);
  await mod.confirmed('/host reschedule', { time: '6pm' });
  expect(dawnAt(room)).toBe(FRIDAY + 18 * HOUR);
});

test('nobody gets round the limit on lobbies by handing them to bystanders', async () => {
  const room = new Room();
  const [troll, bystander] = room.people('Troll', 'Bystander');
  for (let channel = 700; channel < 710; channel++) {
    await troll.in(String(channel)).command('/play village', daily);
    await troll.in(String(channel)).command('/host transfer', { to: bystander });
  }
  expect(room.store.games.countOpen(troll.guildId)).toBe(5);
  expect((await bystander.command('/play mission-vote')).text).toContain('The lobby is open');
});

test('a player makes three calls a round, and the others keep theirs', async () => {
  const { room, players } = await startGame('after-hours', FIVE);
  const startClock = async () => {
    while (!room.board().buttons.includes('Call check-in')) {
      for (const player of players) await player.press('My card');
      await room.pass(5000);
    }
  };
  await startClock();
  for (let calls = 0; calls < 3; calls++) {
    await players[1].press('Call check-in');
    await room.pass(2 * MINUTE);
  }
  for (const call of ['Call check-in', 'Call vote'])
    expect(await refused(room, () => players[1].press(call))).toContain('made your 3 calls');
  expect((await players[2].press('Call check-in')).text).toContain('You called a check-in');

  await room.pass(4 * MINUTE);
  await players[0].press('Next round');
  await startClock();
  expect((await players[1].press('Call vote')).text).toContain('You called a vote');
});

test("flipping between games uses up the flipper's allowance, and not the host's", async () => {
  const { room, host, players } = await missionVote();
  await playToTheEnd(players);
  const result = room.channel().findLast(({ buttons }) => buttons.includes('Play again'));
  let answer = null;
  for (let flips = 0; flips < 8; flips++)
    answer = await players[1].press(flips % 2 ? 'Switch game' : 'Play again', result);
  expect(answer.text).toContain('6 times');
  await host.confirmed('/host end');
  expect((await host.command('/play mission-vote')).text).toContain('The lobby is open');
});

test('whoever a playing host hands over to is told the true reason why a timed turn goes on', async () => {
  const { room, host } = await village({ hostPlays: true, settings: daily });
  const friend = room.person('Friend');
  await host.command('/host transfer', { to: friend });
  await friend.press('Accept');
  const why = await refused(room, () => friend.command('/host end-turn'));
  expect(why).toContain('a player made you the host');
});
