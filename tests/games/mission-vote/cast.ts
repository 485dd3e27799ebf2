import { at } from '../../../src/engine/seats.ts';
import { begin, missionVote } from '../../../src/games/mission-vote/index.ts';
import { TEAM_SIZES } from '../../../src/games/mission-vote/state.ts';
import { RulesTable } from '../../support/rules-table.ts';

export const CAST = { Ana: 'helper', Ben: 'helper', Cy: 'helper', Dee: 'blocker', Eve: 'blocker' };

class MissionTable extends RulesTable {
  get proposer() {
    return this.names[this.view().proposer];
  }

  propose(...team) {
    return this.move(this.proposer, 'team', team);
  }

  /** The named players vote Yes and the others No. */
  vote(...inFavour) {
    for (const name of this.names) this.move(name, inFavour.includes(name) ? 'yes' : 'no');
    return this;
  }

  send(...team) {
    return this.propose(...team).vote(...this.names);
  }

  reject(times = 1) {
    for (let rejected = 0; rejected < times; rejected++) {
      this.propose(...this.names.slice(0, at(TEAM_SIZES, this.view().mission))).vote();
    }
    return this;
  }

  /** Sends a team and plays its slips: `{ Ana: 'pass', Dee: 'fail' }`. */
  mission(slips) {
    this.send(...Object.keys(slips));
    for (const [name, slip] of Object.entries(slips)) this.move(name, slip);
    return this;
  }

  leave(name) {
    return this.input({ type: 'leave', seat: this.seat(name) });
  }
}

/** `cast` gives each name a role, in seat order. */
export function missionTable(cast = CAST, { first = Object.keys(cast)[0] } = {}) {
  const names = Object.keys(cast);
  return new MissionTable(missionVote, names, begin(Object.values(cast), names.indexOf(first)));
}
