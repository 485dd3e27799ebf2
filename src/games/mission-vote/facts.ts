import type { Fact } from '../../engine/contract/facts.ts';
import type { Seat } from '../../engine/seats.ts';
import type { MissionResult, Proposal, Role } from './state.ts';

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

export function leaveFact(mission: number, actor: Seat): Fact {
  return { turn: mission + 1, event: 'left', actor };
}
