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
      ? say('village-psychic-brief-with-trickster')
      : say('village-psychic-brief'),
  rules: () => say('village-psychic-rules'),
  sentences: {
    'told-reading': ({ target, detail }) => say('village-told-reading', { target, detail }),
  },
  picks: [
    {
      verb: 'read',
      label: () => say('button-read'),
      hint: () => say('village-read-hint'),
      receipt: (name) => say('village-read-receipt', { name }),
      story: (spoken) =>
        spoken.detail
          ? say('village-read-learned-story', spoken)
          : say('village-read-story', spoken),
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
