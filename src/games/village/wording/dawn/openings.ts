import { at } from '../../../../engine/seats.ts';
import type { Report } from '../../news.ts';

/** By the gravest thing that a dawn made public. No line may hint at more than that. */
export const OPENINGS = {
  end: [
    'This is the last dawn of our story.',
    'The sun rises on a village that will never be the same.',
    'After this morning, there are no more secrets.',
  ],
  risen: [
    'The gravedigger drops the spade and runs.',
    'Something is scratching at the graveyard gate.',
    'One grave was dug for nothing.',
    'Slow footsteps come up the lane from the churchyard.',
    'The dogs bark at somebody they used to know.',
    'The funeral ends early, and everybody screams.',
  ],
  manyDead: [
    'The bell tolls, and then it tolls again.',
    'The gravedigger sends for help.',
    'The carpenter has run out of planks.',
    'The baker counts heads twice, and bakes fewer loaves.',
    'Too many chimneys are cold this morning.',
    'The crows have never been so fat.',
    'The market opens late, and half of it is selling black cloth.',
    'Nobody asks who is missing. They ask who is left.',
    'It takes more than one trip to the churchyard today.',
  ],
  foundDead: [
    'A door hangs open, and nobody answers.',
    'The milk is still standing on one doorstep.',
    'There is a crowd by the well, and nobody is talking.',
    'A scream wakes the village before the rooster can.',
    'Not every shutter opens this morning.',
    'The shepherd comes running down the hill without the sheep.',
    'A lantern lies broken in the lane.',
  ],
  executed: [
    'A drum calls everybody to the square.',
    'There is a new notice on the door of the town hall.',
    'The village pointed, and somebody was listening.',
    'The children are kept indoors this morning.',
    'The sentence is read out before breakfast.',
    'The village has had its way, and nobody feels better.',
    'The square is full early, and it empties fast.',
  ],
  freed: [
    'The prison door swings in the wind.',
    'The jailer wakes up and cannot find the keys.',
    'Nobody touches the prison breakfast.',
  ],
  imprisoned: [
    'A key turns in the prison door.',
    'There is a knock at a door, and it is not a friend.',
    'The jailer puts out fresh straw.',
    'Somebody sees the sunrise through bars.',
    'Chains rattle across the square.',
  ],
  injured: [
    'There are claw marks in the mud.',
    'Something howled all night, and not far away.',
    'Everybody is alive, but not everybody is well.',
    'The village is running low on bandages.',
    'There is fur on the garden fence.',
    'The locksmith has a long line of customers.',
    'Nobody slept well, and some slept worse.',
  ],
  retired: [
    'A cart rattles out of the village at first light.',
    'There is a house for sale on the green.',
  ],
  calm: [
    'The rooster crows, and the village wakes up slowly.',
    'Mist lifts off the millpond.',
    'The baker bakes as many loaves as yesterday.',
    'The gravedigger sleeps late.',
    'It is a fine morning, and nobody trusts it.',
    'The only thing that died in the night was the fire.',
    'The neighbours say good morning, and watch each other say it.',
  ],
} as const;

/** The lines of a kind take turns, and villages of different sizes start at different ones. */
export function openingLine(report: Report): string {
  const openings = OPENINGS[kindOf(report)];
  return at(openings, (report.turn + report.villagers.length) % openings.length);
}

function kindOf(report: Report): keyof typeof OPENINGS {
  if (report.ending !== null) return 'end';
  if (report.risen.length > 0) return 'risen';
  if (report.executed.length + report.foundDead.length > 1) return 'manyDead';
  const kinds = ['foundDead', 'executed', 'freed', 'imprisoned', 'injured', 'retired'] as const;
  return kinds.find((kind) => report[kind].length > 0) ?? 'calm';
}
