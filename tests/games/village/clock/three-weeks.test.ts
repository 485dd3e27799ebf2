import { expect, test } from 'vitest';
import { HOUR, MINUTE } from '../../../../src/engine/time/time.ts';
import {
  announcements,
  dawns,
  EXTRA_TIME,
  makePick,
  runUntil,
  shownAs,
  startVillage,
  stayDownUntil,
  utc,
} from './village-on-disk.ts';

/**
 * 18:00 in New York, whose clocks go forward on Sunday 14 March 2027. The second column is the
 * fifth of the players who stay away in that turn.
 */
const TURNS = [
  ['2027-03-02T23:00Z', 0], // Tuesday: Monday's dawn would leave less than half a day.
  ['2027-03-03T23:00Z', 1],
  ['2027-03-04T23:00Z', 1],
  ['2027-03-05T23:00Z', 1], // Friday: the third miss in a row.
  ['2027-03-08T23:00Z', 2],
  ['2027-03-09T23:00Z', 3],
  ['2027-03-10T23:00Z', 4],
  ['2027-03-11T23:00Z', 0],
  ['2027-03-12T23:00Z', 2],
  ['2027-03-15T22:00Z', 3], // Monday, in summer time.
  ['2027-03-16T22:00Z', 3],
  ['2027-03-18T22:00Z', 3], // Thursday: the outage took Wednesday, and excuses this third miss.
  ['2027-03-19T22:00Z', 4],
  ['2027-03-22T22:00Z', 0],
  ['2027-03-23T22:00Z', 1],
];
const QUIET_TURN = 4;
const OUTAGE = { turn: 12, from: '2027-03-17T02:00Z', until: '2027-03-18T02:00Z' };

const inNewYork = new Intl.DateTimeFormat('en-GB', {
  timeZone: 'America/New_York',
  weekday: 'short',
  hour: '2-digit',
  minute: '2-digit',
});

const names = (players) => players.map(({ name }) => name);

function remindedAt(players, time) {
  const isReminder = ({ text, at }) => text.startsWith('⏰') && at === time;
  return players.filter(({ dms }) => dms.some(isReminder));
}

test('25 players keep their weekday dawns through a change of the clocks and an outage', async () => {
  const { room, players } = await startVillage({
    size: 25,
    at: '2027-03-01T14:00Z',
    settings: { time: '6pm', timezone: 'America/New_York' },
  });
  const livingAbsentees = [];

  for (const [index, [dawn, absentFifth]] of TURNS.entries()) {
    const turn = index + 1;
    await room.pass(HOUR);
    const absentees = [];
    for (const [seat, player] of players.entries()) {
      const card = await player.command('/card');
      if (seat % 5 !== absentFifth) await makePick(player, card, seat + turn);
      else if (!card.text.includes('You are dead')) absentees.push(player);
    }
    livingAbsentees.push(absentees);

    if (turn === OUTAGE.turn) {
      await runUntil(room, OUTAGE.from);
      await stayDownUntil(room, OUTAGE.until);
    } else {
      await room.restart({ after: MINUTE });
    }
    expect(room.board().text).toContain(`**Turn ${turn}.**`);
    expect(room.board().text).toContain(`Dawn is ${shownAs(dawn)}`);
    await runUntil(room, dawn);
    expect(names(remindedAt(players, Date.parse(dawn) - 2 * HOUR))).toEqual(names(absentees));
  }

  expect(dawns(room)).toEqual(TURNS.map(([dawn], index) => [index + 1, dawn]));
  for (const [, time] of dawns(room)) {
    expect(inNewYork.format(Date.parse(time))).toMatch(/^(Mon|Tue|Wed|Thu|Fri),? 18:00$/);
  }

  const apologies = announcements(room, EXTRA_TIME);
  expect(apologies.map(({ at }) => utc(at))).toEqual([OUTAGE.until]);
  expect(apologies[0].text).toContain(shownAs(TURNS[OUTAGE.turn - 1][0]));

  const listedAsQuiet = announcements(room, 'Dawn of turn').map(
    ({ text }) => /We have not heard from.*/.exec(text)?.[0].match(/P\d\d/g) ?? [],
  );
  expect(livingAbsentees[OUTAGE.turn - 1]).not.toEqual([]);
  expect(listedAsQuiet[QUIET_TURN - 1]).not.toEqual([]);
  expect(names(livingAbsentees[QUIET_TURN - 1])).toEqual(
    expect.arrayContaining(listedAsQuiet[QUIET_TURN - 1]),
  );
  expect(listedAsQuiet.toSpliced(QUIET_TURN - 1, 1).flat()).toEqual([]);

  const reminders = players.flatMap(({ dms }) => dms.filter(({ text }) => text.startsWith('⏰')));
  expect(reminders).toHaveLength(livingAbsentees.flat().length);
  const publicReminders = announcements(room, 'If you have not made your picks yet');
  expect(publicReminders).toHaveLength(TURNS.length);
  for (const { text, pinged } of publicReminders) {
    expect(text).not.toMatch(/P\d\d/);
    expect(pinged).toEqual([]);
  }
});
