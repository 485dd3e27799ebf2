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
      ? 'If a Werewolf attacks you alone, you shoot them dead. That does not work in a turn when a Doctor gives you medicine.'
      : 'If a Werewolf attacks you alone, you shoot them dead.',
  rules: `If one Werewolf attacks you alone, you kill that Werewolf and are not hurt. You do not have to press anything for this. The village is told only that they were found dead.

If the Doctor gave you medicine that turn, nobody is hurt, not even the Werewolf.

Two or more Werewolves can kill you like anyone else.

Each turn, use **Suspect** on a player that you do not trust. You win with the citizens.`,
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
