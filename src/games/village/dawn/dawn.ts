import type { Moment } from '../../../engine/contract/changes.ts';
import type { DawnStep } from '../cast/role.ts';
import { ROLES, roleNamed } from '../cast/roles.ts';
import type { VillageChange } from '../news.ts';
import type { State } from '../state.ts';
import { gatherAttacks, landAttacks } from './attacks.ts';
import { takeAttendance } from './attendance.ts';
import { settleDeaths } from './deaths.ts';
import { scoreGuesses, showOmen } from './ghosts.ts';
import { deliverDiscoveries } from './knowledge.ts';
import { morning } from './morning.ts';
import { Night } from './night.ts';
import { settleOffices } from './offices.ts';
import { mergePacks } from './packs.ts';
import { arrest, countEscapes, pardon } from './prison.ts';
import { execute, publishSuspicion } from './suspicion.ts';
import { checkVictory } from './victory.ts';

/** Resolves every card together, in the rulebook's order, and opens the next turn. */
export function dawn(state: State, { now, random }: Moment): VillageChange {
  const night = new Night(state, roleNamed);

  letRolesAct(night, 'infect');
  letRolesAct(night, 'cure');
  letRolesAct(night, 'look');
  letRolesAct(night, 'protect');
  gatherAttacks(night);
  letRolesAct(night, 'intercept');
  letRolesAct(night, 'strike-back');
  landAttacks(night);
  execute(night);
  letRolesAct(night, 'open-prison');
  pardon(night);
  arrest(night);
  settleDeaths(night);
  settleOffices(night, random);
  countEscapes(night);
  publishSuspicion(night);
  checkVictory(night);

  mergePacks(night);
  letRolesAct(night, 'learn');
  deliverDiscoveries(night);
  scoreGuesses(night);
  showOmen(night);
  takeAttendance(night);
  return morning(night, now);
}

function letRolesAct(night: Night, step: DawnStep): void {
  for (const { atDawn } of ROLES) atDawn?.[step]?.(night);
}
