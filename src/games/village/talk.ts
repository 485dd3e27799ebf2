import type { Talk } from '../../engine/contract/talk.ts';
import { at, type Seat, seatsWhere } from '../../engine/seats.ts';
import { say } from '../../engine/words/say.ts';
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
      label: () => say('button-whisper'),
      noun: () => say('village-whisper-noun'),
      reach: 'one',
      readBy: () => say('village-whisper-readers'),
      members: (view) => (view.settings.whispers === 'on' ? fellows(view, isLiving) : null),
    },
    {
      id: 'pack',
      label: () => say('button-tell-the-pack'),
      noun: () => say('village-pack-noun'),
      reach: 'group',
      readBy: () => say('village-pack-readers'),
      isSecret: () => true,
      members: ({ me }) => (me !== null && me.pack.length > 0 ? me.pack : null),
    },
    {
      id: 'graveyard',
      label: () => say('button-graveyard'),
      noun: () => say('village-graveyard-noun'),
      reach: 'room',
      readBy: (view) =>
        wasDealt(view, 'medium')
          ? say('village-graveyard-readers-medium')
          : say('village-graveyard-readers'),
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
      label: () => say('button-diary'),
      noun: () => say('village-diary-noun'),
      reach: 'diary',
      readBy: (view) =>
        view.settings.lastWords === 'on' && !isDead(view)
          ? say('village-diary-readers-last-words')
          : say('village-diary-readers'),
      members: ({ me }) => me && [],
    },
  ],
};
