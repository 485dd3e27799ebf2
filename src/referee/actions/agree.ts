import type { Referee } from '../referee.ts';
import { Refusal, type Request } from '../request.ts';
import type { Control, Screen } from '../screens/screen.ts';
import { requireSeat, requireStatus, stepOf } from '../table.ts';
import { requireOrder } from './orders.ts';
import { motionName } from './proposals.ts';

export function agree(referee: Referee, request: Request, control: Control): Screen {
  return referee.change(control.gameId, { action: 'agree', request }, (draft) => {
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
    if (motion.name === 'order') draft.apply({ type: 'order', order: motion.order });
    else draft.finish();
    return { text: 'Agreed, and done.' };
  });
}
