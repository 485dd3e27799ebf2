import { describe, expect, test } from 'vitest';
import { MAX_BOARD_LENGTH, MAX_CARD_LENGTH } from '../../../../src/engine/contract/wording.ts';
import { MAX_NAME_LENGTH } from '../../../../src/engine/text/text.ts';
import { PICKS } from '../../../../src/games/village/cards/all-picks.ts';
import { ROLES } from '../../../../src/games/village/cast/roles.ts';
import { SIDES } from '../../../../src/games/village/cast/traits.ts';
import { village as game } from '../../../../src/games/village/index.ts';
import { PAGE_LENGTH } from '../../../../src/referee/table/screen/pages.ts';
import { BYSTANDERS, dealt, numbered, practiseTurn, village } from '../cast.ts';

const LONG_NAMES = numbered(40).map((name) => name.padEnd(MAX_NAME_LENGTH, 'w'));
const WORDIEST_RULES = {
  schedule: { kind: 'weekdays', zone: 'America/Argentina/Buenos_Aires' },
  suspicion: 'everyone',
  pack: 'shared',
  injuries: 'lasting',
  rolesOnDeath: 'shown',
  werewolves: 40,
  omens: 'on',
  recall: 'on',
  pardons: 'on',
  ballots: 'open',
  lastWords: 'on',
};

/** Worse than any real game: everyone is on every list, and seat 0 holds every office. */
function crowded(changes) {
  const table = dealt(LONG_NAMES, WORDIEST_RULES);
  const seats = LONG_NAMES.map((_, seat) => seat);
  table.state = {
    ...table.state,
    turn: 100,
    players: table.state.players.map((player, seat) => ({
      ...player,
      injured: true,
      awayFor: 10,
      known: seats.toSpliced(seat, 1).map((other) => ({ seat: other, side: SIDES[other % 3] })),
      noted: seats,
      ...changes(seat),
    })),
    cards: seats.map(() => ({
      picks: Object.fromEntries([...PICKS.keys()].map((verb) => [verb, 1])),
      escape: true,
    })),
    suspicion: seats.map((seat) => ({ seat, count: 10 })),
    accusations: seats.map((actor) => ({ actor, target: 0 })),
    omen: 0,
    mayor: 0,
    mayorElected: true,
    sheriff: 0,
    deputy: 1,
    election: true,
    hasLostPatience: true,
  };
  return table;
}

/** A long answer is sent as several messages, cut at line ends. */
const longestLineOf = (text) => Math.max(...text.split('\n').map((line) => line.length));

describe('with forty of the longest names', () => {
  test.each([false, true])(
    'the most crowded board fits a message, and so does each line of Players, with Drones: %s',
    (drone) => {
      const table = crowded((seat) => ({ drone, place: seat % 2 ? 'free' : 'prison' }));
      expect(table.board().length).toBeLessThan(MAX_BOARD_LENGTH);
      expect(longestLineOf(table.underPlayers())).toBeLessThan(PAGE_LENGTH);
    },
  );

  test.each(ROLES.map(({ id }) => id))('the fullest card of a %s fits', (role) => {
    const identity = role === 'drone' ? { drone: true } : { dealt: role };
    const table = crowded((seat) => ({ place: 'prison', ...(seat === 0 && identity) }));
    expect(table.card(LONG_NAMES[0]).length).toBeLessThan(MAX_CARD_LENGTH);
  });

  test.each([
    ['psychic', { noted: [] }],
    ['noble', { known: [] }],
  ])('More names all whom a %s knows of, and leaves room for the notes', (role, without) => {
    const table = crowded((seat) => ({
      place: 'prison',
      ...(seat === 0 && { dealt: role, ...without }),
    }));
    const more = table.underMore(LONG_NAMES[0]);
    expect(LONG_NAMES.slice(1).filter((name) => !more.includes(name))).toEqual([]);
    expect(more.length).toBeLessThan(3000);
  });

  test.each([2, 4, 7, 14])('the fullest card in a pack of %i fits, with room to spare', (size) => {
    const table = crowded((seat) => ({
      place: seat === 0 ? 'prison' : 'free',
      dealt: seat < size ? 'werewolf' : 'citizen',
    }));
    const cards = table.state.cards.map(({ picks }, seat) => ({
      picks: { ...picks, attack: 39 - seat },
      escape: false,
    }));
    table.state = { ...table.state, cards };
    const more = table.underMore(LONG_NAMES[0]);
    expect(more.match(/is attacking/g)).toHaveLength(size - 1);
    for (const text of [table.card(LONG_NAMES[0]), more])
      expect(text.length).toBeLessThan(MAX_CARD_LENGTH - 150);
  });

  test('a whole game keeps every name under Players and every line within a message', () => {
    const table = dealt(LONG_NAMES, { injuries: 'lasting' });
    const texts = [];
    while (table.outcome === null) {
      texts.push(practiseTurn(table).announced());
      const players = table.underPlayers();
      expect(longestLineOf(players)).toBeLessThan(PAGE_LENGTH);
      expect(LONG_NAMES.filter((name) => !players.includes(name))).toEqual([]);
    }
    const lines = [...texts, ...table.recap()].flatMap((text) => text.split('\n'));
    expect(Math.max(...lines.map((line) => line.length))).toBeLessThan(2000);
  });

  test('a report in which everyone is quiet keeps its lines within a message', () => {
    const lines = dealt(LONG_NAMES).dawns(3).announced().split('\n');
    expect(Math.max(...lines.map((line) => line.length))).toBeLessThan(2000);
  });
});

test('the rules open with the overview and cover every role and office', () => {
  const titles = game.wording.rules().map(({ title }) => title);
  expect(titles[0]).toBe('Overview');
  expect(titles).toEqual(
    expect.arrayContaining([...ROLES.map(({ name }) => name()), 'Mayor', 'Sheriff']),
  );
  for (const { text } of game.wording.rules()) expect(text.length).toBeLessThan(3500);
});

describe('the recap', () => {
  const CAST = {
    w1: 'werewolf',
    w2: 'werewolf',
    nob: 'noble',
    may: 'citizen mayor',
    ...BYSTANDERS,
  };
  const kill = (name) => [`w1 attack ${name}`, `w2 attack ${name}`];

  test('tells the cast and then each turn as it really happened', () => {
    const [cast, first, second] = village(CAST)
      .dawn('nob infect may', ...kill('may'))
      .dawn()
      .recap();
    expect(cast).toContain('may: Drone (was Citizen), first Mayor');
    expect(first.split('\n')).toEqual([
      '### Turn 1',
      '- nob tried to infect may.',
      '- may was infected.',
      '- w1 and w2 attacked may.',
      '- **may was killed by Werewolves.**',
      '- **may rose as a Drone.**',
    ]);
    expect(second).toContain('Nobody stirred');
  });

  test('of a game ended early shows the picks that never resolved', () => {
    expect(village(CAST).recap()).toHaveLength(1);
    expect(village(CAST).pick('w1 attack c1').recap()[1]).toMatch(
      /never saw its dawn\n- w1 picked c1 for Attack/,
    );
  });

  test('ranks the dead by right guesses and then by fewest wrong, with ties sharing a place', () => {
    const table = village(CAST);
    for (const name of ['c1', 'c2', 'c3', 'c4']) table.dawn(...kill(name));
    table.dawn('c1 guess w1', 'c2 guess w1', 'c3 guess w2', 'c4 guess lurker');
    table.dawn('c1 guess nob', 'c4 guess w1');
    expect(table.recap().at(-1).split('\n').slice(1)).toEqual([
      '**1.** c4: 2 right of 2 guesses',
      '**2.** c2: 1 right of 1 guess',
      '**2.** c3: 1 right of 1 guess',
      '**4.** c1: 1 right of 2 guesses',
    ]);
  });

  test('is the only place that says whether a guess was right', () => {
    const afterGuess = (guess) =>
      village(CAST)
        .dawn(...kill('c1'))
        .dawn(`c1 guess ${guess}`);
    const [right, wrong] = [afterGuess('w1'), afterGuess('c2')];
    expect([right.state, right.news]).toEqual([wrong.state, wrong.news]);
    expect([right.told('c1'), wrong.told('c1')]).toEqual([
      ['You guessed w1.'],
      ['You guessed c2.'],
    ]);
  });
});
