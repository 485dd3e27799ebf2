import { say } from '../../../engine/words/say.ts';
import type { Role } from '../cast/role.ts';
import { wasDealt } from '../view.ts';

export const psychic: Role = {
  id: 'psychic',
  side: 'citizen',
  name: () => say('village-psychic-name'),
  plural: () => say('village-psychic-plural'),
  aliases: () => say('village-psychic-aliases'),
  emoji: '🔮',
  most: 3,
  brief: (view) =>
    wasDealt(view, 'trickster')
      ? 'Read one player each turn. At dawn you learn their side, but a Trickster is a Werewolf who reads as a citizen.'
      : 'Read one player each turn. At dawn you learn which side they are on.',
  rules: `Each turn, use **Read** on one player. When the turn ends, press **My card** to learn their side: werewolf, zombie or citizen.

You learn only the side, not the role. The Doctor, for example, reads as a citizen. So do a Trickster and a Jester, if your village has them. You cannot see if somebody is infected.

If you are killed that turn, you learn nothing. So think before you tell the village who you are!

You win with the citizens.`,
  sentences: {
    'told-reading': ({ target, detail }) => `You read ${target}, who is a **${detail}**.`,
  },
  picks: [
    {
      verb: 'read',
      label: 'Read',
      hint: 'whose side to learn?',
      receipt: (name) => `You will read ${name}.`,
      story: ({ actor, target, detail }) =>
        detail
          ? `${actor}, the Psychic, learned that ${target} was a ${detail}.`
          : `${actor} read ${target}.`,
      practise: (player, among) =>
        player.mostSuspected(among.filter((seat) => player.sees.isStranger(seat))),
    },
  ],
  atDawn: {
    look(night) {
      for (const { actor, target } of night.aims('read')) {
        const { side: trueSide, readsAs: side = trueSide } = night.traits(target);
        night.record('read', { actor, target, detail: side });
        night.discoveries.push({ finder: actor, seat: target, side, event: 'told-reading' });
      }
    },
  },
};
