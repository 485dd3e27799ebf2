import { type Contest, NO_WINNER, type Outcome, type Secrets } from '../../engine/game.ts';
import { sideOf, winnerOf } from './endings.ts';
import { triggerFacts } from './facts.ts';
import { roleOf, type Side, type State } from './state.ts';

export function outcome({ phase, results, present }: State): Outcome | null {
  if (phase.name !== 'over') return null;
  const contests = results.map((result) => ({
    winner: winnerOf(result),
    sides: present.map((_, seat) => sideOf(result, seat)),
  }));
  return { headline: headline(contests), contests, turns: results.length };
}

function headline(contests: readonly Contest[]): string {
  if (contests.length === 0) return NO_WINNER;
  const won = (side: Side): number => contests.filter(({ winner }) => winner === side).length;
  return `Match over: Group ${won('Group')}, Detectives ${won('Detective')}`;
}

/** The latest deal and its trigger. Answers to a ballot stay out, even for a moderator. */
export function secrets({ round, present }: State): Secrets {
  return {
    roles: present.map((isPresent, seat) => ({
      seat,
      role: round.players.includes(seat) ? roleOf(round, seat) : 'No role',
      marks: isPresent ? [] : ['left'],
    })),
    facts: triggerFacts(round),
  };
}
