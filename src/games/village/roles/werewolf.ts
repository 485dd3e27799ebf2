import { sentences } from '../../../engine/text/text.ts';
import { say } from '../../../engine/words/say.ts';
import type { PickDeclaration } from '../cards/pick.ts';
import type { Role } from '../cast/role.ts';
import { bestPrey } from '../practice/hunt.ts';
import { wasDealt } from '../view.ts';

/** `dawn/attacks.ts` resolves it, since several roles have a say in what comes of an attack. */
const attack: PickDeclaration = {
  verb: 'attack',
  label: () => say('button-attack'),
  hint: () => say('village-attack-hint'),
  receipt: (name) => say('village-attack-receipt', { name }),
  story: (spoken) => say('village-attack-story', spoken),
  practise: bestPrey,
};

export const werewolf: Role = {
  id: 'werewolf',
  side: 'werewolf',
  name: () => say('village-werewolf-name'),
  plural: () => say('village-werewolf-plural'),
  aliases: () => say('village-werewolf-aliases'),
  emoji: '🐺',
  brief: (view, { known }) =>
    sentences(
      say('village-werewolf-brief'),
      known.length === 0 && say('village-werewolf-brief-alone'),
      wasDealt(view, 'hunter') && say('village-werewolf-brief-hunter'),
    ),
  rules: () => say('village-werewolf-rules'),
  picks: [attack],
};
