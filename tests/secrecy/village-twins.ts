import { Random } from '../../src/engine/random.ts';
import { HOUR } from '../../src/engine/time/time.ts';
import { CAST, handIn, kit, NAMES, twin } from './village-kit.ts';

/** Leaves Max dead and Ivy in prison, with Lou on the suspicion list. */
const A_FIRST_TURN = 'Jo attack Max, Kit attack Max, Dee arrest Ivy, Cy suspect Lou';
const THE_MAYOR_DIES = 'Jo attack Cy, Kit attack Cy';

/** The host, the moderator and two more keep their parts. The rest swap theirs and pick at random. */
function reshuffled(seed) {
  const others = new Random(seed, 'who').sample(NAMES.slice(2), NAMES.length - 4);
  const world = (picksEach) => {
    const random = new Random(seed, `world ${picksEach}`);
    const parts = random.shuffle(others.map((name) => CAST[name]));
    return { picksEach, cast: Object.fromEntries(others.map((name, at) => [name, parts[at]])) };
  };
  return {
    kit,
    worlds: [world(1), world(2)],
    knows: [...others, 'Mod'],
    async play(table, { picksEach }) {
      const random = new Random(seed, `picks ${picksEach}`);
      for (const name of random.shuffle(others)) {
        let card = await table.people[name].command('/card');
        for (let made = 0; made < picksEach; made++) {
          const { custom_id, options } = random.pick(card.menus);
          card = await table.people[name].forge(card, custom_id, [random.pick(options).value]);
        }
      }
      await table.probe(others.slice(0, 2));
    },
  };
}

export const beforeDawn = {
  'random roles and picks, one way': reshuffled('one'),
  'random roles and picks, another way': reshuffled('another'),

  'who holds which role and office': twin({
    worlds: [
      {},
      {
        cast: {
          Cy: 'werewolf',
          Dee: 'noble',
          Eve: 'citizen sheriff',
          Fay: 'priest',
          Gus: 'hunter',
          Hal: 'doctor',
          Jo: 'citizen mayor',
        },
      },
    ],
    about: NAMES,
    knows: ['Cy', 'Dee', 'Eve', 'Fay', 'Gus', 'Hal', 'Jo', 'Mod'],
  }),

  'what is on other cards, as the dead and the imprisoned see it': twin({
    before: [A_FIRST_TURN],
    worlds: [
      { open: 'Jo attack Ana, Eve first-dose Ben, Fay infect Ben, Cy execute Lou, Gus bless Ana' },
      { open: 'Kit attack Lou, Eve sit-out, Fay infect Lou, Fay infect Cy, Dee arrest Ben' },
    ],
    about: ['Ana', 'Lou'],
    knows: ['Cy', 'Dee', 'Eve', 'Fay', 'Gus', 'Jo', 'Kit', 'Mod'],
  }),

  'whether anyone has handed in when the reminder goes out': {
    kit,
    worlds: [{ open: '' }, { open: 'Jo attack Lou, Eve first-dose Lou, Hal sit-out' }],
    knows: ['Eve', 'Hal', 'Jo', 'Mod'],
    async play(table, { open }) {
      await handIn(table, open);
      await table.room.pass(23 * HOUR);
      await table.probe(['Jo']);
    },
  },

  'whose cards are in, for a host without a seat who sees how many': {
    kit,
    worlds: [{ open: 'Jo attack Lou' }, { open: 'Eve first-dose Max' }],
    knows: ['Eve', 'Jo', 'Mod'],
    async play(table, { open }) {
      await table.people.Mod.command('/host transfer', { to: table.people.Visitor });
      await handIn(table, open);
      await table.probe([]);
    },
  },

  'the roles of practice players, and when they hand in': twin({
    practice: 4,
    worlds: [{}, { cast: { Jo: 'citizen', Kit: 'citizen', Lou: 'werewolf', Max: 'werewolf' } }],
    about: ['Jo'],
    knows: ['Mod'],
  }),
};

export const acrossDawn = {
  'infecting the Priest or a Citizen': twin({
    worlds: [{ turns: ['Fay infect Gus'] }, { turns: ['Fay infect Lou'] }],
    about: ['Gus', 'Lou'],
    knows: ['Fay', 'Mod'],
  }),

  'whether an infection took, even for the Noble': twin({
    before: ['Fay infect Lou'],
    worlds: [{}, { cast: { Gus: 'citizen', Lou: 'priest' } }],
    about: ['Lou'],
    knows: ['Gus', 'Lou', 'Mod'],
  }),

  'dosing either of two players whom nobody attacks': twin({
    worlds: [{ turns: ['Eve first-dose Lou'] }, { turns: ['Eve first-dose Max'] }],
    about: ['Lou'],
    knows: ['Eve'],
  }),

  'whether medicine stopped an attack, even for the Doctor': twin({
    worlds: [
      { turns: ['Eve first-dose Lou, Jo attack Lou'] },
      { turns: ['Eve first-dose Lou, Jo sit-out'] },
    ],
    about: ['Lou'],
    knows: ['Jo'],
  }),

  // Suspects are ranked by their counts, so only a tie leaves an order that could tell.
  'the same suspicion counts from different people': twin({
    worlds: [
      { turns: ['Cy suspect Ana, Dee suspect Ana, Lou suspect Jo, Ivy suspect Kit'] },
      { turns: ['Cy suspect Jo, Max suspect Ana, Hal suspect Ana, Ivy suspect Kit'] },
    ],
    about: ['Jo'],
    knows: ['Cy', 'Dee', 'Hal', 'Lou', 'Max'],
  }),

  'who ordered which arrest': twin({
    before: ['Hal suspect Lou, Ivy suspect Max'],
    worlds: [
      { turns: ['Cy imprison Lou, Dee arrest Max'] },
      { turns: ['Cy imprison Max, Dee arrest Lou'] },
    ],
    about: ['Lou'],
    knows: ['Cy', 'Dee'],
  }),

  'who is the deputy, even for the deputy': twin({
    worlds: [{ turns: ['Dee deputy Lou'] }, { turns: ['Dee deputy Max'] }],
    about: ['Lou'],
    knows: ['Dee', 'Mod'],
  }),

  'whether the dead player was the Sheriff, and who succeeds': twin({
    worlds: [
      { turns: ['Dee deputy Max, Jo attack Dee, Kit attack Dee'] },
      {
        cast: { Dee: 'citizen', Lou: 'citizen sheriff' },
        turns: ['Jo attack Dee, Kit attack Dee'],
      },
    ],
    about: ['Max'],
    knows: ['Dee', 'Lou', 'Max', 'Mod'],
  }),

  "a death by attack or by the Hunter's counter": twin({
    worlds: [
      { cast: { Lou: 'werewolf', Kit: 'citizen' }, turns: ['Jo attack Kit, Lou attack Kit'] },
      { turns: ['Kit attack Hal'] },
    ],
    about: ['Kit'],
    knows: ['Jo', 'Kit', 'Lou', 'Mod'],
  }),

  'a blessing that did or did not cure': twin({
    worlds: [
      { turns: ['Fay infect Lou', 'Gus bless Lou'] },
      { turns: ['Fay sit-out', 'Gus bless Lou'] },
    ],
    about: ['Lou'],
    knows: ['Fay'],
  }),

  'whether two Werewolves met, and whom the Psychic read': twin({
    worlds: [{ turns: ['Jo attack Kit, Ben read Jo'] }, { turns: ['Ben read Lou'] }],
    about: ['Jo'],
    knows: ['Ben', 'Jo', 'Kit', 'Mod'],
  }),

  'what a Drone was, and who its Noble is': twin({
    worlds: [
      { turns: ['Fay infect Lou, Jo attack Lou, Kit attack Lou'] },
      {
        cast: { Fay: 'citizen', Lou: 'doctor', Eve: 'noble' },
        turns: ['Eve infect Lou, Jo attack Lou, Kit attack Lou'],
      },
    ],
    about: ['Lou'],
    knows: ['Eve', 'Fay', 'Lou', 'Mod'],
  }),

  'who opened the prison': twin({
    before: ['Dee arrest Ivy', 'Dee arrest Lou'],
    worlds: [
      { turns: ['Ivy escape, Lou sit-out'] },
      { cast: { Ivy: 'citizen', Lou: 'escape-artist' }, turns: ['Ivy sit-out, Lou escape'] },
    ],
    about: ['Ivy'],
    knows: ['Ivy', 'Lou', 'Mod'],
  }),

  'the votes behind an election, and the guesses of the dead': twin({
    before: [THE_MAYOR_DIES],
    worlds: [
      { turns: ['Hal elect Lou, Cy guess Jo'] },
      { turns: ['Jo elect Lou, Kit elect Lou, Hal elect Max, Cy guess Eve'] },
    ],
    about: ['Lou'],
    knows: ['Cy', 'Hal', 'Jo', 'Kit'],
  }),

  'whether a guess was right, even for the one who made it': twin({
    before: [THE_MAYOR_DIES, 'Cy guess Lou'],
    worlds: [{}, { cast: { Ana: 'citizen', Lou: 'werewolf' } }],
    about: ['Lou'],
    knows: ['Ana', 'Lou', 'Mod'],
  }),
};
