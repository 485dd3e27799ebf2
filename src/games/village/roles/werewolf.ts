import { say } from '../../../engine/words/say.ts';
import type { PickDeclaration } from '../cards/pick.ts';
import type { Role } from '../cast/role.ts';
import { bestPrey } from '../practice/hunt.ts';
import { wasDealt } from '../view.ts';

/** `dawn/attacks.ts` resolves it, since several roles have a say in what comes of an attack. */
const attack: PickDeclaration = {
  verb: 'attack',
  label: 'Attack',
  hint: 'who is your prey?',
  receipt: (name) => `You will attack ${name}.`,
  story: ({ actor, target }) => `${actor} attacked ${target}.`,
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
    [
      'Attack one player each turn. One Werewolf injures them, and two together kill.',
      ...(known.length === 0
        ? ['You do not know the other Werewolves, until one of you attacks another.']
        : []),
      ...(wasDealt(view, 'hunter') ? ['Beware: a Hunter kills a lone attacker.'] : []),
    ].join(' '),
  rules: `You start alone. You do not know who the other Werewolves are.

Each turn, **Attack** one player.
- If you attack alone, they are injured. In some villages, a second injury kills.
- If two of you attack the same player, that player dies.
- If the Doctor has given them medicine, you need one more attacker.
- If you attack another Werewolf, nobody is hurt, and you learn about each other. That is how you find your friends!

Watch out for the Hunter, who can kill you if you attack alone.

You win when the Werewolves who are not in prison outnumber all other living players.`,
  picks: [attack],
};
