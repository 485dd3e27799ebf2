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
  brief: () => say('village-watcher-brief'),
  rules: () => say('village-watcher-rules'),
  notedAs: () => say('village-watcher-noted'),
  sentences: {
    'told-visitors': ({ target, others }) =>
      others
        ? say('village-told-visitors', { target, others })
        : say('village-told-no-visitors', { target }),
  },
  picks: [
    {
      verb: 'watch',
      label: () => say('button-watch'),
      hint: () => say('village-watch-hint'),
      receipt: (name) => say('village-watch-receipt', { name }),
      story: (spoken) => say('village-watch-story', spoken),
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
