import { MINUTE } from '../../engine/time/time.ts';
import { say } from '../../engine/words/say.ts';
import { type Context, type Decision, decision } from './action.ts';
import type { Effect } from './effects.ts';
import { type PendingAction, pendingActionSchema } from './pending-actions.ts';
import { Refusal, type Request } from './request.ts';
import { type Button, button, NO_GAME } from './screen/controls.ts';

export const QUESTION_LIFETIME = 15 * MINUTE;

/** Asks privately before an act that cannot be taken back. `waysOut` are buttons shown before `Confirm`. */
export function ask(
  context: Context,
  request: Request,
  pending: PendingAction,
  question: string,
  ...waysOut: Button[]
): Decision {
  const tone = pending.name === 'move' ? 'main' : 'bad';
  return decision(
    {
      text: question,
      buttons: [
        ...waysOut,
        { ...button(say('button-confirm'), NO_GAME, 'confirm', request.id), tone },
      ],
      // This question replaces a card. The footer keeps `Confirm` off the card's row of buttons.
      ...(waysOut.length > 0 && { footer: say('nothing-until-confirm') }),
    },
    keepForAnswer(context, request, pending),
  );
}

/** The request's id becomes the question's. */
export function keepForAnswer(
  { now }: Context,
  { id, person }: Request,
  pending: PendingAction,
): Effect {
  const confirmation = { id, userId: person.id, askedAt: now, act: JSON.stringify(pending) };
  return { type: 'add-confirmation', confirmation };
}

export function pendingAction(
  context: Context,
  request: Request,
  questionId: string,
): PendingAction {
  const askedSince = context.now - QUESTION_LIFETIME;
  const question = context.stored.confirmations.get(questionId, request.person.id, askedSince);
  if (!question) {
    throw new Refusal(say('question-expired'));
  }
  return pendingActionSchema.parse(JSON.parse(question.act));
}
