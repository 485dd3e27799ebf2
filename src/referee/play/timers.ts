import type { Table } from '../table/table.ts';
import { earliest, isDue, type Timer } from '../table/timer.ts';
import { nextReadingAt, readCountdown } from './countdown.ts';
import { nudgeStragglers, planNudge } from './nudges.ts';
import { movePracticePlayers } from './practice.ts';
import { applyInput } from './run-rules.ts';

/** No game has this many things overdue at once, unless a deadline fails to move on. */
const MOST_OVERDUE = 20;

function isUnderWay({ status, details }: Table): boolean {
  return status === 'running' && details.play.pause === null;
}

export function gameDeadline(table: Table): number | null {
  return isUnderWay(table) ? table.game.deadline(table.state) : null;
}

export function practiceAt(table: Table): number | null {
  return isUnderWay(table) ? table.details.play.practiceAt : null;
}

/** The game's own deadlines, and the moves of its practice players. Each can lead to the other. */
export const rulesTimer: Timer = {
  dueAt(table) {
    // A countdown cannot run out before its board has been shown, since the delay is given back then.
    const isHeld = table.details.play.countdown?.isShown === false;
    return earliest([practiceAt(table), isHeld ? null : gameDeadline(table)]);
  },
  fire(draft) {
    for (let done = 0; isDue(rulesTimer.dueAt(draft.table), draft.now); done++) {
      if (done === MOST_OVERDUE) throw new Error('A deadline does not move on');
      if (isDue(practiceAt(draft.table), draft.now)) movePracticePlayers(draft);
      else applyInput(draft, { type: 'deadline' });
    }
  },
  afterGap(draft, gap) {
    // A clock that jumped back must not keep practice players waiting until it has caught up.
    if ((draft.table.details.play.practiceAt ?? 0) > draft.now)
      draft.updateFeature('play', { practiceAt: draft.now });
    // Silent, because a restart changes nothing in most games, whose boards then need no edit.
    if (isUnderWay(draft.table)) applyInput(draft, { type: 'outage', ...gap }, { silent: true });
  },
};

export const countdownTimer: Timer = { dueAt: nextReadingAt, fire: readCountdown };

export const nudgeTimer: Timer = {
  dueAt: (table) => (isUnderWay(table) ? table.details.play.nudgeAt : null),
  fire: nudgeStragglers,
  afterGap(draft) {
    if (draft.table.status === 'running' && draft.table.details.play.nudgeAt !== null)
      planNudge(draft);
  },
};
