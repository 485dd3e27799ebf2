import { describe, expect, test } from 'vitest';
import { begin } from '../../../src/games/village/index.ts';
import { HELP_TOPICS } from '../../../src/referee/cards/help.ts';
import { FIVE, missionVote, village } from '../../support/casts.ts';
import { dmChannelOf } from '../../support/fake-discord.ts';
import { Room } from '../../support/room.ts';
import { startGame, withOpening } from '../../support/tables.ts';

const cardOf = async (player) => (await player.press('My card')).text;
const pick = async (player, menu, name) =>
  (await player.pick(menu, name, await player.press('My card'))).text;
const receiptOn = (card) => card.split('\n').at(-1);
const dawn = (host) => host.confirmed('/host end-turn');

/** The nine of `village`, and three more so that every role is dealt. */
function fullVillage() {
  const roles = {
    Ana: 'citizen',
    Gus: 'citizen',
    Pia: 'priest',
    Art: 'escape-artist',
    Ben: 'psychic',
    Cy: 'doctor',
    Nob: 'noble',
    Hal: 'hunter',
    Dee: 'werewolf',
    Eve: 'werewolf',
    Fay: 'werewolf',
    Ivy: 'werewolf',
  };
  const cast = Object.values(roles).map((role, seat) => ({
    role,
    mayor: seat === 0,
    sheriff: seat === 1,
  }));
  const games = withOpening('village', ({ settings }, { now }) => begin(cast, settings, now));
  const settings = { schedule: 'manual' };
  return startGame('village', Object.keys(roles), { games, hostPlays: false, settings });
}

describe('a village', () => {
  test('of nine hears of no role that was not dealt, once it has left the lobby', async () => {
    const { room, players, host } = await village();
    for (const player of players) await player.behind('More');
    await host.press('Players');
    for (const werewolf of ['Dee', 'Eve', 'Fay']) {
      await pick(players[6], 'Arrest', werewolf);
      await dawn(host);
    }
    expect(room.said()).toContain('Citizens win');
    const texts = room.discord.sent
      .filter(({ buttons }) => !buttons?.includes('Join'))
      .map(({ text }) => text ?? '');
    expect(texts.filter((text) => /noble|zombie|drone|priest|hunter/i.test(text))).toEqual([]);
  });

  test('of twelve hears of its Noble, and of both offices', async () => {
    const { room, players, host } = await fullVillage();
    expect(await cardOf(players[0])).toContain('all Werewolves and the Zombie Noble are dead');
    expect(room.said()).toContain('One of you is the **Zombie Noble**');
    expect((await host.press('Players')).text).toMatch(/2 Citizens.*secret Mayor.*secret Sheriff/);
  });

  test('is not told that nobody came to harm beside an arrest', async () => {
    const { room, players, host } = await village();
    await dawn(host);
    await pick(players[6], 'Arrest', 'Hal');
    await dawn(host);
    const [quiet, arrest] = room.said().split('Dawn of turn 2');
    expect(quiet).toContain('Nobody came to any harm');
    expect(arrest).toContain('**Hal** was sent to prison');
    expect(arrest).not.toContain('Nobody came to any harm');
  });
});

describe("the Sheriff's card", () => {
  test('agrees with the deputy who is picked on it', async () => {
    const { players, host } = await village();
    const first = await pick(players[6], 'Deputy', 'Hal');
    expect(first).toContain('**Hal** will be your deputy');
    expect(first).not.toContain('Pick a deputy');
    await dawn(host);
    const second = await pick(players[6], 'Deputy', 'Ivy');
    expect(second).toContain('**Ivy** will be your deputy');
    expect(second).not.toContain('Hal, takes over');
  });

  test('and its receipt say that Nobody keeps the old deputy', async () => {
    const { players, host } = await village();
    await pick(players[6], 'Deputy', 'Hal');
    await dawn(host);
    expect(await cardOf(players[6])).toContain('Your deputy, Hal, takes over');
    const card = await pick(players[6], 'Deputy', 'Nobody');
    expect(receiptOn(card)).toContain('Hal stays your deputy');
    expect(card).toContain('Your deputy, Hal, takes over');
  });
});

describe("a prisoner's card", () => {
  test('excepts Elect while there is an election', async () => {
    const { room, players, host } = await village();
    await pick(players[6], 'Arrest', 'Hal');
    for (const werewolf of players.slice(3, 5)) await pick(werewolf, 'Attack', 'Ana');
    await dawn(host);
    expect(room.said()).toContain('The village has lost its Mayor');
    expect(room.board().text).toContain('vote for a new Mayor, with **Elect**');
    expect(await cardOf(players[7])).toMatch(/other prisoners.*\*\*Elect\*\*/);
  });

  test('with no menu does not ask for a pick', async () => {
    const { players, host } = await village();
    await pick(players[6], 'Arrest', 'Hal');
    await dawn(host);
    const card = await players[7].press('My card');
    expect(card.menus).toEqual([]);
    expect(card.text).not.toMatch(/Make your picks|Elect/);
    expect(card.buttons).toContain('Sit this turn out');
  });

  test('does not send them to pick someone else when there is no one', async () => {
    const { players, host } = await village();
    const [mayor, sheriff] = [players[0], players[6]];
    await pick(mayor, 'Suspect', 'Gus');
    await dawn(host);
    await pick(mayor, 'Imprison', 'Gus');
    await dawn(host);
    const [{ custom_id, options }] = (await mayor.press('My card')).menus;
    const { value } = options.find(({ label }) => label === 'Hal');
    const answer = await sheriff.forge(await sheriff.press('My card'), custom_id, [value]);
    expect(answer.text).toContain('only prisoners. There is nobody to pick');
  });

  test('promises no arrest to a Sheriff or a Mayor', async () => {
    const { players, host } = await village();
    const [mayor, sheriff] = [players[0], players[6]];
    await pick(mayor, 'Suspect', 'Gus');
    await dawn(host);
    await pick(mayor, 'Imprison', 'Gus');
    await pick(sheriff, 'Arrest', 'Ana');
    await dawn(host);
    expect(await cardOf(sheriff)).toContain('cannot arrest anyone from prison');
    expect(await cardOf(mayor)).toContain('From prison, you can only reach other prisoners');
  });

  test('tells the Escape Artist of the button that it has', async () => {
    const { players, host } = await fullVillage();
    await pick(players[1], 'Arrest', 'Art');
    await dawn(host);
    const { text, buttons } = await players[3].press('My card');
    expect(buttons).toContain('Escape');
    expect(text).toContain('Press **Escape** to free every prisoner');
    expect(text).not.toMatch(/If you are ever|Artist is locked up too|Make your picks/);
  });
});

test('the Mayor is told why there is nobody to sentence on turn 1', async () => {
  const { players, host } = await village();
  expect(await cardOf(players[0])).toContain('Once the village has suspects');
  await dawn(host);
  expect(await cardOf(players[0])).toContain('Once the village has suspects');
  await pick(players[7], 'Suspect', 'Dee');
  await dawn(host);
  expect(await cardOf(players[0])).toContain('You may execute or imprison one suspect');
});

describe('the Priest', () => {
  test('is no longer warned of being revealed once they are', async () => {
    const { players, host } = await fullVillage();
    expect(await pick(players[2], 'Bless', 'Ana')).toContain('first blessing');
    await dawn(host);
    expect(await cardOf(players[2])).not.toContain('first blessing');
  });

  test('is told that a suspicion beside a blessing does not count', async () => {
    const { players } = await fullVillage();
    await pick(players[2], 'Bless', 'Ana');
    expect(receiptOn(await pick(players[2], 'Suspect', 'Dee'))).toContain('does not count');
  });
});

describe('house rules', () => {
  test.each(['heal', 'lasting'])('injuries:%s shows under `Players`', async (injuries) => {
    const { players } = await village({ settings: { schedule: 'manual', injuries } });
    const { text } = await players[3].press('Players');
    expect(text.includes('second injury')).toBe(injuries === 'lasting');
  });

  test.each([
    ['Dawn', /usually heals.*In some villages it never heals/],
    ['Setup', /Roles stay secret.*unless your host/],
    ['The pack', /Some villages play without packs/],
  ])('are allowed for where the page %s states a default', async (topic, exception) => {
    const page = await new Room().person('Ana').command('/rules', { game: 'village', topic });
    expect(page.text).toMatch(exception);
  });
});

test('a paused Mission Vote asks for no move', async () => {
  const { room, players, host, mod } = await missionVote();
  const moves = [
    () => host.pick('Team', ['Ana', 'Ben']),
    async () => {
      for (const player of players) await player.press('Yes');
    },
    () => host.press('Pass'),
  ];
  for (const move of moves) {
    await mod.command('/host pause');
    for (const text of [room.board().text, await cardOf(host)]) {
      expect(text).not.toMatch(/press|\*\*Team\*\* menu/i);
    }
    await mod.command('/host resume');
    await move();
  }
});

describe('After Hours', () => {
  async function inPlay() {
    const game = await startGame('after-hours', FIVE);
    for (const wait of [30_000, 5000]) {
      for (const player of game.players) await player.press('My card');
      await game.room.pass(wait);
    }
    return game;
  }

  test.each([
    ['play', () => {}],
    ['a vote', ({ host }) => host.press('Call vote')],
    ['the break between rounds', ({ room }) => room.pass(120_000)],
  ])('asks for no move while %s is paused', async (_phase, reach) => {
    const game = await inPlay();
    await reach(game);
    await game.mod.command('/host pause');
    for (const text of [game.room.board().text, await cardOf(game.host)]) {
      expect(text).not.toMatch(/press|can call|can stop the clock|use the buttons/i);
    }
  });

  test.each([
    ['during a call', ({ host }) => host.press('Call vote')],
    ['after the round', ({ room }) => room.pass(120_000)],
  ])('tells nobody to go on signalling %s', async (_phase, reach) => {
    const game = await inPlay();
    await reach(game);
    for (const player of game.players) {
      expect(await cardOf(player)).not.toMatch(/gives? the trigger|watch who starts/);
    }
  });

  test('counts the answers that are confirmed', async () => {
    const { room, host } = await inPlay();
    await host.press('Call vote');
    await host.press('Confirm', await host.press('Ben'));
    await room.pass(5000);
    expect(room.board().text).toContain('Confirmed so far: 1 of 5');
  });
});

describe('/rules', () => {
  const heading = async (reader, options) =>
    (await reader.command('/rules', options)).text.split('\n')[0];

  test.each([
    ['werewolves', 'The Village: Werewolf'],
    ['wolves', 'The Village: Werewolf'],
    ['zombies', 'The Village: Zombie Noble'],
    ['away', 'The Village: Absence and leaving'],
    ['election', 'The Village: Mayor'],
    ['how do elections work?', 'The Village: Mayor'],
    ['prison', 'The Village: Prison and death'],
    ['deputies', 'The Village: Sheriff'],
    ['timezone', 'The Village: Village time'],
    ['escape-artist', 'The Village: Escape Artist'],
    ['village', 'The Village: Overview'],
    ['village hosting', 'The Village: Hosting'],
    ['trigger', 'After Hours: A round'],
    ['check in', 'After Hours: Calls'],
    ['blockers', 'Mission Vote: Blocker'],
    ['rejections', 'Mission Vote: Teams and votes'],
  ])('leads from %s to %s', async (topic, label) => {
    const reader = new Room().person('Ana');
    expect((await reader.suggestions('/rules', topic))[0]?.name).toBe(label);
    expect(await heading(reader, { topic })).toBe(`## ${label}`);
  });

  test.each([
    ['village', 'host', 'The Village: Hosting'],
    ['village', 'winning', 'The Village: Victory'],
    ['village', 'how to play', 'The Village: Overview'],
    ['village', 'vote', 'The Village: Mayor'],
    ['mission-vote', 'host', 'Mission Vote: Hosting'],
    ['mission-vote', 'pause', 'Mission Vote: Hosting'],
    ['after-hours', 'host', 'After Hours: Hosting'],
    ['after-hours', 'vote', 'After Hours: Calls'],
    ['after-hours', 'away', 'The Village: Absence and leaving'],
  ])('in a channel of %s leads from %s to %s', async (game, topic, label) => {
    const reader = new Room().person('Ana');
    await reader.command(`/play ${game}`, { schedule: 'manual' });
    expect(await heading(reader, { topic })).toBe(`## ${label}`);
  });

  test("has the table's settings on the overview alone", async () => {
    const { host } = await village();
    expect((await host.command('/rules')).text).toContain('At this table');
    expect((await host.command('/rules', { topic: 'Doctor' })).text).not.toContain('At this table');
  });

  test('has a menu that leads to every other page of the game, in a DM too', async () => {
    const { room, host } = await village();
    for (const reader of [host, host.in(dmChannelOf(host.id))]) {
      for (const { id, title, wording } of room.games) {
        let page = await reader.command('/rules', { game: id });
        for (const topic of wording.rules().toReversed()) {
          page = await reader.pick('Read about something else', topic.title, page);
          expect(page.text.split('\n')[0]).toBe(`## ${title()}: ${topic.title}`);
        }
      }
    }
  });

  test('opens exactly the page that was picked, whatever the channel and `game` say', async () => {
    const { room, host } = await village();
    for (const { id, wording } of room.games) {
      const suggestions = await host.suggestions('/rules', '', { game: id });
      expect(suggestions).toHaveLength(Math.min(25, wording.rules().length));
      for (const { name, value } of suggestions) {
        expect(await heading(host, { topic: value })).toBe(`## ${name}`);
        expect(await heading(host, { topic: value, game: 'village' })).toBe(`## ${name}`);
      }
    }
  });
});

test.each(HELP_TOPICS)("/help on %s fits a phone's screen", async (topic) => {
  const { text } = await new Room().person('Ana').command('/help', { topic });
  expect(text.length).toBeLessThanOrEqual(700);
});
