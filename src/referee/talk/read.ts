import { say } from '../../engine/words/say.ts';
import type { NewMessage } from '../../store/messages.ts';
import { type Context, type Decision, decision } from '../table/action.ts';
import type { Effect } from '../table/effects.ts';
import { Refusal, type Request } from '../table/request.ts';
import { bold, everyHolder } from '../table/table.ts';
import { type Inbox, requireInbox } from './inbox.ts';
import {
  backToInbox,
  inboxScreen,
  MESSAGES_A_PAGE,
  muteScreen,
  type ShownMessage,
  thatFit,
} from './screens.ts';

/** Nobody pages further, and a forged control must not load a whole inbox. */
const FURTHEST_OFFSET = 5000;

interface PageWish {
  readonly offset?: number;
  readonly notice?: string;
  /** A message that is not stored yet. */
  readonly written?: NewMessage;
}

/** Only the messages on the page count as read, so that a flood of messages cannot hide an unread one. */
export function inboxPage(inbox: Inbox, { offset = 0, notice, written }: PageWish = {}): Decision {
  const { table, seat } = inbox;
  const isReplaced = ({ isDiary, turn }: NewMessage): boolean =>
    isDiary && written?.isDiary === true && turn === written.turn;
  const stored = inbox
    .latest(offset + MESSAGES_A_PAGE + 1)
    .slice(offset)
    .filter((message) => !isReplaced(message));
  const messages: ShownMessage[] = written ? [written, ...stored] : stored;
  const shown = thatFit(messages);
  const fresh = inbox.unreadAmong(shown.flatMap(({ id }) => id ?? []));
  const hasOlder = messages.length > shown.length && offset < FURTHEST_OFFSET;
  const reply = inboxScreen(inbox, { offset, shown, hasOlder, fresh, notice });
  const effects = looked(inbox);
  if (fresh.length > 0)
    effects.push({ type: 'mark-read', gameId: table.id, seat, scope: { ids: fresh } });
  return { reply, effects, replyIfUnsaved: reply };
}

/** Once they have looked, the next message is worth a DM again. */
function looked({ table, userId, reader }: Inbox): Effect[] {
  if (!reader.alerted) return [];
  return [{ type: 'update-reader', gameId: table.id, userId, changes: { alerted: false } }];
}

export function openInbox(
  context: Context,
  request: Request,
  gameId: string,
  offset = 0,
): Decision {
  const inbox = requireInbox(context, request, gameId);
  return inboxPage(inbox, { offset: Math.min(offset, FURTHEST_OFFSET + MESSAGES_A_PAGE) });
}

export function markAllRead(context: Context, request: Request, gameId: string): Decision {
  const inbox = requireInbox(context, request, gameId);
  return decision(
    { text: say('all-read'), buttons: [backToInbox(inbox)] },
    { type: 'mark-all-read', gameId, seat: inbox.seat },
    ...looked(inbox),
  );
}

/** Without `wish`, this only shows the menus. */
export function mute(
  context: Context,
  request: Request,
  gameId: string,
  wish?: { readonly person: number; readonly on: boolean },
): Decision {
  const inbox = requireInbox(context, request, gameId);
  if (!wish) return decision(muteScreen(inbox, inbox.reader.muted));
  const { userId, name = '' } = everyHolder(inbox.table)[wish.person] ?? {};
  if (!userId || userId === inbox.userId) throw new Refusal(say('pick-another-person'));
  const others = inbox.reader.muted.filter((id) => id !== userId);
  const muted = wish.on ? [...others, userId] : others;
  return decision(
    muteScreen(
      inbox,
      muted,
      wish.on ? say('muted', { name: bold(name) }) : say('unmuted', { name: bold(name) }),
    ),
    { type: 'update-reader', gameId, userId: inbox.userId, changes: { muted, alerted: false } },
    { type: 'mark-read', gameId, seat: inbox.seat, scope: { writerId: userId } },
  );
}
