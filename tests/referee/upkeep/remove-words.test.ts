import { describe, expect, test } from 'vitest';
import { DAY, SECOND } from '../../../src/engine/time/time.ts';
import { playOn } from '../../fixtures/play-on.ts';
import {
  afterHours,
  allOfRecap,
  passTurn,
  refused,
  village,
  writeOnCard,
} from '../../support/casts.ts';
import { Room } from '../../support/room.ts';
import { everythingStored } from '../../support/stored.ts';
import { gather, numbered, startGame } from '../../support/tables.ts';

const NOTE = 'A moderator has removed some words';

async function withDiaries(options) {
  const game = await village({ settings: { schedule: 'manual', title: 'Rude title' }, ...options });
  await writeOnCard(game.players[6], 'Diary', 'Number 12, Elm Road');
  await writeOnCard(game.players[1], 'Diary', 'A quiet night');
  await passTurn(game.host, []);
  return game;
}

async function remove(mod, whose, on) {
  const menu = await mod.press('Remove words', on);
  return mod.press('Confirm', await mod.pick('Remove the words of', whose, menu));
}

const fromRecap = async (mod, whose) => remove(mod, whose, await mod.press('Recap'));

describe('`Remove words` on a recap', () => {
  test("takes out one player's diary and name for good, and says so", async () => {
    const { room, mod, players } = await withDiaries();
    await mod.confirmed('/host end');
    const before = await allOfRecap(players[1]);
    expect(before).toMatch(/Gus.*Elm Road/s);
    expect(before).not.toContain(NOTE);

    await fromRecap(mod, 'Gus');
    const after = await allOfRecap(players[1]);
    expect(after).not.toMatch(/Gus|Elm Road/);
    for (const kept of [NOTE, 'Player in seat 7', 'A quiet night', 'Rude title'])
      expect(after).toContain(kept);
    expect(everythingStored(room)).not.toContain('Elm Road');
    await room.pass(7 * DAY);
    expect(everythingStored(room)).not.toContain('Gus');
  });

  test('takes out the title, also from /history and the next season', async () => {
    const { mod, host, room } = await withDiaries();
    await mod.confirmed('/host end');
    await fromRecap(mod, 'The title');
    expect(await allOfRecap(host)).not.toContain('Rude');
    expect((await host.command('/history')).text).not.toContain('Rude');
    await host.press('Play again');
    expect(room.board().text).not.toContain('Rude');
  });

  test("takes out a Leader's trigger, and nobody else's", async () => {
    const { room, mod } = await afterHours({ trigger: 'Something vile' });
    await mod.confirmed('/host end');
    await fromRecap(mod, 'Eve');
    expect(await allOfRecap(mod)).toContain('Something vile');
    await fromRecap(mod, 'Dee');
    const after = await allOfRecap(mod);
    expect(after).toContain('The trigger has been removed');
    expect(after).not.toContain('vile');
    await room.pass(7 * DAY);
    expect(everythingStored(room)).not.toContain('vile');
  });

  test('reaches every player of the largest Village', async () => {
    const { mod } = await startGame('village', numbered(40), { settings: { schedule: 'manual' } });
    await mod.confirmed('/host end');
    await fromRecap(mod, 'P40');
    expect(await allOfRecap(mod)).not.toContain('P40');
  });

  test('is for moderators alone, also at the moment of `Confirm`', async () => {
    const { room, mod, host } = await withDiaries();
    await mod.confirmed('/host end');
    expect((await host.press('Recap')).buttons).not.toContain('Remove words');
    const recap = await mod.press('Recap');
    expect(await refused(room, () => host.press('Remove words', recap))).toContain('moderator');
    const question = await mod.pick('Remove', 'Gus', await mod.press('Remove words', recap));
    mod.moderator = false;
    expect((await mod.press('Confirm', question)).text).toContain('moderator');
    expect(await allOfRecap(host)).toContain('Elm Road');
  });
});

describe('`Remove words` under `/reveal player:`', () => {
  test('renames the player at once, and takes what they write later too', async () => {
    const { room, mod, players } = await withDiaries();
    await remove(mod, 'Gus', await mod.confirmed('/reveal', { player: 'Gus' }));
    expect(room.said()).toContain("has removed a player's name and words");
    expect((await players[0].command('/status')).text).not.toContain('Gus');
    expect(everythingStored(room)).not.toContain('Elm Road');

    await writeOnCard(players[6], 'Diary', 'Elm Road, I said');
    await mod.confirmed('/host end');
    expect(await allOfRecap(mod)).not.toMatch(/Gus|Elm Road/);
  });

  test('is there in a game without private messages, and tells no role', async () => {
    const { room, mod } = await afterHours({ trigger: 'Something vile' });
    await remove(mod, 'Dee', await mod.command('/reveal', { player: 'Dee' }));
    expect(room.table().details.hosting.sawSecrets).toEqual([]);
    await mod.confirmed('/host end');
    expect(await allOfRecap(mod)).not.toContain('vile');
  });

  test('is not for a moderator who plays', async () => {
    const { room, mod, players } = await withDiaries();
    const look = await mod.confirmed('/reveal', { player: 'Gus' });
    players[1].moderator = true;
    expect(await refused(room, () => players[1].press('Remove words', look))).toContain(
      'only once it is over',
    );
  });
});

test('a reset game publishes no diary, and keeps none', async () => {
  const { room, mod } = await withDiaries();
  await mod.confirmed('/reset');
  await room.pass(7 * DAY);
  expect(await allOfRecap(mod, await mod.command('/history'))).not.toMatch(/Elm Road|quiet night/);
  expect(everythingStored(room)).not.toContain('Elm Road');
});

describe('/me forget', () => {
  test('takes a trigger with it', async () => {
    const { mod, players } = await afterHours({ trigger: 'Something vile' });
    await mod.confirmed('/host end');
    await players[3].confirmed('/me forget');
    expect(await allOfRecap(mod)).not.toMatch(/vile|Dee/);
  });

  test('during a match leaves its story whole, to the last round', async () => {
    const eventsOf = async (isForgotten) => {
      const { room, mod, players } = await afterHours({ trigger: 'Something vile' });
      if (isForgotten) await players[3].confirmed('/me forget');
      await playOn(room, 30 * SECOND);
      const { files } = await mod.press('Export JSON', await mod.press('Recap'));
      return JSON.parse(files[0].data).events;
    };
    const [usual, forgotten] = [await eventsOf(false), await eventsOf(true)];
    const outline = (events) => events.map(({ turn, event }) => `${turn} ${event}`);
    expect(outline(forgotten)).toEqual(outline(usual));
    expect(JSON.stringify(usual)).toContain('vile');
    expect(JSON.stringify(forgotten)).not.toContain('vile');
  });

  test('in a lobby that then closes leaves nothing of them', async () => {
    const room = new Room();
    const [ana, ben] = room.people('Ana', 'Ben');
    await gather(ana, 'village', [ana, ben], { schedule: 'manual' });
    await ben.confirmed('/me forget');
    await room.pass(22 * DAY);
    expect(everythingStored(room)).not.toContain(ben.id);
  });

  test('hands their offer of a seat to the next in line', async () => {
    const { room, players } = await village();
    const [yan, zed] = room.people('Yan', 'Zed');
    for (const waiter of [yan, zed]) await waiter.press('Wait for a seat');
    await players[0].confirmed('/leave');
    await yan.confirmed('/me forget');
    expect(zed.dms.at(-1).buttons).toContain('Take a seat');
  });

  test.each([
    ['ends', (mod) => mod.confirmed('/host end')],
    ['is reset', (mod) => mod.confirmed('/reset')],
  ])('in an open game is done by itself once that %s', async (_, end) => {
    const { room, mod, players } = await withDiaries();
    const gus = players[6];
    await gus.confirmed('/me forget');
    await writeOnCard(gus, 'Diary', 'Elm Road again');
    await end(mod);
    await room.pass(8 * DAY);
    expect(everythingStored(room)).not.toMatch(new RegExp(`${gus.id}|Gus|Elm Road`));
  });

  test('in a reset game is done by itself once that can no longer come back', async () => {
    const { room, mod, players } = await withDiaries();
    await mod.confirmed('/reset');
    await players[6].confirmed('/me forget');
    await room.pass(8 * DAY);
    expect(everythingStored(room)).not.toMatch(new RegExp(`${players[6].id}|Gus`));
  });
});

test('an emptied diary entry is withdrawn', async () => {
  const { mod, players } = await village();
  await writeOnCard(players[0], 'Diary', 'Said in haste');
  const form = await players[0].press('Diary', await players[0].behind('Messages'));
  expect(form.body.components.at(-1).component.required).toBe(false);
  expect((await writeOnCard(players[0], 'Diary', '')).text).toContain(
    'I have deleted your diary entry',
  );
  await mod.confirmed('/host end');
  expect(await allOfRecap(mod)).not.toContain('haste');
});
