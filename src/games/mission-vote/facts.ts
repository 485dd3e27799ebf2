import type { Fact } from '../../engine/contract/facts.ts';
import type { Seat } from '../../engine/seats.ts';
import type { MissionResult, Proposal, Role, State } from './state.ts';

export type Detail = Pick<Fact, 'detail' | 'counts'>;

export function dealFacts(roles: readonly Role[]): Fact[] {
  return roles.map((role, actor) => ({ turn: 0, event: 'role', actor, detail: role }));
}

export function proposalFacts(mission: number, proposer: Seat, team: readonly Seat[]): Fact[] {
  const turn = mission + 1;
  return [
    { turn, event: 'proposal', actor: proposer },
    ...team.map((target) => ({ turn, event: 'team-member', actor: proposer, target })),
  ];
}

export function voteFacts({ mission, yes, no, approved }: Proposal): Fact[] {
  const turn = mission + 1;
  return [
    ...yes.map((actor) => ({ turn, event: 'vote', actor, detail: 'yes' })),
    ...no.map((actor) => ({ turn, event: 'vote', actor, detail: 'no' })),
    { turn, event: 'vote-result', detail: approved ? 'approved' : 'rejected' },
  ];
}

export function resultDetail({ succeeded, slips }: MissionResult): Detail {
  if (slips === null) return { detail: 'teams-rejected' };
  return { detail: succeeded ? 'succeeded' : 'failed', counts: slips };
}

export function resultFact(mission: number, result: MissionResult): Fact {
  return { turn: mission + 1, event: 'mission-result', ...resultDetail(result) };
}

export function leaveFact({ results, phase }: State, actor: Seat): Fact {
  return { turn: results.length + (phase.name === 'guessing' ? 0 : 1), event: 'left', actor };
}

/** It belongs to the last mission. Which Blocker picked whom is not kept. */
export function guessFact({ results, roles }: State, guess: Seat | null): Fact {
  const fact = { turn: results.length, event: 'guess' };
  if (guess === null) return { ...fact, detail: 'no-guess' };
  const detail = roles[guess] === 'informant' ? 'right-guess' : 'wrong-guess';
  return { ...fact, target: guess, detail };
}
