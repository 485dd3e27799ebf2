import type { Talk } from '../../engine/contract/talk.ts';
import { at, type Seat, seatsWhere } from '../../engine/seats.ts';
import { isLiving } from './state.ts';
import type { View, Villager } from './view.ts';

/** The others of whom this is true, or `null` unless it is true of the viewer too. */
function fellows({ me, villagers }: View, belongs: (villager: Villager) => boolean): Seat[] | null {
  if (me === null || !belongs(at(villagers, me.seat))) return null;
  return seatsWhere(villagers, (other, seat) => seat !== me.seat && belongs(other));
}

export const talk: Talk<View> = {
  turn: (view) => view.turn,
  audiences: [
    {
      id: 'whisper',
      label: 'Whisper',
      noun: 'whisper',
      reach: 'one',
      readBy: 'One living player reads it, with your name on it.',
      members: (view) => (view.settings.whispers === 'on' ? fellows(view, isLiving) : null),
    },
    {
      id: 'pack',
      label: 'Tell the pack',
      noun: 'pack message',
      reach: 'group',
      readBy: 'The Werewolves who are in your pack now read it.',
      isSecret: true,
      members: ({ me }) => (me !== null && me.pack.length > 0 ? me.pack : null),
    },
    {
      id: 'graveyard',
      label: 'Graveyard',
      noun: 'graveyard message',
      reach: 'room',
      readBy: 'The dead read it, and so do those who die later. Drones do not.',
      members: (view) => fellows(view, ({ place }) => place === 'dead'),
    },
    {
      id: 'diary',
      label: 'Diary',
      noun: 'diary entry',
      reach: 'diary',
      readBy: 'No other player sees it until the game ends. Then **everyone** does, in the recap.',
      members: ({ me }) => me && [],
    },
  ],
};
