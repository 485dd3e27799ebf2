import type { Talk } from '../../engine/contract/talk.ts';
import { at, type Seat, seatsWhere } from '../../engine/seats.ts';
import { roleNamed } from './cast/roles.ts';
import { isLiving } from './state.ts';
import { type Self, type View, type Villager, wasDealt } from './view.ts';

/** The others of whom this is true, or `null` unless it is true of the viewer too. */
function fellows({ me, villagers }: View, belongs: (villager: Villager) => boolean): Seat[] | null {
  if (me === null || !belongs(at(villagers, me.seat))) return null;
  return seatsWhere(villagers, (other, seat) => seat !== me.seat && belongs(other));
}

function isDead({ me, villagers }: View): boolean {
  return me !== null && at(villagers, me.seat).place === 'dead';
}

function hearsTheDead({ villagers }: View, { seat, role }: Self): boolean {
  return isLiving(at(villagers, seat)) && roleNamed(role).hearsTheDead === true;
}

export const talk: Talk<View> = {
  turn: (view) => view.turn,
  audiences: [
    {
      id: 'whisper',
      label: () => 'Whisper',
      noun: () => 'whisper',
      reach: 'one',
      readBy: () => 'One living player reads it, with your name on it.',
      members: (view) => (view.settings.whispers === 'on' ? fellows(view, isLiving) : null),
    },
    {
      id: 'pack',
      label: () => 'Tell the pack',
      noun: () => 'pack message',
      reach: 'group',
      readBy: () => 'The Werewolves who are in your pack now read it.',
      isSecret: () => true,
      members: ({ me }) => (me !== null && me.pack.length > 0 ? me.pack : null),
    },
    {
      id: 'graveyard',
      label: () => 'Graveyard',
      noun: () => 'graveyard message',
      reach: 'room',
      readBy: (view) =>
        wasDealt(view, 'medium')
          ? 'The dead read it, and so do those who die later. So does a **Medium**, for as long as they live.'
          : 'The dead read it, and so do those who die later. Drones do not.',
      isSecret: (view) => !isDead(view),
      members: (view) =>
        view.me !== null && (isDead(view) || hearsTheDead(view, view.me))
          ? seatsWhere(
              view.villagers,
              ({ place, seat }) => place === 'dead' && seat !== view.me?.seat,
            )
          : null,
    },
    {
      id: 'diary',
      label: () => 'Diary',
      noun: () => 'diary entry',
      reach: 'diary',
      readBy: (view) =>
        view.settings.lastWords === 'on' && !isDead(view)
          ? '**If you die, I publish your latest entry** as your last words. When the game ends, everyone sees them all in the recap.'
          : 'No other player sees it until the game ends. Then **everyone** does, in the recap.',
      members: ({ me }) => me && [],
    },
  ],
};
