import { type Move, OPEN_CARD } from '../../../engine/contract/choices.ts';
import { CALLS_A_ROUND } from '../state.ts';
import { isBeforeBriefing, type View } from '../view.ts';

const MATCH_OVER = 'This match is over.';
const WINDOW_CLOSED =
  'The time to pick is over, so that trigger was not saved. Press **My card** to see what is next.';

export function receipt(_view: View, { verb }: Move): string {
  switch (verb) {
    case 'trigger':
      return '✅ Saved. You can still change it.';
    case 'call-check-in':
      return 'You called a check-in. The clock is paused. Now give your own answer on the board.';
    case 'call-vote':
      return 'You called a vote. The clock is paused. Now give your own answer on the board.';
    case 'answer':
      return 'Your answer is in. The result comes once everyone has confirmed.';
    case 'next-round':
      return 'The next round has begun. Press **My card** to see your role.';
    default:
      return 'You are counted in.';
  }
}

export function refusal(view: View, move: Move): string {
  if (view.phase === 'over') return MATCH_OVER;
  if (view.viewerHasLeft) return 'You have left this match, but you are welcome to watch.';
  switch (move.verb) {
    case OPEN_CARD:
      return 'There is nothing new on your card, but you can reread it at any time.';
    case 'trigger':
      return refuseTrigger(view);
    case 'call-check-in':
    case 'call-vote':
      return (
        refuseCall(view) ?? 'You can only call while the clock is running. Wait for it to start.'
      );
    case 'answer':
      return refuseAnswer(view, move);
    case 'next-round':
      return 'This round is still going. The next one can start once it has a result.';
    default:
      return 'You cannot do that just now. The board says what is next.';
  }
}

export function tooLate(view: View, verb: string): string {
  if (view.phase === 'over') return MATCH_OVER;
  switch (verb) {
    case 'trigger':
      return WINDOW_CLOSED;
    case 'call-check-in':
    case 'call-vote':
      return refuseCall(view) ?? 'The game has moved on since that board. Use the latest one.';
    case 'answer':
      return 'That call is over, so this press did nothing. If time ran out, your latest pick counted.';
    case 'next-round':
      return 'That round has begun already. See the latest board.';
    default:
      return 'The game has moved on. Look at the latest board.';
  }
}

function refuseTrigger({ phase }: View): string {
  return isBeforeBriefing(phase)
    ? 'Pick one from the **Trigger** menu, or press **Write my own**.'
    : WINDOW_CLOSED;
}

function refuseCall({ phase, ballot, me }: View): string | null {
  if (phase === 'between') return 'That round is over. Press **Next round** when you are ready.';
  if (phase === 'play' && me?.mayCall === false)
    return `You have made your ${CALLS_A_ROUND} calls for this round. The others can still call, and you can again next round.`;
  if (!ballot) return null;
  const first =
    ballot.caller === me?.seat ? 'You have called already.' : 'Someone else called first.';
  const next = me?.hasAnswered ? 'Wait for the result.' : 'Answer it on the latest board.';
  return `${first} ${next}`;
}

function refuseAnswer({ ballot, me }: View, { seats = [] }: Move): string {
  if (!ballot) return 'There is no call to answer just now.';
  if (me?.hasAnswered)
    return 'Your answer is in already, and it cannot be changed. Wait for the result.';
  if (me && seats.includes(me.seat)) return 'You cannot pick yourself. Press another name.';
  return 'Pick one of the other players in this round.';
}
