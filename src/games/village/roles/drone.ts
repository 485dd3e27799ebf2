import { say } from '../../../engine/words/say.ts';
import type { Role } from '../cast/role.ts';
import { noble } from './noble.ts';

export const drone: Role = {
  id: 'drone',
  side: 'zombie',
  name: () => say('village-drone-name'),
  plural: () => say('village-drone-plural'),
  aliases: () => say('village-drone-aliases'),
  emoji: '🧟',
  brief: () => say('village-drone-brief'),
  rules: () => say('village-drone-rules'),
  notedAs: noble.notedAs,
  picks: noble.picks,
};
