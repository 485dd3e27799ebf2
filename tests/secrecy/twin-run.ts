import { expect, test } from 'vitest';
import { TwinTable } from './twin-table.ts';

/*
 * A twin is two worlds that differ in a secret, and one story played in both:
 *
 *   kit      the game, its names and verbs, and how a world becomes an opening
 *   worlds   the two worlds
 *   play     the story, given the table and its world
 *   knows    who may tell the worlds apart, according to the rulebook
 *   mayRing  whose phones may rightly ring in one world only. No other lock screen may differ
 *   options  for `/play`, and `practice`, the number of practice players
 *   languages  what the players choose with `/me language`, by seat
 */

export async function playWorlds(twin, leak) {
  const tables = [];
  for (const world of twin.worlds) {
    const table = new TwinTable(twin.kit, world, leak);
    await table.start(twin);
    await twin.play(table, world);
    tables.push(table);
  }
  return tables;
}

/** By observer who can tell the worlds apart: the first thing that differs for them. */
export async function differences(twin, leak) {
  const [one, other] = (await playWorlds(twin, leak)).map((table) => table.transcripts(twin));
  const found = {};
  for (const [observer, seen] of Object.entries(one)) {
    const twinSeen = other[observer];
    const longer = seen.length > twinSeen.length ? seen : twinSeen;
    const index = longer.findIndex((_, at) => seen[at] !== twinSeen[at]);
    if (index >= 0) found[observer] = [seen[index], twinSeen[index]];
  }
  return found;
}

/** The observers who can tell the worlds apart and should not. */
export function leaked(twin, found) {
  return Object.keys(found).filter((observer) => !twin.knows.includes(observer));
}

export function testTwins(twins) {
  test.each(Object.entries(twins))('%s', async (_secret, twin) => {
    const found = await differences(twin);
    const leaks = leaked(twin, found);
    expect(found[leaks[0]]?.[0], `It reaches ${leaks}`).toBe(found[leaks[0]]?.[1]);
    // Unless those who are entitled see a difference, the worlds may simply be the same.
    expect(twin.knows).not.toEqual([]);
    expect(Object.keys(found).toSorted()).toEqual(twin.knows.toSorted());
  });
}
