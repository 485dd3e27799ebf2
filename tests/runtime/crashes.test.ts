import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { launch, NIGHTJAR, plainRefusal, run, sql } from '../support/command-line.ts';
import { startJourney, until } from '../support/journey.ts';
import { openBallot, voteOnCard } from '../support/journey-games.ts';
import { see } from '../support/journey-seen.ts';

const OTHER = { Yes: 'No', No: 'Yes' };
const hasPrlimit = spawnSync('prlimit', ['--version']).status === 0;

/** No file can grow past 512 kB, and no privilege is needed. `sh` counts in blocks of 512 bytes. */
const ON_A_SMALL_DISK = ['/bin/sh', '-c', 'ulimit -S -f 1024 && exec "$@"', 'sh', ...NIGHTJAR];

test('after SIGKILL under load, every move that had a receipt is there', async () => {
  const journey = await startJourney();
  const { discord, bot } = journey;
  const places = ['one', 'two', 'three'].map((name) => journey.addChannel(name));
  const ballots = await Promise.all(places.map((place) => openBallot(journey, place)));
  const seats = ballots.flatMap(({ voters, board }) => voters.map((voter) => ({ voter, board })));
  const receipts = [];

  /** Changes their vote as fast as the receipts come. A press that is cut off never resolves. */
  async function dither(seat) {
    for (;;) {
      seat.asked = OTHER[seat.confirmed ?? 'No'];
      const { custom_id } = seat.board.controls.find(({ label }) => label === seat.asked);
      const press = discord.forge(seat.voter.user, seat.board.message, custom_id);
      press.excused = true;
      seat.pressId = press.id;
      const { text } = see((await press.answer).message);
      seat.confirmed = /Your vote is \*\*(\w+)/.exec(text)[1];
      receipts.push(press.id);
      if (!bot.isRunning) return;
    }
  }

  for (const more of [40, 61, 83]) {
    const enough = receipts.length + more;
    for (const seat of seats) dither(seat);
    await until(
      () => receipts.length >= enough,
      () => journey.diagnosis(),
    );
    await bot.restart('SIGKILL');

    const journalled = sql(journey.databasePath, 'select interaction_id from journal');
    expect(receipts.filter((id) => !journalled.includes(id))).toEqual([]);
    for (const seat of seats) {
      const lastPressCounted = journalled.includes(seat.pressId);
      const vote = await voteOnCard(seat.voter);
      expect(vote).toBe(lastPressCounted ? seat.asked : seat.confirmed);
      seat.confirmed = vote;
    }
  }
  expect(sql(journey.databasePath, 'pragma integrity_check')).toEqual(['ok']);
});

async function fillTheDisk() {
  const journey = await startJourney();
  const {
    voters: [ben],
    board,
  } = await openBallot(journey);
  await journey.bot.stop();
  const bot = launch(journey, ['start'], { program: ON_A_SMALL_DISK });
  await bot.prints(/Ready/);
  let saved: string | undefined;
  for (let presses = 0; presses < 500; presses++) {
    const vote = OTHER[saved ?? 'No'];
    const answer = await ben.press(vote, board);
    if (!answer.text.includes(`Your vote is **${vote}**`)) {
      return { journey, bot, ben, board, saved, refusal: answer };
    }
    saved = vote;
  }
  throw new Error('The disk never filled.');
}

test('on a full disk a move is privately not saved, and the card still answers', async () => {
  const { journey, bot, ben, board, saved, refusal } = await fillTheDisk();
  expect(refusal).toMatchObject({ ephemeral: true, text: expect.stringMatching('not saved') });
  await bot.prints(/Cannot write to the database/);
  expect((await ben.press('My card', board)).text).toMatch(`Your vote is **${saved}**`);

  expect(await bot.stop()).toMatchObject({ code: 0, stderr: '' });
  await journey.bot.start();
  expect(await voteOnCard(ben)).toBe(saved);
});

test.skipIf(!hasPrlimit)('it saves again when there is room, without a restart', async () => {
  const { bot, ben, board, saved } = await fillTheDisk();
  execFileSync('prlimit', [`--pid=${bot.pid}`, '--fsize=unlimited']);
  await ben.press(OTHER[saved], board);
  expect(await voteOnCard(ben)).toBe(OTHER[saved]);
});

test.skipIf(!existsSync('/dev/full'))('a log that cannot be written stops nothing', async () => {
  const journey = await startJourney({ startBot: false });
  const program = ['/bin/sh', '-c', 'exec "$@" > /dev/full', 'sh', ...NIGHTJAR];
  const bot = launch(journey, ['start'], { program });
  const isRegistered = ({ method, status }) => method === 'PUT' && status === 200;
  await until(
    () => journey.discord.requests.some(isRegistered),
    () => 'It did not start.',
  );
  expect((await journey.person('Ana').command('/play mission-vote')).text).toMatch(/lobby/i);
  expect(await bot.stop()).toMatchObject({ code: 0, stderr: '' });
});

test('a damaged snapshot stops that game alone, tells its host, and yields to /reset', async () => {
  const journey = await startJourney();
  const { channel, bot, databasePath } = journey;
  const broken = await openBallot(journey);
  const sound = await openBallot(journey, journey.addChannel('other'));
  await bot.stop();
  const [gameId] = sql(databasePath, 'select id from games where channel_id = ?', channel.id);
  sql(databasePath, 'update snapshots set state = substr(state, 1, 40) where game_id = ?', gameId);
  await bot.start();

  expect((await broken.voters[0].press('Yes', broken.board)).text).toMatch('suspended');
  await channel.waitFor('I have suspended the game');
  await broken.host.dms.waitFor('I have suspended the game');
  expect((await sound.voters[0].press('Yes', sound.board)).text).toMatch('Your vote is');

  const moderator = journey.person('Mo', { moderator: true });
  await moderator.press('Confirm', await moderator.command('/reset'));
  await moderator.command('/play after-hours');
  await channel.waitFor(
    ({ text, buttons }) => /After Hours/.test(text) && buttons.includes('Join'),
  );
});

test('the health check follows the gateway, and the game carries on after a drop', async () => {
  const journey = await startJourney();
  const { discord, bot } = journey;
  const {
    voters: [ben],
    board,
  } = await openBallot(journey);
  const healthTurns = async (code) => {
    for (;;) {
      const result = await run(journey, ['health']);
      if (result.code === code) return result;
    }
  };
  await healthTurns(0);
  discord.gateway.drop({ stayDown: true });
  expect(await healthTurns(1)).toMatchObject(plainRefusal('cut off from Discord'));
  discord.gateway.restore();
  await healthTurns(0);
  expect((await ben.press('Yes', board)).text).toMatch('Your vote is');
  expect(discord.gateway.logins).toEqual({ identified: 1, resumed: 1 });

  await bot.kill();
  expect(await run(journey, ['health'])).toMatchObject(plainRefusal('not running'));
});

test('SIGTERM lets the answer under way finish, and leaves one whole file', async () => {
  const journey = await startJourney({ env: { LOG_LEVEL: 'trace' } });
  const { discord, bot } = journey;
  const {
    voters: [ben],
    board,
  } = await openBallot(journey);
  const delay = discord.faults.inject({ fail: 'hang', path: /callback/ });
  const receipt = ben.press('Yes', board);
  await until(
    () => delay.hits > 0,
    () => 'No answer was begun.',
  );
  const exit = bot.stop('SIGTERM');
  await bot.waitForLog(/^Stopping/);
  delay.clear();
  expect((await receipt).text).toMatch('Your vote is');
  expect(await exit).toBe(0);
  expect(bot.logs.at(-1).msg).toBe('Stopped');
  expect(existsSync(`${journey.databasePath}-wal`)).toBe(false);
  expect(bot.output).not.toContain(discord.token);
});
