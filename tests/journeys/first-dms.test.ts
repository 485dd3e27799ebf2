import { describe, expect, test } from 'vitest';
import { startJourney, until } from '../support/journey.ts';
import { newTable, rushLobby } from '../support/journey-games.ts';

const OPENING = { method: 'POST', path: /^\/users\/@me\/channels$/ };

const withDms = (people) => people.filter(({ dms }) => dms.history.length > 0);
const openings = ({ requests }) => requests.filter(({ path }) => OPENING.path.test(path));

/** Resolves once all five have their role by DM. */
async function dealMissionVote({ players, host }) {
  await host.press('Start', await rushLobby(host, 'mission-vote', players));
  for (const { dms } of players) await dms.waitFor(`<#${host.place.id}>`);
  for (const { dms } of players) await dms.waitFor('You are a');
}

async function rush(journey) {
  const { players, host } = newTable(journey, 'Villager', 40);
  await rushLobby(host, 'village', players, { schedule: 'manual' });
  return players;
}

describe('beside a rush of 40 for a lobby', () => {
  test('live tables get their roles first, and first DMs stop short of a quarantine', async () => {
    const journey = await startJourney({ unkind: true });
    const { discord } = journey;
    const crowd = await rush(journey);
    const live = newTable(journey, 'Agent', 5);
    await dealMissionVote(live);
    expect(withDms(crowd).length).toBeLessThanOrEqual(12);
    for (const { dms, notifications } of withDms(crowd)) {
      expect(dms.history.map(({ text }) => text)).toEqual([
        expect.stringContaining('You have joined'),
      ]);
      expect(notifications).toEqual([]);
    }

    const others = ['Guest', 'Caller'].map((name) => newTable(journey, name, 12));
    await Promise.all(
      others.map(async ({ players, host }) =>
        host.press('Start', await rushLobby(host, 'after-hours', players)),
      ),
    );
    const everybody = [crowd, live.players, ...others.map(({ players }) => players)].flat();
    await until(
      () => withDms(everybody).length >= 24,
      () => `Only ${withDms(everybody).length} people have had a DM.`,
    );
    // These presses take as long as several more first DMs would.
    for (const player of others[1].players) await player.command('/card');
    expect(discord.quarantine.isOn).toBe(false);
    expect(withDms(everybody).length).toBeLessThan(everybody.length);
    expect(discord.limiter.refusedInAll).toBe(0);
  });

  test('"opening DMs too fast" rests the rush, and a live table still gets its roles', async () => {
    const journey = await startJourney({ unkind: true });
    const { discord } = journey;
    discord.faults.inject({ ...OPENING, fail: 'openingDmsTooFast' });
    const crowd = await rush(journey);
    await journey.bot.waitForLog(/fewer first DMs/);
    await dealMissionVote(newTable(journey, 'Agent', 5));
    expect(openings(discord).map(({ code }) => code)).toEqual([40003, ...Array(5).fill(undefined)]);
    expect(withDms(crowd)).toEqual([]);
  });
});

test('the first DM follows Join, and a quarantine stops first DMs and tells the operator once', async () => {
  const journey = await startJourney({ unkind: true });
  const { discord, bot } = journey;
  const { place, players, host } = newTable(journey, 'Agent', 5);
  const lobby = await rushLobby(host, 'mission-vote', []);
  expect(openings(discord)).toEqual([]);
  await host.press('Join', lobby);
  await host.dms.waitFor('You have joined');

  discord.quarantine.isOn = true;
  await players[1].press('Join', lobby);
  await bot.waitForLog(/quarantined this bot/);
  for (const player of players.slice(2)) await player.press('Join', lobby);
  await host.press('Start', lobby);
  const card = await players[4].press('My card', await place.waitFor(': pick a team'));
  expect(card.text).toMatch(/You are a.*does not let me DM you/s);

  expect(openings(discord)).toHaveLength(2);
  expect(discord.requests.filter(({ code }) => code === 20026)).toHaveLength(1);
  expect(bot.logs.filter(({ level }) => level >= 50).map(({ msg }) => msg)).toEqual([
    expect.stringContaining('Appeal at'),
  ]);
});
