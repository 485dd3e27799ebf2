import { OPEN_CARD } from '../../engine/contract/choices.ts';
import type { Note } from '../../engine/contract/facts.ts';
import type { Seat } from '../../engine/seats.ts';
import { lines, paragraphs } from '../../engine/text/text.ts';
import type { StoreReader } from '../../store/store.ts';
import { withCountdownReadAt } from '../play/countdown.ts';
import { cardAfterTheEnd, hasCardAfterTheEnd, withLastState } from '../records/afterwards.ts';
import { storyButton } from '../records/story.ts';
import type { Context } from '../table/action.ts';
import type { Request } from '../table/request.ts';
import { type Button, button } from '../table/screen/controls.ts';
import type { Screen } from '../table/screen/screen.ts';
import {
  infoOf,
  namesOf,
  requireSeat,
  requireStatus,
  stepOf,
  type Table,
  titleOf,
} from '../table/table.ts';
import { Inbox } from '../talk/inbox.ts';
import { talkOnCard } from '../talk/screens.ts';

const NOTES_PER_PAGE = 6;
const HAND_OVER =
  '🪑 No time for this game? Hand your seat over, as `/leave` does, and somebody else can play it.';

export interface CardOptions {
  /** A line above the card: a receipt, a reason or a reminder. */
  readonly notice?: string;
  /** The page of private notes, from 0 for the newest. */
  readonly page?: number;
  readonly byDm?: boolean;
  /** Notes of the change that is being answered, which are not stored yet. */
  readonly newNotes?: readonly Note[];
}

export function cardScreen(
  stored: Pick<StoreReader, 'records' | 'messages'>,
  table: Table,
  seat: Seat,
  { notice, page = 0, byDm = false, newNotes = [] }: CardOptions = {},
): Screen {
  const { id, game } = table;
  const { wording } = game;
  const view = game.view(table.state, seat);
  const info = infoOf(table);

  // One more than fits shows whether there is an older page.
  const notes = [
    ...newNotes.flatMap((note) => (note.seat === seat ? note.fact : [])).reverse(),
    ...stored.records.notes(id, seat, page * NOTES_PER_PAGE, NOTES_PER_PAGE + 1),
  ];
  const noteLines = notes
    .slice(0, NOTES_PER_PAGE)
    .map((note) => `- **${wording.turnName} ${note.turn}:** ${wording.fact(note, info)}`);

  const inbox = Inbox.of(stored, table, seat, view);
  const talk = inbox && talkOnCard(inbox);
  const buttons: Button[] = [...(talk?.buttons ?? [])];
  const offersHandOver = game.season?.offersHandOver(view) ?? false;
  // These three are spare, because the board, `Messages` and `/leave` offer the same.
  if (game.season) buttons.push({ ...storyButton(table), isSpare: true });
  if (game.record) buttons.push({ ...button('My record', id, 'record'), isSpare: true });
  if (offersHandOver)
    buttons.push({ ...button('Hand my seat over', id, 'hand-over'), isSpare: true });
  if (page > 0) buttons.push(button('Newer notes', id, 'notes', String(page - 1)));
  if (notes.length > NOTES_PER_PAGE) {
    buttons.push(button('Older notes', id, 'notes', String(page + 1)));
  }
  // The card's last row has `My card` like the board's, so that a second tap there makes no move.
  if (byDm || game.fixedButtons.length > 0) buttons.push(button('My card', id, 'card'));

  return {
    colour: wording.colour,
    text: paragraphs(
      notice,
      lines(byDm && `-# ${titleOf(table)} in <#${table.channelId}>`, wording.card(view, info)),
      offersHandOver && HAND_OVER,
      talk?.line,
      noteLines.length > 0 && lines('**Your private notes**', ...noteLines),
    ),
    offer: {
      gameId: id,
      step: stepOf(table),
      on: 'card',
      choices: game.choices(view).filter(({ boardOnly, verb }) => !boardOnly && verb !== OPEN_CARD),
      fixedButtons: game.fixedButtons.filter(({ boardOnly }) => !boardOnly),
      names: namesOf(table),
    },
    buttons,
  };
}

export function cardOf(
  context: Context,
  request: Request,
  table: Table,
  options?: CardOptions,
): Screen {
  requireStatus(table, 'running');
  const seat = requireSeat(table, request.person.id);
  return cardScreen(context.stored, withCountdownReadAt(table, context.now), seat, options);
}

export function ownCard(
  context: Context,
  request: Request,
  gameId: string,
  options?: CardOptions,
): Screen {
  const table = context.current(gameId);
  if (hasCardAfterTheEnd(table, request.person.id))
    return cardAfterTheEnd(withLastState(context, table));
  if (table.status === 'lobby' && table.details.rollCall?.deals) {
    const text =
      'I am dealing the cards, which takes a few seconds. Press **My card** in a moment.';
    return { text, buttons: [button('My card', gameId, 'card')] };
  }
  return cardOf(context, request, table, options);
}
