import { say } from '../../../engine/words/say.ts';
import { IS_A_DRONE, type PickDeclaration } from '../cards/pick.ts';
import type { Role } from '../cast/role.ts';
import { prefer } from '../practice/prefer.ts';

const infect: PickDeclaration = {
  verb: 'infect',
  label: () => say('button-infect'),
  hint: () => say('village-infect-hint'),
  obstacle: ({ drone }) => drone && IS_A_DRONE,
  receipt: (name) => say('village-infect-receipt', { name }),
  story: (spoken) => say('village-infect-story', spoken),
  // Spreading it widely wins more often than infecting those in danger, whom the Priest watches.
  practise: (player, among) =>
    prefer(
      player.notFriends(among).filter((seat) => !player.sees.villager(seat).revealedPriest),
      (seat) => !player.me.noted.includes(seat),
    ),
};

export const noble: Role = {
  id: 'noble',
  side: 'zombie',
  resistsInfection: true,
  name: () => say('village-noble-name'),
  plural: () => say('village-noble-plural'),
  aliases: () => say('village-noble-aliases'),
  emoji: '🧟',
  // A Drone is told of one leader, and the zombies' victory depends on that one being free.
  most: 1,
  brief: () => say('village-noble-brief'),
  rules: () => say('village-noble-rules'),
  notedAs: () => say('village-noble-noted'),
  sentences: { infected: ({ target }) => say('village-fact-infected', { target }) },
  picks: [infect],
  atDawn: {
    infect(night) {
      night.recordAims('infect');
      for (const { actor, target } of night.aims('infect')) {
        night.note(actor, target);
        const victim = night.player(target);
        if (victim.infected || night.traits(target).resistsInfection) continue;
        victim.infected = true;
        night.record('infected', { target });
      }
    },
  },
};
