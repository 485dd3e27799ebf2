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
  brief: () =>
    'Guard one player each turn. If Werewolves attack them, you take the attack in their place, and it may kill you.',
  rules: `Each turn, you may **Guard** one other player. If Werewolves attack that player, they attack you instead.

One attacker injures you, and two kill you, counting any who came for you anyway. The Doctor's medicine helps only if it was given to you.

If you live, I tell you that you took an attack. The player whom you guarded is not told.

You cannot stop an execution or an infection. If you guard a Werewolf, nothing happens, since Werewolves never hurt each other.

You win with the citizens. This role is dealt only if the host asks for it.`,
  sentences: {
    intercepted: ({ actor, target }) => `${actor} took the attack that was meant for ${target}.`,
    'told-intercepted': ({ target }) => `Werewolves came for ${target}, and you took the attack.`,
  },
  picks: [
    {
      verb: 'guard',
      label: 'Guard',
      hint: 'whom to shield?',
      receipt: (name) => `You will guard ${name}.`,
      story: ({ actor, target }) => `${actor} guarded ${target}.`,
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
