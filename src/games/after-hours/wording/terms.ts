import type { Fact } from '../../../engine/contract/facts.ts';
import { type Names, nameOf, type Terms } from '../../../engine/contract/terms.ts';
import { WINNERS } from '../endings.ts';
import type { Call, Ending, Guess, Role, RoundResult, Side } from '../state.ts';

export const ROLE_NAMES: Record<Role, string> = {
  detective: 'Detective',
  leader: 'Leader',
  follower: 'Follower',
};

const SIDE_NAMES: Record<Side, string> = { detective: 'Detective', group: 'Group' };

const GUESS_NAMES: Record<Guess, string> = {
  'no-guess': 'no guess',
  'wrong-guess': 'wrong guess',
  'right-guess': 'right guess',
};

export const GUESSES: Record<Guess, string> = {
  'no-guess': 'The Detective made **no guess** this time.',
  'wrong-guess': 'The Detective made a **wrong guess** at the Leader.',
  'right-guess': 'The Detective guessed **right**!',
};

export const REASONS: Record<Ending, string> = {
  'leader-named': 'The Detective named the Leader.',
  'out-of-guesses': 'The Detective guessed wrong twice.',
  'detective-caught': 'The vote caught the Detective.',
  'out-of-votes': 'Two votes failed to catch the Detective.',
  'out-of-time': 'The clock ran out.',
};

const DETAILS: Names = { ...ROLE_NAMES, ...GUESS_NAMES, tie: 'tie' };

export function headlineOf({ ending }: Pick<RoundResult, 'ending'>): string {
  return `${SIDE_NAMES[WINNERS[ending]]} wins`;
}

function isEnding(id: string): id is Ending {
  return Object.hasOwn(WINNERS, id);
}

export function describeDetail({ event, detail }: Fact): string | undefined {
  // A trigger is the Leader's own text, even where it spells an id.
  if (detail === undefined || event === 'trigger') return detail;
  if (isEnding(detail)) return `${headlineOf({ ending: detail })}. ${REASONS[detail]}`;
  return nameOf(DETAILS, detail);
}

export const terms: Terms = {
  sides: SIDE_NAMES,
  roles: { ...ROLE_NAMES, 'no-role': 'No role' },
  marks: { left: 'left' },
  headline: ({ counts }) => `Match over: Group ${counts?.group}, Detectives ${counts?.detective}`,
  detail: describeDetail,
};

export function describeCall(call: Call, caller: string): string {
  return call === 'check-in' ? `${caller} called a check-in.` : `${caller} called a vote.`;
}
