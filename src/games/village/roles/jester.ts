import { say } from '../../../engine/words/say.ts';
import type { Role } from '../cast/role.ts';

export const jester: Role = {
  id: 'jester',
  side: 'alone',
  readsAs: 'citizen',
  // An executed carrier would rise, and belong to two sides.
  resistsInfection: true,
  alwaysSuspects: true,
  name: () => say('village-jester-name'),
  plural: () => say('village-jester-plural'),
  aliases: () => say('village-jester-aliases'),
  emoji: '🃏',
  most: 1,
  brief: () => say('village-jester-brief'),
  rules: () => say('village-jester-rules'),
  ownGoal: {
    words: () => say('village-jester-goal'),
    isReached: ({ death }) => death?.as === 'executed',
  },
};
