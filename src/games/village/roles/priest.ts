import { at } from '../../../engine/seats.ts';
import { say } from '../../../engine/words/say.ts';
import type { PickDeclaration } from '../cards/pick.ts';
import type { Role } from '../cast/role.ts';
import { prefer } from '../practice/prefer.ts';
import { type Self, type View, wasDealt } from '../view.ts';

/** A practice Priest gives up secrecy once there is a Drone, or by this turn. */
const WAITS_UNTIL = 4;

function isRevealed({ villagers }: View, { seat }: Self): boolean {
  return at(villagers, seat).revealedPriest;
}

const bless: PickDeclaration = {
  verb: 'bless',
  label: () => say('button-bless'),
  hint: () => say('village-bless-hint'),
  receipt: (name) => say('village-bless-receipt', { name }),
  warning: (view, me) => !isRevealed(view, me) && say('village-bless-reveals'),
  story: (spoken) => say('village-bless-story', spoken),
  practise(player, among) {
    const { turn, villagers } = player.view;
    if (turn < WAITS_UNTIL && !villagers.some(({ drone }) => drone)) return [];
    return prefer(player.notDrones(among), (seat) => player.isInDanger(seat));
  },
};

export const priest: Role = {
  id: 'priest',
  side: 'citizen',
  resistsInfection: true,
  alwaysSuspects: true,
  name: () => say('village-priest-name'),
  plural: () => say('village-priest-plural'),
  aliases: () => say('village-priest-aliases'),
  emoji: '🕯️',
  // A report tells of one blessing.
  most: 1,
  brief(view, me) {
    if (!wasDealt(view, 'noble')) return say('village-priest-brief-without-zombies');
    return isRevealed(view, me)
      ? say('village-priest-brief-revealed')
      : say('village-priest-brief');
  },
  rules: () => say('village-priest-rules'),
  sentences: { cured: ({ target }) => say('village-fact-cured', { target }) },
  picks: [bless],
  atDawn: {
    cure(night) {
      for (const { actor, target } of night.aims('bless')) {
        night.record('bless', { actor, target });
        const first = night.before.revealedPriest === null;
        night.blessing = { priest: actor, blessed: target, first };
        night.after.revealedPriest = actor;

        const blessed = night.player(target);
        if (blessed.infected) night.record('cured', { target });
        blessed.infected = false;
      }
    },
  },
};
