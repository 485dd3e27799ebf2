import { at } from '../../../src/engine/seats.ts';
import { begin, missionVote } from '../../../src/games/mission-vote/index.ts';
import { RulesTable } from '../../support/rules-table.ts';

export const CAST = { Ana: 'helper', Ben: 'helper', Cy: 'helper', Dee: 'blocker', Eve: 'blocker' };

export const EIGHT = {
  Ana: 'helper',
  Ben: 'helper',
  Cy: 'helper',
  Dee: 'helper',
  Eve: 'helper',
  Fay: 'blocker',
  Gus: 'blocker',
  Hal: 'blocker',
};

class MissionTable extends RulesTable {
  get proposer() {
    return this.names[this.view().proposer];
  }

  get teamSize() {
    const { teamSizes, mission } = this.view();
    return at(teamSizes, mission);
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
      this.propose(...this.names.slice(0, this.teamSize)).vote();
    }
    return this;
  }

  /** Sends a team and plays its slips: `{ Ana: 'pass', Dee: 'fail' }`. */
  mission(slips) {
    this.send(...Object.keys(slips));
    for (const [name, slip] of Object.entries(slips)) this.move(name, slip);
    return this;
  }

  /** Plays a mission for each result. The last seat is a Blocker's, and the first ones are not. */
  missions(...results) {
    for (const succeeds of results) {
      const team = this.names.slice(0, this.teamSize);
      const slips = Object.fromEntries(team.slice(1).map((name) => [name, 'pass']));
      this.mission({
        ...slips,
        ...(succeeds ? { [team[0]]: 'pass' } : { [this.names.at(-1)]: 'fail' }),
      });
    }
    return this;
  }

  /** Each name's pick at the guess. */
  guess(picks) {
    for (const [name, pick] of Object.entries(picks)) this.move(name, 'guess', [pick]);
    return this;
  }

  leave(name) {
    return this.input({ type: 'leave', seat: this.seat(name) });
  }
}

/** `cast` gives each name a role, in seat order. */
export function missionTable(
  cast = CAST,
  { first = Object.keys(cast)[0], lastMission = 'play', seed = 'rules' } = {},
) {
  const names = Object.keys(cast);
  const opening = begin(Object.values(cast), names.indexOf(first), lastMission);
  return new MissionTable(missionVote, names, opening, { seed });
}
