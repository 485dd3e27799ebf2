import type { Fact } from '../../engine/facts.ts';
import type { Seat } from '../../engine/seats.ts';
import type { MissionResult, Proposal, Role } from './state.ts';
import { describeResult, ROLE_NAMES, VOTE_NAMES } from './wording/names.ts';

export function dealFacts(roles: readonly Role[]): Fact[] {
  return roles.map((role, actor) => ({ turn: 0, event: 'role', actor, detail: ROLE_NAMES[role] }));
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
    ...yes.map((actor) => ({ turn, event: 'vote', actor, detail: VOTE_NAMES.yes })),
    ...no.map((actor) => ({ turn, event: 'vote', actor, detail: VOTE_NAMES.no })),
    { turn, event: 'vote-result', detail: approved ? 'Approved' : 'Rejected' },
  ];
}

export function resultFact(mission: number, result: MissionResult): Fact {
  return { turn: mission + 1, event: 'mission-result', detail: describeResult(result) };
}

export function leaveFact(mission: number, actor: Seat): Fact {
  return { turn: mission + 1, event: 'left', actor };
}
