import { describe, expect, test } from 'vitest';
import { MAX_BOARD_LENGTH, MAX_CARD_LENGTH } from '../../../src/engine/contract/wording.ts';
import { phoneLines } from '../../../src/engine/text/phone.ts';
import { MAX_NAME_LENGTH } from '../../../src/engine/text/text.ts';
import { afterHours } from '../../../src/games/after-hours/index.ts';
import { afterHoursTable, IN_PHASE, TRIGGER } from './cast.ts';

const { wording } = afterHours;
const recap = (table) => table.recap();
const ending = (table) => wording.ending(table.view(), table.info);

function castOf(players, nameLength) {
  const names = [...'ABCDEFGHIJKL'.slice(0, players)].map((name) => name.padEnd(nameLength, 'x'));
  const roles = ['detective', 'leader'];
  return Object.fromEntries(names.map((name, seat) => [name, roles[seat] ?? 'follower']));
}

describe('the cards of all roles', () => {
  /** Without the first paragraph, which holds the secrets. */
  const shared = (card) => card.split('\n\n').slice(1);
  const cardsOf = (table) => table.names.map((name) => table.card(name));

  test.each(['roles', 'trigger', 'ballot'])(
    'differ only in their secrets in the %s phase',
    (phase) => {
      const [first, ...others] = cardsOf(IN_PHASE[phase]());
      for (const card of others) expect(shared(card)).toEqual(shared(first));
    },
  );

  test.each(Object.keys(IN_PHASE))('have lines of like length in the %s phase', (phase) => {
    const [first, ...others] = cardsOf(IN_PHASE[phase]()).map((card) => card.split('\n'));
    for (const card of others) {
      expect(card).toHaveLength(first.length);
      for (const [index, line] of card.entries()) {
        expect(Math.abs(line.length - first[index].length), line).toBeLessThanOrEqual(5);
      }
    }
  });

  test('take as many lines on a phone, whether the trigger is short or has 80 characters', () => {
    const triggers = ['Wink', 'Hum a tune '.repeat(8).slice(0, 80)];
    for (const stage of ['toBriefing', 'toPlay']) {
      const cards = triggers.flatMap((trigger) => cardsOf(afterHoursTable()[stage](trigger)));
      expect(cards.map(phoneLines), stage).toEqual(cards.map(() => phoneLines(cards[0])));
    }
  });
});

test('everybody is pinged for a card, the clock, a call and the end of the time, and for nothing else', () => {
  const table = afterHoursTable().toPlay().checkIn().reachDeadline();
  const pings = table.news.map((news) => wording.news(news, table.info)).filter(({ ping }) => ping);
  expect(pings.map(({ text }) => text)).toEqual([
    expect.stringContaining('begins. Everyone, press **My card**'),
    expect.stringContaining('press **My card** again'),
    expect.stringContaining('Start chatting'),
    expect.stringContaining('answer on the board'),
    expect.stringContaining('**Time is up.** Stop making gestures'),
  ]);
  for (const { ping } of pings) expect(ping).toEqual([0, 1, 2, 3]);
});

test('the board, the cards and the ending fit a message through the longest match', () => {
  const table = afterHoursTable(castOf(12, MAX_NAME_LENGTH));
  const stages = [
    () => table.toBriefing('*'.repeat(80)),
    () => table.openAll().reachDeadline(),
    () => table.move(table.names[0], 'call-check-in'),
    () => table.reachDeadline().reachDeadline(),
    () => table.outcome ?? table.nextRound(),
  ];
  while (!table.outcome) {
    for (const stage of stages) {
      stage();
      expect(table.board().length).toBeLessThan(MAX_BOARD_LENGTH);
      for (const name of table.names) expect(table.card(name).length).toBeLessThan(MAX_CARD_LENGTH);
    }
  }
  expect(table.outcome.turns).toBe(12);
  expect(ending(table).length).toBeLessThan(MAX_CARD_LENGTH);
});

test('a trigger shows as typed wherever it appears', () => {
  const text = '@everyone [a](https://b.example) <t:0>';
  const table = afterHoursTable().toPlay(text).reachDeadline();
  const places = [
    table.card('Ben'),
    table.card('Cy'),
    table.announced(),
    afterHoursTable().move('Ana', 'trigger', text).card('Ana'),
    wording.fact(afterHours.secrets(table.state).facts[0], table.info),
    recap(table)[0],
  ];
  for (const place of places) {
    expect(place).toContain(String.raw`\@everyone \[a\](https\:\/\/b.example) \<t\:0\>`);
  }
});

describe('the recap', () => {
  test('tells each round on a page', () => {
    const table = afterHoursTable().toPlay().checkIn().checkIn({ Ana: 'Dee' });
    table.vote({ Ben: 'Cy' }).reachDeadline().reachDeadline().runOut(3);
    expect(recap(table)).toHaveLength(4);
    expect(recap(table)[0].split('\n')).toEqual([
      '### Round 1',
      'Detective: Ana',
      'Leader: Ben',
      `Trigger: ${TRIGGER}`,
      'Ana called a check-in. The Detective made a **wrong guess** at the Leader.',
      'Ana called a vote. Cy got the most votes.',
      '**Group wins. The clock ran out.**',
      '',
      '-# Also 1 check-in with no guess.',
    ]);
  });

  test('tells only the last deal of a round', () => {
    const [page] = recap(IN_PHASE.play().redeal().leave('Eve'));
    expect(page).toContain('Eve left the match.\n\nIt was dealt again 2 times.');
    expect(page).not.toContain(TRIGGER);
  });

  test.each(['roles', 'trigger', 'briefing', 'lead-in', 'play', 'ballot'])(
    'and the ending cover a match stopped in the %s phase',
    (phase) => {
      const table = IN_PHASE[phase]();
      expect(recap(table)).toEqual([expect.stringContaining('ended before this round did')]);
      expect(ending(table)).toBe('No round was finished.');
    },
  );
});

test('the rules open with an overview, cover every role and fit a message', () => {
  const titles = wording.rules().map(({ title }) => title);
  expect(titles[0]).toBe('Overview');
  expect(titles).toEqual(expect.arrayContaining(['Detective', 'Leader', 'Follower']));
  for (const { text } of wording.rules()) expect(text.length).toBeLessThan(3500);
});
