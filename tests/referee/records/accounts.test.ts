import { describe, expect, test } from 'vitest';
import { DAY, MINUTE, SECOND } from '../../../src/engine/time/time.ts';
import { paint } from '../../../src/pictures/paint.ts';
import { missionVote, playMission, sitOut, village } from '../../support/casts.ts';
import { Room } from '../../support/room.ts';
import { gather, numbered, startGame } from '../../support/tables.ts';
import { pagesFrom } from './paging.ts';

/** Everything that is told of the last finished game. */
async function toldTo(reader) {
  const first = await reader.press('Recap 1', await reader.command('/history'));
  const pages = await pagesFrom(reader, first, 'Next');
  const timeline = first.buttons.includes('Timeline')
    ? await reader.press('Timeline', first)
    : null;
  const file = async (label) => (await reader.press(label, first)).files[0];
  return {
    recap: pages.map(({ text }) => text).join('\n'),
    picture: timeline?.followUps[0].body.attachments[0].description,
    csv: (await file('Export CSV')).data.toString(),
    json: JSON.parse((await file('Export JSON')).data),
  };
}

const painter = { paint: async (request) => paint(request) };

async function substitute(room, host, name) {
  const newcomer = room.person(name);
  await newcomer.press('Take a seat');
  await host.press('Approve');
  return newcomer;
}

async function practiceTable(kind, people, seats, options) {
  const room = new Room();
  const players = room.people(...people);
  const [host, mod] = [room.person('Host'), room.person('Mod', { moderator: true })];
  await gather(host, kind, players, options);
  for (let seat = people.length; seat < seats; seat++) await host.press('Add practice player');
  const answer = await host.press('Start');
  if (people.length === 0) await host.press('Confirm', answer);
  return { room, players, host, mod };
}

describe('one story', () => {
  test('credits each deed to whoever held the seat then', async () => {
    const { room, players, host, mod } = await village({ painter });
    const [ana, ben, , dee] = players;
    await ben.pick('Read', 'Dee', await ben.press('My card'));
    await dee.pick('Attack', 'Ben', await dee.press('My card'));
    await ana.pick('Suspect', 'Dee', await ana.press('My card'));
    await host.confirmed('/host end-turn');
    for (const leaver of [ben, dee]) await leaver.confirmed('/leave');
    const zed = await substitute(room, host, 'Zed');
    await substitute(room, host, 'Yan');
    await zed.pick('Read', 'Eve', await zed.press('My card'));
    await host.confirmed('/host end-turn');
    await mod.confirmed('/reveal', { to: 'table' });

    const { recap, picture, csv } = await toldTo(mod);
    for (const line of [
      'Ben, the Psychic, learned that Dee',
      'Dee attacked Ben',
      'Ben was injured',
      'Zed, the Psychic, learned that Eve',
    ]) {
      expect(recap).toContain(line);
    }
    expect(recap).toContain('Ben, then Zed: Psychic');
    expect(csv).toContain('1,"attack",4,"Dee",2,"Ben"');
    expect(picture).toMatch(/^No winner.*Werewolves: Dee, Yan, Eve, Fay\./);
  });

  test('has the picks of a turn that never saw its dawn, as picks', async () => {
    const { players, mod } = await village();
    const dee = players[3];
    await dee.pick('Attack', 'Hal', await dee.press('My card'));
    const secrets = await mod.confirmed('/reveal');
    expect(secrets.text).toContain('Dee picked Hal for Attack.');
    await mod.confirmed('/reveal', { to: 'table' });

    const { recap, csv, json } = await toldTo(mod);
    expect(recap).toContain('Dee picked Hal for Attack.');
    expect(csv).toContain('1,"attack",4,"Dee",8,"Hal","pending"');
    expect(json.events.at(-1)).toMatchObject({ event: 'attack', actor: 'Dee', detail: 'pending' });
  });

  test('does not rank a guess that was never scored', async () => {
    const { players, host, mod } = await village();
    const [, , , dee, eve, , , hal] = players;
    for (const wolf of [dee, eve]) await wolf.pick('Attack', 'Hal', await wolf.press('My card'));
    await host.confirmed('/host end-turn');
    await hal.pick('Guess', 'Dee', await hal.press('My card'));
    await mod.confirmed('/reveal', { to: 'table' });
    const { recap, csv } = await toldTo(mod);
    expect(csv).toContain('2,"guess",8,"Hal",4,"Dee","pending"');
    expect(recap).not.toContain('guesses of the dead');
  });

  test('says once that a round was dealt again', async () => {
    const { host, mod } = await startGame('after-hours', numbered(4), { hostPlays: false });
    await host.confirmed('/host redeal');
    await mod.confirmed('/reveal', { to: 'table' });
    expect((await toldTo(mod)).recap).toContain('It was dealt again.');
  });
});

const ENDINGS = {
  '/reveal to:table': ({ mod }) => mod.confirmed('/reveal', { to: 'table' }),
  'a /reset that runs out': async ({ room, mod }) => {
    await mod.confirmed('/reset');
    await room.pass(7 * DAY);
  },
  'nobody playing on': ({ room }) => room.pass(DAY),
};

describe.each(Object.keys(ENDINGS))('what was decided stands after %s', (ending) => {
  test('in Mission Vote', async () => {
    const table = await missionVote();
    const [ana, ben, , dee] = table.players;
    await playMission(table.players, ana, [ana, dee], ['Pass', 'Fail']);
    await playMission(table.players, ben, [ana, ben, dee], ['Pass', 'Pass', 'Fail']);
    await ENDINGS[ending](table);
    expect((await toldTo(ana)).json.headline).toBe('Blockers win');
    expect((await dee.command('/stats')).text).toContain('Blockers: won 1 of 1');
    expect((await ana.command('/stats')).text).toContain('Helpers: won 0 of 1');
  });

  test('in After Hours', async () => {
    const table = await startGame('after-hours', numbered(4));
    const { room, players } = table;
    for (const wait of [30 * SECOND, 3 * MINUTE]) {
      for (const player of players) await player.press('My card');
      await room.pass(wait);
    }
    const detective = players[room.table().state.round.detective];
    await ENDINGS[ending](table);
    expect((await toldTo(detective)).json.headline).toBe('Match over: Group 1, Detectives 0');
    expect((await detective.command('/stats')).text).toContain('Detective: won 0 of 1');
  });
});

test('a reset game is dated the day on which it stopped', async () => {
  const { room, mod } = await missionVote();
  const stoppedAt = room.now;
  await mod.confirmed('/reset');
  await room.pass(8 * DAY);
  expect((await mod.command('/history')).text).toContain(`<t:${stoppedAt / 1000}:D>`);
  expect((await toldTo(mod)).json.ended_at).toBe(new Date(stoppedAt).toISOString());
});

describe('a practice player', () => {
  test('keeps a game out of /stats after a volunteer has taken its seat', async () => {
    const { room, players, host } = await practiceTable('village', numbered(8), 9, {
      schedule: 'manual',
    });
    await host.confirmed('/host unseat', { player: '9' });
    const zed = await substitute(room, host, 'Zed');
    for (let turn = 0; turn < 6; turn++) {
      await sitOut(zed);
      await host.confirmed('/host end-turn');
    }
    await host.confirmed('/host draw');
    expect((await zed.command('/history')).text).toContain('Draw (9 players, practice');
    expect((await players[0].command('/stats')).text).toContain('no games to count');
  });

  test('hands in no card once it is unseated', async () => {
    const { room, host } = await practiceTable('village', numbered(8), 9, { schedule: 'manual' });
    await room.pass(SECOND);
    expect((await host.command('/status')).text).toContain('So far, 1 of');
    await host.confirmed('/host unseat', { player: '9' });
    await room.pass(SECOND);
    expect((await host.command('/status')).text).toContain('So far, 0 of');
  });
});

describe('a game that waits for a person, with none seated', () => {
  test('ends at once in After Hours', async () => {
    const { room, players } = await practiceTable('after-hours', ['Ana'], 6);
    await players[0].confirmed('/leave');
    expect(room.said()).toContain('Everyone has left');
    expect(room.table()).toBeUndefined();
  });

  test('ends in The Village once volunteers have had two weeks', async () => {
    const { room, players } = await village();
    await room.pass(20 * DAY);
    for (const player of players) await player.confirmed('/leave');
    await room.pass(13 * DAY);
    expect(room.board().buttons).toContain('Take a seat');
    await room.pass(DAY);
    expect(room.table()).toBeUndefined();
  });

  test('plays on for as long as practice players can', async () => {
    const { room } = await practiceTable('mission-vote', [], 5);
    await room.pass(5 * MINUTE);
    expect(room.said()).toMatch(/Mission 3[\s\S]*# (Helpers|Blockers) win/);
  });
});

describe('/host move takes along', () => {
  test("a volunteer's request", async () => {
    const { room, players, host } = await village();
    await players[1].confirmed('/leave');
    const zed = room.person('Zed');
    await zed.press('Take a seat');
    await host.in('601').command('/host move');
    await host.in('601').press('Approve');
    expect((await zed.in('601').command('/card')).text).toContain('Psychic');
  });

  test('an open motion, with its answers', async () => {
    const { room, players, host, mod } = await startGame('after-hours', numbered(4));
    await host.confirmed('/host redeal');
    await players[2].press('Agree');
    await mod.in('601').command('/host move');
    await players[1].in('601').press('Agree');
    expect(room.said('601')).toContain('starts again with new roles');
  });
});

describe('somebody without a seat does not pass for the player of that name', () => {
  test.each([
    ['/reveal', 'has looked'],
    ['/reset', 'has reset'],
    ['/host pause', 'has paused'],
  ])('with %s', async (command, words) => {
    const { room } = await missionVote();
    await room.person('Ana', { moderator: true }).confirmed(command);
    expect(room.said()).toContain(`**Ana (no seat)** ${words}`);
  });

  test('as host or volunteer', async () => {
    const { room, players, mod } = await village();
    await mod.command('/host transfer', { to: room.person('Ana') });
    expect(room.board().text).toContain('hosted by Ana (no seat)');
    await players[1].confirmed('/leave');
    await room.person('Cy').press('Take a seat');
    expect(room.said()).toContain('**Cy (no seat)** asks for the seat');
  });

  test('and a player keeps their number when they /reset', async () => {
    const room = new Room();
    const anas = [room.person('Ana'), room.person('Ana', { moderator: true })];
    await gather(anas[0], 'mission-vote', anas);
    await anas[1].confirmed('/reset');
    expect(room.said()).toContain('**Ana (2)** has reset');
  });
});

test('a lobby closes under its own name', async () => {
  const room = new Room();
  await room.person('Ana').command('/play village', { schedule: 'manual' });
  await room.pass(14 * DAY);
  expect(room.said()).toMatch(/^Nobody started the game, so I closed the lobby/m);
});

test("only a game that starts sets the server's time zone", async () => {
  const room = new Room();
  const [ana, ben] = room.people('Ana', 'Ben');
  await ana.command('/play village', { timezone: 'Tokyo' });
  await ana.press('Leave');
  expect((await ben.command('/play village')).text).toContain('What is your time zone?');

  await gather(ben, 'village', room.people(...numbered(9)), { timezone: 'Paris' });
  await ben.press('Start');
  await ana.in('601').command('/play village');
  expect(room.board('601').text).toContain('Paris');
});
