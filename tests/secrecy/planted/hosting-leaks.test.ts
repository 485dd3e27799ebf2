import { expect, test } from 'vitest';
import { ofMotions } from '../motion-twins.ts';
import { ofNudges } from '../nudge-twins.ts';
import { differences, leaked } from '../twin-run.ts';
import { lockScreenOf } from '../twin-table.ts';
import { ofTheSeason } from '../village-season-twins.ts';

const whoKilled = Object.values(ofTheSeason)[0];

/** Each piece of news also says who has attacked, in this part of its announcement. */
const withAttackersIn = (part) => (game) => ({
  ...game,
  apply(state, input, moment) {
    const change = game.apply(state, input, moment);
    const attackers = state.cards.map((card) => card?.picks.attack ?? '-').join();
    return { ...change, news: change.news?.map((news) => ({ ...news, attackers })) };
  },
  wording: {
    ...game.wording,
    news(news, info) {
      const said = game.wording.news(news, info);
      return said[part] ? { ...said, [part]: `${news.attackers} ${said[part]}` } : said;
    },
  },
});

const LEAKS = {
  'a board that is posted again for each answer to a motion': {
    twin: ofMotions['how many agreed to a motion that failed'],
    reaches: 'Ana',
    room({ store: { journal, boards }, courier }) {
      const write = journal.write.bind(journal);
      journal.write = (row) => {
        write(row);
        if (!row.entry.includes('answer-motion')) return;
        boards.request(row.gameId, 'repost');
        courier.wake(row.gameId);
      };
    },
  },
  "a record that has every seat's picks": {
    twin: Object.values(ofMotions).at(-1),
    reaches: 'Ana',
    room({ store: { journal } }) {
      const recordOf = journal.recordOf.bind(journal);
      journal.recordOf = (of, ...page) => recordOf({ ...of, seat: 9 }, ...page);
    },
  },
  'a story that tells more than the report': {
    twin: whoKilled,
    reaches: 'Visitor',
    game: withAttackersIn('story'),
  },
  'a dawn DM that tells more than the report': {
    twin: whoKilled,
    reaches: lockScreenOf('Max'),
    game: withAttackersIn('digest'),
  },
  'a nudge to the one slip that is missing': {
    twin: ofNudges['whose slip is missing'],
    reaches: lockScreenOf('Dee'),
    game: (game) => ({
      ...game,
      view: (state, viewer) => ({ ...game.view(state, viewer), slips: state.phase.slips }),
      standing: (view) => {
        const { holdingUp, openSeats } = game.standing(view);
        return { openSeats, holdingUp: holdingUp.filter((seat) => !view.slips?.[seat]) };
      },
    }),
  },
};

test.each(Object.entries(LEAKS))('twin runs catch %s', async (_how, leak) => {
  expect(leaked(leak.twin, await differences(leak.twin, leak))).toContain(leak.reaches);
});
