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
  brief: (view, me) =>
    `You are a Werewolf, but the Psychic reads you as a citizen. ${werewolf.brief(view, me)}`,
  rules: `You are one of the Werewolves, in every way but one: the Psychic reads you as a **citizen**.

You **Attack**, find the others and join a pack like any Werewolf. They learn only that you are one of them.

The Hunter can still shoot you, and a Watcher can see whom you attack.

You win with the Werewolves. This role is dealt only if the host asks for it.`,
  picks: werewolf.picks,
};
