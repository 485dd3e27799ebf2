import { say } from '../../../engine/words/say.ts';
import type { PickDeclaration } from '../cards/pick.ts';
import type { Role } from '../cast/role.ts';

function dose(
  verb: string,
  otherVerb: string,
): Pick<PickDeclaration, 'verb' | 'obstacle' | 'practise'> {
  return {
    verb,
    obstacle: ({ seat }, { card }) =>
      seat === card?.picks[otherVerb] && ((name) => `${name} already has your other dose.`),
    practise: (player, among) =>
      player.worthProtecting(among.filter((seat) => seat !== player.picked(otherVerb))),
  };
}

export const doctor: Role = {
  id: 'doctor',
  side: 'citizen',
  name: () => say('village-doctor-name'),
  plural: () => say('village-doctor-plural'),
  aliases: () => say('village-doctor-aliases'),
  emoji: '💊',
  most: 3,
  brief: () =>
    'Give medicine to two players each turn. It protects each of them from one attacking Werewolf.',
  rules: `Each turn, give medicine to two different players, with **First dose** and **Second dose**. You cannot pick yourself.

Medicine protects them from Werewolves for that turn.
- One Werewolf does them no harm.
- Two Werewolves only injure them.
- Three or more still kill them.

Two doses help no more than one. Medicine does not stop an execution or a zombie's infection. You are never told if it helped.

Take care with the Hunter, who shoots a Werewolf that attacks alone. If the Hunter has your medicine, that Werewolf gets away.

You win with the citizens.`,
  picks: [
    {
      ...dose('first-dose', 'second-dose'),
      label: 'First dose',
      hint: 'whom to protect?',
      receipt: (name) => `Your first dose goes to ${name}.`,
      story: ({ actor, target }) => `${actor} gave the first dose to ${target}.`,
    },
    {
      ...dose('second-dose', 'first-dose'),
      label: 'Second dose',
      hint: 'and who else?',
      receipt: (name) => `Your second dose goes to ${name}.`,
      story: ({ actor, target }) => `${actor} gave the second dose to ${target}.`,
    },
  ],
  atDawn: {
    protect(night) {
      night.recordAims('first-dose', 'second-dose');
      for (const { target } of night.aims('first-dose', 'second-dose')) night.treated.add(target);
    },
  },
};
