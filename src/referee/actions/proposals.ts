import type { Motion } from '../acts.ts';
import type { Draft } from '../draft.ts';
import type { Request } from '../request.ts';
import type { Screen } from '../screen.ts';
import { bold, nameAt, stepOf } from '../table.ts';

export function motionName(motion: Motion): string {
  return motion.name === 'order' ? motion.order.name : motion.name;
}

function wish(motion: Motion): string {
  if (motion.name === 'reveal-to-table') return 'end the game with no winner and show every role';
  return motion.order.name === 'draw' ? 'end the game in a draw' : 'deal this round again';
}

/** Puts the wish of a host who plays to the table. It lapses when the game moves on. */
export function propose(draft: Draft, request: Request, motion: Motion): Screen {
  const { table } = draft;
  const step = stepOf(table);
  draft.amend({ proposal: { motion, byId: request.person.id, step } });
  draft.announce(
    `${bold(nameAt(table, request.person))} would like to ${wish(motion)}. They are playing, so ` +
      'it happens only if another player presses **Agree**.',
    {
      buttons: [
        {
          label: 'Agree',
          tone: 'bad',
          control: { gameId: table.id, step, verb: 'agree', args: [motionName(motion)] },
        },
      ],
    },
  );
  return {
    text: 'You hold a seat, so I have asked the table. Another player has to press **Agree**.',
  };
}
