import { describe, expect, test } from 'vitest';
import { Random } from '../../src/engine/random.ts';
import { splitDayAndTime } from '../../src/engine/time/days/day-and-time.ts';
import { dayName, dayReadings, isoDate } from '../../src/engine/time/days/days.ts';
import { timeReadings, twentyFourHourTime } from '../../src/engine/time/days/time-of-day.ts';
import { DAY } from '../../src/engine/time/time.ts';
import { ALL_LANGUAGES } from '../../src/engine/words/languages.ts';
import { inLanguage, say } from '../../src/engine/words/say.ts';
import { writeCast } from '../../src/games/village/set-up/cast-wish.ts';
import { readCast } from '../../src/games/village/set-up/read-cast.ts';
import { randomCast } from '../support/random-cast.ts';
import { Room } from '../support/room.ts';

/** Monday 4 January 2027. */
const TODAY = Date.UTC(2027, 0, 4) / DAY;
const DAYS = Array.from({ length: 15 }, (_, ahead) => TODAY + ahead);

function readings(typed) {
  const { day, time } = splitDayAndTime(typed);
  const times = time === undefined ? [] : timeReadings(time).map(twentyFourHourTime);
  return [...dayReadings(day, TODAY, DAYS).map((one) => isoDate(one).slice(5)), ...times].join(' ');
}

test.each([
  ['Freitag', '01-08'],
  ['am Freitag um 19 Uhr', '01-08 19:00'],
  ['morgen früh um 8', '01-05 08:00'],
  ['heute Abend 7 Uhr', '01-04 19:00'],
  ['übermorgen', '01-06'],
  ['in 3 Tagen', '01-07'],
  ['Sa, 16. Januar', '01-16'],
  ['nächsten Freitag', '01-08 01-15'],
  ['Freitag um 8', '01-08 08:00 20:00'],
  ['sexta às 19h', '01-08 19:00'],
  ['sexta-feira 19h30', '01-08 19:30'],
  ['amanha as 7 da noite', '01-05 19:00'],
  ['12 de janeiro', '01-12'],
  ['el viernes a las 7 de la tarde', '01-08 19:00'],
  ['mañana a las 9 de la mañana', '01-05 09:00'],
  ['miercoles', '01-06'],
  ['pasado mañana', '01-06'],
  ['vendredi à 19h', '01-08 19:00'],
  ['aujourd’hui 21h15', '01-04 21:15'],
  ['dans 3 jours', '01-07'],
  ['le 12 janvier', '01-12'],
  ['金曜日', '01-08'],
  ['金曜の１９時', '01-08 19:00'],
  ['明日の午後7時半', '01-05 19:30'],
  ['1月12日 19時30分', '01-12 19:30'],
  ['3日後', '01-07'],
  ['1週間後', '01-11'],
  ['dia 8 de janeiro', '01-08'],
  ['in drei Tagen', '01-07'],
  ['viernes a las siete de la tarde', '01-08 19:00'],
  ['esta mañana a las 11:30', '01-04 11:30 23:30'],
  ['Friday 7 am', '01-08 07:00'],
])('%s is read, whatever language the typist has', (typed, expected) => {
  for (const language of ALL_LANGUAGES)
    expect(inLanguage(language, () => readings(typed))).toBe(expected);
});

test('a place keeps the words that are also a month', () => {
  expect(splitDayAndTime('sexta 19h Rio de Janeiro').time).toBe('7pm Rio de Janeiro');
});

test.each([
  '2 Ärzte, kein Zombiefürst, Narr',
  'zwei Aerzte und ein Narr, ohne Zombies',
  '2 médicos, sin zombis, bufón',
  '2 medecins, pas de zombie, bouffon',
  '2 médicos, sem zumbi, bobo',
  '医者2人、ゾンビなし、てるてる',
  '2 Ärzte, no zombie noble, jester',
  'ゾンビなし てるてるあり 医者2人',
])('the cast %s is read', (typed) => {
  expect(readCast(typed)).toEqual({
    value: { preset: null, counts: { doctor: 2, noble: 0, jester: 1 } },
  });
});

describe.each(ALL_LANGUAGES)('in %s', (language) => {
  test('every day that is suggested reads back', () =>
    inLanguage(language, () => {
      for (const day of DAYS)
        expect(readings(dayName(day)), dayName(day)).toBe(isoDate(day).slice(5));
    }));

  test('every cast that is written reads back', () => {
    const random = new Random(language, 'casts');
    for (let tries = 0; tries < 60; tries++) {
      const { value: wish } = readCast(randomCast(random, 25));
      if (wish)
        inLanguage(language, () =>
          expect(readCast(writeCast(wish)), writeCast(wish)).toEqual({ value: wish }),
        );
    }
  });

  test('the examples in its messages are understood', () =>
    inLanguage(language, () => {
      const exampleIn = (id, values) => say(id, values).match(/`([^`]+)`[^`]*$/)[1];
      expect(readCast(exampleIn('village-cast-example')).value.counts).toEqual({
        doctor: 2,
        noble: 0,
        jester: 1,
      });
      expect(readCast(exampleIn('village-cast-has-drone')).value.counts).toEqual({ noble: 0 });
      expect(readings(exampleIn('starts-unreadable', { typed: '', first: '', last: '' }))).toBe(
        '01-08 19:00',
      );
      expect(timeReadings(exampleIn('village-time-unreadable', { typed: '' }))).toEqual([
        { hour: 18, minute: 0 },
      ]);
    }));

  test.each([
    'lobisomem',
    'Werwölfe',
    'loup garou',
    'hombre lobo',
    '人狼',
    'wolf',
    'The Village: Werewolf',
  ])("/rules %s opens the Werewolf's page", async (topic) => {
    const reader = Object.assign(new Room().person('Ana'), { discordLanguage: language });
    const { text } = await reader.command('/rules', { topic });
    expect(text).toContain(inLanguage(language, () => say('village-werewolf-rules')));
  });
});
