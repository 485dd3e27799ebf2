import type { Moment } from '../../engine/contract/changes.ts';
import { type Move, OPEN_CARD } from '../../engine/contract/choices.ts';
import type { Handlers } from '../../engine/contract/inputs.ts';
import type { Seat } from '../../engine/seats.ts';
import { answer, closeBallot, makeCall, notePick } from './calls.ts';
import { dealRound, leave, runOutOfTime } from './match.ts';
import {
  closeWindow,
  countIn,
  goOnWithout,
  openCard,
  pickTrigger,
  startClock,
} from './preparation.ts';
import type { MatchChange, News, State } from './state.ts';
import { makeUpForOutage, pause, resume } from './timers.ts';

export const handlers: Handlers<State, News> = {
  move: (state, { seat, move }, moment) => makeMove(state, seat, move, moment),
  deadline: (state, _, moment) => reachDeadline(state, moment),
  leave: (state, { seat }, { random }) => leave(state, seat, random),
  pause: (state, _, { now }) => ({ state: pause(state, now) }),
  resume: (state, _, { now }) => ({ state: resume(state, now) }),
  outage: (state, { from }, { now }) => makeUpForOutage(state, from, now),
};

function makeMove(state: State, seat: Seat, move: Move, { now, random }: Moment): MatchChange {
  switch (move.verb) {
    case OPEN_CARD:
      return openCard(state, seat, now);
    case 'trigger':
      return pickTrigger(state, seat, move.text ?? null);
    case 'call-check-in':
      return makeCall(countIn(state, seat), 'check-in', seat, now);
    case 'call-vote':
      return makeCall(countIn(state, seat), 'vote', seat, now);
    case 'answer': {
      const pick = move.seats?.[0] ?? null;
      return move.unconfirmed ? notePick(state, seat, pick) : answer(state, seat, pick, now);
    }
    case 'next-round':
      return dealRound(state, random);
    default:
      return { state };
  }
}

function reachDeadline(state: State, moment: Moment): MatchChange {
  const { phase } = state;
  switch (phase.name) {
    case 'roles':
    case 'briefing':
      return goOnWithout(state, phase, moment.now);
    case 'trigger':
      return closeWindow(state, moment);
    case 'lead-in':
      return startClock(state, moment.now);
    case 'play':
      return runOutOfTime(state);
    case 'ballot':
      return closeBallot(state, phase, moment.now);
    default:
      return { state };
  }
}
