import { paragraphs } from '../../engine/text/text.ts';
import { say } from '../../engine/words/say.ts';
import { type Action, type Context, type Decision, decision } from '../table/action.ts';
import type { Effect } from '../table/effects.ts';
import { PassingRefusal, Refusal, type Request } from '../table/request.ts';
import type { Errand } from '../table/screen/errand.ts';
import type { Form, Screen } from '../table/screen/screen.ts';
import { blockageNotice } from '../upkeep/blockage.ts';

/** `replaces`: on a private message, the screen takes that message's place. `mayRetry`: it is a refusal that may pass. */
export type Answer =
  | { readonly screen: Screen; readonly replaces?: boolean; readonly mayRetry?: boolean }
  | { readonly form: Form }
  | Errand;

/** Wraps every action that a person asks for: a repeated delivery is refused, and a `Refusal` becomes the reply. */
export function answerRequest(
  context: Context,
  request: Request,
  action: Action<Answer>,
): Decision<Answer> {
  return withWarnings(context, request.person.id, decideOnce(context, request, action));
}

function decideOnce(context: Context, request: Request, action: Action<Answer>): Decision<Answer> {
  try {
    if (context.stored.journal.has(request.id)) {
      throw new Refusal(say('counted-once'));
    }
    return action(context);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return decision({ screen: { text: error.message }, mayRetry: error instanceof PassingRefusal });
  }
}

/** Adds, once, the warnings that no DM could deliver. They wait if this request changes the person's contact row. */
function withWarnings(
  context: Context,
  userId: string,
  decided: Decision<Answer>,
): Decision<Answer> {
  const { reply, effects, replyIfUnsaved } = decided;
  const { dms, untoldBlockages } = context.stored.people.get(userId);
  const areDmsClosed = dms === 'closed-untold';
  if (!('screen' in reply) || (!areDmsClosed && untoldBlockages === null)) return decided;
  const changesContact = effects.some(
    (effect) =>
      (effect.type === 'update-contact' || effect.type === 'forget-person') &&
      effect.userId === userId,
  );
  if (changesContact) return decided;

  const text = paragraphs(
    reply.screen.text,
    ...(untoldBlockages ?? []).map((gameId) => blockageWarning(context, userId, gameId, effects)),
    areDmsClosed && say('dms-closed'),
  );
  const changes = { dms: areDmsClosed ? 'closed' : dms, untoldBlockages: null } as const;
  return {
    reply: { ...reply, screen: { ...reply.screen, text } },
    effects: [...effects, { type: 'update-contact', userId, changes }],
    replyIfUnsaved: effects.length === 0 ? reply : replyIfUnsaved,
  };
}

/** Null if the channel has been mended, perhaps by this very request, or the game has another host by now. */
function blockageWarning(
  context: Context,
  userId: string,
  gameId: string,
  effects: readonly Effect[],
): string | null {
  const isMended = effects.some(
    (effect) =>
      (effect.type === 'save-table' && effect.after.id === gameId && !effect.after.blocked) ||
      (effect.type === 'update-game' &&
        effect.gameId === gameId &&
        effect.changes.blocked === null),
  );
  const table = isMended ? undefined : context.peek(gameId, { suspendIfDamaged: false });
  const notice = table?.hostId === userId ? blockageNotice(table) : null;
  return notice && `⚠️ ${notice}`;
}
