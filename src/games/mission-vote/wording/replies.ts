import type { Move } from '../../../engine/contract/choices.ts';
import type { TableInfo } from '../../../engine/contract/table-info.ts';
import { at } from '../../../engine/seats.ts';
import { named, sentences } from '../../../engine/text/text.ts';
import { say } from '../../../engine/words/say.ts';
import { ballotName } from '../choices.ts';
import type { View } from '../view.ts';

export function receipt(view: View, { verb, seats = [] }: Move, info: TableInfo): string {
  if (verb === 'yes' || verb === 'no') {
    const isLast = view.waitingFor.every((seat) => seat === view.me?.seat);
    const next = isLast ? say('mission-last-vote') : say('mission-vote-can-change');
    return sentences(say('mission-your-vote', { vote: ballotName(verb) }), next);
  }
  if (verb === 'pass' || verb === 'fail') {
    return say('mission-slip-receipt', { slip: ballotName(verb) });
  }
  if (verb === 'guess') return say('mission-guess-receipt', { name: named(seats, info) });
  return say('mission-team-receipt', { team: named(seats, info) });
}

export function refusal(view: View, { verb }: Move, info: TableInfo): string {
  const proposer = info.name(view.proposer);
  const team = named(view.team, info);
  switch (view.phase) {
    case 'proposing':
      if (view.me?.seat === view.proposer) {
        return say('mission-refuse-team', { size: at(view.teamSizes, view.mission) });
      }
      return verb === 'team'
        ? say('mission-refuse-not-your-turn', { name: proposer })
        : say('mission-refuse-no-team', { name: proposer });
    case 'voting':
      return say('mission-refuse-voting', { team });
    case 'slips':
      return view.me && view.team.includes(view.me.seat)
        ? say('mission-refuse-on-mission')
        : say('mission-refuse-not-on-team', { team });
    case 'guessing':
      return say('mission-refuse-guess');
    case 'over':
      return say('this-game-is-over');
  }
}

export function tooLate(view: View, verb: string): string {
  if (view.phase === 'over') return say('this-game-is-over');
  if (verb === 'yes' || verb === 'no') return say('mission-late-vote');
  if (verb === 'pass' || verb === 'fail') return say('mission-late-slip');
  return say('mission-late-team');
}
