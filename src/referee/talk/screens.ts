import { at } from '../../engine/seats.ts';
import { firstThatFit } from '../../engine/text/phone.ts';
import { escapeMarkdown, lines, paragraphs } from '../../engine/text/text.ts';
import { quoted } from '../../engine/text/typed-lines.ts';
import { say } from '../../engine/words/say.ts';
import type { NewMessage, StoredMessage } from '../../store/messages.ts';
import { type Button, button, type Menu, pageButton } from '../table/screen/controls.ts';
import type { Screen } from '../table/screen/screen.ts';
import {
  bold,
  calledAt,
  everyHolder,
  type Holder,
  holderNames,
  namesOf,
  type Table,
} from '../table/table.ts';
import { type Inbox, MOST_UNREAD_COUNTED } from './inbox.ts';

export const MESSAGES_A_PAGE = 8;
/** About a phone's screen. The newest message is shown whatever its length. */
const PAGE_LINES = 20;

/** Where a form was opened, and so what its answer replaces. */
export type Origin = 'card' | 'inbox';

/** A message that has just been written has no id yet. */
export type ShownMessage = NewMessage & { readonly id?: number };

export interface InboxPage {
  /** How many newer messages come before this page. */
  readonly offset: number;
  readonly shown: readonly ShownMessage[];
  readonly hasOlder: boolean;
  /** The ids of those on the page that were unread. */
  readonly fresh: readonly number[];
  readonly notice?: string;
}

function recipient({ details }: Table, { toSeat, toHandovers }: NewMessage): Holder | undefined {
  if (toSeat === null) return undefined;
  return (
    details.formerPlayers.filter(({ seat }) => seat === toSeat)[toHandovers] ??
    details.players[toSeat]
  );
}

function heading(table: Table, message: NewMessage, viewerId?: string): string {
  const { game } = table;
  const { audience, turn, writerId } = message;
  const from = bold(
    writerId === viewerId
      ? say('message-from-you')
      : calledAt(table, writerId, say('stand-in-somebody')),
  );
  const kind = game.talk?.audiences.find(({ id }) => id === audience)?.noun() ?? audience;
  const unit = game.wording.turnName();
  const values = {
    from,
    kind,
    turn: say('message-turn', { unit, lowerCase: unit.toLowerCase(), number: turn }),
  };
  const reader = recipient(table, message);
  if (!reader) return say('message-heading', values);
  return reader.userId === viewerId
    ? say('message-heading-to-you', values)
    : say('message-heading-to', { ...values, to: escapeMarkdown(reader.name) });
}

/** As many of these as make a page. */
export function thatFit<Message extends NewMessage>(messages: readonly Message[]): Message[] {
  const page = messages.slice(0, MESSAGES_A_PAGE);
  return firstThatFit(PAGE_LINES, page, ({ text }) => lines('heading', quoted(text)));
}

/** A card's line about unread messages, and its button. */
export function talkOnCard(inbox: Inbox): { line: string | null; button: Button } {
  const { length } = inbox.unread();
  const open = button(say('button-messages'), inbox.table.id, 'messages');
  if (length === 0) return { line: null, button: open };
  const line =
    length === MOST_UNREAD_COUNTED
      ? say('unread-many', { count: length })
      : say('unread', { count: length });
  return { line, button: { ...open, tone: 'main' } };
}

export function inboxScreen(
  inbox: Inbox,
  { offset, shown, hasOlder, fresh, notice }: InboxPage,
): Screen {
  const { table, userId } = inbox;
  const isFresh = ({ id }: { readonly id?: number }): boolean => fresh.some((one) => one === id);
  // The newest stands at the bottom, as in any chat. 🆕 ends the heading,
  // where a player's name cannot imitate it.
  const entries = shown
    .toReversed()
    .map((message) =>
      lines(
        heading(table, message, userId) + (isFresh(message) ? ' 🆕' : ''),
        quoted(message.text),
      ),
    );
  const stillUnread = inbox.unread().filter((message) => !isFresh(message)).length;
  const canMute =
    shown.some(({ writerId }) => writerId !== userId) || inbox.reader.muted.length > 0;
  const isRunning = table.status === 'running';
  const write = inbox.audiences.map(({ id, label }) =>
    button(label(), table.id, 'compose', id, 'inbox'),
  );
  const paging = [
    pageButton(hasOlder, say('button-older'), table.id, 'inbox', String(offset + shown.length)),
    pageButton(offset > 0, say('button-newest'), table.id, 'inbox', '0'),
  ];

  return {
    colour: table.game.wording.colour,
    text: paragraphs(
      `### ${say('button-messages')}`,
      ...(entries.length > 0 ? entries : [say('inbox-empty')]),
      stillUnread > 0 && say('inbox-more-unread'),
      notice,
    ),
    topButtons: [
      ...(isRunning ? [...replyButton(inbox, shown), ...write] : []),
      ...(stillUnread > 0 ? [button(say('button-mark-all-read'), table.id, 'read-all')] : []),
      ...(canMute ? [button(say('button-mute'), table.id, 'mute')] : []),
    ],
    buttons: [
      button(say('button-back-to-my-card'), table.id, 'notes', '0'),
      ...(offset > 0 || hasOlder ? paging : []),
    ],
  };
}

/** For the newest message on the page that was for the viewer alone. */
function replyButton(
  { table, seat, view, audiences }: Inbox,
  shown: readonly NewMessage[],
): Button[] {
  const last = shown.find(({ toSeat }) => toSeat === seat);
  const audience = audiences.find(({ id }) => id === last?.audience);
  if (!last || !audience?.members(view)?.includes(last.seat)) return [];
  const label = say('reply-to', { name: at(namesOf(table), last.seat) });
  return [
    {
      ...button(label, table.id, 'compose', audience.id, 'inbox', String(last.seat)),
      tone: 'main',
    },
  ];
}

export function backToInbox({ table }: Inbox): Button {
  return button(say('button-messages'), table.id, 'inbox', '0');
}

export function muteScreen(inbox: Inbox, muted: readonly string[], notice?: string): Screen {
  const { table, userId } = inbox;
  const others = everyHolder(table)
    .map((person, number) => ({ id: person.userId, label: person.name, value: String(number) }))
    .filter(
      ({ id }, number, all) =>
        id !== null && id !== userId && all.findIndex((one) => one.id === id) === number,
    )
    .sort((a, b) => a.label.localeCompare(b.label));
  const menu = (placeholder: string, isMuted: boolean): Menu => ({
    control: button(placeholder, table.id, 'mute', isMuted ? 'off' : 'on').control,
    placeholder,
    options: others
      .filter(({ id }) => muted.some((one) => one === id) === isMuted)
      .map(({ label, value }) => ({ label, value })),
  });
  return {
    colour: table.game.wording.colour,
    text: paragraphs(say('mute-explained'), notice),
    menus: [menu(say('button-mute'), false), menu(say('button-unmute'), true)],
    buttons: [backToInbox(inbox)],
  };
}

/** What `/reveal player:` shows a moderator. */
export function sentScreen(
  table: Table,
  holder: number,
  offset: number,
  messages: readonly StoredMessage[],
): Screen {
  const entries = thatFit(messages)
    .reverse()
    .map((one) => lines(heading(table, one), quoted(one.text)));
  const page = (leads: boolean, label: string, from: number): Button =>
    pageButton(leads, label, table.id, 'sent', String(holder), String(from));
  const hasOlder = messages.length > entries.length;
  return {
    colour: table.game.wording.colour,
    text: paragraphs(
      say('written-by', { name: escapeMarkdown(at(holderNames(table), holder)) }),
      ...(entries.length > 0 ? entries : [say('written-nothing')]),
    ),
    buttons:
      offset > 0 || hasOlder
        ? [
            page(hasOlder, say('button-older'), offset + entries.length),
            page(offset > 0, say('button-newest'), 0),
          ]
        : [],
  };
}
