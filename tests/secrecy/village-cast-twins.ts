import { twin } from './village-kit.ts';
import { saidOrNot, talkTwin } from './village-talk-twins.ts';

const KILL_LOU = 'Jo attack Lou, Kit attack Lou';
const TWO_GHOSTS = [KILL_LOU, 'Jo attack Max, Kit attack Max'];

/** Both worlds get `cast`, and the standard rules with any other `options`. */
function withCast(make, { cast = {}, worlds, options, ...rest }) {
  return make({
    ...rest,
    options: { rules: 'standard', injuries: 'heal', ...options },
    worlds: worlds.map((world) => ({ ...world, cast: { ...cast, ...world.cast } })),
  });
}

export const ofTheCast = {
  'who is the Bodyguard, Watcher, Medium or Jester': withCast(twin, {
    worlds: [
      {
        cast: { Hal: 'bodyguard', Ivy: 'watcher', Lou: 'medium', Max: 'jester' },
        turns: ['Ben read Max'],
      },
      {
        cast: { Hal: 'jester', Ivy: 'medium', Lou: 'bodyguard', Max: 'watcher' },
        turns: ['Ben read Max'],
      },
    ],
    about: ['Max'],
    knows: ['Hal', 'Ivy', 'Lou', 'Max', 'Mod'],
  }),

  'whether the Psychic read a Trickster or a Citizen': withCast(twin, {
    worlds: [
      { cast: { Kit: 'trickster', Lou: 'citizen' }, turns: ['Ben read Kit'] },
      { cast: { Kit: 'citizen', Lou: 'trickster' }, turns: ['Ben read Kit'] },
    ],
    about: ['Kit'],
    knows: ['Kit', 'Lou', 'Mod'],
  }),

  'which Werewolf is the Trickster, from the pack': withCast(twin, {
    before: ['Jo attack Kit, Ana attack Kit'],
    worlds: [{ cast: { Kit: 'trickster' } }, { cast: { Jo: 'trickster' } }],
    about: ['Kit'],
    knows: ['Jo', 'Kit', 'Mod'],
  }),

  'whether the Bodyguard took an attack or was its target, and for whom': withCast(twin, {
    cast: { Max: 'bodyguard' },
    worlds: [
      { turns: ['Max guard Lou, Jo attack Lou'] },
      { turns: ['Max guard Lou, Jo attack Max'] },
    ],
    about: ['Lou'],
    knows: ['Jo', 'Max'],
  }),

  'whether the Bodyguard guarded a Werewolf who was attacked': withCast(twin, {
    cast: { Max: 'bodyguard' },
    worlds: [{ turns: ['Max guard Kit, Jo attack Kit'] }, { turns: ['Max guard Kit'] }],
    about: ['Kit'],
    knows: ['Jo', 'Kit'],
  }),

  'whom the Watcher saw, from the watched and the seen': withCast(twin, {
    cast: { Max: 'watcher' },
    worlds: [
      { turns: ['Max watch Lou, Fay infect Lou'] },
      { turns: ['Max watch Hal, Fay infect Lou'] },
    ],
    about: ['Lou'],
    knows: ['Max'],
  }),

  'which power the Watcher saw, and who suspected': withCast(twin, {
    cast: { Max: 'watcher' },
    worlds: [
      { turns: ['Max watch Lou, Eve first-dose Lou, Hal suspect Lou'] },
      { turns: ['Max watch Lou, Eve second-dose Lou, Ivy suspect Lou'] },
    ],
    about: ['Lou'],
    knows: ['Eve', 'Hal', 'Ivy'],
  }),

  'that a Jester was the one whom Werewolves killed': withCast(twin, {
    worlds: [
      { cast: { Lou: 'jester' }, turns: [KILL_LOU] },
      { cast: { Max: 'jester' }, turns: [KILL_LOU] },
    ],
    about: ['Lou'],
    knows: ['Lou', 'Max', 'Mod'],
  }),

  'the guesses behind an omen, and how many there were': withCast(twin, {
    before: [...TWO_GHOSTS, 'Jo attack Gus, Kit attack Gus'],
    worlds: [
      { turns: ['Lou guess Jo, Max guess Jo, Gus guess Jo'] },
      { turns: ['Lou guess Jo, Max guess Jo, Gus guess Hal'] },
    ],
    about: ['Jo'],
    knows: ['Gus'],
  }),

  'who the Mayor was that is thrown out': withCast(twin, {
    before: [1, 2].map(() =>
      ['Ben', 'Dee', 'Eve', 'Fay', 'Hal', 'Ivy', 'Max']
        .map((name) => `${name} suspect Jo`)
        .join(', '),
    ),
    worlds: [{ turns: [''] }, { cast: { Cy: 'citizen', Lou: 'citizen mayor' }, turns: [''] }],
    about: ['Cy'],
    knows: ['Cy', 'Lou'],
  }),

  'open ballots, until dawn': withCast(twin, {
    options: { ballots: 'open', execution: 'vote' },
    worlds: [{ open: 'Lou suspect Jo' }, { open: 'Lou suspect Kit' }],
    about: ['Jo'],
    knows: ['Lou', 'Mod'],
  }),

  'who the Medium is, from the dead who write and from lock screens where nobody can whisper':
    withCast(talkTwin, {
      options: { whispers: 'off' },
      before: [KILL_LOU, ['Lou', 'Graveyard', 'Anybody there?']],
      worlds: [
        { cast: { Hal: 'medium', Max: 'citizen' } },
        { cast: { Hal: 'citizen', Max: 'medium' } },
      ],
      after: [''],
      about: 'Hal',
      knows: ['Hal', 'Max', 'Mod'],
    }),

  'what the Medium writes, from the living': withCast(talkTwin, {
    cast: { Max: 'medium' },
    before: [KILL_LOU],
    worlds: saidOrNot('Max', 'Graveyard', 'Who was it?'),
    about: 'Max',
    mayRing: ['Lou'],
    knows: ['Lou', 'Max', 'Mod'],
  }),

  'the diary of the living, and all but the last entry of the dead, with last words on': withCast(
    talkTwin,
    {
      options: { 'last-words': 'on' },
      worlds: [
        {
          steps: [
            ['Lou', 'Diary', 'Early doubts'],
            ['Max', 'Diary', 'Alive'],
          ],
        },
        {},
      ],
      after: ['', ['Lou', 'Diary', 'Farewell'], KILL_LOU],
      about: 'Lou',
      knows: ['Lou', 'Max', 'Mod'],
    },
  ),
};
