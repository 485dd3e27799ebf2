import { describe, expect, test } from 'vitest';
import { DAY, SECOND } from '../../../src/engine/time/time.ts';
import { amongPracticePlayers, passTurn, village, writeOnCard } from '../../support/casts.ts';

/** Gus has abused Ben, the Psychic, who has read Dee. */
async function ended(command) {
  const game = await village();
  const [, ben, , , , , gus] = game.players;
  await writeOnCard(gus, 'Whisper', 'You are useless', 'Ben');
  await ben.pick('Read', 'Dee', await ben.command('/card'));
  const oldInbox = await ben.behind('Messages');
  await passTurn(game.host, []);
  await game.mod.confirmed(command);
  return { ...game, ben, gus, oldInbox };
}

describe.each(['/host end', '/reset'])('for seven days after %s', (command) => {
  test('a player reads their messages and their record, and writes nothing', async () => {
    const { room, ben, players, oldInbox } = await ended(command);
    await room.pass(6 * DAY);
    const card = await ben.command('/card');
    const inbox = await ben.press('Messages', card);
    expect(inbox.text).toContain('You are useless');
    expect(inbox.buttons).not.toContain('Whisper');
    expect((await ben.press('My record', card)).text).toContain('as it counted: Read: Dee');
    expect((await ben.press('Whisper', oldInbox)).kind).not.toBe('form');
    expect((await players[0].press('Messages', card)).text).not.toContain('useless');

    await room.pass(DAY);
    expect((await ben.press('Messages', card)).text).toContain('deleted seven days after');
  });

  test('a moderator who did not play reads them too, and the table is told', async () => {
    const { room, mod, players } = await ended(command);
    expect((await mod.confirmed('/reveal', { player: 'Gus' })).text).toContain('You are useless');
    expect(room.said()).toContain('has looked at the secrets of the last game');
    players[0].moderator = true;
    expect((await players[0].command('/reveal', { player: 'Gus' })).text).toContain('are a player');

    await room.pass(7 * DAY);
    expect((await mod.command('/reveal', { player: 'Gus' })).text).toContain('no game');
  });
});

test('they can be reached once the channel has its next game', async () => {
  const { host, mod, ben, players } = await ended('/host end');
  await host.press('Play again');
  await mod.confirmed('/reset');
  expect((await mod.confirmed('/reveal', { player: 'Gus' })).text).toContain('You are useless');

  await host.press('Play again');
  for (const player of players) await player.press('Join');
  await host.press('Start');
  const card = await ben.press('My card', await ben.press('Recap'));
  expect((await ben.press('Messages', card)).text).toContain('You are useless');
  const [now, then] = await mod.suggestions('/reveal', 'gus');
  expect([now.name, then.name]).toEqual(['Gus', 'Gus (last game)']);
  expect((await mod.confirmed('/reveal', { player: now.value })).text).not.toContain('useless');
  expect((await mod.confirmed('/reveal', { player: then.value })).text).toContain('useless');
});

test("`/reveal player:` has a practice player's picks", async () => {
  const settings = { schedule: 'manual' };
  const { room, mod } = await amongPracticePlayers('village', ['Ana'], { settings });
  await room.pass(5 * SECOND);
  await mod.confirmed('/host end-turn');
  for (const { name } of room.table().details.players.slice(1, 5)) {
    const { text } = await mod.confirmed('/reveal', { player: name });
    expect(text).toMatch(/\*\*Turn 1\*\*, as it counted: (?!nothing handed in)/);
  }
});
