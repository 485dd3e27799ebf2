import { isDeepStrictEqual } from 'node:util';
import {
  type Choice,
  isSealed,
  judge,
  type Move,
  OPEN_CARD,
  type PlayersChoice,
} from '../../engine/contract/choices.ts';
import type { Seat } from '../../engine/seats.ts';
import { escapeMarkdown, lines, named, sentences } from '../../engine/text/text.ts';
import { say } from '../../engine/words/say.ts';
import { howToResume } from '../play/pause.ts';
import { applyInput } from '../play/run-rules.ts';
import { type Context, change, type Decision, decision } from '../table/action.ts';
import { ask } from '../table/ask.ts';
import { quarantineNote } from '../table/dms.ts';
import type { Draft } from '../table/draft.ts';
import { PassingRefusal, Refusal, type Request } from '../table/request.ts';
import { button } from '../table/screen/controls.ts';
import type { Form, Screen } from '../table/screen/screen.ts';
import { infoOf, requireSeat, requireStatus, stepOf, type Table } from '../table/table.ts';
import { cardOf, ownCard } from './card.ts';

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
  return details.play.pause === null || game.pace.movesInPause;
}

/** The checks that come before looking at what the move says. */
function requireTurn(table: Table, request: Request, step: number, verb: string): Turn {
  requireStatus(table, 'running');
  const seat = requireSeat(table, request.person.id);
  const view = table.game.view(table.state, seat);
  if (step !== stepOf(table)) throw new Refusal(table.game.wording.tooLate(view, verb));
  if (!takesMoves(table)) {
    throw new PassingRefusal(sentences(say('move-in-pause'), howToResume(table)));
  }
  return { seat, view };
}

function requireChoice(table: Table, view: unknown, move: Move): Choice {
  const verdict = judge(table.game.choices(view), move);
  if (verdict.allowed) return verdict.choice;
  throw new Refusal(verdict.reason ?? table.game.wording.refusal(view, move, infoOf(table)));
}

interface Handling {
  readonly isConfirmed?: boolean;
  readonly mayBeDoubleTap?: boolean;
  /** Words the answer, from the receipt and the draft after the move. */
  readonly answer?: (receipt: string, draft: Draft) => Screen;
}

/** Makes the move, or first asks to confirm it. */
export function makeMove(
  context: Context,
  request: Request,
  attempt: Attempt,
  { isConfirmed = false, mayBeDoubleTap = false, answer = (text) => ({ text }) }: Handling = {},
): Decision {
  const { gameId, step, move } = attempt;
  const table = context.current(gameId);
  const { seat, view } = requireTurn(table, request, step, move.verb);
  const choice = requireChoice(table, view, move);
  if (isSealed(choice)) {
    if (mayBeDoubleTap) return askWithoutSaving(context, request, table, attempt, choice);
    if (!isConfirmed) return savePick(context, request, table, attempt, seat, choice);
    requireLatestPick(table, choice, move);
  }
  // A button that only the board has moves the whole table on.
  if (choice.boardOnly && mayBeDoubleTap) {
    const question = sentences(
      say('double-tap'),
      say('double-tap-press', { button: choice.label }),
    );
    return ask(context, request, { name: 'move', ...attempt }, question);
  }
  if (choice.question !== undefined && !isConfirmed) {
    const back = button(say('button-back-to-my-card'), gameId, 'notes', '0');
    return ask(context, request, { name: 'move', ...attempt, onCard: true }, choice.question, back);
  }
  return change(context, table, { action: 'move', request }, (draft) => {
    applyInput(draft, { type: 'move', seat, move }, { silent: choice.silent });
    return answer(table.game.wording.receipt(view, move, infoOf(table)), draft);
  });
}

/** The pick is saved before it is confirmed, so that it counts if time runs out. */
function savePick(
  context: Context,
  request: Request,
  table: Table,
  attempt: Attempt,
  seat: Seat,
  choice: PlayersChoice,
): Decision {
  const move = { ...attempt.move, unconfirmed: true };
  const saved = change(context, table, { action: 'move', request }, (draft) =>
    applyInput(draft, { type: 'move', seat, move }, { silent: true }),
  );
  const question = lines(
    say('pick-made', { pick: pickInWords(table, choice, move.seats) }),
    say('pick-to-confirm'),
  );
  const asked = ask(context, request, { name: 'move', ...attempt }, question);
  return decision(asked.reply, ...saved.effects, ...asked.effects);
}

/** Each answer moves the board, so a second tap lands on another name. A pick that was saved stays. */
function askWithoutSaving(
  context: Context,
  request: Request,
  table: Table,
  attempt: Attempt,
  choice: PlayersChoice,
): Decision {
  const move = { ...attempt.move, seats: [...(choice.picked ?? attempt.move.seats ?? [])] };
  const question = say('pick-double-tap', { pick: pickInWords(table, choice, move.seats) });
  return ask(context, request, { name: 'move', ...attempt, move }, question);
}

function requireLatestPick(table: Table, choice: PlayersChoice, { seats }: Move): void {
  const { picked } = choice;
  if (picked === undefined || isDeepStrictEqual(picked, seats)) return;
  throw new Refusal(say('pick-was-changed', { pick: pickInWords(table, choice, picked) }));
}

function pickInWords(table: Table, { nobody }: PlayersChoice, seats: readonly Seat[] = []): string {
  return `**${seats.length > 0 ? named(seats, infoOf(table)) : nobody}**`;
}

/** If the question replaced the card, the answer is the card again. */
export function confirmMove(
  context: Context,
  request: Request,
  { onCard, ...attempt }: Attempt & { readonly onCard?: boolean },
): Decision {
  const answer: Handling['answer'] = onCard
    ? (receipt, draft) => cardAfter(context, request, draft, receipt)
    : undefined;
  return makeMove(context, request, attempt, { isConfirmed: true, answer });
}

/** Saved or refused, the answer is the current card, which shows what is on record. */
export function moveOnCard(context: Context, request: Request, attempt: Attempt): Decision {
  const { gameId, step, move } = attempt;
  // Typing takes time, and the announcements that made a text late have pushed the card off the screen.
  // So that refusal is thrown from here, and becomes a new message at the bottom of the chat.
  if (move.text !== undefined) requireTurn(context.current(gameId), request, step, move.verb);
  try {
    return makeMove(context, request, attempt, {
      answer: (receipt, draft) => cardAfter(context, request, draft, receipt),
    });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const notice = `⚠️ ${error.message}`;
    if (context.peek(gameId)?.status === 'finished') return decision({ text: notice });
    return decision(cardOf(context, request, context.current(gameId), { notice }));
  }
}

function cardAfter(context: Context, request: Request, draft: Draft, notice: string): Screen {
  const { table, added } = draft;
  if (table.status === 'finished') return { text: notice };
  const newNotes = added.flatMap((effect) => (effect.type === 'add-note' ? effect.note : []));
  return cardOf(context, request, table, { notice, newNotes });
}

/** `My card` and `/card`. In a game that waits for cards to be opened, this is also that move. */
export function openCard(context: Context, request: Request, gameId: string): Decision {
  const table = context.current(gameId);
  const card = (notice = quarantineNote(context, request.person.id)): Screen =>
    cardOf(context, request, table, { notice });
  if (table.status !== 'running') return decision(ownCard(context, request, gameId));
  const view = table.game.view(table.state, requireSeat(table, request.person.id));
  const move: Move = { verb: OPEN_CARD };
  if (!judge(table.game.choices(view), move).allowed) return decision(card());
  if (!takesMoves(table)) {
    return decision(card(say('card-opened-in-pause')));
  }
  const answer = (_: string, draft: Draft): Screen => cardOf(context, request, draft.table);
  return {
    ...makeMove(context, request, { gameId, step: stepOf(table), move }, { answer }),
    replyIfUnsaved: card(say('card-opened-not-saved')),
  };
}

/** The form behind a text choice, or the current card with the reason why there is none. */
export function openForm(context: Context, request: Request, attempt: Attempt): Form | Screen {
  const { gameId, step, move } = attempt;
  const table = context.current(gameId);
  try {
    const { view } = requireTurn(table, request, step, move.verb);
    const choice = table.game.choices(view).find(({ verb }) => verb === move.verb);
    if (choice?.kind !== 'text') {
      throw new Refusal(table.game.wording.refusal(view, move, infoOf(table)));
    }
    const {
      label,
      maxLength,
      suggestions: [example],
    } = choice;
    const note = example && say('for-example', { example: escapeMarkdown(example) });
    return {
      control: { gameId, step, purpose: 'pick', args: [move.verb] },
      label,
      maxLength,
      note,
    };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return cardOf(context, request, context.current(gameId), { notice: `⚠️ ${error.message}` });
  }
}
