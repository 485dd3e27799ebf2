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
      seat === card?.picks[otherVerb] && ((name) => say('village-has-other-dose', { name })),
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
  brief: () => say('village-doctor-brief'),
  rules: () => say('village-doctor-rules'),
  picks: [
    {
      ...dose('first-dose', 'second-dose'),
      label: () => say('button-first-dose'),
      hint: () => say('village-first-dose-hint'),
      receipt: (name) => say('village-first-dose-receipt', { name }),
      story: (spoken) => say('village-first-dose-story', spoken),
    },
    {
      ...dose('second-dose', 'first-dose'),
      label: () => say('button-second-dose'),
      hint: () => say('village-second-dose-hint'),
      receipt: (name) => say('village-second-dose-receipt', { name }),
      story: (spoken) => say('village-second-dose-story', spoken),
    },
  ],
  atDawn: {
    protect(night) {
      night.recordAims('first-dose', 'second-dose');
      for (const { target } of night.aims('first-dose', 'second-dose')) night.treated.add(target);
    },
  },
};
