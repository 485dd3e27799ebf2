import type { Choice, OptionChoice } from '../../engine/contract/choices.ts';
import { allSeats, at } from '../../engine/seats.ts';
import type { Slip, Vote } from './state.ts';
import type { View } from './view.ts';

export const VOTE_NAMES: Record<Vote, string> = { yes: 'Yes', no: 'No' };
export const SLIP_NAMES: Record<Slip, string> = { pass: 'Pass', fail: 'Fail' };

const YES: OptionChoice = { kind: 'option', verb: 'yes', label: VOTE_NAMES.yes, tone: 'good' };
const NO: OptionChoice = { kind: 'option', verb: 'no', label: VOTE_NAMES.no, tone: 'bad' };

const SLIP = { kind: 'option', silent: true } as const;
const PASS: OptionChoice = { ...SLIP, verb: 'pass', label: SLIP_NAMES.pass, tone: 'good' };
const FAIL: OptionChoice = { ...SLIP, verb: 'fail', label: SLIP_NAMES.fail, tone: 'bad' };
const BARRED_FAIL: OptionChoice = {
  ...FAIL,
  barred: 'A Helper can only play Pass. Nobody saw that. Please press **Pass**.',
};

export const fixedButtons: readonly OptionChoice[] = [YES, NO, PASS, FAIL];

export function choices({ phase, mission, proposer, team, me, seats, teamSizes }: View): Choice[] {
  const everyone = allSeats(seats);
  switch (phase) {
    case 'proposing': {
      if (me && me.seat !== proposer) return [];
      const count = at(teamSizes, mission);
      return [{ kind: 'players', verb: 'team', label: 'Team', among: everyone, count }];
    }
    case 'voting':
      return [YES, NO];
    case 'slips':
      if (me && !team.includes(me.seat)) return [];
      return [PASS, me && me.role !== 'blocker' ? BARRED_FAIL : FAIL];
    case 'guessing': {
      // The same for every role, although a Blocker knows that some of these cannot be right.
      const among = everyone.filter((seat) => seat !== me?.seat);
      return [
        { kind: 'players', verb: 'guess', label: 'Informant', among, count: 1, silent: true },
      ];
    }
    case 'over':
      return [];
  }
}
