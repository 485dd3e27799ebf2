import { type Move, OPEN_CARD } from '../../../engine/contract/choices.ts';
import { sentences } from '../../../engine/text/text.ts';
import { say } from '../../../engine/words/say.ts';
import { CALLS_A_ROUND } from '../state.ts';
import { isBeforeBriefing, type View } from '../view.ts';

export function receipt(_view: View, { verb }: Move): string {
  switch (verb) {
    case 'trigger':
      return say('after-hours-trigger-receipt');
    case 'call-check-in':
      return say('after-hours-check-in-receipt');
    case 'call-vote':
      return say('after-hours-vote-receipt');
    case 'answer':
      return say('after-hours-answer-receipt');
    case 'next-round':
      return say('after-hours-next-round-receipt');
    default:
      return say('after-hours-open-receipt');
  }
}

export function refusal(view: View, move: Move): string {
  if (view.phase === 'over') return say('after-hours-this-match-is-over');
  if (view.viewerHasLeft) return say('after-hours-refuse-left');
  switch (move.verb) {
    case OPEN_CARD:
      return say('after-hours-refuse-open');
    case 'trigger':
      return refuseTrigger(view);
    case 'call-check-in':
    case 'call-vote':
      return refuseCall(view) ?? say('after-hours-refuse-clock-stopped');
    case 'answer':
      return refuseAnswer(view, move);
    case 'next-round':
      return say('after-hours-refuse-next-round');
    default:
      return say('cannot-now');
  }
}

export function tooLate(view: View, verb: string): string {
  if (view.phase === 'over') return say('after-hours-this-match-is-over');
  switch (verb) {
    case 'trigger':
      return say('after-hours-late-trigger');
    case 'call-check-in':
    case 'call-vote':
      return refuseCall(view) ?? say('after-hours-late-call');
    case 'answer':
      return say('after-hours-late-answer');
    case 'next-round':
      return say('after-hours-late-next-round');
    default:
      return say('moved-on');
  }
}

function refuseTrigger({ phase }: View): string {
  return isBeforeBriefing(phase)
    ? say('after-hours-refuse-trigger')
    : say('after-hours-late-trigger');
}

function refuseCall({ phase, ballot, me }: View): string | null {
  if (phase === 'between') return say('after-hours-refuse-round-over');
  if (phase === 'play' && me?.mayCall === false)
    return say('after-hours-refuse-no-calls-left', { count: CALLS_A_ROUND });
  if (!ballot) return null;
  const first =
    ballot.caller === me?.seat
      ? say('after-hours-refuse-called-already')
      : say('after-hours-refuse-called-first');
  const next = me?.hasAnswered
    ? say('after-hours-wait-for-result')
    : say('after-hours-answer-on-board');
  return sentences(first, next);
}

function refuseAnswer({ ballot, me }: View, { seats = [] }: Move): string {
  if (!ballot) return say('after-hours-refuse-no-call');
  if (me?.hasAnswered) return say('after-hours-refuse-answered');
  if (me && seats.includes(me.seat)) return say('after-hours-refuse-yourself');
  return say('after-hours-refuse-other');
}
