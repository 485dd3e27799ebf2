import { paragraphs } from '../../engine/text.ts';
import { type Action, type Context, type Decision, decision } from '../action.ts';
import { Refusal, type Request } from '../request.ts';
import type { Form, Screen } from '../screens/screen.ts';

/** `replaces`: on a private message, the screen takes that message's place. */
export type Answer =
  { readonly screen: Screen; readonly replaces?: boolean } | { readonly form: Form };

const DMS_ARE_CLOSED =
  '-# I could not DM you. No harm done: **My card** has everything. To get DMs, allow them from ' +
  'this server and use `/me dms`.';

/** What every request of a person goes through: it counts once, and a refusal is its answer. */
export function answerRequest(
  context: Context,
  request: Request,
  action: Action<Answer>,
): Decision<Answer> {
  return withDmWarning(context, request.person.id, decideOnce(context, request, action));
}

function decideOnce(context: Context, request: Request, action: Action<Answer>): Decision<Answer> {
  try {
    if (context.stored.games.isJournalled(request.id)) {
      throw new Refusal('I already have that one. Nothing was counted twice.');
    }
    return action(context);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return decision({ screen: { text: error.message } });
  }
}

/** Tells a person, once, that their DMs are closed, unless this very request tries them again. */
function withDmWarning(
  context: Context,
  userId: string,
  decided: Decision<Answer>,
): Decision<Answer> {
  const { reply, effects, replyIfUnsaved } = decided;
  if ('form' in reply || context.stored.people.get(userId).dms !== 'closed-untold') return decided;
  const changesContact = effects.some(
    (effect) =>
      (effect.type === 'update-contact' || effect.type === 'forget-person') &&
      effect.userId === userId,
  );
  if (changesContact) return decided;
  const screen = { ...reply.screen, text: paragraphs(reply.screen.text, DMS_ARE_CLOSED) };
  return {
    reply: { ...reply, screen },
    effects: [...effects, { type: 'update-contact', userId, changes: { dms: 'closed' } }],
    replyIfUnsaved: effects.length === 0 ? reply : replyIfUnsaved,
  };
}
