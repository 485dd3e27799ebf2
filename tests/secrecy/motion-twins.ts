import { DAY, MINUTE, SECOND } from '../../src/engine/time/time.ts';
import { twins as missionVote } from './mission-vote-twins.ts';
import { handIn, kit as village } from './village-kit.ts';

const [{ kit }] = Object.values(missionVote);

/** Answers are written as 'Cy Agree, Dee Object', and come a second apart. A dash lets one pass. */
async function answer(table, answers) {
  for (const [name, label] of answers.split(', ').map((one) => one.split(' '))) {
    if (name !== '-') await table.people[name].press(label);
    await table.room.pass(SECOND);
  }
}

/** Nobody probes while it is open: a forged `Agree` that passes it rightly shows that it has. */
const motion = (wait) =>
  async function play(table, { answers }) {
    await table.people.Ana.confirmed('/host end');
    await answer(table, answers);
    for (const person of Object.values(table.people)) await person.command('/status');
    await table.room.pass(wait);
    await table.probe([]);
  };

/** The host, who plays, ends a turn in which these people have handed in. */
const endingATurn = (...worlds) => ({
  kit: { ...village, options: { schedule: 'manual' } },
  worlds: worlds.map((names) => ({ open: names.map((name) => `${name} sit-out`).join(', ') })),
  knows: [
    ...worlds[0].filter((name) => !worlds[1].includes(name)),
    ...worlds[1].filter((name) => !worlds[0].includes(name)),
    'Mod',
  ],
  async play(table, { open }) {
    await handIn(table, open);
    await table.people.Ana.confirmed('/host end-turn');
    for (const person of Object.values(table.people)) await person.command('/status');
    await table.people.Mod.confirmed('/reveal');
    await table.room.pass(2 * DAY);
    await table.probe([]);
  },
});

const SEVEN = ['Eve', 'Fay', 'Gus', 'Hal', 'Ivy', 'Jo', 'Kit'];

export const ofMotions = {
  'who objected, when, and how many': {
    kit,
    worlds: [{ answers: 'Ben Object, -, -' }, { answers: '-, Cy Object, Dee Object' }],
    knows: ['Ben', 'Cy', 'Dee'],
    play: motion(2 * MINUTE),
  },

  'how many agreed to a motion that failed': {
    kit,
    worlds: [{ answers: 'Eve Object, Cy Agree, Dee Agree' }, { answers: 'Eve Object, -, -' }],
    knows: ['Cy', 'Dee'],
    play: motion(2 * MINUTE),
  },

  'who and how many agreed to a motion that passed at its end': {
    kit,
    worlds: [{ answers: 'Cy Agree, Dee Object, Dee Agree' }, { answers: '-, Ben Agree, -' }],
    knows: ['Ben', 'Cy', 'Dee'],
    play: motion(2 * MINUTE),
  },

  'who agreed to a motion that passed at once': {
    kit,
    worlds: [
      { answers: 'Ben Agree, Cy Agree, Dee Agree' },
      { answers: 'Eve Agree, Cy Agree, Dee Agree' },
    ],
    knows: ['Ben', 'Eve'],
    play: motion(0),
  },

  'whether the Werewolves or the citizens objected, across a dawn': {
    kit: village,
    worlds: [{ answers: 'Jo Object, Kit Object' }, { answers: 'Lou Object, Max Agree' }],
    knows: ['Jo', 'Kit', 'Lou', 'Max'],
    play: motion(2 * DAY),
  },

  'how many cards are in, short of most, when a player ends the turn': endingATurn(
    [],
    SEVEN.slice(2),
  ),
  'which cards are in, once most are': endingATurn(SEVEN, [...SEVEN.slice(1), 'Lou', 'Max']),
  'at whom a moderator looked': {
    kit: village,
    worlds: [{ player: 'Jo' }, { player: 'Lou' }],
    knows: ['Mod'],
    async play(table, { player }) {
      await handIn(table, 'Jo attack Max, Lou suspect Jo');
      await table.people.Mod.confirmed('/reveal', { player });
      await table.probe(['Jo', 'Lou']);
    },
  },

  'a pick that was replaced, from all but its maker and a moderator who looks at that seat': {
    kit: village,
    worlds: [{ first: 'Lou' }, { first: 'Hal' }],
    knows: ['Jo', 'Mod'],
    async play(table, { first }) {
      await handIn(table, `Jo attack ${first}, Jo attack Max`);
      await table.room.pass(DAY);
      await table.probe(['Jo']);
    },
  },
};
