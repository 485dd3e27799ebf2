import { earliest, type Timer } from '../table/timer.ts';
import { closingOf } from './count.ts';
import { updateMotion } from './open-and-close.ts';

export const motionTimer: Timer = {
  // A pause does not stop a motion, which may be about that very pause.
  dueAt: (table) =>
    table.status === 'running'
      ? earliest(table.details.motions.open.map((motion) => closingOf(table, motion)))
      : null,
  // Every change ends with a count of the motions, and that closes this one.
  fire: () => undefined,
  // Nobody could object meanwhile.
  afterGap(draft, { from, until }) {
    for (const motion of draft.table.details.motions.open) {
      updateMotion(draft, { ...motion, closesAt: motion.closesAt + until - from });
      draft.editBoard();
    }
  },
};
