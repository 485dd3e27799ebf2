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
  brief: () =>
    'You can talk with the dead. Press **Messages** to read their Graveyard, and to write there. Dead Werewolves may lie.',
  rules: `While you live, you can read and write in the **Graveyard**, where the dead talk. Press **My card**, then **Messages**.

The dead know that the village has a Medium. They learn that it is you only if you write, since your name is on each message.

A dead Psychic can tell you what they read. But a dead Werewolf can claim to be the Psychic!

If you rise as a Drone, you no longer hear the dead.

You win with the citizens. This role is dealt only if the host asks for it.`,
};
