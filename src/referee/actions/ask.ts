import { MINUTE } from '../../engine/time.ts';
import { type PendingAction, pendingActionSchema } from '../pending-actions.ts';
import type { Referee } from '../referee.ts';
import { Refusal, type Request } from '../request.ts';
import { button, NO_GAME, type Screen } from '../screens/screen.ts';

export const QUESTION_LIFETIME = 15 * MINUTE;

/** Asks privately before an act that cannot be taken back. */
export function ask(
  referee: Referee,
  request: Request,
  act: PendingAction,
  question: string,
): Screen {
  const { id, person } = request;
  const askedAt = referee.now();
  referee.uptime.catchUp(askedAt);
  referee.store.transaction(() =>
    referee.store.confirmations.add({ id, userId: person.id, askedAt, act: JSON.stringify(act) }),
  );
  const tone = act.name === 'move' ? 'main' : 'bad';
  return { text: question, buttons: [{ ...button('Confirm', NO_GAME, 'confirm', id), tone }] };
}

export function actBehind(referee: Referee, request: Request, questionId: string): PendingAction {
  referee.uptime.catchUp(referee.now());
  const askedSince = referee.now() - QUESTION_LIFETIME;
  const question = referee.store.confirmations.get(questionId, request.person.id, askedSince);
  if (!question) {
    throw new Refusal('That question has been answered or has lapsed, so this press did nothing.');
  }
  return pendingActionSchema.parse(JSON.parse(question.act));
}
