import { expect } from 'vitest';
import { MINUTE, SECOND } from '../../src/engine/time/time.ts';
import { begin } from '../../src/games/after-hours/index.ts';
import { triggersFor } from '../../src/games/after-hours/triggers.ts';

const NAMES = ['Ana', 'Ben', 'Cy', 'Dee', 'Eve'];
const handfulFrom = (first) => triggersFor('video').slice(first, first + 6);
const WINDOW = 30;

const kit = {
  gameId: 'after-hours',
  names: NAMES,
  verbs: {
    plain: ['open-card', 'call-check-in', 'call-vote', 'next-round'],
    aimed: ['answer'],
    written: { trigger: [triggersFor('video')[0], triggersFor('video').at(-1)] },
  },
  begin: ({ detective = 'Cy', leader = 'Dee', handfuls = {}, drawn }, { seats, settings }) =>
    begin(seats, settings, {
      detective: NAMES.indexOf(detective),
      leader: NAMES.indexOf(leader),
      trigger: drawn,
      handfuls: NAMES.map((name) => handfulFrom(handfuls[name] ?? 0)),
    }),
};

async function openCards(table) {
  for (const player of table.players) {
    await player.press('My card');
    await table.room.pass(SECOND);
  }
}

async function writeTrigger(table, { leader = 'Dee', trigger = 'Hum a sea shanty' }) {
  const guest = table.people[leader];
  await guest.write('Write my own', trigger, await guest.command('/card'));
}

/** `meanwhile` runs in the trigger window and again in the briefing. */
async function toPlay(table, world, meanwhile = () => {}) {
  await openCards(table);
  await writeTrigger(table, world);
  await meanwhile();
  await table.room.pass(WINDOW * SECOND);
  await meanwhile();
  await openCards(table);
  await table.room.pass(5 * SECOND);
}

async function goOnWithoutEve(table) {
  for (const wait of [2 * MINUTE + WINDOW * SECOND, 5 * SECOND]) {
    for (const player of table.players.slice(0, -1)) await player.press('My card');
    await table.room.pass(wait);
  }
}

/** Answers are written as 'Ana: Cy, Ben: Not yet', and come a second apart. */
async function answer(table, answers) {
  for (const [name, label] of answers.split(', ').map((one) => one.split(': '))) {
    const guest = table.people[name];
    await guest.press('Confirm', await guest.press(label));
    await table.room.pass(SECOND);
  }
}

/** The same, but nobody presses `Confirm`. */
async function pick(table, picks) {
  for (const [name, label] of picks.split(', ').map((one) => one.split(': '))) {
    await table.people[name].press(label);
  }
}

/** The answers may differ, and the match is then ended so that its records can be read. */
function sealed(call, worlds, knows) {
  return {
    kit,
    worlds,
    knows,
    async play(table, world) {
      await toPlay(table, world);
      await table.people.Ana.press(call);
      await answer(table, world.early);
      await table.probe(['Cy', 'Dee']);
      await answer(table, world.late);
      await table.probe([]);
      await table.people.Mod.confirmed('/reveal', { to: 'table' });
      await table.probe([]);
    },
  };
}

export const twins = {
  'who leads and the trigger, for the Detective': {
    kit,
    worlds: [
      { detective: 'Ana', leader: 'Dee', trigger: 'Say "well"' },
      { detective: 'Ana', leader: 'Eve', trigger: 'Ask anybody what the time is, then yawn' },
    ],
    knows: ['Ben', 'Cy', 'Dee', 'Eve', 'Mod'],
    async play(table, world) {
      await toPlay(table, world, () => table.probe([]));
      await table.people.Cy.press('Call check-in');
      await table.probe();
      await answer(table, 'Ana: Cy, Ben: Dee, Cy: Eve, Dee: Not yet, Eve: Not yet');
    },
  },

  'who the Detective is, for the Followers and the Leader': {
    kit,
    worlds: [{ detective: 'Cy' }, { detective: 'Eve' }],
    knows: ['Cy', 'Eve', 'Mod'],
    async play(table, world) {
      await toPlay(table, world, () => table.probe([]));
      await table.people.Ana.press('Call check-in');
      await answer(table, 'Cy: Ana');
      await table.probe(['Cy', 'Eve']);
      await answer(table, 'Ana: Not yet, Ben: Dee, Dee: Ana, Eve: Ben');
      await table.people.Ben.press('Call vote');
      await answer(table, 'Ana: Ben, Ben: Cy, Cy: Ben, Dee: Eve, Eve: Ben');
    },
  },

  'a trigger that was drawn, for the Detective': {
    kit,
    options: { medium: 'voice', trigger: 'drawn' },
    worlds: [{ drawn: triggersFor('voice')[0] }, { drawn: triggersFor('voice').at(-1) }],
    knows: ['Ana', 'Ben', 'Dee', 'Eve', 'Mod'],
    async play(table) {
      await table.probe([]);
      await openCards(table);
      await table.room.pass(MINUTE);
      await table.probe([]);
    },
  },

  'whether somebody who never opens their card is the Detective': {
    kit,
    worlds: [{ detective: 'Eve' }, { detective: 'Cy' }],
    knows: ['Cy', 'Eve', 'Mod'],
    async play(table) {
      await goOnWithoutEve(table);
      await table.people.Ana.press('Call check-in');
      await answer(table, 'Ana: Not yet, Ben: Not yet, Cy: Not yet, Dee: Not yet');
      expect(table.room.said()).toContain('no guess');
      await table.probe([]);
    },
  },

  'whether somebody who never opens their card is the Leader, for the Detective': {
    kit,
    worlds: [{ leader: 'Eve' }, { leader: 'Dee' }],
    knows: ['Ana', 'Ben', 'Dee', 'Eve', 'Mod'],
    async play(table) {
      await goOnWithoutEve(table);
      await table.probe([]);
    },
  },

  'whether the Leader has chosen': {
    kit,
    worlds: [{ chooses: true }, { chooses: false }],
    knows: ['Dee', 'Mod'],
    async play(table, world) {
      await openCards(table);
      if (world.chooses) await writeTrigger(table, world);
      await table.probe([]);
      await table.room.pass((WINDOW - 2) * SECOND);
      table.ignoreWording();
      await table.room.pass(WINDOW * SECOND);
    },
  },

  'when the Leader chose, and how often': {
    kit,
    worlds: [{ atSeconds: [0] }, { atSeconds: [9, 20, 28] }],
    knows: ['Dee'],
    async play(table, world) {
      await openCards(table);
      for (let second = 0; second < WINDOW; second++) {
        if (world.atSeconds.includes(second)) await writeTrigger(table, world);
        await table.room.pass(SECOND);
      }
      await table.probe([]);
    },
  },

  "the Leader's handful and the Detective's, for everybody else": {
    kit,
    worlds: [{ handfuls: { Cy: 10, Dee: 20 } }, { handfuls: { Cy: 42, Dee: 0 } }],
    knows: ['Cy', 'Dee'],
    async play(table, world) {
      await toPlay(table, world, () => table.probe([]));
      await table.room.pass(2 * MINUTE);
      expect(table.people.Ana.notifications.at(-1)).toContain('Time is up');
    },
  },

  'what the others picked as cover, and whether they did, to the end of the match': {
    kit,
    worlds: [{ covers: { Cy: 'Bark', Eve: 'Purr' } }, { covers: { Cy: 'Whistle' } }],
    knows: ['Cy', 'Eve'],
    async play(table, { covers }) {
      await openCards(table);
      for (const [name, trigger] of Object.entries(covers)) {
        await writeTrigger(table, { leader: name, trigger });
      }
      await table.probe([]);
      await table.room.pass(WINDOW * SECOND);
      await table.probe([]);
      await table.people.Mod.confirmed('/reveal', { to: 'table' });
      await table.probe([]);
    },
  },

  'every role, from the pings and the board of a whole round': {
    kit,
    worlds: [
      { detective: 'Ana', leader: 'Ben' },
      { detective: 'Eve', leader: 'Cy' },
    ],
    knows: [...NAMES, 'Mod'],
    async play(table, world) {
      await table.people.Ana.press('My card');
      await table.room.pass(MINUTE);
      await toPlay(table, world, () => table.probe([]));
      await table.room.pass(2 * MINUTE - 2 * SECOND);
      expect(table.people.Dee.notifications.at(-1)).toContain('The clock is running');
    },
  },

  'who has picked without confirming, whom and how often': {
    kit,
    worlds: [{ picks: 'Cy: Ana, Cy: Not yet, Eve: Dee' }, { picks: 'Dee: Ben' }],
    knows: ['Cy', 'Dee', 'Eve'],
    async play(table, world) {
      await toPlay(table, world);
      await table.people.Ana.press('Call check-in');
      await answer(table, 'Ana: Not yet');
      await pick(table, world.picks);
      await table.probe(['Cy', 'Dee']);
      await table.room.pass(3 * MINUTE);
      await table.people.Mod.confirmed('/reveal', { to: 'table' });
      await table.probe([]);
    },
  },

  'whether a wrong guess was confirmed, or counted when time ran out': {
    kit,
    worlds: [
      { confirms: 'Cy: Ana', picks: 'Eve: Ana' },
      { confirms: 'Eve: Ana', picks: 'Cy: Ben' },
    ],
    knows: ['Cy', 'Eve'],
    async play(table, world) {
      await toPlay(table, world);
      await table.people.Ana.press('Call check-in');
      await answer(table, world.confirms);
      await pick(table, world.picks);
      await table.room.pass(2 * MINUTE);
      expect(table.room.said()).toContain('a **wrong guess**');
      await table.probe([]);
    },
  },

  'who has answered a check-in, what they said and who was wrongly guessed': sealed(
    'Call check-in',
    [
      { early: 'Cy: Ana, Dee: Not yet', late: 'Eve: Dee, Ana: Not yet, Ben: Not yet' },
      { early: 'Eve: Cy, Dee: Ana', late: 'Cy: Ben, Ana: Not yet, Ben: Not yet' },
    ],
    ['Cy', 'Dee', 'Eve'],
  ),

  'the ballots and totals of a group vote': sealed(
    'Call vote',
    [
      { early: 'Cy: Ben, Dee: Ben', late: 'Eve: Ben, Ana: Ben, Ben: Ana' },
      { early: 'Eve: Cy, Cy: Dee', late: 'Dee: Ben, Ana: Ben, Ben: Ana' },
    ],
    ['Cy', 'Dee', 'Eve'],
  ),

  'which practice player is the Detective, from the time that they take': {
    kit,
    practice: 2,
    worlds: [
      { detective: 'Dee', leader: 'Cy' },
      { detective: 'Eve', leader: 'Cy' },
    ],
    knows: ['Mod'],
    async play(table, world) {
      await toPlay(table, world);
      await table.probe([]);
      await table.people.Ana.press('Call check-in');
      await answer(table, 'Ana: Not yet, Ben: Not yet');
    },
  },

  'which practice player leads, from the time that they take': {
    kit,
    practice: 2,
    worlds: [
      { detective: 'Ana', leader: 'Dee' },
      { detective: 'Ana', leader: 'Eve' },
    ],
    knows: ['Ben', 'Cy', 'Mod'],
    async play(table) {
      await openCards(table);
      await table.probe([]);
      await table.room.pass(WINDOW * SECOND);
      await openCards(table);
      await table.room.pass(10 * SECOND);
    },
  },
};
