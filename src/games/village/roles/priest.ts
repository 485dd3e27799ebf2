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
  label: 'Bless',
  hint: 'who may be infected?',
  receipt: (name) => `You will bless ${name}.`,
  warning: (view, me) =>
    !isRevealed(view, me) && 'At dawn everyone learns that you are the Priest.',
  story: ({ actor, target }) => `${actor} blessed ${target}.`,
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
    if (!wasDealt(view, 'noble'))
      return 'This village has no zombies to cure. A blessing only shows everyone who you are, and then you can no longer suspect.';
    return isRevealed(view, me)
      ? 'Bless a player to cure them of the zombie infection. Everyone knows who you are.'
      : 'Bless a player to cure them of the zombie infection. Your first blessing shows everyone who you are, and then you can no longer suspect.';
  },
  rules: `The zombies secretly infect players, and you can cure them. Each turn, you may **Bless** one player. If they are infected, the infection is gone.

Everyone sees whom you blessed. Nobody learns if they were infected, not even you. They can be infected again later, and you cannot cure somebody who is already a zombie.

**Your first blessing tells everyone that you are the Priest.** From that turn on, you cannot use **Suspect**.

You can never be infected. You win with the citizens.`,
  sentences: { cured: ({ target }) => `The blessing rid ${target} of the infection.` },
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
