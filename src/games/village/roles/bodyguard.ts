import { say } from '../../../engine/words/say.ts';
import type { Role } from '../cast/role.ts';

export const bodyguard: Role = {
  id: 'bodyguard',
  side: 'citizen',
  name: () => say('village-bodyguard-name'),
  plural: () => say('village-bodyguard-plural'),
  aliases: () => say('village-bodyguard-aliases'),
  emoji: '🛡️',
  // Two could guard the same player, or each other, and that would take more rules.
  most: 1,
  brief: () => say('village-bodyguard-brief'),
  rules: () => say('village-bodyguard-rules'),
  sentences: {
    intercepted: (spoken) => say('village-intercepted-story', spoken),
    'told-intercepted': ({ target }) => say('village-told-intercepted', { target }),
  },
  picks: [
    {
      verb: 'guard',
      label: () => say('button-guard'),
      hint: () => say('village-guard-hint'),
      receipt: (name) => say('village-guard-receipt', { name }),
      story: (spoken) => say('village-guard-story', spoken),
      practise: (player, among) => player.worthProtecting(among),
    },
  ],
  atDawn: {
    intercept(night) {
      night.recordAims('guard');
      for (const { actor, target } of night.aims('guard')) {
        const attackers = night.attacks.get(target);
        if (!attackers || night.traits(target).side === 'werewolf') continue;
        night.attacks.delete(target);
        night.attacks.set(actor, [...(night.attacks.get(actor) ?? []), ...attackers]);
        night.record('intercepted', { actor, target });
        night.tell(actor, 'told-intercepted', { target });
      }
    },
  },
};
