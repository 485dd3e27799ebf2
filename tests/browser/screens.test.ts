import { expect, test } from 'vitest';
import {
  type Hand,
  playAfterHours,
  playLargestMissionVote,
  playMissionVote,
  playVillage,
} from './phone-games.ts';
import { type PhoneTable, startPhoneTable } from './phone-table.ts';

const TALLEST = { card: 400, board: 600, result: 600 };
const MOST_MENUS = 4;

/** Runs in the page, on the newest message. */
function measure(article, wanted: string[]) {
  const screen = document.getElementById('scroller').getBoundingClientRect();
  const isInView = (element) => {
    const { top, bottom } = element.getBoundingClientRect();
    return top >= screen.top && bottom <= screen.bottom;
  };
  const height = (selector) =>
    [...article.querySelectorAll(selector)].reduce((sum, one) => sum + one.offsetHeight, 0);
  /** Whether the chat's last match of this text is in view. */
  const isShown = (source: string) => {
    const walker = document.createTreeWalker(
      document.getElementById('messages'),
      NodeFilter.SHOW_TEXT,
    );
    const letters = [];
    while (walker.nextNode()) {
      const node = walker.currentNode;
      letters.push(
        ...node.textContent.split('').map((letter, offset) => ({ letter, node, offset })),
      );
    }
    const text = letters.map(({ letter }) => letter).join('');
    const match = [...text.matchAll(new RegExp(source, 'g'))].at(-1);
    if (!match) return false;
    const [first, last] = [letters[match.index], letters[match.index + match[0].length - 1]];
    const range = new Range();
    range.setStart(first.node, first.offset);
    range.setEnd(last.node, last.offset + 1);
    return isInView(range);
  };
  return {
    text: article.textContent,
    textHeight: height('.markdown'),
    wholeHeight: height('.body') - height('.gallery'),
    menus: article.querySelectorAll('.menu').length,
    buttons: [...article.querySelectorAll('.row > .button')].map((one) => one.textContent),
    unseen: [
      ...wanted.filter((source) => !isShown(source)),
      ...[...article.querySelectorAll('.row > *')]
        .filter((one) => !isInView(one))
        .map((one) => one.textContent),
    ],
  };
}

/** Notes every screen that does not fit, so that one run shows them all. */
function measuringHand(table: PhoneTable, misfits: string[]): Hand {
  const [me] = table.players;
  return {
    async press(label) {
      await table.settle();
      await me.press(label, table.channel);
    },
    async look(person, kind, ...wanted) {
      if (kind !== 'card') table.tidy(person);
      await table.show(person);
      const newest = table.log.getByRole('article').last();
      const seen = await newest.evaluate(
        measure,
        wanted.map(({ source }) => source),
      );
      if (process.env.SCREENSHOTS && (person === me || seen.textHeight > 300)) {
        const name = `${table.players.length}-${Date.now()}-${kind}.png`;
        await table.page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}` });
      }
      const height = kind === 'card' ? seen.textHeight : seen.wholeHeight;
      const isVillageCard = seen.buttons.includes('More');
      const faults = [
        height > TALLEST[kind] && `is ${height} px tall`,
        seen.menus <= MOST_MENUS && seen.unseen.length > 0 && `hides ${seen.unseen.join(', ')}`,
        isVillageCard && seen.buttons.length > 3 && 'has more than three buttons',
      ].filter(Boolean);
      if (faults.length > 0) misfits.push(`This ${kind} ${faults.join(' and ')}:\n${seen.text}`);
    },
  };
}

test.for([
  ['Mission Vote', 5, playMissionVote],
  ['Mission Vote', 10, playLargestMissionVote],
  ['After Hours', 4, (table, hand) => playAfterHours(table, hand, 4)],
  ['After Hours', 12, (table, hand) => playAfterHours(table, hand, 2)],
  ['The Village', 9, playVillage],
  ['The Village', 40, playVillage],
  [
    'The Village with every role',
    19,
    (table, hand) => playVillage(table, hand, { options: { cast: 'everything', ballots: 'open' } }),
  ],
] as const)(
  'every screen of %s for %i fits a phone',
  { timeout: 400_000 },
  async ([, seats, play]) => {
    const table = await startPhoneTable(seats);
    const misfits = [];
    await play(table, measuringHand(table, misfits));
    expect(misfits, misfits.slice(0, 3).join('\n\n')).toEqual([]);
  },
);
