import { MINUTE } from '../engine/time.ts';
import { warnOrClose } from './abandonment.ts';
import { readCountdown } from './countdown.ts';
import type { Draft } from './draft.ts';
import { closeLobby } from './lobby-endings.ts';
import { nudgeStragglers, planNudge } from './nudges.ts';
import { callRoll, cutRollCallShort, LONGEST_ROLL_CALL } from './roll-call.ts';
import { applyInput, checkHost, finishGame } from './run-rules.ts';
import { isAnybodySeated, playOf, practiceSeats, seatedPeople, stepOf } from './table.ts';
import {
  abandonedAt,
  deadlineOf,
  dealAt,
  hostCheckAt,
  idleAt,
  nextReadingAt,
  nudgeAt,
  practiceAt,
  resurfaceAt,
} from './wake.ts';

/** No game has this many things overdue at once, unless a deadline fails to move on. */
const MOST_OVERDUE = 20;
const LONGEST_TRUSTED_GAP = 5 * MINUTE;

/** Does everything that the clock owes an open table. `change` then ends any roll call or motion that is due. */
export function settle(draft: Draft): void {
  hearOfOutage(draft);
  const isDue = (time: number | null): boolean => time !== null && time <= draft.now;

  if (isDue(draft.table.details.rollCall?.until ?? null)) cutRollCallShort(draft);
  if (isDue(dealAt(draft.table))) callRoll(draft, seatedPeople(draft.table), { deals: true });
  for (let done = 0; isDue(practiceAt(draft.table)) || isDue(deadlineOf(draft.table)); done++) {
    if (done === MOST_OVERDUE) throw new Error('A deadline does not move on');
    if (isDue(practiceAt(draft.table))) movePracticePlayers(draft);
    else applyInput(draft, { type: 'deadline' });
  }
  if (isDue(nextReadingAt(draft.table))) readCountdown(draft);
  if (isDue(hostCheckAt(draft.table))) checkHost(draft);
  if (isDue(abandonedAt(draft.table))) warnOrClose(draft);
  if (isDue(nudgeAt(draft.table))) nudgeStragglers(draft);
  if (isDue(idleAt(draft.table))) giveUp(draft);
  if (isDue(resurfaceAt(draft.table))) draft.board = 'repost';
}

export function hearOfOutage(draft: Draft): void {
  const { outageFrom: from, outageUntil: until, status, details } = draft.table;
  if (from === null || until === null) return;
  draft.update({ outageFrom: null, outageUntil: null });
  // Nobody could touch the table meanwhile, so that time does not count as idle.
  const later = (since: number): number => Math.min(draft.now, since + Math.max(0, until - from));
  const { touchedAt, usedAt, warnedAt, hostSeenAt, motions, rollCall } = details;
  draft.updateDetails({
    touchedAt: later(touchedAt),
    usedAt: usedAt && later(usedAt),
    warnedAt: warnedAt && later(warnedAt),
    hostSeenAt: hostSeenAt && Math.min(draft.now, hostSeenAt),
    rollCall: rollCall && { ...rollCall, until: draft.now + LONGEST_ROLL_CALL },
    // Nor could anybody object.
    motions: motions.map((motion) => ({ ...motion, closesAt: motion.closesAt + until - from })),
  });
  if (motions.length > 0) draft.editBoard();
  // A clock that jumped back must not keep practice players waiting until it has caught up.
  if (details.practiceAt !== null)
    draft.updateDetails({ practiceAt: Math.min(details.practiceAt, draft.now) });
  if (status === 'lobby') {
    // A clock that has jumped ahead gets a moment to come back, since a deal cannot be undone.
    const heldUntil = until - from > LONGEST_TRUSTED_GAP ? until + MINUTE : null;
    const postedAt = details.postedAt && Math.min(details.postedAt, draft.now);
    draft.updateDetails({ heldUntil, postedAt });
  }
  if (status === 'running' && details.nudgeAt !== null) planNudge(draft);
  if (status === 'running' && details.pause === null) {
    // After a restart most games have nothing to say, and their boards need no look.
    applyInput(draft, { type: 'outage', from, until }, { silent: true });
  }
}

function movePracticePlayers(draft: Draft): void {
  draft.updateDetails({ practiceAt: null });
  const step = stepOf(draft.table);
  for (const seat of practiceSeats(draft.table)) {
    for (const move of playOf(draft.table).practiceMoves(draft.table.state, seat)) {
      const verdict = playOf(draft.table).judge(draft.table.state, seat, move);
      if (!verdict.allowed) continue;
      applyInput(draft, { type: 'move', seat, move }, { silent: verdict.choice.silent });
      if (draft.table.status !== 'running' || stepOf(draft.table) !== step) return;
    }
  }
}

function giveUp(draft: Draft): void {
  if (draft.table.status === 'lobby') {
    closeLobby(draft, 'nobody started it');
  } else if (draft.table.status === 'running') {
    const why = isAnybodySeated(draft.table)
      ? 'Nobody has played for a long while'
      : 'No person is left at this table';
    draft.announce(`${why}, so I have ended this game.`);
    finishGame(draft);
  }
}
