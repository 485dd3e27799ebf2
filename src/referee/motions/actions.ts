import { say } from '../../engine/words/say.ts';
import type { OldBoard } from '../../store/mail/boards.ts';
import { type Context, change, type Decision, noReply } from '../table/action.ts';
import { hostsImpartially } from '../table/authority.ts';
import type { Effect } from '../table/effects.ts';
import { requireRightPlace, settledTable } from '../table/lookup.ts';
import { Refusal, type Request } from '../table/request.ts';
import type { Control } from '../table/screen/controls.ts';
import type { Screen } from '../table/screen/screen.ts';
import { requireSeat, requireStatus, seatedPeopleAndHost, type Table } from '../table/table.ts';
import { votersOn } from './count.ts';
import { closeMotion, hasClosed, motionEnd, updateMotion } from './open-and-close.ts';
import { motionForOne } from './screens.ts';
import type { Motion } from './stored.ts';

function requireOpen(table: Table, number: string | undefined): Motion {
  requireStatus(table, 'running');
  const motion = table.details.motions.open.find((one) => String(one.number) === number);
  if (!motion) throw new Refusal(say('motion-is-closed'));
  return motion;
}

/** Answers are secret, so the reply ignores the other answers, and nothing public changes unless the motion passes. */
export function answerMotion(
  context: Context,
  request: Request,
  control: Control,
  agrees: boolean,
): Decision {
  const table = context.current(control.gameId);
  const motion = requireOpen(table, control.args[0]);
  const userId = request.person.id;
  if (motion.byId === userId) {
    if (agrees) throw new Refusal(say('motion-is-yours'));
    return withdrawMotion(context, request, control);
  }
  const isImpartial = hostsImpartially(table, request);
  if (!isImpartial) requireVoter(table, motion, userId);

  return change(context, table, { action: 'answer-motion', request }, (draft) => {
    updateMotion(draft, { ...motion, answers: { ...motion.answers, [userId]: agrees } });
    if (isImpartial && agrees) {
      return {
        text: say('motion-left-to-players'),
      };
    }
    return {
      text: agrees ? say('you-agree') : say('you-object'),
    };
  });
}

function requireVoter(table: Table, motion: Motion, userId: string): void {
  requireSeat(table, userId);
  if (votersOn(table, motion).includes(userId)) return;
  throw new Refusal(
    motion.act.name === 'unseat' && motion.act.userId === userId
      ? say('motion-about-you')
      : say('motion-out-of-play'),
  );
}

export function withdrawMotion(
  context: Context,
  request: Request,
  { gameId, args }: Control,
): Decision {
  return change(context, context.current(gameId), { action: 'withdraw', request }, (draft) => {
    const motion = requireOpen(draft.table, args[0]);
    if (motion.byId !== request.person.id) throw new Refusal(say('motion-not-yours'));
    closeMotion(draft, motion, 'withdrawn');
    return { text: say('you-withdrew') };
  });
}

/** The open motion that follows the one with that number, or else the first. */
export function nextMotion(
  context: Context,
  request: Request,
  gameId: string,
  after: number,
): Screen {
  const table = context.current(gameId);
  const userId = request.person.id;
  if (!seatedPeopleAndHost(table).includes(userId))
    requireRightPlace(context, request, gameId, 'channel');
  requireStatus(table, 'running');
  const { open: motions } = table.details.motions;
  const motion = motions.find(({ number }) => number > after) ?? motions[0];
  if (!motion) throw new Refusal(say('no-motions'));
  return motionForOne(table, motion, userId);
}

export interface ShownNotice extends Omit<OldBoard, 'messageId'> {
  /** Absent if the message was deleted before the courier learnt its id. */
  readonly messageId?: string;
  readonly isDm?: boolean;
}

/**
 * Discord has shown a motion's notice, whose id is stored so that the notice can be closed later. The
 * notice in the channel starts the motion's time, so a late notice does not shorten the vote.
 */
export function noticeShown(context: Context, notice: ShownNotice, number: number): Decision<void> {
  const { gameId, channelId, messageId } = notice;
  const table = settledTable(context, gameId);
  const motions = table?.status === 'running' ? table.details.motions.open : [];
  const motion = motions.find((one) => one.number === number);
  const outcome = motion
    ? null
    : hasClosed({ language: context.stored.games.languageOf(gameId) ?? 'en' });
  const kept: Effect[] = messageId
    ? [{ type: 'notice-posted', gameId, channelId, messageId, motion: number, outcome }]
    : [];
  if (!table || !motion || motion.isShown || notice.isDm) return noReply(kept);

  const closesAt = Math.max(motion.closesAt, motionEnd(table, context.now));
  const { effects } = change(context, table, { action: 'motion-shown', request: null }, (draft) => {
    updateMotion(draft, { ...motion, closesAt, isShown: true });
    draft.editBoard();
  });
  return noReply([...kept, ...effects]);
}
