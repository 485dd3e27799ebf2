import { describe, expect, test, vi } from 'vitest';
import { SECOND } from '../../../src/engine/time/time.ts';
import { paint } from '../../../src/pictures/paint.ts';
import { chapterMenus } from '../../../src/referee/records/chapter-menus.ts';
import { missionVote, playToTheEnd, sitOut, village, writeOnCard } from '../../support/casts.ts';
import { numbered, startGame } from '../../support/tables.ts';
import { expectToStayPut, pagesFrom } from './paging.ts';

const labelsOf = ({ options }) => options.map(({ label }) => label);

/** Picks from whichever menu has the option. */
function jump(reader, label, page) {
  const menu = page.menus.find((one) => labelsOf(one).includes(label));
  return reader.pick(menu.placeholder, label, page);
}

/** All that stands before the first chapter. */
async function overview(reader) {
  const pages = await pagesFrom(reader, await reader.press('Recap'), 'Next');
  return pages
    .filter(({ menus }) => menus[0].placeholder.startsWith('Overview'))
    .map(({ text }) => text.replace(/\n-# Page \d+ of \d+$/, ''))
    .join('\n\n');
}

async function endedVillage(seats, turns, painter?) {
  const settings = { schedule: 'manual' };
  const table = await startGame('village', numbered(seats), { settings, painter });
  const [first] = table.players;
  for (let turn = 0; turn < turns; turn++) {
    await sitOut(first);
    await table.mod.confirmed('/host end-turn');
    await table.room.pass(10 * SECOND);
  }
  await table.mod.confirmed('/reveal', { to: 'table' });
  return table;
}

test('a Village recap opens with its turning points and honours, and then the roles', async () => {
  const { players, host, mod } = await village();
  const [, , , dee, eve, , , hal] = players;
  for (const wolf of [dee, eve]) await wolf.pick('Attack', 'Hal', await wolf.press('My card'));
  await host.confirmed('/host end-turn');
  await hal.pick('Guess', 'Dee', await hal.press('My card'));
  await host.confirmed('/host end-turn');
  await mod.confirmed('/reveal', { to: 'table' });
  expect(await overview(mod)).toMatch(
    /^## The Village: No winner\n\n### Turning points\n.*first death:\*\* Hal.*\n\n### Honours\n.*Best ghost:\*\* Hal.*\n\n### The roles\n\*\*Psychic:\*\* Ben\n/,
  );
});

test.each([
  [{ injuries: 'lasting' }, 'The dose that saved a life'],
  [{ rules: 'standard' }, 'The dose that saved a life'],
  [{ rules: 'standard', injuries: 'heal' }, 'A timely dose'],
  [{ rules: 'original' }, 'A timely dose'],
])('with %j, a dose for the injured against one attacker is "%s"', async (rules, honour) => {
  const { players, host, mod } = await village({ settings: { schedule: 'manual', ...rules } });
  const [, , cy, dee, eve] = players;
  const pick = async (player, label) => player.pick(label, 'Hal', await player.command('/card'));
  // Hal dies in the end, and to two attackers, so nothing in the story shows whether injuries last.
  for (const turn of [[dee], [dee, cy], [dee, eve]]) {
    for (const player of turn) await pick(player, player === cy ? 'First dose' : 'Attack');
    await host.confirmed('/host end-turn');
  }
  await mod.confirmed('/reveal', { to: 'table' });
  expect(await overview(mod)).toContain(`**${honour}:** Cy treated Hal on turn 2`);
});

test('a large table’s opening is short, and names everybody', async () => {
  const { mod } = await endedVillage(40, 0);
  const text = await overview(mod);
  expect(text.split('\n').length).toBeLessThan(15);
  for (const name of numbered(40)) expect(text).toMatch(new RegExp(`\\b${name}\\b`));
});

describe('the menu', () => {
  test('jumps to a mission, and says where the reader is', async () => {
    const { players } = await missionVote();
    await playToTheEnd(players);
    const page = await jump(players[0], 'Mission 2', await players[0].press('Recap'));
    expect(page.text).toMatch(/^### Mission 2/);
    expect(page.menus.map(({ placeholder }) => placeholder)).toEqual(['Mission 2 · jump to…']);
  });

  test('jumps to a round', async () => {
    const { mod } = await startGame('after-hours', numbered(4));
    await mod.confirmed('/reveal', { to: 'table' });
    expect((await jump(mod, 'Round 1', await mod.press('Recap'))).text).toMatch(/^### Round 1/);
  });

  test('jumps to a turn of a long Village by way of its part, and back', async () => {
    const { mod } = await endedVillage(9, 60);
    const part = await jump(mod, 'Turn 41 – Turn 60', await mod.press('Recap'));
    expect(part.text).toMatch(/^### Turn 41\n/);
    const turn = await jump(mod, 'Turn 57', part);
    expect(turn.text).toMatch(/^### Turn 57\n/);
    expect((await jump(mod, 'Overview – Turn 19', turn)).text).toMatch(/^## The Village/);
  });

  test.each([
    [2, 1],
    [25, 1],
    [26, 1],
    [50, 1],
    [51, 2],
    [303, 2],
    [1300, 3],
  ])('reaches each of %i chapters in %i picks, from 25 options at most', (count, picks) => {
    const chapters = numbered(count).map((title, index) => ({ title, page: 3 * index }));
    const last = chapters.at(-1).page;
    let reached = new Set([last + 1]);
    for (let pick = 0; pick < picks; pick++) {
      const menus = [...reached].flatMap((page) => chapterMenus('game', chapters, page));
      expect(Math.max(...menus.map(({ options }) => options.length))).toBeLessThanOrEqual(25);
      reached = new Set(menus.flatMap(({ options }) => options.map(({ value }) => Number(value))));
    }
    expect([...reached].sort((a, b) => a - b)).toEqual(chapters.map(({ page }) => page));
  });

  test('leaves a button the page that it names, or else the last', async () => {
    const { mod } = await endedVillage(9, 3);
    const recap = await mod.press('Recap');
    const [gameId] = recap.controls[0].custom_id.split(':');
    const press = async (rest) =>
      (await mod.handOver(mod.pressing(recap, `${gameId}:0:chapter:${rest}`), recap))[0].text;
    expect(await press('2:next')).toMatch(/^### Turn 1\n.*Page 3 of/s);
    expect(await press('99:last')).toMatch(/^### Turn 3\n/);
  });
});

test('the paging buttons keep their places, and are disabled where they lead nowhere', async () => {
  const { mod } = await endedVillage(9, 3);
  const labels = ['Previous', 'Next', 'Last'];
  const pages = await pagesFrom(mod, await mod.press('Recap'), 'Next');
  expectToStayPut(labels, pages);
  const enabled = ({ buttons }) => buttons.filter((label) => labels.includes(label));
  expect([pages[0], pages[1], pages.at(-1)].map(enabled)).toEqual([
    ['Next', 'Last'],
    labels,
    ['Previous'],
  ]);
});

test('a turn that is too long for a message has parts, which are read in order both ways', async () => {
  const { players, mod } = await startGame('village', numbered(18), {
    settings: { schedule: 'manual' },
  });
  const entries = players.map(({ name }) => `Written by ${name}. ${'word '.repeat(90)}`.trim());
  for (const [seat, player] of players.entries()) await writeOnCard(player, 'Diary', entries[seat]);
  await mod.confirmed('/host end-turn');
  await sitOut(players[0]);
  await mod.confirmed('/host end-turn');
  await mod.confirmed('/reveal', { to: 'table' });

  const forwards = (await pagesFrom(mod, await mod.press('Recap'), 'Next')).map(({ text }) => text);
  const parts = forwards.flatMap((text) => /, (part \d of \d)$/.exec(text)?.[1] ?? []);
  expect(parts).toEqual([1, 2, 3].map((part) => `part ${part} of 3`));
  for (const entry of entries) expect(forwards.join()).toContain(entry);
  const last = await mod.press('Last', await mod.press('Recap'));
  const backwards = (await pagesFrom(mod, last, 'Previous')).map(({ text }) => text);
  expect(backwards.reverse()).toEqual(forwards);
});

test('turning a page does not read the whole game again', async () => {
  const { room, mod } = await endedVillage(9, 3);
  const recap = await mod.press('Recap');
  const facts = vi.spyOn(room.store.records, 'facts');
  expect((await mod.press('Last', recap)).text).toMatch(/^### Turn 3/);
  expect(facts).not.toHaveBeenCalled();
  await mod.press('Export CSV', recap);
  expect(facts).toHaveBeenCalled();
});

describe('a timeline that takes several pictures', () => {
  test('leaves the channel one and the recap none, and comes in full on request', async () => {
    const painter = { paint: vi.fn(paint) };
    const { room, mod } = await endedVillage(40, 1, painter);
    const recap = await mod.press('Recap');
    expect([room.channel().at(-1).files.length, recap.followUps.length]).toEqual([1, 0]);

    painter.paint.mockClear();
    await mod.press('Timeline', recap);
    const { text, followUps } = await mod.press('Timeline', recap);
    expect(painter.paint).toHaveBeenCalledTimes(1);
    expect(text).toBe('I am drawing the timeline, in 3 pictures.');
    const galleries = followUps[0].body.components[0].components.filter(({ items }) => items);
    expect(
      galleries.map(({ items }) => items.map((item) => item.description.slice(0, 22))),
    ).toEqual([1, 2, 3].map((number) => [`Turn 1, picture ${number} of 3`]));
    expect(followUps[0].files).toHaveLength(3);
  });

  test('says so when it cannot be drawn', async () => {
    const painter = { paint: () => Promise.reject(new Error('Out of paint')) };
    const { mod } = await endedVillage(40, 0, painter);
    const { followUps } = await mod.press('Timeline', await mod.press('Recap'));
    expect(followUps[0].text).toContain('could not draw');
  });
});

test('`Timeline` is one picture for a small Village, and is not offered in a game without pictures', async () => {
  const { mod } = await endedVillage(9, 1);
  const { text, followUps } = await mod.press('Timeline', await mod.press('Recap'));
  expect([text, followUps[0].files.length]).toEqual(['I am drawing the timeline.', 1]);

  const { players } = await missionVote();
  await playToTheEnd(players);
  expect((await players[0].press('Recap')).buttons).not.toContain('Timeline');
});
