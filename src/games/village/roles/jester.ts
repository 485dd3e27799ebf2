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
  brief: () => "You are on nobody's side. Act guilty, so that the village suspects you.",
  rules: `You are on nobody's side. **You win if you are executed**, so act guilty! But do not overdo it, or the village will guess what you want.

If it happens, I tell everyone that you have won. The game goes on for the others, and you are dead like anybody else.

Prison is no win, and nor is being killed by Werewolves. If the game ends before you are executed, you lose.

The Psychic reads you as a citizen, and you cannot be infected.

This role is dealt only if the host asks for it.`,
  ownGoal: {
    words: 'You win only if you are executed.',
    isReached: ({ death }) => death?.as === 'executed',
  },
};
