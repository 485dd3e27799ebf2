import type { Move } from '../../../engine/contract/choices.ts';
import type { TableInfo } from '../../../engine/contract/table-info.ts';
import { at } from '../../../engine/seats.ts';
import { named } from '../../../engine/text/text.ts';
import { SLIP_NAMES, VOTE_NAMES } from '../choices.ts';
import type { View } from '../view.ts';

export function receipt(view: View, { verb, seats = [] }: Move, info: TableInfo): string {
  if (verb === 'yes' || verb === 'no') {
    const isLast = view.waitingFor.every((seat) => seat === view.me?.seat);
    const next = isLast ? 'That was the last vote.' : 'You can change it until the last one is in.';
    return `Your vote is **${VOTE_NAMES[verb]}**. ${next}`;
  }
  if (verb === 'pass' || verb === 'fail') {
    return `Your slip is **${SLIP_NAMES[verb]}**. Nobody will be told that it was yours.`;
  }
  if (verb === 'guess')
    return `Your pick is **${named(seats, info)}**. You can change it until everyone has picked.`;
  return `You picked ${named(seats, info)}. Now vote on it with everyone else.`;
}

export function refusal(view: View, { verb }: Move, info: TableInfo): string {
  const proposer = info.name(view.proposer);
  const team = named(view.team, info);
  switch (view.phase) {
    case 'proposing':
      if (view.me?.seat === view.proposer) {
        return `Pick ${at(view.teamSizes, view.mission)} players at this table from the **Team** menu.`;
      }
      return verb === 'team'
        ? `It is not your turn. ${proposer} picks this team. You vote on it next.`
        : `There is no team yet. Wait for ${proposer} to pick one.`;
    case 'voting':
      return `The table is voting on ${team}. Press **Yes** or **No**.`;
    case 'slips':
      return view.me && view.team.includes(view.me.seat)
        ? 'You are on the mission now. Press **Pass** or **Fail**.'
        : `You are not on this team. Only ${team} press Pass or Fail, so wait for the result.`;
    case 'guessing':
      return 'Pick another player than yourself from the **Informant** menu.';
    case 'over':
      return 'This game is over.';
  }
}

export function tooLate(view: View, verb: string): string {
  if (view.phase === 'over') return 'This game is over.';
  const next = 'See the latest board for what is next.';
  if (verb === 'yes' || verb === 'no') return `That vote is over. ${next}`;
  if (verb === 'pass' || verb === 'fail') return `That mission is over. ${next}`;
  return `That team has already been picked. ${next}`;
}
