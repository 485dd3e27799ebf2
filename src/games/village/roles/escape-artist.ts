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
      ? 'Press **Escape**, and at dawn everyone in prison walks free.'
      : 'If you are ever in prison, you can press **Escape** to free everyone inside.',
  rules: `You can open the prison from inside. When you are locked up, press **My card**, then **Escape**.

When the turn ends, all the prisoners walk out with you. That includes any Werewolves, so think first! I do not say who opened the door.

You can do this each time that you are locked up. If you change your mind, press **Sit this turn out**. Look for it under **More**.

While you are free, use **Suspect** on a player that you do not trust. You win with the citizens.`,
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
