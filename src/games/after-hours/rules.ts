import type { Change, Moment } from '../../engine/changes.ts';
import { type Move, OPEN_CARD } from '../../engine/choices.ts';
import type { Input } from '../../engine/game.ts';
import type { Seat } from '../../engine/seats.ts';
import { answer, closeBallot, makeCall } from './calls.ts';
import { dealRound, finishRound, leave, redeal } from './match.ts';
import { closeWindow, openCard, setTrigger, startClock } from './preparation.ts';
import type { News, State } from './state.ts';
import { pause, pauseForOutage, resume } from './timers.ts';

type Result = Change<State, News>;

export function apply(state: State, input: Input, moment: Moment): Result {
  switch (input.type) {
    case 'move':
      return makeMove(state, input.seat, input.move, moment);
    case 'deadline':
      return reachDeadline(state, moment);
    case 'leave':
      return leave(state, input.seat, moment.random);
    // The game takes no order but `redeal`.
    case 'order':
      return redeal(state, moment.random);
    case 'pause':
      return { state: pause(state, moment.now) };
    case 'resume':
      return { state: resume(state, moment.now) };
    case 'outage':
      return pauseForOutage(state, input.from);
    case 'take-seat':
      return { state };
  }
}

function makeMove(state: State, seat: Seat, move: Move, { now, random }: Moment): Result {
  switch (move.verb) {
    case OPEN_CARD:
      return openCard(state, seat, now);
    case 'trigger':
      return setTrigger(state, move.text ?? null);
    case 'call-check-in':
      return makeCall(state, 'check-in', seat, now);
    case 'call-vote':
      return makeCall(state, 'vote', seat, now);
    case 'answer':
      return answer(state, seat, move.seats?.[0] ?? null, now);
    case 'next-round':
      return dealRound(state, random);
    default:
      return { state };
  }
}

function reachDeadline(state: State, moment: Moment): Result {
  const { phase } = state;
  switch (phase.name) {
    case 'trigger':
      return closeWindow(state, moment);
    case 'lead-in':
      return startClock(state, moment.now);
    case 'play':
      return finishRound(state, 'out-of-time');
    case 'ballot':
      return closeBallot(state, phase, moment.now);
    default:
      return { state };
  }
}
