import { say } from '../../../engine/words/say.ts';
import type { Role } from '../cast/role.ts';
import { wasDealt } from '../view.ts';

export const hunter: Role = {
  id: 'hunter',
  side: 'citizen',
  alwaysSuspects: true,
  name: () => say('village-hunter-name'),
  plural: () => say('village-hunter-plural'),
  aliases: () => say('village-hunter-aliases'),
  emoji: '🏹',
  most: 3,
  brief: (view) =>
    wasDealt(view, 'doctor')
      ? say('village-hunter-brief-with-doctor')
      : say('village-hunter-brief'),
  rules: () => say('village-hunter-rules'),
  atDawn: {
    'strike-back'(night) {
      for (const [target, [attacker, another]] of night.attacks) {
        const isLoneAttack = attacker !== undefined && another === undefined;
        if (night.role(target) !== 'hunter' || !isLoneAttack || night.treated.has(target)) continue;
        night.killed.set(attacker, 'killed-by-hunter');
        night.attacks.delete(target);
      }
    },
  },
};
