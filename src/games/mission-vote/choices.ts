import type { Choice, OptionChoice } from '../../engine/contract/choices.ts';
import { at } from '../../engine/seats.ts';
import { EVERYONE, type Slip, TEAM_SIZES, type Vote } from './state.ts';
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

export function choices({ phase, mission, proposer, team, me }: View): Choice[] {
  switch (phase) {
    case 'proposing': {
      if (me && me.seat !== proposer) return [];
      const count = at(TEAM_SIZES, mission);
      return [{ kind: 'players', verb: 'team', label: 'Team', among: EVERYONE, count }];
    }
    case 'voting':
      return [YES, NO];
    case 'slips':
      if (me && !team.includes(me.seat)) return [];
      return [PASS, me?.role === 'helper' ? BARRED_FAIL : FAIL];
    case 'over':
      return [];
  }
}
