import { setTimeout as pause } from 'node:timers/promises';
import Database from 'better-sqlite3';
import { expect, vi } from 'vitest';
import type { Hand } from './phone-games.ts';
import { type PhoneTable, startPhoneTable } from './phone-table.ts';

/** What is held back, so that the other arrives first. */
const HELD_BACK = { answer: /^\/channels\//, board: /^\/interactions\// };
/** Between the two gaps, so that a quick second tap meets one change and a slow one meets both. */
const HELD_FOR = 400;

/** At the lobby, a second tap may seat somebody, which they can see and undo. */
const HARMLESS = ['join', 'add-practice', 'drop-practice', 'wait'];

export const WAYS = (['answer', 'board'] as const).flatMap((first) =>
  [200, 600].map((gap) => ({ first, gap })),
);

/** Plays a game in which every press of the first player is a double tap, and expects no second tap to count. */
export async function expectHarmlessDoubleTaps(
  seats: number,
  { first, gap }: (typeof WAYS)[number],
  play: (table: PhoneTable, hand: Hand) => Promise<void>,
) {
  const table = await startPhoneTable(seats);
  const { journey, page } = table;
  const uses = vi.spyOn(journey.discord, 'use');
  const secondTaps = new Map<string, string>();

  async function press(label: string) {
    await table.show(table.players[0]);
    const button = table.button(label);
    await button.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await button.boundingBox();
    const tap = () => page.mouse.click(x + width / 2, y + height / 2);

    uses.mockClear();
    const fault = journey.discord.faults.inject({
      fail: 'hang',
      path: HELD_BACK[first],
      times: 99,
    });
    await tap();
    await Promise.all([pause(HELD_FOR).then(fault.clear), pause(gap).then(tap)]);
    await pause(HELD_FOR);
    // A second tap on a menu or a picture only opens it.
    await page.keyboard.press('Escape');
    await table.settle();

    const [one, two] = uses.mock.calls.map(([, , customId]) => customId);
    expect(one, `${label} was not pressed`).toBeDefined();
    // `My card` can count as a move, but only says that the card is open.
    if (two !== undefined && two !== one && !two.endsWith(':card'))
      secondTaps.set(uses.mock.results[1].value.id, `${label}, and then ${two}`);
  }

  await play(table, { press, look: async (person, kind) => kind !== 'card' && table.tidy(person) });

  const database = new Database(journey.databasePath, { readonly: true });
  const rows = database.prepare('SELECT interaction_id AS id, entry FROM journal').all();
  database.close();
  const counted = rows
    .filter(({ id, entry }) => secondTaps.has(id) && !HARMLESS.includes(JSON.parse(entry).action))
    .map(({ id }) => secondTaps.get(id));
  expect(counted, counted.join('\n')).toEqual([]);
}
