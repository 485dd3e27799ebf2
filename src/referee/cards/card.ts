import { type Choice, OPEN_CARD } from '../../engine/contract/choices.ts';
import type { Note } from '../../engine/contract/facts.ts';
import type { Seat } from '../../engine/seats.ts';
import { lines, paragraphs } from '../../engine/text/text.ts';
import { currentLanguages, say } from '../../engine/words/say.ts';
import type { StoreReader } from '../../store/store.ts';
import { withCountdownReadAt } from '../play/countdown.ts';
import { cardAfterTheEnd, hasCardAfterTheEnd } from '../records/afterwards.ts';
import type { Context } from '../table/action.ts';
import type { Request } from '../table/request.ts';
import { type Button, button } from '../table/screen/controls.ts';
import type { Offer, Screen } from '../table/screen/screen.ts';
import {
  channelMention,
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

/** Enough for a card to tell what is new. */
const LATEST_NOTES = 6;
const BUTTONS_ON_CARD = 3;

export interface CardOptions {
  /** A receipt, a reason or a reminder. It stands at the end, next to the controls. */
  readonly notice?: string;
  readonly byDm?: boolean;
  /** Notes of the change that is being answered, which are not stored yet. */
  readonly newNotes?: readonly Note[];
}

export function cardScreen(
  stored: Pick<StoreReader, 'records' | 'messages'>,
  table: Table,
  seat: Seat,
  { notice, byDm = false, newNotes = [] }: CardOptions = {},
): Screen {
  const { id, game } = table;
  const { wording } = game;
  const view = game.view(table.state, seat);
  const info = infoOf(table);
  const notes = [
    ...newNotes.flatMap((note) => (note.seat === seat ? note.fact : [])).reverse(),
    ...stored.records.notes(id, seat, 0, LATEST_NOTES),
  ];
  const inbox = Inbox.of(stored, table, seat, view);
  const talk = inbox && talkOnCard(inbox);
  const live = wording.liveOnCard?.(view, info);
  const choices = game
    .choices(view)
    .filter((choice) => !choice.boardOnly && choice.verb !== OPEN_CARD && !isUnderMore(choice));
  const fixedButtons = game.fixedButtons().filter(({ boardOnly }) => !boardOnly);

  const buttons: Button[] = talk ? [talk.button] : [];
  if (game.season || wording.moreOnCard || notes.length > 0)
    buttons.push(button(say('button-more'), id, 'more', '0'));
  const gameButtons = choices.filter(({ kind }) => kind === 'option').length;
  const hasRoom = buttons.length + gameButtons < BUTTONS_ON_CARD;
  // The card's last row has `My card` like the board's, so that a second tap there makes no move.
  if (game.fixedButtons().length > 0 || (byDm && hasRoom))
    buttons.push(button(say('board-button-my-card'), id, 'card'));
  else if (live && hasRoom) buttons.push(button(say('button-refresh'), id, 'notes', '0'));

  return {
    colour: wording.colour,
    text: paragraphs(
      lines(
        byDm &&
          `-# ${say('game-in-channel', { title: titleOf(table), channel: channelMention(table) })}`,
        talk?.line,
        wording.card(view, info, notes),
        game.season?.offersHandOver(view) && say('card-hand-over'),
      ),
      notice,
      live,
    ),
    offer: { ...cardOffer(table, choices), fixedButtons },
    buttons,
  };
}

export function isUnderMore(choice: Choice): boolean {
  return choice.kind === 'option' && choice.isUnderMore === true;
}

export function cardOffer(table: Table, choices: readonly Choice[]): Offer {
  const language = currentLanguages().reader;
  return {
    gameId: table.id,
    step: stepOf(table),
    on: 'card',
    choices,
    language,
    names: namesOf(table),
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
    return cardAfterTheEnd(table, request.person.id);
  if (table.status === 'lobby' && table.details.rollCall?.deals) {
    const text = say('card-being-dealt');
    return { text, buttons: [button(say('board-button-my-card'), gameId, 'card')] };
  }
  return cardOf(context, request, table, options);
}
