import { commandOf } from '../../engine/orders.ts';
import type { Context } from '../action.ts';
import type { Draft } from '../draft.ts';
import { declarationOf } from '../order-checks.ts';
import type { Motion } from '../pending-actions.ts';
import { countRepeat } from '../repeats.ts';
import type { Request } from '../request.ts';
import type { Screen } from '../screens/screen.ts';
import { bold, calledAt, stepOf, type Table } from '../table.ts';

export function motionName(motion: Motion): string {
  return motion.name === 'order' ? motion.order.name : motion.name;
}

function wish(table: Table, motion: Motion): string {
  if (motion.name === 'reveal-to-table') return 'end the game and show every role';
  if (motion.name === 'reschedule') {
    const { season, settings } = table.game;
    return `change the schedule (${season?.describeSchedule(settings.parse(motion.settings))})`;
  }
  const declaration = declarationOf(table, motion.order);
  return declaration.agreement?.wish ?? `use \`${commandOf(declaration)}\``;
}

/** Puts the wish of a host who plays to the table. It lapses when the game moves on. */
export function propose(context: Context, draft: Draft, request: Request, motion: Motion): Screen {
  countRepeat(context, draft, request, { act: 'propose' });
  draft.updateDetails({ proposal: { motion, byId: request.person.id, step: stepOf(draft.table) } });
  announceProposal(draft);
  return {
    text: 'You hold a seat, so I have asked the table. Another player has to press **Agree**.',
  };
}

/** Posts the notice with `Agree`, if a proposal stands. */
export function announceProposal(draft: Draft): void {
  const { table } = draft;
  const { proposal } = table.details;
  if (proposal === null || proposal.step !== stepOf(table)) return;
  const { motion, byId, step } = proposal;
  draft.announce(
    `${bold(calledAt(table, byId, 'A player'))} would like to ${wish(table, motion)}. They are playing, so ` +
      'it happens only if another player presses **Agree**.',
    {
      buttons: [
        {
          label: 'Agree',
          tone: 'bad',
          control: { gameId: table.id, step, purpose: 'agree', args: [motionName(motion)] },
        },
      ],
    },
  );
}
