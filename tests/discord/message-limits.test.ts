import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { modal } from '../../src/demo/stand-in/chat/components.ts';
import { messageProblems } from '../../src/demo/stand-in/chat/message-limits.ts';
import { render } from '../../src/discord/messages/render.ts';
import { MAX_BOARD_LENGTH, MAX_CARD_LENGTH } from '../../src/engine/contract/wording.ts';
import { allSeats } from '../../src/engine/seats.ts';
import { escapeMarkdown } from '../../src/engine/text/text.ts';
import { games } from '../../src/games/index.ts';
import { begin } from '../../src/games/village/index.ts';
import { distinctName, visibleName } from '../../src/referee/table/names.ts';
import { splitScreen } from '../../src/referee/table/screen/pages.ts';
import { playAtRandom } from '../games/conformance/random-play.ts';
import { isFullGame, PLAY_OPTIONS, setupsOf } from '../games/conformance/setups.ts';
import { longestNames, longName, SEEDED } from '../support/any-text.ts';
import { Room } from '../support/room.ts';
import { gather, withOpening } from '../support/tables.ts';

/** Discord's ids have up to 20 digits, and the room's only 18. */
const LONGEST_ID = '9'.repeat(20);

const namesFor = (seats) =>
  fc.oneof(
    fc.constant(longestNames(seats)),
    fc.array(longName, { minLength: seats, maxLength: seats }),
  );

/** A game in a thread that opens on `opening`. The last player's DMs are closed. */
async function seat(game, names, opening) {
  const room = new Room({ games: withOpening(game.id, opening) });
  const players = room.people(...names);
  const mod = room.person(names[0], { moderator: true });
  room.threads.add(mod.channelId);
  room.discord.closedDms.add(players.at(-1).id);
  await gather(mod, game.id, players, PLAY_OPTIONS[game.id]);
  await mod.press('Start');
  return { room, players, mod };
}

/** Presses a button for as long as each answer has it, and returns all the pages. */
async function leaf(guest, label, first) {
  const pages = [first];
  while (pages.at(-1).buttons.includes(label)) pages.push(await guest.press(label, pages.at(-1)));
  return pages;
}

/** A message that cannot be built is logged and never reaches the limits. */
function expectAllWell(room) {
  expect(room.discord.violations).toEqual([]);
  expect(room.logs.filter((line) => JSON.parse(line).error)).toEqual([]);
}

/** One change that stands for the game up to a step, so that a room can open in the again of it. */
function upTo(play, count) {
  const changes = [play.opening, ...play.steps.slice(0, count).map(({ change }) => change)];
  return {
    state: changes.at(-1).state,
    news: changes.findLast(({ news }) => news?.length > 0)?.news,
    cards: play.seats,
    notes: changes.flatMap(({ notes = [] }) => notes),
    facts: changes.flatMap(({ facts = [] }) => facts),
  };
}

describe.each(games)('$id', (game) => {
  const setups = setupsOf(game);

  test('fits Discord at any size, at any point and with any names', async () => {
    const table = fc
      .constantFrom(...setups)
      .chain((setup) => fc.tuple(fc.constant(setup), namesFor(setup.seats), fc.nat(99)));
    const largest = [setups.at(-1), longestNames(game.seats.max), 99];
    const fits = async ([setup, names, percent]) => {
      const play = playAtRandom(game, setup, `limits ${percent}`, { troubled: percent % 2 === 0 });
      const opening = upTo(play, Math.floor(((play.steps.length - 1) * percent) / 99));
      const { room, players, mod } = await seat(game, names, () => opening);
      for (const player of players.slice(-6)) {
        const card = await player.command('/card');
        if (card.buttons.includes('More'))
          await leaf(player, 'Older notes', await player.press('More', card));
      }
      if (game.wording.players) await mod.press('Players');
      await mod.confirmed('/reveal');
      await mod.command('/host pause');
      await mod.command('/status');
      await mod.command('/rules');
      const suggested = await mod.suggestions('/host unseat', '');
      expect(suggested.length).toBe(Math.min(25, names.length));
      expect(suggested.filter(({ name }) => name.length > 100)).toEqual([]);
      await mod.confirmed('/reveal', { to: 'table' });
      await mod.command('/history');
      const recap = await leaf(mod, 'Next', await mod.press('Recap'));
      if (isFullGame(game)) expect(recap.length).toBeGreaterThan(1);
      expectAllWell(room);
    };
    await fc.assert(fc.asyncProperty(table, fits), {
      ...SEEDED,
      numRuns: 4,
      examples: [[largest]],
      endOnFailure: true,
    });
  });

  test('keeps every board and card within its share of a message, with the longest names', () => {
    const names = [];
    for (const name of longestNames(game.seats.max)) {
      names.push(distinctName(visibleName({ name, username: '' }), names));
    }
    const escaped = names.map(escapeMarkdown);
    const info = { name: (at) => escaped[at], paused: false };
    // A short game has too little news for two plays to be enough.
    const largest = Array.from({ length: isFullGame(game) ? 1 : 10 }, () => setups.slice(-2));
    const states = largest.flat().flatMap((setup, index) =>
      playAtRandom(game, setup, `longest ${index}`, { troubled: index % 2 === 1 })
        .steps.filter(({ change }) => change.news)
        .flatMap(({ before, change }) => [before, change.state]),
    );
    const longest = (texts) => Math.max(...texts.map(({ length }) => length));
    const { board, card } = game.wording;
    const cards = states.flatMap((state, index) =>
      game
        .secrets(state)
        .roles.filter(({ seat }) => game.seats.max < 20 || seat % 8 === index % 8)
        .map(({ seat }) => card(game.view(state, seat), info)),
    );
    const boards = states.map((state) => board(game.view(state, null), info));
    expect(states.length).toBeGreaterThan(10);
    expect(longest(boards)).toBeLessThanOrEqual(MAX_BOARD_LENGTH);
    expect(longest(cards)).toBeLessThanOrEqual(MAX_CARD_LENGTH);
  });

  test('fits every topic of its rules into one message', async () => {
    const room = new Room();
    const reader = room.person('Ana');
    await reader.command(`/play ${game.id}`, PLAY_OPTIONS[game.id]);
    for (const { title } of game.wording.rules()) {
      const page = await reader.command('/rules', { game: game.id, topic: title });
      expect([page.text.includes(title), page.followUps]).toEqual([true, []]);
    }
    expectAllWell(room);
  });
});

describe.each(['doctor', 'werewolf'])('the fullest card: a %s who is Mayor and Sheriff', (role) => {
  /** Everyone is suspected, every pick is made, and the card has four pages of notes. */
  function fullest({ settings }, { now }) {
    const others = allSeats(39);
    const rest = others.map((at) => ({ role: at < 5 ? 'werewolf' : 'citizen' }));
    const cast = [...rest, { role, mayor: true, sheriff: true }];
    const { state } = begin(cast, { ...settings, suspicion: 'everyone' }, now);
    const known = others.map((at) => ({ seat: at, side: 'werewolf' }));
    const picks = { suspect: 11, attack: 12, execute: 13, arrest: 14, deputy: 15, elect: 16 };
    return {
      state: {
        ...state,
        turn: 999,
        election: true,
        deputy: 20,
        suspicion: others.map((at) => ({ seat: at, count: 1 })),
        players: state.players.with(39, { ...state.players[39], known, injured: true, awayFor: 9 }),
        cards: cast
          .map((_, at) => ({ picks: { attack: 39 - at }, escape: false }))
          .with(39, {
            picks: { ...picks, 'first-dose': 17, 'second-dose': 18 },
            escape: false,
          }),
      },
      cards: [39],
      reminders: [39],
      notes: others.slice(20).map((target) => ({
        seat: 39,
        fact: { turn: 998, event: 'told-werewolf', target },
      })),
    };
  }

  test('fits one message with all its controls, by DM and with the closed-DM warning', async () => {
    const village = games.find(({ id }) => id === 'village');
    const { room, players } = await seat(village, longestNames(40), fullest);
    const player = players.at(-1);
    const warned = await player.command('/card');
    expect(warned.text).toContain('could not DM you');
    const notes = await leaf(player, 'Older notes', await player.press('More', warned));
    expect(notes).toHaveLength(4);
    const again = await player.press('Back to my card', notes.at(-1));
    const { custom_id } = again.menus.find(({ placeholder }) => placeholder.startsWith('Imprison'));
    const receipt = await player.forge(again, custom_id, ['19']);
    expect(receipt.text).toContain('Saved');

    room.discord.closedDms.clear();
    await player.command('/me dms', { set: 'on' });
    room.store.dms.add(room.table().id, { userId: player.id, kind: 'card' }, true);
    await room.deliver();
    for (const card of [warned, again, receipt, player.cardDms.at(-1)]) {
      expect(card.menus).toHaveLength(role === 'doctor' ? 16 : 14);
    }
    expectAllWell(room);
  });
});

test('the form for a trigger fits', async () => {
  const game = games.find(({ id }) => id === 'after-hours');
  const { players } = await seat(game, longestNames(4), game.setUp);
  const forms = [];
  for (const player of players) {
    const card = await player.command('/card');
    if (card.buttons.includes('Write my own')) forms.push(await player.press('Write my own', card));
  }
  expect(forms.map(({ body }) => modal.safeParse(body).error)).toEqual(
    players.map(() => undefined),
  );
});

test('an announcement of any length fits, with a ping for each of up to 40 players', () => {
  const lengths = fc.array(fc.integer({ min: 1, max: 1800 }), { minLength: 1, maxLength: 6 });
  fc.assert(
    fc.property(lengths, fc.nat(40), (lineLengths, pings) => {
      const text = lineLengths.map((length) => 'x'.repeat(length)).join('\n');
      const messages = splitScreen({ text, ping: new Array(pings).fill(LONGEST_ID) }).map((page) =>
        render(page, ''),
      );
      expect(messages.flatMap(({ body }) => messageProblems(body))).toEqual([]);
      expect(messages.flatMap(({ body }) => body.allowed_mentions.users)).toHaveLength(pings);
    }),
    { ...SEEDED, examples: [[[1799, 1800], 40]] },
  );
});
