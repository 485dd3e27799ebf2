import { MAX_MESSAGE_LENGTH } from '../../engine/contract/talk.ts';
import { at } from '../../engine/seats.ts';
import { counted, escapeMarkdown, lines, listed, paragraphs } from '../../engine/text/text.ts';
import { cleanLines, quoted } from '../../engine/text/typed-lines.ts';
import type { NewMessage, StoredMessage } from '../../store/messages.ts';
import { type Button, button, type Menu } from '../table/screen/controls.ts';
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
/** About a phone's screen, not counting headings. The newest message is shown whatever its length. */
const PAGE_LENGTH = 1200;

/** A line break takes about as much of a phone's screen as this many characters. */
const LINE_BREAK = 30;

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
  const from = writerId === viewerId ? '**You**' : bold(calledAt(table, writerId, 'Somebody'));
  const noun = game.talk?.audiences.find(({ id }) => id === audience)?.noun ?? audience;
  const reader = recipient(table, message);
  const to = reader && (reader.userId === viewerId ? 'you' : escapeMarkdown(reader.name));
  return `${from} · ${to ? `${noun} to ${to}` : noun} · ${game.wording.turnName.toLowerCase()} ${turn}`;
}

/** A form is gone once it is submitted, so an answer that turns it down hands its text back. */
export function withTextKept(answer: string, typed: string | null): string {
  // Cleaning can lengthen a text, so the cut is at twice what any form takes.
  const text = [...cleanLines(typed ?? '')].slice(0, 2 * MAX_MESSAGE_LENGTH).join('');
  return text === '' ? answer : lines(answer, 'What you wrote, to copy:', quoted(text));
}

/** As many of these as make a page. */
export function thatFit<Message extends NewMessage>(messages: readonly Message[]): Message[] {
  let length = 0;
  return messages.slice(0, MESSAGES_A_PAGE).filter(({ text }, index) => {
    length += quoted(text).length + LINE_BREAK * (text.split('\n').length - 1);
    return index === 0 || length <= PAGE_LENGTH;
  });
}

function writeButtons({ table, audiences }: Inbox, origin: Origin): Button[] {
  return audiences.map(({ id, label }) => button(label, table.id, 'compose', id, origin));
}

/** A card's line of unread messages, and its buttons. Those for writing are spare, since `Messages` has them too. */
export function talkOnCard(inbox: Inbox): { line: string | null; buttons: Button[] } {
  const unread = inbox.unread();
  const open = button('Messages', inbox.table.id, 'messages');
  const counts = inbox.talk.audiences.flatMap(({ id, noun }) => {
    const count = unread.filter(({ audience }) => audience === id).length;
    return count > 0 ? counted(count, noun) : [];
  });
  if (unread.length === MOST_UNREAD_COUNTED) counts.push('perhaps more');
  return {
    line: unread.length > 0 ? `💬 **Unread:** ${listed(counts)}` : null,
    buttons: [
      unread.length > 0 ? { ...open, tone: 'main' } : open,
      ...writeButtons(inbox, 'card').map((write) => ({ ...write, isSpare: true })),
    ],
  };
}

export function inboxScreen(
  inbox: Inbox,
  { offset, shown, hasOlder, fresh, notice }: InboxPage,
): Screen {
  const { table, userId } = inbox;
  const isFresh = ({ id }: { readonly id?: number }): boolean => fresh.some((one) => one === id);
  // 🆕 ends the heading, where a player's name cannot imitate it.
  const entries = shown.map((message) =>
    lines(heading(table, message, userId) + (isFresh(message) ? ' 🆕' : ''), quoted(message.text)),
  );
  const unread = inbox.unread();
  const stillUnread = unread.filter((message) => !isFresh(message)).length;
  const more = unread.length === MOST_UNREAD_COUNTED ? `At least ${stillUnread}` : stillUnread;
  const canMute =
    shown.some(({ writerId }) => writerId !== userId) || inbox.reader.muted.length > 0;
  const page = (label: string, from: number): Button =>
    button(label, table.id, 'inbox', String(from));

  return {
    colour: table.game.wording.colour,
    text: paragraphs(
      notice,
      '### Messages',
      ...(entries.length > 0 ? entries : ['Nothing here yet.']),
      stillUnread > 0 && `-# ${more} more unread`,
    ),
    buttons: [
      ...(table.status === 'running'
        ? [...replyButton(inbox, shown), ...writeButtons(inbox, 'inbox')]
        : []),
      ...(offset > 0 ? [page('Newest', 0)] : []),
      ...(hasOlder ? [page('Older', offset + shown.length)] : []),
      ...(stillUnread > 0 ? [button('Mark all read', table.id, 'read-all')] : []),
      ...(canMute ? [button('Mute', table.id, 'mute')] : []),
      ...(table.game.record ? [button('My record', table.id, 'record')] : []),
      button('Back to my card', table.id, 'notes', '0'),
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
  const label = `Reply to ${at(namesOf(table), last.seat)}`;
  return [
    {
      ...button(label, table.id, 'compose', audience.id, 'inbox', String(last.seat)),
      tone: 'main',
    },
  ];
}

export function backToInbox({ table }: Inbox): Button {
  return button('Messages', table.id, 'inbox', '0');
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
    text: paragraphs(
      notice,
      'You see nothing from somebody whom you mute, and they cannot tell. Unmuting shows what they wrote meanwhile.',
    ),
    menus: [menu('Mute', false), menu('Unmute', true)],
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
  const entries = thatFit(messages).map((one) => lines(heading(table, one), quoted(one.text)));
  const page = (label: string, from: number): Button =>
    button(label, table.id, 'sent', String(holder), String(from));
  return {
    colour: table.game.wording.colour,
    text: paragraphs(
      `### Written by ${escapeMarkdown(at(holderNames(table), holder))}`,
      ...(entries.length > 0 ? entries : ['Nothing.']),
    ),
    buttons: [
      ...(offset > 0 ? [page('Newest', 0)] : []),
      ...(messages.length > entries.length ? [page('Older', offset + entries.length)] : []),
    ],
  };
}
