import { sentences } from '../../../engine/text/text.ts';
import { say } from '../../../engine/words/say.ts';
import type { Role } from '../cast/role.ts';
import { werewolf } from './werewolf.ts';

export const trickster: Role = {
  id: 'trickster',
  side: 'werewolf',
  readsAs: 'citizen',
  name: () => say('village-trickster-name'),
  plural: () => say('village-trickster-plural'),
  aliases: () => say('village-trickster-aliases'),
  emoji: '🎭',
  most: 3,
  brief: (view, me) => sentences(say('village-trickster-brief'), werewolf.brief(view, me)),
  rules: () => say('village-trickster-rules'),
  picks: werewolf.picks,
};
