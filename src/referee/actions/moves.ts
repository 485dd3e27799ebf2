import { type Choice, judge, type Move, OPEN_CARD } from '../../engine/choices.ts';
import type { Seat } from '../../engine/seats.ts';
import { named } from '../../engine/text.ts';
import { isStorageFailure } from '../../store/failures.ts';
import type { Referee } from '../referee.ts';
import { Refusal, type Request } from '../request.ts';
import { howToResume } from '../screens/board.ts';
import { type CardOptions, cardScreen } from '../screens/card.ts';
import type { Form, Screen } from '../screens/screen.ts';
import { infoOf, requireSeat, requireStatus, stepOf, type Table } from '../table.ts';
import { ask } from './ask.ts';

/** A move, with the step at which its control was drawn. */
export interface Attempt {
  readonly gameId: string;
  readonly step: number;
  readonly move: Move;
}

interface Turn {
  readonly seat: Seat;
  readonly view: unknown;
}

function takesMoves({ game, details }: Table): boolean {
  return details.pause === null || game.pace === 'slow';
}

/** The checks that come before looking at what the move says. */
function requireTurn(table: Table, request: Request, step: number, verb: string): Turn {
  requireStatus(table, 'running');
  const seat = requireSeat(table, request.person.id);
  const view = table.game.view(table.state, seat);
  if (step !== stepOf(table)) throw new Refusal(table.game.wording.tooLate(view, verb));
  if (!takesMoves(table)) {
    throw new Refusal(`The game is paused, so that did not count. ${howToResume(table)}`);
  }
  return { seat, view };
}

function requireChoice(table: Table, view: unknown, move: Move): Choice {
  const verdict = judge(table.game.choices(view), move);
  if (verdict.allowed) return verdict.choice;
  throw new Refusal(verdict.reason ?? table.game.wording.refusal(view, move, infoOf(table)));
}

/** Thrown to back out of the transaction when a move turns out to need a `Confirm`. */
class NeedsConfirming extends Error {}

/** Saves a move and returns its receipt. */
export function saveMove(referee: Referee, request: Request, attempt: Attempt): string {
  const { gameId, step, move } = attempt;
  return referee.change(gameId, { action: 'move', request }, (draft) => {
    const { table } = draft;
    const { seat, view } = requireTurn(table, request, step, move.verb);
    const choice = requireChoice(table, view, move);
    if (choice.sealed && request.confirms === undefined) {
      throw new NeedsConfirming(sealingQuestion(table, choice, move));
    }
    const receipt = table.game.wording.receipt(view, move, infoOf(table));
    draft.apply({ type: 'move', seat, move }, { silent: choice.silent });
    return receipt;
  });
}

function sealingQuestion(table: Table, choice: Choice, { seats = [] }: Move): string {
  const nobody = choice.kind === 'players' ? choice.nobody : choice.label;
  const answer = seats.length > 0 ? named(seats, infoOf(table)) : nobody;
  return `Your answer: **${answer}**\nPress **Confirm** to seal it. It cannot be changed afterwards.`;
}

/** Makes the move and answers through `withReceipt`, or first asks to confirm a sealed one. */
function tryMove(
  referee: Referee,
  request: Request,
  attempt: Attempt,
  withReceipt: (receipt: string) => Screen,
): Screen {
  try {
    return withReceipt(saveMove(referee, request, attempt));
  } catch (error) {
    if (!(error instanceof NeedsConfirming)) throw error;
    return ask(referee, request, { name: 'move', ...attempt }, error.message);
  }
}

export function moveOnBoard(referee: Referee, request: Request, attempt: Attempt): Screen {
  return tryMove(referee, request, attempt, (text) => ({ text }));
}

/** Saved or refused, the answer is the current card, which shows what is on record. */
export function moveOnCard(referee: Referee, request: Request, attempt: Attempt): Screen {
  const cardWith = (notice: string): Screen => {
    const ended = referee.peek(attempt.gameId)?.status === 'finished';
    return ended ? { text: notice } : ownCard(referee, request, attempt.gameId, { notice });
  };
  try {
    return tryMove(referee, request, attempt, cardWith);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return cardWith(`⚠️ ${error.message}`);
  }
}

export function ownCard(
  referee: Referee,
  request: Request,
  gameId: string,
  options?: CardOptions,
): Screen {
  const table = referee.read(gameId);
  requireStatus(table, 'running');
  const seat = requireSeat(table, request.person.id);
  return cardScreen(referee.store.records, table, seat, options);
}

/** `My card` and `/card`. In a game that waits for cards to be opened, this is also that move. */
export function openCard(referee: Referee, request: Request, gameId: string): Screen {
  const table = referee.read(gameId);
  requireStatus(table, 'running');
  const view = table.game.view(table.state, requireSeat(table, request.person.id));
  const move: Move = { verb: OPEN_CARD };
  if (!judge(table.game.choices(view), move).allowed) return ownCard(referee, request, gameId);
  if (!takesMoves(table)) {
    const notice = '⏸️ The game is paused. Open your card again once it goes on.';
    return ownCard(referee, request, gameId, { notice });
  }
  try {
    saveMove(referee, request, { gameId, step: stepOf(table), move });
    return ownCard(referee, request, gameId);
  } catch (error) {
    if (!isStorageFailure(error)) throw error;
    const notice = '⚠️ Not saved: I could not note that you opened your card. Open it again soon.';
    return ownCard(referee, request, gameId, { notice });
  }
}

/** The form behind a text choice, or the current card with the reason why there is none. */
export function openForm(referee: Referee, request: Request, attempt: Attempt): Form | Screen {
  const { gameId, step, move } = attempt;
  const table = referee.read(gameId);
  try {
    const { view } = requireTurn(table, request, step, move.verb);
    const choice = table.game.choices(view).find(({ verb }) => verb === move.verb);
    if (choice?.kind !== 'text') {
      throw new Refusal(table.game.wording.refusal(view, move, infoOf(table)));
    }
    const { label, maxLength } = choice;
    return { control: { gameId, step, verb: 'pick', args: [move.verb] }, label, maxLength };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return ownCard(referee, request, gameId, { notice: `⚠️ ${error.message}` });
  }
}
