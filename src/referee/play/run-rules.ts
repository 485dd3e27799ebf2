import type { Change } from '../../engine/contract/changes.ts';
import type { Input } from '../../engine/contract/inputs.ts';
import type { Seat } from '../../engine/seats.ts';
import { MINUTE } from '../../engine/time/time.ts';
import { say } from '../../engine/words/say.ts';
import type { BoardRequest } from '../../store/mail/boards.ts';
import { closeAllNotices } from '../motions/open-and-close.ts';
import type { Draft } from '../table/draft.ts';
import { forChannel } from '../table/languages.ts';
import { checkHost } from '../table/roll-call.ts';
import { button } from '../table/screen/controls.ts';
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
} from '../table/table.ts';
import { lapseOffers, offerOpenSeats } from '../waiting/offers.ts';
import { appearancesIn } from './appearances.ts';
import { followCountdown, holdUnshownCountdown } from './countdown.ts';
import { endingOf } from './ending.ts';
import { withResult } from './evening.ts';
import { planNudge } from './nudges.ts';
import { resultCall, resultScreen } from './result.ts';
import type { Pause } from './stored.ts';

// Runs a game's rules on a draft, and turns what they return into the draft's effects.

/** An `update` DM waits this long, so that several changes make one DM. A card sent meanwhile replaces it. */
export const UPDATE_DELAY = 10 * MINUTE;

export function deal(draft: Draft, first: Seat | null): void {
  const { players, settings } = draft.table.details;
  draft.setStatus('running');
  const setup = { seats: players.length, settings, first };
  const change = forChannel(draft.table, () => playOf(draft.table).setUp(setup, draft.now));
  followChange(draft, change, 'repost');
}

/** `at` backdates the input; `silent` is the choice's promise of no public effect. */
export function applyInput(
  draft: Draft,
  input: Input,
  { at = draft.now, silent = false } = {},
): void {
  holdUnshownCountdown(draft, input.type === 'outage' ? input.from : at);
  const { table } = draft;
  // Words that the rules draw, such as a trigger, are for the whole table.
  const change = forChannel(table, () => playOf(table).apply(table.state, input, at));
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
  followChange(draft, change, movedOn ? 'repost' : silent ? null : 'edit');
}

/** Stops the clocks as of `at`, unless they are stopped already. */
export function pauseGame(draft: Draft, pause: Pause, at = draft.now): void {
  const wasRunning = draft.table.details.play.pause === null;
  draft.updateFeature('play', { pause });
  draft.hurryBoard();
  if (wasRunning) applyInput(draft, { type: 'pause' }, { at });
}

export function resumeGame(draft: Draft): void {
  draft.updateFeature('play', { pause: null });
  draft.hurryBoard();
  applyInput(draft, { type: 'resume' });
  planNudge(draft);
}

/** Ends the game and posts its result. */
export function finishGame(draft: Draft): void {
  archiveGame(draft, 'in-play');
  const { table } = draft;
  if (table.game.season) {
    draft.announce(() => ({ text: resultCall(table), ping: seatedPeopleAndHost(table) }));
    draft.sendDms(seatedPeople(table), 'result');
  }
  draft.announce(() => resultScreen(table));
}

/** Ends the game without announcing its result. */
export function archiveGame(draft: Draft, how: 'in-play' | 'reset'): void {
  const { ending, contests } = endingOf(draft.table, how);
  draft.updateFeature('play', { ending, pause: null });
  draft.updateFeature('motions', { open: [] });
  draft.updateFeature('hosting', { heir: null });
  draft.updateFeature('lobby', { firstPlayerId: null });
  draft.updateFeature('upkeep', { heldBeforeRestore: [] });
  draft.updateDetails({ rollCall: null, repeats: [] });
  draft.updateFeature('waiting', { volunteers: [] });
  if (!draft.table.game.season)
    draft.updateFeature('play', { evening: withResult(draft.table, contests) });
  draft.setStatus('finished');
  const appearances = appearancesIn(draft.table, contests);
  draft.add(
    { type: 'add-appearances', gameId: draft.table.id, appearances },
    closeAllNotices(draft.table),
  );
}

function followChange(
  draft: Draft,
  change: Change<unknown, unknown>,
  board: BoardRequest | null,
): void {
  const { id: gameId, game, details } = draft.table;
  const { state, stop, pause, facts, notes = [], news = [] } = change;
  const step = draft.table.state === undefined ? 0 : stepOf(draft.table);
  draft.update({ state });
  if (pause) draft.updateFeature('play', { pause });
  if (facts) draft.add({ type: 'add-facts', gameId, facts });
  for (const note of notes) draft.add({ type: 'add-note', gameId, note });
  for (const item of news) announceNews(draft, item, step);
  if (pause && details.inThread) draft.announce(() => ({ text: say('thread-hint'), story: null }));

  if (stop || game.outcome(state)) {
    finishGame(draft);
    return;
  }
  if (board !== null || pause) followCountdown(draft);
  const holders = (seats: readonly Seat[] = []): string[] => holdersOf(draft.table, seats);
  draft.sendDms(holders(change.cards), 'card');
  draft.sendDms(holders(change.reminders), 'reminder');
  draft.sendDms(holders(change.updates), 'update', draft.now + UPDATE_DELAY);
  if (board === 'repost') moveOn(draft);
  if (board !== null) offerOpenSeats(draft, { isNewStep: board === 'repost' });
  if (board !== null) draft.editBoard();
  if (board !== null || game.pace.practiceAfterSilentMoves) alertPracticePlayers(draft);
}

function announceNews(draft: Draft, news: unknown, step: number): void {
  const { table } = draft;
  draft.announce(() => {
    const {
      ping = [],
      sketch,
      offersCard,
      lastWordsOf = [],
      ...telling
    } = table.game.wording.news(news, infoOf(table));
    draft.lastWordsOwed.push(...lastWordsOf);
    return {
      ...telling,
      step,
      reportOf: telling.digest === undefined ? undefined : step,
      buttons: offersCard ? [button(say('board-button-my-card'), table.id, 'card')] : undefined,
      ping: holdersOf(table, ping),
      picture: sketch === undefined ? undefined : { gameId: table.id, sketch },
    };
  });
}

function moveOn(draft: Draft): void {
  draft.repostBoard();
  draft.hurryBoard();
  planNudge(draft);
  lapseOffers(draft);
  // Discord does not say when a member leaves, so ask about those whom a long game is missing.
  if (draft.table.game.pace.checksMembership) {
    draft.sendDms(holdersOf(draft.table, standingOf(draft.table).holdingUp), 'check-membership');
    checkHost(draft);
  }
  if (draft.table.details.play.recordedFrom === null)
    draft.updateFeature('play', { recordedFrom: stepOf(draft.table) });
}

function alertPracticePlayers(draft: Draft): void {
  const { table, now } = draft;
  if (table.details.play.practiceAt === null && practiceSeats(table).length > 0) {
    draft.updateFeature('play', { practiceAt: now + table.game.pace.practiceDelay });
  }
}
