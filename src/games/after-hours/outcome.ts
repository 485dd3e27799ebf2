import { NO_WINNER, type Outcome, type Secrets } from '../../engine/contract/outcome.ts';
import { sideOf, winnerOf } from './endings.ts';
import { triggerFacts } from './facts.ts';
import { roleOf, type Side, type State } from './state.ts';

export function outcome(state: State): Outcome | null {
  if (state.phase.name !== 'over') return null;
  return decided(state) ?? { headline: NO_WINNER, contests: [], turns: 0 };
}

export function decided({ results, present }: State): Outcome | null {
  if (results.length === 0) return null;
  const contests = results.map((result) => ({
    winner: winnerOf(result),
    sides: present.map((_, seat) => sideOf(result, seat)),
  }));
  const won = (side: Side): number => contests.filter(({ winner }) => winner === side).length;
  const headline = {
    id: 'match-over',
    counts: { group: won('group'), detective: won('detective') },
  };
  return { headline, contests, turns: results.length };
}

/** The latest deal and its trigger. Answers to a ballot stay out, even for a moderator. */
export function secrets({ round, present }: State): Secrets {
  return {
    roles: present.map((isPresent, seat) => ({
      seat,
      role: round.players.includes(seat) ? roleOf(round, seat) : 'no-role',
      marks: isPresent ? [] : ['left'],
    })),
    facts: triggerFacts(round),
  };
}
