import { expect, test } from 'vitest';
import { Random } from '../../../../src/engine/random.ts';
import { deal } from '../../../../src/games/village/set-up/deal.ts';
import { dealt, numbered } from '../cast.ts';

const NO_EXTRAS = { bodyguard: 0, jester: 0, medium: 0, trickster: 0, watcher: 0 };

test.each([
  [9, 11, 3],
  [12, 14, 4],
  [15, 18, 5],
  [19, 22, 6],
  [23, 28, 7],
  [29, 32, 8],
  [33, 36, 9],
  [37, 40, 10],
])('%i to %i players have %i Werewolves and the rest of the cast', (fewest, most, werewolf) => {
  for (let seats = fewest; seats <= most; seats++) {
    const extra = seats >= 12 ? 1 : 0;
    expect(dealt(numbered(seats)).view().census).toEqual({
      werewolf,
      doctor: 1,
      psychic: 1,
      noble: extra,
      priest: extra,
      hunter: extra,
      'escape-artist': extra,
      ...NO_EXTRAS,
      citizen: seats - werewolf - 2 - 4 * extra,
    });
  }
});

test('two different Citizens hold the offices', () => {
  const table = dealt(numbered(12));
  const holders = table.names.filter((name) => table.marks(name).length > 0);
  expect(holders.map((name) => `${table.role(name)} ${table.marks(name)}`).sort()).toEqual([
    'Citizen Mayor',
    'Citizen Sheriff',
  ]);
});

test('everyone gets a card, and the channel learns nothing of the deal', () => {
  const [one, other] = ['one', 'other'].map((seed) => dealt(numbered(25), {}, seed));
  expect(one.last.cards).toHaveLength(25);
  expect(one.notes).toEqual([]);
  expect(one.facts).not.toEqual(other.facts);
  expect(JSON.stringify([one.news, one.view()])).toBe(JSON.stringify([other.news, other.view()]));
});

test('over ten thousand deals every seat gets every part equally often, within chance', () => {
  const deals = 10_000;
  const shares = { werewolf: 4, 'citizen mayor': 1, 'citizen sheriff': 1, citizen: 2 };
  const counts = numbered(14).map(() => new Map());
  for (let index = 0; index < deals; index++) {
    deal(
      { rules: 'original', werewolves: null },
      14,
      new Random(`deal ${index}`, 'set-up'),
    ).forEach((dealtPart, seat) => {
      const part = `${dealtPart.role}${dealtPart.mayor ? ' mayor' : ''}${dealtPart.sheriff ? ' sheriff' : ''}`;
      counts[seat].set(part, (counts[seat].get(part) ?? 0) + 1);
    });
  }
  for (const ofSeat of counts) {
    expect(ofSeat.size).toBe(10);
    for (const [part, count] of ofSeat) {
      const chance = (shares[part] ?? 1) / 14;
      const deviation = Math.sqrt(deals * chance * (1 - chance));
      expect(Math.abs(count - deals * chance)).toBeLessThan(4 * deviation);
    }
  }
});
