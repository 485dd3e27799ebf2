import { HOUR } from '../../src/engine/time/time.ts';
import { handIn, kit, twin } from './village-kit.ts';

// Every probe opens `Story so far` and turns its pages, and every transcript has the DMs.

const sitOut = (name) => new Array(3).fill(`${name} sit-out, Hal suspect Max`);

export const ofTheSeason = {
  'who killed, in the story, the dawn DMs and the card of the dead': twin({
    worlds: [
      { turns: ['Jo attack Lou, Kit attack Lou, Ana sit-out', 'Hal suspect Max'] },
      { turns: ['Jo attack Lou, Ana attack Lou, Kit sit-out', 'Hal suspect Max'] },
    ],
    about: ['Lou'],
    knows: ['Ana', 'Kit'],
  }),

  'when somebody last handed in, which is where their story opens': twin({
    before: ['Lou sit-out'],
    worlds: [
      { turns: ['Lou sit-out, Hal suspect Max', 'Hal suspect Max'] },
      { turns: ['Hal suspect Max', 'Lou sit-out, Hal suspect Max'] },
    ],
    about: ['Lou'],
    knows: ['Lou', 'Mod'],
  }),

  'who is offered to hand their seat over': twin({
    worlds: [
      { turns: sitOut('Jo') },
      { turns: sitOut('Jo').with(1, 'Jo attack nobody, Hal suspect Max') },
    ],
    about: ['Jo'],
    knows: ['Jo', 'Mod'],
  }),

  'which ghosts still guess, and so get the dawn by DM': twin({
    before: ['Jo attack Lou, Kit attack Lou'],
    worlds: [{ turns: ['Lou guess Jo, Hal suspect Max'] }, { turns: ['Hal suspect Max'] }],
    about: ['Lou'],
    knows: ['Lou', 'Mod'],
    mayRing: ['Lou'],
  }),

  'the role of a seat that is offered to the first in line': {
    kit,
    worlds: [{}, { cast: { Kit: 'citizen', Lou: 'werewolf' } }],
    knows: ['Kit', 'Lou', 'Mod'],
    async play(table) {
      const { Visitor, Lou } = table.people;
      await Visitor.press('Wait for a seat');
      await Lou.confirmed('/leave');
      await handIn(table, 'Hal suspect Max');
      await Visitor.press('Take a seat', Visitor.dms.at(-1));
      await table.room.pass(24 * HOUR);
      await table.probe(['Lou']);
    },
  },
};
