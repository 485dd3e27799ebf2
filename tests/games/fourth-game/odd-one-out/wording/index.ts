import type { WordingDeclaration } from '../../../../../src/engine/contract/wording.ts';
import type { News } from '../state.ts';
import type { View } from '../view.ts';

export const wording: WordingDeclaration<View, News> = {
  summary: () => 'A quick vote for 3 to 6',
  pitch: () => 'One of you is a stranger. Find out who before the votes run out.',
  terms: () => ({
    sides: { crowd: 'Crowd', stranger: 'Stranger' },
    roles: { crowd: 'Crowd', stranger: 'Stranger' },
  }),
  rules: () => [
    {
      title: 'Overview',
      text: 'Each round, everyone accuses somebody. The crowd wins if the stranger alone has the most votes.',
    },
  ],
  board: ({ round, rounds }) => `Round ${round} of ${rounds}. Accuse somebody on your card.`,
  card: ({ me }) => (me?.role === 'stranger' ? 'You are the stranger.' : 'You are in the crowd.'),
  news: ({ caught }) => ({ text: caught ? 'The stranger is caught.' : 'The stranger slips away.' }),
};
