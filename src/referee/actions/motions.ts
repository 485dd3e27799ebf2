import { timestamp } from '../../engine/text.ts';
import { type Context, type Decision, noReply } from '../action.ts';
import { hostsImpartially, requireBotPermissions } from '../authority.ts';
import type { OpenMotion } from '../details.ts';
import { change, type Draft } from '../draft.ts';
import { settledTable } from '../lookup.ts';
import { announceMotion, hasMajority, openMotion, timedMotion, votersOn } from '../motion.ts';
import { failMotion, passMotion } from '../motion-outcome.ts';
import type { Motion } from '../pending-actions.ts';
import { countRepeat } from '../repeats.ts';
import { Refusal, type Request } from '../request.ts';
import type { Control } from '../screens/controls.ts';
import { motionHeadline } from '../screens/motion.ts';
import type { Screen } from '../screens/screen.ts';
import { requireSeat, requireStatus, seatEverHeld, stepOf, type Table } from '../table.ts';

/** It follows the question before an act that will be a motion. */
export const AS_A_MOTION = 'It takes a motion: the other players are asked, and can object.';

/** Why this person can make no motion now, or null if they can. */
function obstacleToMotion(table: Table, userId: string, now: number): string | null {
  const open = timedMotion(table);
  if (open !== null) {
    return `That takes a motion, and one is open until ${timestamp(open.closesAt, 'f')}. ${motionHeadline(table, open)}`;
  }
  const wait = table.details.motionWaits.find((one) => one.userId === userId && one.until > now);
  if (!wait) return null;
  return `That takes a motion, and your last one failed. You can make another at ${timestamp(wait.until, 'f')}.`;
}

export function propose(context: Context, draft: Draft, request: Request, motion: Motion): Screen {
  const { table, now } = draft;
  const byId = request.person.id;
  const obstacle = obstacleToMotion(table, byId, now);
  if (obstacle) throw new Refusal(obstacle);
  requireBotPermissions(request, { pictures: false });
  countRepeat(context, draft, request, { act: `propose ${seatEverHeld(table, byId)}` });
  const proposal = {
    motion,
    byId,
    step: stepOf(table),
    number: 0,
    closesAt: 0,
    isShown: false,
    answers: {},
  };
  draft.update({ blocked: null });
  draft.updateDetails({ proposal });
  announceMotion(draft);
  return {
    text: 'That takes a motion, so I have asked the table. Press **Object** to take it back.',
  };
}

/** The reply is the same whatever the others have said, and unless it passes nothing else happens. */
export function answerMotion(
  context: Context,
  request: Request,
  control: Control,
  agrees: boolean,
): Decision {
  return change(
    context,
    context.current(control.gameId),
    { action: 'answer-motion', request },
    (draft) => {
      const { table } = draft;
      const userId = request.person.id;
      requireStatus(table, 'running');
      const open = openMotion(table);
      if (open === null || !isAbout(control, open))
        throw new Refusal('That notice has lapsed. `/status` shows any motion that is open.');
      if (open.byId === userId) {
        if (agrees) throw new Refusal('That is your own motion. It is for the others to agree.');
        failMotion(draft, open, 'has been taken back.');
        return { text: 'You have taken your motion back.' };
      }
      if (agrees || !hostsImpartially(table, request)) requireVoter(table, open, userId);

      const proposal = { ...open, answers: { ...open.answers, [userId]: agrees } };
      draft.updateDetails({ proposal });
      if (agrees && hasMajority(table, proposal)) {
        passMotion(draft, proposal);
        return { text: 'Saved: you **agree**. The motion has passed.' };
      }
      return {
        text: `Saved: you **${agrees ? 'agree' : 'object'}**. Nobody is told, and you can change it while the motion is open.`,
      };
    },
  );
}

/** An older release's button has its request's step and name, and no number. */
function isAbout({ step, args: [label] }: Control, open: OpenMotion): boolean {
  if (open.number > 0) return label === String(open.number);
  const { motion } = open;
  return (
    step === open.step && label === (motion.name === 'order' ? motion.order.name : motion.name)
  );
}

function requireVoter(table: Table, open: OpenMotion, userId: string): void {
  requireSeat(table, userId);
  if (!votersOn(table, open).includes(userId))
    throw new Refusal('Only those who are still in play have a say in a motion.');
}

/** Discord has shown the notice, so the motion's time runs. One that came late gets all of it. */
export function motionShown(context: Context, gameId: string, number: number): Decision<void> {
  const table = settledTable(context, gameId);
  const open = table && openMotion(table);
  if (!table || open?.number !== number || open.isShown) return noReply();
  return change(context, table, { action: 'motion-shown', request: null }, (draft) => {
    const closesAt = Math.max(open.closesAt, draft.now + table.game.pace.motion.length);
    draft.updateDetails({ proposal: { ...open, closesAt, isShown: true } });
  });
}
