import { describe, expect, test } from 'vitest';
import { village } from '../cast.ts';

const CAST = {
  ana: 'psychic',
  may: 'citizen mayor',
  she: 'citizen sheriff',
  doc: 'doctor',
  nob: 'noble',
  w1: 'werewolf',
  w2: 'werewolf',
};

const allBut = (...absent) =>
  Object.keys(CAST)
    .filter((name) => !absent.includes(name))
    .map((name) => `${name} sit-out`);

describe('going quiet', () => {
  test.each(['ana', 'w1', 'may'])(
    '%s is listed after three missed turns, and not before',
    (name) => {
      const table = village(CAST).dawns(2, ...allBut(name));
      expect(table.view()).toEqual(
        village(CAST)
          .dawns(2, ...allBut())
          .view(),
      );
      table.dawn(...allBut(name));
      expect(table.quiet).toEqual([name]);
      expect(table.announced()).toContain(`We have not heard from ${name} for three turns`);
      expect(table.underPlayers()).toContain(`**Gone quiet:** ${name}\n`);
    },
  );

  test('a card clears the mark, but only at dawn', () => {
    const table = village(CAST).dawns(3, ...allBut('ana'));
    expect(table.pick('ana read nobody').quiet).toEqual(['ana']);
    expect(table.dawn().dawns(2, ...allBut('ana')).quiet).toEqual([]);
  });

  test('the dead are never quiet', () => {
    const table = village(CAST)
      .dawn('w1 attack ana', 'w2 attack ana')
      .dawns(3, ...allBut('ana'));
    expect(table.quiet).toEqual([]);
  });
});

describe('/away', () => {
  const away = (turns) => ({ name: 'away', seat: 0, turns });

  test('shows under Players, and its turns are not missed', () => {
    const table = village(CAST)
      .dawn(...allBut('ana'))
      .away('ana', 2);
    expect(table.underPlayers()).toContain('**Away:** ana (2 turns)');
    expect(table.dawns(3, ...allBut('ana')).quiet).toEqual([]);
    expect(table.dawn(...allBut('ana')).quiet).toEqual(['ana']);
  });

  test('is limited to ten turns a game', () => {
    const table = village(CAST);
    expect(table.objection(away(11))).toContain('away for 10 more turns');
    table.away('ana', 10).dawns(10, ...allBut('ana'));
    expect(table.objection(away(1))).toContain('already been away for 10 turns');
  });

  test('coming back returns the unused turns', () => {
    const table = village(CAST)
      .away('ana', 8)
      .dawns(2, ...allBut('ana'))
      .away('ana', 0);
    expect(table.underPlayers()).not.toContain('Away');
    expect(table.objection(away(8))).toBeNull();
    expect(table.objection(away(9))).toContain('away for 8 more turns');
  });

  test('does not show whether the player handed in anyway', () => {
    const [handedIn, absent] = [allBut(), allBut('ana')].map((picks) =>
      village(CAST)
        .away('ana', 3)
        .dawn(...picks)
        .view(),
    );
    expect(handedIn).toEqual(absent);
  });

  test('is refused to the dead, and coming back to those who never went', () => {
    const table = village(CAST);
    expect(table.objection(away(0))).toContain('not marked as away');
    expect(table.dawn('w1 attack ana', 'w2 attack ana').objection(away(1))).toContain('dead');
  });
});

describe('an open seat', () => {
  test('loses its picks and stays in play', () => {
    const table = village(CAST).pick('w1 attack ana').leave('w1');
    expect(table.openSeats).toEqual(['w1']);
    expect(table.board()).toContain('A seat is open');
    expect(table.underPlayers()).toContain('**Open seats:** w1');
    expect(table.dawn('she arrest w1').marks('w1')).toEqual(['in prison']);
    expect(table.marks('ana')).toEqual([]);
  });

  test('gives a substitute the card, its knowledge and a clean count', () => {
    const table = village(CAST)
      .dawn('ana read w1')
      .dawns(3, ...allBut('ana'))
      .leave('ana');
    table.input({ type: 'take-seat', seat: 0 });
    expect([table.last.cards, table.openSeats]).toEqual([[0], []]);
    expect(table.card('ana')).toContain('**Werewolves you know of:** w1');
    expect(table.dawns(2, ...allBut('ana')).quiet).toEqual([]);
  });

  test('is not on offer once dead', () => {
    expect(village(CAST).leave('ana').dawn('w1 attack ana', 'w2 attack ana').openSeats).toEqual([]);
  });
});

describe('retiring', () => {
  const retiring = (name) =>
    village(CAST)
      .leave(name)
      .dawns(2, ...allBut(name))
      .retire(name);

  test('needs a seat that has been open for a whole turn', () => {
    const table = village(CAST);
    const order = { name: 'retire', seat: 0 };
    expect(table.objection(order)).toContain('not open');
    expect(table.leave('ana').dawn().objection(order)).toContain('whole turn');
    expect(table.dawn().retire('ana').objection(order)).toContain('already');
  });

  test('takes the seat off offer at once, and out of play at dawn', () => {
    const table = retiring('ana');
    expect([table.openSeats, table.marks('ana')]).toEqual([[], []]);
    table.dawn('may suspect ana', 'she arrest ana');
    expect(table.announced().match(/.*\bana\b.*/g)).toEqual(['🚪 **ana** has moved away.']);
    expect(table.choices('ana')).toEqual([]);
    expect(table.menu('w1', 'attack')).not.toContain('ana');
  });

  test.each([[[]], [['w1 attack ana', 'w2 attack ana']]])(
    'a carrier does not rise after %j',
    (picks) => {
      const table = retiring('ana').dawn('nob infect ana', ...picks);
      const mark = picks.length > 0 ? 'dead' : 'retired';
      expect([table.role('ana'), table.marks('ana')]).toEqual(['Psychic', [mark]]);
    },
  );

  test('a Mayor leaves an election behind', () => {
    expect(retiring('may').dawn('ana sit-out').labels('ana')).toContain('Elect');
  });

  test('a Sheriff passes on the badge', () => {
    const table = village(CAST).dawn('she deputy ana').leave('she').dawns(2, 'ana sit-out');
    expect(table.retire('she').dawn().marks('ana')).toEqual(['Sheriff']);
  });

  test('the last Werewolf ends the game', () => {
    const table = village({ w1: 'werewolf', a: 'citizen', b: 'citizen' }).leave('w1').dawns(2);
    expect(table.retire('w1').dawn().headline).toBe('Citizens win');
  });
});

describe('an empty village', () => {
  test('pauses itself after three turns, and gets three more on resuming', () => {
    const table = village(CAST).dawns(2);
    expect(table.paused).toBe(false);
    expect(table.dawn().last.pause).toBe('anyone');
    expect(table.announced()).toContain('any player can press **Resume**');
    expect(table.input({ type: 'resume' }).dawns(2).paused).toBe(false);
    expect(table.dawn().paused).toBe(true);
    expect(table.outcome).toBeNull();
  });

  test('is kept awake by one living player', () => {
    expect(village(CAST).dawns(2).dawn('ana sit-out').dawns(2).paused).toBe(false);
  });

  test('is not kept awake by the dead', () => {
    const table = village(CAST).dawn('w1 attack ana', 'w2 attack ana').dawns(3, 'ana guess w1');
    expect(table.paused).toBe(true);
  });
});
