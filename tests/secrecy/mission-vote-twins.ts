import { expect } from 'vitest';
import { MINUTE, SECOND } from '../../src/engine/time/time.ts';
import { begin } from '../../src/games/mission-vote/index.ts';

const NAMES = ['Ana', 'Ben', 'Cy', 'Dee', 'Eve'];

export const kit = {
  gameId: 'mission-vote',
  names: NAMES,
  verbs: { plain: ['yes', 'no', 'pass', 'fail'], aimed: ['team', 'guess'], paired: ['team'] },
  begin: ({ blockers = ['Dee', 'Eve'], first = 'Ana' }) =>
    begin(
      NAMES.map((name) => (blockers.includes(name) ? 'blocker' : 'helper')),
      NAMES.indexOf(first),
    ),
};

const SEVEN = [...NAMES, 'Fay', 'Gus'];

const withInformant = {
  ...kit,
  names: SEVEN,
  begin: ({ blockers = ['Fay', 'Gus'], informant = 'Dee' }) => {
    const others = (name) => (name === informant ? 'informant' : 'helper');
    return begin(
      SEVEN.map((name) => (blockers.includes(name) ? 'blocker' : others(name))),
      0,
    );
  },
};

/** Presses are written as 'Dee Fail, Eve Pass', and come a second apart. A dash lets one pass. */
async function press(table, presses) {
  for (const [name, label] of presses.split(', ').map((one) => one.split(' '))) {
    if (name !== '-') await table.people[name].press(label);
    await table.room.pass(SECOND);
  }
}

async function approve(table) {
  for (const player of table.players) await player.press('Yes');
}

async function send(table, proposer, team) {
  await table.people[proposer].pick('Team', team);
  await approve(table);
}

async function toTheGuess(table) {
  for (const [mission, size] of [3, 4, 4].entries()) {
    const team = SEVEN.slice(0, size);
    await send(table, SEVEN[mission], team);
    for (const name of team) await table.people[name].press('Pass');
  }
}

/** Picks are written as 'Fay Ana, Gus Ben', and come a second apart. */
async function guess(table, picks) {
  for (const [name, pick] of picks.split(', ').map((one) => one.split(' '))) {
    if (name !== '-') await table.people[name].pick('Informant', pick);
    await table.room.pass(SECOND);
  }
}

export const twins = {
  'who the Informant is, for the Blockers and the other Helpers, until the guess is counted': {
    kit: withInformant,
    worlds: [{ informant: 'Cy' }, { informant: 'Dee' }],
    knows: ['Cy', 'Dee', 'Mod'],
    async play(table) {
      await table.probe([]);
      await toTheGuess(table);
      await guess(table, 'Fay Cy, Gus Cy, Cy Dee, Dee Cy');
      await table.probe(['Cy', 'Dee']);
    },
  },

  'who the Blockers are, for all but each other and the Informant, until the guess is counted': {
    kit: withInformant,
    worlds: [{ blockers: ['Fay', 'Gus'] }, { blockers: ['Eve', 'Gus'] }],
    knows: ['Dee', 'Eve', 'Fay', 'Gus', 'Mod'],
    async play(table) {
      await table.probe([]);
      await toTheGuess(table);
      // In one world every Blocker has now picked.
      await guess(table, 'Fay Eve, Gus Fay');
      await table.room.pass(MINUTE);
      await table.probe(['Eve', 'Fay']);
    },
  },

  'who picked whom at the guess, and who did not pick, also in the recap and the exports': {
    kit: withInformant,
    worlds: [{ picks: 'Fay Ben, Gus Ben, Ana Dee, -' }, { picks: 'Cy Fay, Gus Dee, -, Gus Ben' }],
    knows: ['Ana', 'Cy', 'Fay', 'Gus'],
    async play(table, { picks }) {
      await toTheGuess(table);
      await guess(table, picks);
      await table.probe([]);
      await table.room.pass(2 * MINUTE);
      expect(table.room.said()).toContain('guessed that **Ben** was the Informant');
      await table.probe([]);
    },
  },

  'who the Blockers are, even for the other Blocker': {
    kit,
    worlds: [{ blockers: ['Ana', 'Dee'] }, { blockers: ['Ana', 'Eve'] }],
    knows: ['Dee', 'Eve', 'Mod'],
    async play(table) {
      await table.probe();
      await table.people.Ana.pick('Team', ['Dee', 'Eve']);
      await table.probe([]);
      await approve(table);
      await table.probe([]);
      await press(table, 'Dee Pass, Eve Pass');
      await table.probe([]);
    },
  },

  'whether a Fail was refused or changed to a Pass': {
    kit,
    worlds: [{ blockers: ['Cy', 'Eve'] }, { blockers: ['Dee', 'Eve'] }],
    knows: ['Cy', 'Dee', 'Mod'],
    async play(table) {
      await send(table, 'Ana', ['Ben', 'Dee']);
      await press(table, 'Dee Fail');
      await table.probe(['Dee']);
      await press(table, 'Dee Pass, Ben Pass');
    },
  },

  'a vote, until the fifth is in': {
    kit,
    worlds: [
      { votes: 'Cy Yes, Dee Yes, Eve No, -, Ana Yes' },
      { votes: 'Cy No, Dee No, Eve No, Eve Yes, Ana Yes' },
    ],
    knows: ['Cy', 'Dee', 'Eve'],
    async play(table, { votes }) {
      await table.people.Ana.pick('Team', ['Ana', 'Cy']);
      await press(table, votes);
      await table.probe(['Cy']);
    },
  },

  'who has handed in a slip, and how many have': {
    kit,
    worlds: [{ slips: '-, -' }, { slips: 'Dee Fail, Eve Pass' }],
    knows: ['Dee', 'Eve'],
    async play(table, { slips }) {
      await send(table, 'Ana', ['Ana', 'Ben']);
      await press(table, 'Ana Pass, Ben Pass');
      await send(table, 'Ben', ['Ana', 'Dee', 'Eve']);
      await press(table, slips);
      await table.room.pass(4 * MINUTE);
      await table.probe(['Dee', 'Eve']);
    },
  },

  'who played which slip and in what order, also in the recap and the exports': {
    kit,
    worlds: [
      { slips: 'Dee Fail, Eve Pass', again: 'Eve Pass, Dee Fail, Ana Pass' },
      { slips: 'Eve Fail, Dee Pass', again: 'Dee Pass, Eve Fail, Ana Pass' },
    ],
    knows: ['Dee', 'Eve'],
    async play(table, { slips, again }) {
      await send(table, 'Ana', ['Dee', 'Eve']);
      await press(table, slips);
      await send(table, 'Ben', ['Ana', 'Dee', 'Eve']);
      await press(table, again);
      await table.probe([]);
      await send(table, 'Cy', ['Dee', 'Eve']);
      await press(table, slips);
      await table.probe([]);
    },
  },

  'a slip that was in when somebody left': {
    kit,
    worlds: [{ slips: 'Dee Fail' }, { slips: 'Eve Pass' }],
    knows: ['Dee', 'Eve'],
    async play(table, { slips }) {
      await send(table, 'Ana', ['Dee', 'Eve']);
      await press(table, slips);
      await table.people.Cy.confirmed('/leave');
      await table.probe([]);
    },
  },

  'the role of a practice player, from the time that it takes': {
    kit,
    practice: 1,
    worlds: [
      { first: 'Eve', blockers: ['Cy', 'Dee'] },
      { first: 'Eve', blockers: ['Cy', 'Eve'] },
    ],
    knows: ['Dee', 'Mod'],
    async play(table) {
      await table.room.pass(10 * SECOND);
      await approve(table);
      await table.probe(['Eve']);
      table.ignoreWording();
      for (const player of table.players) await player.press('Pass');
      await table.room.pass(MINUTE);
    },
  },
};
