import type { Fact } from '../../../engine/contract/facts.ts';
import { type Names, nameOf, type Terms } from '../../../engine/contract/terms.ts';
import { perLanguage, say } from '../../../engine/words/say.ts';
import { WINNERS } from '../endings.ts';
import type { Call, Ending, Guess, Role, RoundResult } from '../state.ts';

export function nameOfRole(role: Role): string {
  return say(`after-hours-role-${role}`);
}

export function describeGuess(guess: Guess): string {
  return say(`after-hours-checked-${guess}`);
}

export function describeEnding(ending: Ending): string {
  return say(`after-hours-ending-${ending}`);
}

const details = perLanguage(
  (): Names => ({
    ...terms().roles,
    'no-guess': say('after-hours-no-guess'),
    'wrong-guess': say('after-hours-wrong-guess'),
    'right-guess': say('after-hours-right-guess'),
    tie: say('after-hours-tie'),
  }),
);

export function headlineOf({ ending }: Pick<RoundResult, 'ending'>): string {
  return say(`after-hours-${WINNERS[ending]}-wins`);
}

function isEnding(id: string): id is Ending {
  return Object.hasOwn(WINNERS, id);
}

export function describeDetail({ event, detail }: Fact): string | undefined {
  // A trigger is the Leader's own text, even where it spells an id.
  if (detail === undefined || event === 'trigger') return detail;
  if (!isEnding(detail)) return nameOf(details(), detail);
  return say('after-hours-winner-and-reason', {
    winner: headlineOf({ ending: detail }),
    reason: describeEnding(detail),
  });
}

export const terms: () => Terms = perLanguage(
  (): Terms => ({
    sides: { detective: nameOfRole('detective'), group: say('after-hours-group') },
    roles: {
      detective: nameOfRole('detective'),
      leader: nameOfRole('leader'),
      follower: nameOfRole('follower'),
      'no-role': say('after-hours-no-role'),
    },
    marks: { left: say('after-hours-mark-left') },
    headline: ({ counts }) =>
      say('after-hours-match-score', {
        group: counts?.group ?? 0,
        detectives: counts?.detective ?? 0,
      }),
    detail: describeDetail,
  }),
);

export function describeCall(call: Call, caller: string): string {
  return call === 'check-in'
    ? say('after-hours-called-check-in', { name: caller })
    : say('after-hours-called-vote', { name: caller });
}
