import { say } from '../../../engine/words/say.ts';
import type { Role } from '../cast/role.ts';

export const citizen: Role = {
  id: 'citizen',
  side: 'citizen',
  alwaysSuspects: true,
  name: () => say('village-citizen-name'),
  plural: () => say('village-citizen-plural'),
  aliases: () => say('village-citizen-aliases'),
  emoji: '🏠',
  brief: ({ settings }) =>
    settings.execution === 'vote'
      ? 'Each turn, pick whom you suspect. The top suspect is executed if a third of the village agrees.'
      : 'Each turn, pick whom you suspect. It matters, because the Mayor can only punish a suspect.',
  rules: `You have no special power, but your voice matters.

Each turn, use **Suspect** on a player that you do not trust. When the turn ends, everyone sees how many players suspect each name. Nobody sees who suspects whom, unless your village has open ballots.

The Mayor can execute or imprison only players on that list. So talk to the others, and get the right names onto it!

In some villages, \`execution:vote\` makes your suspicion a vote to execute.

You win with the citizens, as most roles do.`,
};
