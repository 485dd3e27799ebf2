import { say } from '../../../engine/words/say.ts';
import type { Role } from '../cast/role.ts';

export const medium: Role = {
  id: 'medium',
  side: 'citizen',
  alwaysSuspects: true,
  hearsTheDead: true,
  name: () => say('village-medium-name'),
  plural: () => say('village-medium-plural'),
  aliases: () => say('village-medium-aliases'),
  emoji: '👻',
  most: 3,
  brief: () => say('village-medium-brief'),
  rules: () => say('village-medium-rules'),
};
