import { say } from '../../../engine/words/say.ts';
import type { Role } from '../cast/role.ts';
import { noble } from './noble.ts';

export const drone: Role = {
  id: 'drone',
  side: 'zombie',
  name: () => say('village-drone-name'),
  plural: () => say('village-drone-plural'),
  aliases: () => say('village-drone-aliases'),
  emoji: '🧟',
  brief: () =>
    'You are a zombie now. Infect one player each turn. If they are killed, they rise as a Drone too.',
  rules: `A **Drone** is a player who was killed while infected, and rose again as a zombie. Everyone can see that you are one. Your old role is gone.

Press **My card** to see who your leader is, the Zombie Noble. Keep that secret! You can win only while the Noble is alive and out of prison.

Each turn, **Infect** one player. You win when more than half of the living are Drones, not counting the Noble. You also win when everyone who can be infected is, or is a Drone.

You can vote for a Mayor, but you cannot become one. If you die again, you stay dead.`,
  notedAs: noble.notedAs,
  picks: noble.picks,
};
