import { seatsWhere } from '../../../engine/seats.ts';
import { say } from '../../../engine/words/say.ts';
import type { Role } from '../cast/role.ts';
import { isInPrison } from '../view.ts';

export const escapeArtist: Role = {
  id: 'escape-artist',
  side: 'citizen',
  alwaysSuspects: true,
  opensPrison: true,
  name: () => say('village-escape-artist-name'),
  plural: () => say('village-escape-artist-plural'),
  aliases: () => say('village-escape-artist-aliases'),
  emoji: '🗝️',
  most: 3,
  brief: (view, me) =>
    isInPrison(view, me)
      ? say('village-escape-artist-brief-in-prison')
      : say('village-escape-artist-brief'),
  rules: () => say('village-escape-artist-rules'),
  atDawn: {
    'open-prison'(night) {
      const escapers = seatsWhere(night.before.cards, (card) => card?.escape === true);
      if (escapers.length === 0) return;
      for (const actor of escapers) night.record('escape', { actor });
      for (const target of seatsWhere(night.before.players, ({ place }) => place === 'prison')) {
        if (night.falls(target)) continue;
        night.player(target).place = 'free';
        night.freed.add(target);
        night.record('freed', { target });
      }
    },
  },
};
