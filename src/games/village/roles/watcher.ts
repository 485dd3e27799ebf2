import { say } from '../../../engine/words/say.ts';
import type { Role } from '../cast/role.ts';

export const watcher: Role = {
  id: 'watcher',
  side: 'citizen',
  name: () => say('village-watcher-name'),
  plural: () => say('village-watcher-plural'),
  aliases: () => say('village-watcher-aliases'),
  emoji: '🔭',
  most: 3,
  brief: () =>
    'Watch one player each turn. At dawn you learn who used a power on them, but not which power.',
  rules: `Each turn, **Watch** one other player. When the turn ends, press **My card** to learn who used a power on them.

A power is any pick that a role, the Mayor or the Sheriff has. **Suspect**, **Elect** and a ghost's **Guess** do not count.

You learn the names, but not what each did. If the player was injured, look for a Werewolf among the names. But one may be the Doctor!

If you are killed that turn, you learn nothing.

You win with the citizens. This role is dealt only if the host asks for it.`,
  notedAs: 'Seen with somebody who was hurt',
  sentences: {
    'told-visitors': ({ target, others }) =>
      others
        ? `You watched ${target}, and saw ${others} use a power on them.`
        : `You watched ${target}, and nobody used a power on them.`,
  },
  picks: [
    {
      verb: 'watch',
      label: 'Watch',
      hint: 'who will get a visit?',
      receipt: (name) => `You will watch ${name}.`,
      story: ({ actor, target }) => `${actor} watched ${target}.`,
      practise: (player, among) => player.worthProtecting(among),
    },
  ],
  atDawn: {
    look: (night) => night.recordAims('watch'),
    learn(night) {
      for (const { actor, target } of night.aims('watch')) {
        if (night.falls(actor)) continue;
        const others = night.usersOfPowersOn(target).filter((seat) => seat !== actor);
        night.tell(actor, 'told-visitors', { target, others });
        // As the report has it, which does not tell a victim from a Werewolf who was shot.
        const death = night.killed.get(target);
        const wasHurt = night.injured.has(target) || (death !== undefined && death !== 'executed');
        if (wasHurt) for (const seat of others) night.note(actor, seat);
      }
    },
  },
};
