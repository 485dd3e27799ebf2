import { describe, expect, test } from 'vitest';
import { Room } from '../../../support/room.ts';
import { shownAs, startVillage } from './village-on-disk.ts';

async function open(options) {
  const room = new Room();
  const answer = await room.person('Host').command('/play village', options);
  return { answer, lobby: room.board() };
}

function startInJanuary(settings) {
  return startVillage({ at: '2027-01-11T00:00Z', settings: { schedule: 'daily', ...settings } });
}

test("dawn follows Vancouver's clocks, which no longer go back in winter", async () => {
  const { room } = await startInJanuary({ timezone: 'Vancouver', time: '6pm' });
  expect(room.board().text).toContain(shownAs('2027-01-12T01:00Z'));
});

test.each([
  ['EST', 'America/New_York'],
  ['India', 'Asia/Kolkata'],
])('typing %s suggests %s first', async (typed, zone) => {
  const [first] = await new Room()
    .person('Host')
    .suggestions('/play village', typed, {}, 'timezone');
  expect(first.value).toBe(zone);
});

describe('a zone sent without picking a suggestion', () => {
  test.each([
    ['Manchester', 'Europe/London', '18:00'],
    ['Hyderabad', 'Asia/Kolkata', '12:30'],
    ['London, UK', 'Europe/London', '18:00'],
    ['GMT', 'UTC', '18:00'],
    ['UTC+2', 'UTC+2', '16:00'],
    ['GMT+5:30', 'UTC+5:30', '12:30'],
    ['utc -3', 'UTC-3', '21:00'],
  ])('%s is shown as %s, with dawn at %s UTC after a restart', async (timezone, shown, dawn) => {
    const { answer, lobby } = await open({ timezone });
    expect(answer.text).toContain('The lobby is open');
    expect(lobby.text).toContain(`\`${shown}\` time`);

    const { room } = await startInJanuary({ timezone });
    await room.restart();
    expect(room.board().text).toContain(shownAs(`2027-01-11T${dawn}Z`));
  });

  test.each([
    ['Birmingham', 'Europe/London', 'America/Chicago'],
    ['USA', 'America/New_York', 'America/Los_Angeles'],
    ['IST', 'Asia/Kolkata', 'Europe/Dublin'],
    ['Etc/GMT+2', 'UTC+2', 'UTC-2'],
  ])('%s is refused, naming %s and %s', async (timezone, one, other) => {
    const { answer, lobby } = await open({ timezone });
    expect(answer.text).toContain(one);
    expect(answer.text).toContain(other);
    expect(lobby).toBeUndefined();
  });
});

describe('the time', () => {
  test('7:30 is refused with both readings, each of which is taken', async () => {
    const { answer, lobby } = await open({ time: '7:30', timezone: 'London' });
    expect(lobby).toBeUndefined();
    for (const [time, shown] of [
      ['7:30am', '07:30'],
      ['7:30pm', '19:30'],
    ]) {
      expect(answer.text).toContain(`\`${time}\``);
      expect((await open({ time, timezone: 'London' })).lobby.text).toContain(`at ${shown},`);
    }
  });

  test.each([
    ['07:30', '07:30'],
    ['12:00 noon', '12:00'],
  ])('%s is clear', async (time, shown) => {
    const { answer, lobby } = await open({ time, timezone: 'London' });
    expect(answer.text).toContain('The lobby is open');
    expect(lobby.text).toContain(`at ${shown},`);
  });

  test('may bring its zone along', async () => {
    const { answer, lobby } = await open({ time: '18:00 EST' });
    expect(answer.text).toContain('The lobby is open');
    expect(lobby.text).toContain('at 18:00, `America/New_York` time');
  });

  test('is refused if its zone disagrees with `timezone`', async () => {
    const { answer, lobby } = await open({ time: '18:00 EST', timezone: 'Paris' });
    expect(answer.text).toMatch(/America\/New_York.*Europe\/Paris/);
    expect(lobby).toBeUndefined();
  });
});
