import type { Context, Decision } from '../action.ts';
import { change } from '../draft.ts';
import { requireOrder } from '../order-checks.ts';
import { Refusal, type Request } from '../request.ts';
import { applyInput, finishGame } from '../run-rules.ts';
import type { Control } from '../screens/controls.ts';
import { requireSeat, requireStatus, stepOf } from '../table.ts';
import { motionName } from './proposals.ts';
import { applySchedule } from './reschedule.ts';

export function agree(context: Context, request: Request, control: Control): Decision {
  return change(context, context.current(control.gameId), { action: 'agree', request }, (draft) => {
    const { table } = draft;
    requireStatus(table, 'running');
    requireSeat(table, request.person.id);
    const { proposal } = table.details;
    const stands =
      proposal?.step === stepOf(table) &&
      proposal.step === control.step &&
      motionName(proposal.motion) === control.args[0];
    if (!stands) throw new Refusal('That request has lapsed, because the game has moved on.');
    if (proposal.byId === request.person.id) {
      throw new Refusal('That was your own request. Another player has to agree.');
    }

    const { motion } = proposal;
    if (motion.name === 'order') requireOrder(table, motion.order);
    draft.updateDetails({ proposal: null });
    draft.announceAct(request.person, 'agrees.');
    if (motion.name === 'order') applyInput(draft, { type: 'order', order: motion.order });
    else if (motion.name === 'reschedule') applySchedule(draft, motion.settings);
    else finishGame(draft);
    return { text: 'Agreed, and done.' };
  });
}
