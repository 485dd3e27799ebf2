import type { Choice, OptionChoice } from '../../engine/contract/choices.ts';
import { allSeats, at } from '../../engine/seats.ts';
import { perLanguage, say } from '../../engine/words/say.ts';
import type { Slip, Vote } from './state.ts';
import type { View } from './view.ts';

export function ballotName(answer: Vote | Slip): string {
  return say(`board-button-${answer}`);
}

const buttons = perLanguage(() => {
  const option = (verb: Vote | Slip, tone: 'good' | 'bad'): OptionChoice => ({
    kind: 'option',
    verb,
    label: ballotName(verb),
    tone,
  });
  return {
    yes: option('yes', 'good'),
    no: option('no', 'bad'),
    pass: { ...option('pass', 'good'), silent: true },
    fail: { ...option('fail', 'bad'), silent: true },
  };
});

export function fixedButtons(): OptionChoice[] {
  return Object.values(buttons());
}

export function choices({ phase, mission, proposer, team, me, seats, teamSizes }: View): Choice[] {
  const everyone = allSeats(seats);
  const { yes, no, pass, fail } = buttons();
  switch (phase) {
    case 'proposing': {
      if (me && me.seat !== proposer) return [];
      const count = at(teamSizes, mission);
      return [
        { kind: 'players', verb: 'team', label: say('board-button-team'), among: everyone, count },
      ];
    }
    case 'voting':
      return [yes, no];
    case 'slips':
      if (me && !team.includes(me.seat)) return [];
      if (!me || me.role === 'blocker') return [pass, fail];
      return [pass, { ...fail, barred: say('mission-fail-is-barred') }];
    case 'guessing': {
      // The same for every role, although a Blocker knows that some of these cannot be right.
      const among = everyone.filter((seat) => seat !== me?.seat);
      return [
        {
          kind: 'players',
          verb: 'guess',
          label: say('board-button-guess-menu'),
          among,
          count: 1,
          silent: true,
        },
      ];
    }
    case 'over':
      return [];
  }
}
