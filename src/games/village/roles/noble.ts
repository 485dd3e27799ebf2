import { say } from '../../../engine/words/say.ts';
import { IS_A_DRONE, type PickDeclaration } from '../cards/pick.ts';
import type { Role } from '../cast/role.ts';
import { prefer } from '../practice/prefer.ts';

const infect: PickDeclaration = {
  verb: 'infect',
  label: 'Infect',
  hint: 'who is next?',
  obstacle: ({ drone }) => drone && IS_A_DRONE,
  receipt: (name) => `You will infect ${name}.`,
  story: ({ actor, target }) => `${actor} tried to infect ${target}.`,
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
  brief: () =>
    'Secretly infect one player each turn. If they are killed, they rise again as a Drone, a zombie on your side.',
  rules: `You lead the zombies. Each turn, **Infect** one player. They become a **carrier**: they do not know that they are infected, and they play on as before.

When a carrier is killed, they rise again as a **Drone**, a zombie on your side. Drones infect players too.

Even Werewolves can be infected. The Priest and a Jester cannot, and the Priest can cure the others. You are never told if an infection worked.

You must be alive and out of prison to win. There are two ways:
- More than half of the other living players are Drones.
- Everyone alive who can be infected is a carrier or a Drone.`,
  notedAs: 'You have tried to infect',
  sentences: { infected: ({ target }) => `${target} was infected.` },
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
