import {
  type Audience,
  MAX_MESSAGE_LENGTH,
  MAX_MESSAGE_LINES,
  MESSAGES_A_TURN,
} from '../../engine/contract/talk.ts';
import { allSeats, at, type Seat } from '../../engine/seats.ts';
import { lines, sentences } from '../../engine/text/text.ts';
import { cleanLines } from '../../engine/text/typed-lines.ts';
import { say } from '../../engine/words/say.ts';
import type { NewMessage, Reader } from '../../store/messages.ts';
import { type Context, type Decision, decision } from '../table/action.ts';
import { Draft } from '../table/draft.ts';
import type { Effect } from '../table/effects.ts';
import { Refusal, type Request } from '../table/request.ts';
import { withTextKept } from '../table/screen/kept-text.ts';
import type { Form, Screen } from '../table/screen/screen.ts';
import {
  bold,
  handoversOf,
  holdersOf,
  namesOf,
  numberedTurn,
  requireStatus,
  type Table,
} from '../table/table.ts';
import { boxOf, type Inbox, requireInbox } from './inbox.ts';
import { inboxPage } from './read.ts';
import type { Origin } from './screens.ts';

/** What a control says of the message to be written. */
export interface Address {
  readonly gameId: string;
  /** The turn in which the form was opened. A diary entry is refused once that turn is over. */
  readonly turn: number;
  readonly audienceId: string;
  readonly origin: Origin;
  /** Whom the writer has picked. */
  readonly seats: readonly Seat[];
}

/** The writer's card, below a receipt. */
type ShowCard = (notice: string) => Screen;

interface Writer {
  readonly inbox: Inbox;
  readonly audience: Audience<unknown>;
  readonly members: readonly Seat[];
}

function requireWriter(
  context: Context,
  request: Request,
  { gameId, audienceId }: Address,
): Writer {
  const inbox = requireInbox(context, request, gameId);
  requireStatus(inbox.table, 'running');
  const audience = inbox.audiences.find(({ id }) => id === audienceId);
  const members = audience?.members(inbox.view);
  if (!audience || !members) {
    throw new Refusal(say('cannot-write-there'));
  }
  const sent = context.stored.messages.sentInTurn({
    gameId,
    seat: inbox.seat,
    turn: inbox.turn,
    audience: audience.id,
  });
  if (audience.reach !== 'diary' && sent >= MESSAGES_A_TURN) {
    throw new Refusal(say('sent-enough', { count: MESSAGES_A_TURN }));
  }
  return { inbox, audience, members };
}

function requireRecipient({ members }: Writer, seats: readonly Seat[]): Seat {
  const [seat, another] = seats;
  if (seat === undefined || another !== undefined) throw new Refusal(say('pick-one-reader'));
  if (!members.includes(seat)) throw new Refusal(say('reader-gone'));
  return seat;
}

export function compose(context: Context, request: Request, address: Address): Form {
  const writer = requireWriter(context, request, address);
  const { inbox, audience, members } = writer;
  const { gameId, origin, seats } = address;
  const names = namesOf(inbox.table);
  const to = seats.length > 0 ? requireRecipient(writer, seats) : undefined;
  const { seat, turn, userId: writerId } = inbox;
  const isDiary = audience.reach === 'diary';
  const options = members
    .map((member) => ({ label: at(names, member), value: String(member) }))
    .sort((a, b) => a.label.localeCompare(b.label));
  return {
    control: {
      gameId,
      step: turn,
      purpose: 'send',
      args: [audience.id, origin, ...seats.map(String)],
    },
    title: audience.label(),
    label: isDiary ? numberedTurn(inbox.table, turn) : say('form-message'),
    maxLength: MAX_MESSAGE_LENGTH,
    note: lines(
      to !== undefined && say('form-to-name', { name: bold(at(names, to)) }),
      audience.readBy(inbox.view),
      say('form-moderators-read'),
    ),
    text: isDiary
      ? context.stored.messages.diaryEntry({ gameId, seat, turn, writerId })?.text
      : undefined,
    mayBeEmpty: isDiary,
    pick:
      audience.reach === 'one' && to === undefined
        ? {
            label: say('form-to'),
            laterLabel: say('form-or-to'),
            placeholder: say('form-pick-player'),
            options,
          }
        : undefined,
  };
}

/** A refusal hands the text back, since the form is gone by then. */
export function send(
  context: Context,
  request: Request,
  address: Address,
  typed: string,
  showCard: ShowCard,
): Decision {
  const text = cleanLines(typed);
  try {
    // The length is checked after cleaning, so that a stored diary entry always fits its form again.
    const { length } = [...text];
    if (length > MAX_MESSAGE_LENGTH) {
      throw new Refusal(say('message-too-long', { length, most: MAX_MESSAGE_LENGTH }));
    }
    if (text.split('\n').length > MAX_MESSAGE_LINES)
      throw new Refusal(say('message-too-many-lines', { most: MAX_MESSAGE_LINES }));
    return deliver(context, request, address, text, showCard);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw new Refusal(withTextKept(sentences(say('not-sent'), error.message), text));
  }
}

function deliver(
  context: Context,
  request: Request,
  address: Address,
  text: string,
  showCard: ShowCard,
): Decision {
  const writer = requireWriter(context, request, address);
  const { inbox, audience } = writer;
  const { table, seat, turn, userId: writerId } = inbox;
  const { gameId } = address;
  const toSeat = audience.reach === 'one' ? requireRecipient(writer, address.seats) : null;
  const recipients = toSeat === null ? everyReader(writer) : [toSeat];
  const isDiary = audience.reach === 'diary';
  if (isDiary && address.turn !== turn) {
    throw new Refusal(say('diary-too-late', { turn: address.turn }));
  }
  if (text === '') return withdraw(context, request, writer, showCard);

  const readers = recipients
    .map((other) => readerAt(context, table, other))
    .filter(({ muted }) => !muted.includes(writerId));
  const message: NewMessage = {
    gameId,
    turn,
    seat,
    writerId,
    audience: audience.id,
    toSeat,
    toHandovers: handoversOf(table, toSeat),
    isDiary,
    text,
  };

  const notice = receipt(writer, toSeat);
  const answer =
    address.origin === 'inbox'
      ? inboxPage(inbox, { notice, written: message })
      : { reply: showCard(notice), effects: [] };
  return {
    reply: answer.reply,
    effects: [
      // An empty draft journals the interaction without the message, so that it cannot count twice,
      // and marks the table as in use.
      ...context.finish(new Draft(context, table), { action: 'write', request }),
      {
        type: 'add-message',
        message,
        boxes: boxesFor(writer, recipients),
        unreadFor: readers.map((one) => one.seat),
      },
      ...readers.flatMap((reader) => alert(gameId, reader)),
      ...answer.effects,
    ],
  };
}

/** An empty form takes the turn's diary entry back. */
function withdraw(
  context: Context,
  request: Request,
  { inbox, audience }: Writer,
  showCard: ShowCard,
): Decision {
  const { table, seat, turn, userId: writerId } = inbox;
  const entry = context.stored.messages.diaryEntry({ gameId: table.id, seat, turn, writerId });
  if (audience.reach !== 'diary' || !entry) throw new Refusal(say('message-blank'));
  const notice = say('diary-deleted', { turn });
  return decision(
    showCard(notice),
    ...context.finish(new Draft(context, table), { action: 'write', request }),
    { type: 'remove-messages', ids: [entry.id] },
  );
}

function receipt({ inbox: { table, turn }, audience }: Writer, toSeat: Seat | null): string {
  if (audience.reach === 'diary') return say('diary-saved', { turn });
  if (toSeat === null) return say('message-sent');
  return say('message-sent-to', { name: bold(at(namesOf(table), toSeat)) });
}

/** A room may have members of whom the writer does not know, so each seat's own view is asked. */
function everyReader({ inbox, audience, members }: Writer): readonly Seat[] {
  if (audience.reach !== 'room') return members;
  const { game, state, details } = inbox.table;
  return allSeats(details.players.length).filter(
    (seat) => seat !== inbox.seat && audience.members(game.view(state, seat)) !== null,
  );
}

function boxesFor({ inbox, audience }: Writer, recipients: readonly Seat[]): string[] {
  if (audience.reach === 'diary') return [boxOf.person(inbox.userId)];
  if (audience.reach === 'room') return [boxOf.room(audience)];
  return [inbox.seat, ...recipients].map(boxOf.seat);
}

interface SeatReader extends Reader {
  readonly seat: Seat;
  readonly userId?: string;
}

function readerAt({ stored }: Context, table: Table, seat: Seat): SeatReader {
  const [userId] = holdersOf(table, [seat]);
  if (userId === undefined) return { seat, alerted: false, muted: [] };
  return { seat, userId, ...stored.messages.reader(table.id, userId) };
}

/** After one DM, a reader gets no other until they have opened their inbox. */
function alert(gameId: string, { userId, alerted }: SeatReader): Effect[] {
  if (userId === undefined || alerted) return [];
  return [{ type: 'queue-dm', gameId, dm: { userId, kind: 'unread' }, urgent: false }];
}
