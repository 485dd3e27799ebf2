import type { Change } from '../engine/changes.ts';
import type { Input } from '../engine/inputs.ts';
import type { Seat } from '../engine/seats.ts';
import { MINUTE } from '../engine/time.ts';
import type { BoardRequest } from '../store/boards.ts';
import type { NewDm } from '../store/dm-queue.ts';
import { appearancesIn } from './appearances.ts';
import { followCountdown, holdUnshownCountdown } from './countdown.ts';
import type { Pause } from './details.ts';
import type { Draft } from './draft.ts';
import { endingOf } from './ending.ts';
import { withResult } from './evening.ts';
import { closeAllNotices } from './motions/open-and-close.ts';
import { planNudge } from './nudges.ts';
import { lapseOffers, offerOpenSeats } from './open-seats.ts';
import { THREAD_HINT } from './screens/board.ts';
import { button } from './screens/controls.ts';
import { resultCall, resultScreen } from './screens/result.ts';
import {
  handoversOf,
  holdersOf,
  infoOf,
  playOf,
  practiceSeats,
  seatedPeople,
  seatedPeopleAndHost,
  standingOf,
  stepOf,
} from './table.ts';

// Runs a game's rules on a draft, and turns what they return into the draft's effects.

/** Changes that follow each other within this time make one DM, and a card makes it needless. */
export const UPDATE_DELAY = 10 * MINUTE;

export function deal(draft: Draft, first: Seat | null): void {
  const { players, settings } = draft.table.details;
  draft.setStatus('running');
  const setup = { seats: players.length, settings, first };
  take(draft, playOf(draft.table).setUp(setup, draft.now), 'repost');
}

/** `at` backdates the input; `silent` is the choice's promise of no public effect. */
export function applyInput(
  draft: Draft,
  input: Input,
  { at = draft.now, silent = false } = {},
): void {
  holdUnshownCountdown(draft, input.type === 'outage' ? input.from : at);
  const { table } = draft;
  const change = playOf(table).apply(table.state, input, at);
  const { record } = table.game;
  const recorded =
    record && 'seat' in input
      ? {
          seat: input.seat,
          step: stepOf(table),
          handovers: handoversOf(table, input.seat),
          held: record.held(change.state, input.seat),
        }
      : undefined;
  draft.journal(at === draft.now ? input : { ...input, at }, recorded);
  const movedOn = table.game.step(change.state) !== stepOf(table);
  take(draft, change, movedOn ? 'repost' : silent ? null : 'edit');
}

/** Stops the clocks as of `at`, unless they are stopped already. */
export function pauseGame(draft: Draft, pause: Pause, at = draft.now): void {
  const wasRunning = draft.table.details.pause === null;
  draft.updateDetails({ pause });
  draft.hurryBoard();
  if (wasRunning) applyInput(draft, { type: 'pause' }, { at });
}

export function resumeGame(draft: Draft): void {
  draft.updateDetails({ pause: null });
  draft.hurryBoard();
  applyInput(draft, { type: 'resume' });
  planNudge(draft);
}

/** Ends the game and posts its result. */
export function finishGame(draft: Draft): void {
  archiveGame(draft, 'in-play');
  const { table } = draft;
  if (table.game.season) {
    draft.announce(resultCall(table), { ping: seatedPeopleAndHost(table) });
    for (const userId of seatedPeople(table)) draft.dms.push({ userId, kind: 'result' });
  }
  const { text, ...extras } = resultScreen(table);
  draft.announce(text, extras);
}

/** Ends the game without a word. */
export function archiveGame(draft: Draft, how: 'in-play' | 'reset'): void {
  const { ending, contests } = endingOf(draft.table, how);
  draft.updateDetails({
    ending,
    pause: null,
    motions: [],
    heir: null,
    firstPlayerId: null,
    heldBeforeRestore: [],
    rollCall: null,
    volunteers: [],
    repeats: [],
  });
  if (!draft.table.game.season) draft.updateDetails({ evening: withResult(draft.table, contests) });
  draft.setStatus('finished');
  const appearances = appearancesIn(draft.table, contests);
  draft.effects.push(
    { type: 'add-appearances', gameId: draft.table.id, appearances },
    closeAllNotices(draft.table.id),
  );
}

function take(draft: Draft, change: Change<unknown, unknown>, board: BoardRequest | null): void {
  const { id: gameId, game, details } = draft.table;
  const { state, stop, pause, facts, notes = [], news = [] } = change;
  const step = draft.table.state === undefined ? 0 : stepOf(draft.table);
  draft.update({ state });
  if (pause) draft.updateDetails({ pause });
  if (facts) draft.effects.push({ type: 'add-facts', gameId, facts });
  for (const note of notes) draft.effects.push({ type: 'add-note', gameId, note });
  for (const item of news) announceNews(draft, item, step);
  if (pause && details.inThread) draft.announce(THREAD_HINT, { story: null });

  if (stop || game.outcome(state)) {
    finishGame(draft);
    return;
  }
  if (board !== null || pause) followCountdown(draft);
  queueDms(draft, 'card', change.cards ?? []);
  queueDms(draft, 'reminder', change.reminders ?? []);
  queueDms(draft, 'update', change.updates ?? [], draft.now + UPDATE_DELAY);
  if (board === 'repost') moveOn(draft);
  if (board !== null) offerOpenSeats(draft, { isNewStep: board === 'repost' });
  if (board !== null) draft.editBoard();
  if (board !== null || game.pace.practiceAfterSilentMoves) alertPracticePlayers(draft);
}

function announceNews(draft: Draft, news: unknown, step: number): void {
  const { table } = draft;
  const {
    text,
    ping = [],
    sketch,
    offersCard,
    ...telling
  } = table.game.wording.news(news, infoOf(table));
  draft.announce(text, {
    ...telling,
    step,
    reportOf: telling.digest === undefined ? undefined : step,
    buttons: offersCard ? [button('My card', table.id, 'card')] : undefined,
    ping: holdersOf(table, ping),
    picture: sketch === undefined ? undefined : { gameId: table.id, sketch },
  });
}

function moveOn(draft: Draft): void {
  draft.board = 'repost';
  draft.hurryBoard();
  planNudge(draft);
  lapseOffers(draft);
  // Discord does not say when a member leaves, so ask about those whom a long game is missing.
  if (draft.table.game.pace.checksMembership) {
    queueDms(draft, 'check-membership', standingOf(draft.table).holdingUp);
    checkHost(draft);
  }
  if (draft.table.details.recordedFrom === null)
    draft.updateDetails({ recordedFrom: stepOf(draft.table) });
}

export function checkHost(draft: Draft): void {
  const { hostId: userId } = draft.table;
  if (userId !== null) draft.dms.push({ userId, kind: 'check-membership' });
  draft.updateDetails({ hostSeenAt: draft.now });
}

function alertPracticePlayers(draft: Draft): void {
  const { table, now } = draft;
  if (table.details.practiceAt === null && practiceSeats(table).length > 0) {
    draft.updateDetails({ practiceAt: now + table.game.pace.practiceDelay });
  }
}

export function queueDms(
  draft: Draft,
  kind: NewDm['kind'],
  seats: readonly Seat[],
  notBefore?: number,
): void {
  for (const userId of holdersOf(draft.table, seats)) draft.dms.push({ userId, kind, notBefore });
}
