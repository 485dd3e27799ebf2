import type { OpenMotion } from './details.ts';
import type { Draft } from './draft.ts';
import { applySchedule, makeHost, resetGame, tellUnseated, vacate } from './hosting-acts.ts';
import { endMotion, hasMajority, openMotion, overridesLoneObjector } from './motion.ts';
import { declarationOf } from './order-checks.ts';
import { applyInput, finishGame, pauseGame, resumeGame } from './run-rules.ts';
import { calledAt } from './table.ts';

/** Its time is up. An objection never ends a motion sooner, since the moment would say who made it. */
export function closeMotion(draft: Draft): void {
  const open = openMotion(draft.table);
  if (open === null) return;
  const isOpposed = Object.values(open.answers).includes(false);
  if (!isOpposed || hasMajority(draft.table, open) || overridesLoneObjector(draft.table, open))
    passMotion(draft, open);
  else failMotion(draft, open, 'has not passed.');
}

export function failMotion(draft: Draft, proposal: OpenMotion, outcome: string): void {
  const { table, now } = draft;
  const wait = { userId: proposal.byId, until: now + table.game.pace.motion.waitAfterFailure };
  const others = table.details.motionWaits.filter(({ userId }) => userId !== wait.userId);
  draft.updateDetails({ motionWaits: [...others, wait] });
  endMotion(draft, proposal, outcome);
}

export function passMotion(draft: Draft, proposal: OpenMotion): void {
  const { table } = draft;
  const { motion, byId } = proposal;
  if (
    motion.name === 'order' &&
    table.details.pause !== null &&
    !declarationOf(table, motion.order).worksInPause
  ) {
    endMotion(draft, proposal, 'has lapsed, because the game is paused.');
    return;
  }
  endMotion(draft, proposal, 'has passed.');
  switch (motion.name) {
    case 'order':
      applyInput(draft, { type: 'order', order: motion.order });
      break;
    case 'reveal-to-table':
      finishGame(draft);
      break;
    case 'reset':
      resetGame(draft, 'The game has been reset.');
      break;
    case 'reschedule':
      applySchedule(draft, motion.settings);
      break;
    case 'pause':
      pauseGame(draft, 'host');
      break;
    case 'resume':
      draft.updateDetails({ isPauseContested: true });
      resumeGame(draft);
      break;
    case 'unseat':
      tellUnseated(draft, motion.seat);
      vacate(draft, motion.seat);
      break;
    case 'transfer':
      makeHost(draft, byId, { hostName: calledAt(table, byId, 'A player') });
  }
}
