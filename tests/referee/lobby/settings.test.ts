import { describe, expect, test } from 'vitest';
import { DAY } from '../../../src/engine/time/time.ts';
import { refused } from '../../support/casts.ts';
import { Room } from '../../support/room.ts';
import { gather, numbered } from '../../support/tables.ts';

async function lobby(options = {}, { game = 'village', seats = 9, ...roomOptions } = {}) {
  const room = new Room(roomOptions);
  const [host, players] = [room.person('Host'), room.people(...numbered(seats))];
  const usual = game === 'village' && !options.starts ? { schedule: 'manual' } : {};
  await gather(host, game, players, { ...usual, ...options });
  const open = async (name) => {
    const overview = await host.press('Settings');
    const { label } = overview.menus[0].options.find(({ value }) => value === name);
    return host.pick('Pick what to change', label, overview);
  };
  const type = async (name, text) => host.write('Type it', text, await open(name));
  return { room, host, players, open, type };
}

describe('`Settings`', () => {
  test('changes the title, a rule and the cast, announces each, and keeps everybody', async () => {
    const { room, host, open, type } = await lobby({ title: 'Season 1' });
    const seated = room.table().details.players;
    await type('title', ' Season **2** ');
    await host.press('Vote', await open('execution'));
    await type('cast', 'Jester');
    await host.pick('Pick a change', 'jester, watcher', await open('cast'));

    expect(room.table().details.players).toEqual(seated);
    expect(room.said().match(/(?<=\*\*Host\*\* has changed a setting\. ).*/g)).toEqual([
      'The game is called **Season \\*\\*2\\*\\***.',
      'The top suspect is executed if a third of the living name them.',
      'The cast is `jester`.',
      'The cast is `jester, watcher`.',
    ]);
    expect(room.board().text).toMatch(/Season \\\*\\\*2.*Jester, Watcher.*top suspect/s);
    await host.press('Start');
    expect(room.table().state.settings.execution).toBe('vote');
    expect(room.table().state.players.map(({ dealt }) => dealt)).toContain('jester');
  });

  test('puts a setting back as usual, by its button or an empty form', async () => {
    const { room, host, open, type } = await lobby({ title: 'Cup', omens: 'off', werewolves: 3 });
    await host.press('As usual', await open('omens'));
    for (const name of ['title', 'werewolves']) await type(name, ' ');
    expect(room.table().details).toMatchObject({
      title: null,
      settings: { omens: null, werewolves: null },
    });
  });

  test.each([
    ['mission-vote', ['title', 'language', 'seats', 'informant', 'last-mission']],
    ['after-hours', ['title', 'language', 'medium', 'trigger', 'round-seconds', 'trigger-seconds']],
  ])('is on the lobby of %s too', async (game, names) => {
    const { room, host, type } = await lobby({}, { game, seats: 2 });
    expect((await host.press('Settings')).menus[0].options.map(({ value }) => value)).toEqual(
      names,
    );
    await type('title', 'Friday night');
    expect(room.board().text).toContain('## Friday night');
    expect(room.board().buttons).not.toContain('Check balance');
  });

  test.each([
    ['cast', '2 docters', 'Did you mean `doctor`?'],
    ['cast', '30 werewolves', 'cannot be played'],
    ['werewolves', 'lots', 'a whole number from 1 to 40'],
    ['title', '<@123456789012345678>', 'cannot mention'],
  ])('refuses %s:%s with its cause, and hands the text back', async (name, text, cause) => {
    const { room, type } = await lobby();
    const answer = await refused(room, () => type(name, text));
    expect(answer).toContain(cause);
    expect(answer).toContain('Here is what you wrote');
  });

  test('is for the host, and only until the deal', async () => {
    const { room, host, players, open } = await lobby();
    expect(await refused(room, () => players[0].press('Settings'))).toContain('Only the host');
    const omens = await open('omens');
    await host.press('Start');
    expect(await refused(room, () => host.press('Off', omens))).toContain('already started');
  });

  test('is not undone by a reschedule that was asked before', async () => {
    const { room, host, type } = await lobby();
    const question = await host.command('/host reschedule', { minutes: 5 });
    await type('cast', 'jester');
    await host.press('Confirm', question);
    expect(room.table().details.settings).toMatchObject({
      schedule: { minutes: 5 },
      cast: { counts: { jester: 1 } },
    });
  });

  test('cannot flood the channel', async () => {
    const { type } = await lobby();
    for (let number = 1; number <= 20; number++)
      expect((await type('title', `Cup ${number}`)).text).toContain('Saved');
    expect((await type('title', 'Cup')).text).toContain('flood');
  });
});

describe('a cast that does not fit', () => {
  test('opens no lobby if no village could play it', async () => {
    const room = new Room();
    const answer = await room
      .person('Host')
      .command('/play village', { schedule: 'manual', cast: 'no wolves' });
    expect([answer.text, room.board()]).toEqual([
      expect.stringContaining('at least one Werewolf'),
      undefined,
    ]);
  });

  test('is pointed out in the lobby and refused at Start, until enough have joined', async () => {
    const { room, host } = await lobby({ cast: 'everything' });
    expect(room.board().text).toContain('⚠️ This cast does not work with 9 players.');
    expect(room.board().text).not.toContain('We can begin');
    expect(await refused(room, () => host.press('Start'))).toContain('It works with 19.');
    await host.press('Fill the table');
    await host.press('Start');
    expect(room.said()).toContain(
      '**Bodyguard**, **Jester**, **Medium**, **Trickster** and **Watcher**',
    );
  });

  test('keeps a lobby from dealing itself, and the table is told why', async () => {
    const { room } = await lobby({ cast: 'everything', starts: 'tomorrow', timezone: 'UTC' });
    await room.pass(2 * DAY);
    expect(room.table().status).toBe('lobby');
    expect(room.said()).toContain('has not started. This cast does not work with 9 players.');
  });
});

describe('`Check balance`', () => {
  const RATES = [
    { side: 'citizen', share: 0.4025, margin: 0.049 },
    { side: 'werewolf', share: 0.5975, margin: 0.049 },
    { side: 'jester', share: 0.12, margin: 0.035 },
    { side: null, share: 0, margin: 0.01 },
  ];

  test.each([
    [9, 'jester', 9],
    [2, 'jester', 25],
    [9, '14 werewolves', 29],
  ])('with %i seated and %j plays %i, and answers privately', async (seats, cast, played) => {
    const asked = [];
    const checkBalance = async (question) => asked.push(question) && { games: 400, rates: RATES };
    const { room, players } = await lobby({ cast, omens: 'off' }, { seats, checkBalance });
    const text = await refused(room, () => players[0].press('Check balance'));
    expect(asked).toMatchObject([
      {
        seats: played,
        settings: {
          cast: room.table().details.settings.cast,
          omens: 'off',
          schedule: { kind: 'minutes' },
        },
      },
    ]);
    expect(text).toContain(`400 times with ${played} players`);
    expect(text).toContain(
      '- **Werewolves** won 60%, give or take 5.\n- **Citizens** won 40%, give or take 5.\n- **Jester** won 12%, give or take 4.\n\n**These were computer players**',
    );
  });

  test.each([
    [async () => null, 'again in a minute'],
    [() => Promise.reject(new Error('The thread died')), 'Something went wrong'],
  ])('says so when it has no answer', async (checkBalance, words) => {
    const { host } = await lobby({}, { checkBalance });
    expect((await host.press('Check balance')).text).toContain(words);
  });
});
