import { describe, expect, test } from 'vitest';
import { MINUTE } from '../../../src/engine/time/time.ts';
import { MAX_OPEN_GAMES } from '../../../src/referee/lobby/quotas.ts';
import { Room } from '../../support/room.ts';
import { numbered, startGame } from '../../support/tables.ts';

test('a server is held to its most open games, whichever way one would open', async () => {
  const { room, mod, players } = await startGame('mission-vote', numbered(5));
  await mod.confirmed('/reveal', { to: 'table' });
  const [restorer, latecomer] = [mod.in('601'), mod.in('602')];
  await restorer.command('/play after-hours');
  await restorer.confirmed('/reset');
  for (let opened = 0; opened < MAX_OPEN_GAMES; opened++) {
    const host = mod.in(String(1000 + opened));
    await host.handOver(host.invocation('/play mission-vote'));
  }
  expect(room.store.games.countOpen(mod.guildId)).toBe(MAX_OPEN_GAMES);

  const full = `This server has ${MAX_OPEN_GAMES} open games`;
  expect((await latecomer.command('/play mission-vote')).text).toContain(full);
  expect((await players[0].press('Play again')).text).toContain(full);
  expect((await restorer.press('Restore')).text).toContain(full);
  expect(room.store.games.countOpen(mod.guildId)).toBe(MAX_OPEN_GAMES);

  const neighbour = Object.assign(mod.in('603'), { guildId: '501' });
  expect((await neighbour.command('/play mission-vote')).text).toContain('lobby is open');
  await mod.in('1000').confirmed('/reset');
  expect((await latecomer.command('/play mission-vote')).text).toContain('lobby is open');
});

describe('in a channel that is taken, each person is told what they can do', () => {
  /** The commands and buttons that the refusal of `/play` names. */
  const waysFor = async (person) =>
    (await person.command('/play after-hours')).text.match(
      /\/host end|\/status|\/reset|Join|My card|another channel/g,
    );

  test('about a running game', async () => {
    const { room, host, mod, players } = await startGame('mission-vote', numbered(5));
    expect(await waysFor(host)).toEqual(['/host end']);
    expect(await waysFor(players[1])).toEqual(['My card', '/status']);
    expect(await waysFor(mod)).toEqual(['another channel', '/reset']);
    expect(await waysFor(room.person('Zed'))).toEqual(['another channel']);
  });

  test('about a lobby', async () => {
    const { room, mod } = await startGame('mission-vote', numbered(5));
    await mod.confirmed('/reset');
    const [ana, ben, zed] = room.people('Ana', 'Ben', 'Zed');
    await ana.command('/play mission-vote');
    await ben.press('Join');
    expect(await waysFor(ana)).toEqual(['/host end']);
    expect(await waysFor(ben)).toEqual(['/status']);
    expect(await waysFor(mod)).toEqual(['Join', '/reset']);
    expect(await waysFor(zed)).toEqual(['Join']);
  });

  test('after pressing an old `Play again`', async () => {
    const { host, mod, players } = await startGame('mission-vote', numbered(5));
    await mod.confirmed('/reveal', { to: 'table' });
    await host.press('Play again');
    await host.press('Start');
    expect((await players[1].press('Play again')).text).toContain('You are already playing');
  });
});

describe('the limit on presses', () => {
  const LIMIT = 5;

  async function atTheLimit() {
    const room = new Room({ pressesPerMinute: LIMIT });
    const [ana, ben] = room.people('Ana', 'Ben');
    await ana.command('/play mission-vote');
    for (let presses = 1; presses < LIMIT; presses++) {
      expect((await ana.command('/status')).text).toContain('**Players: 0**');
    }
    return { room, ana, ben };
  }

  test('refuses the next press privately, and it does not count', async () => {
    const { room, ana } = await atTheLimit();
    const refusal = await ana.press('Join');
    expect(refusal).toMatchObject({ onlyFor: ana.id });
    expect(refusal.text).toContain(`only ${LIMIT} presses a minute`);
    expect(room.board().text).toContain('**Players: 0**');
  });

  test('follows a person into other channels, and holds up nobody else', async () => {
    const { ana, ben } = await atTheLimit();
    expect((await ana.in('601').command('/rules')).text).toContain('did not count');
    expect((await ben.press('Join')).text).toContain('You are in');
  });

  test('is lifted after a minute, however often they pressed meanwhile', async () => {
    const { room, ana } = await atTheLimit();
    for (let presses = 0; presses < 4 * LIMIT; presses++) await ana.press('Join');
    await room.pass(MINUTE);
    expect((await ana.press('Join')).text).toContain('You are in');
  });

  test('leaves out autocomplete, which Discord asks for at every key', async () => {
    const { ana } = await atTheLimit();
    expect(await ana.suggestions('/rules', 'werew')).not.toEqual([]);
  });
});
