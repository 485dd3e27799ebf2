import { earliest, type Timer } from '../table/timer.ts';
import { closingOf } from './count.ts';
import { updateMotion } from './open-and-close.ts';

export const motionTimer: Timer = {
  // A pause does not stop a motion, which may be about that very pause.
  dueAt: (table) =>
    table.status === 'running'
      ? earliest(table.details.motions.open.map((motion) => closingOf(table, motion)))
      : null,
  // Nothing to do here: `finish` counts the motions after the timers fire, and closes any that is due.
  fire: () => undefined,
  // Nobody could object during the gap, so each motion gets that time back.
  afterGap(draft, { from, until }) {
    for (const motion of draft.table.details.motions.open) {
      updateMotion(draft, { ...motion, closesAt: motion.closesAt + until - from });
      draft.editBoard();
    }
  },
};
