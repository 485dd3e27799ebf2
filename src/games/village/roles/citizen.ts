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
      ? say('village-citizen-brief-vote')
      : say('village-citizen-brief'),
  rules: () => say('village-citizen-rules'),
};
