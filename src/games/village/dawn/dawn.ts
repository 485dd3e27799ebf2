import type { Moment } from '../../../engine/contract/changes.ts';
import type { VillageChange } from '../news.ts';
import type { State } from '../state.ts';
import { attack, execute } from './attacks.ts';
import { takeAttendance } from './attendance.ts';
import { settleDeaths } from './deaths.ts';
import { bless, infect } from './infection.ts';
import { deliverDiscoveries, read, scoreGuesses } from './knowledge.ts';
import { morning } from './morning.ts';
import { Night } from './night.ts';
import { settleOffices } from './offices.ts';
import { mergePacks } from './packs.ts';
import { arrest, countEscapes, openPrison } from './prison.ts';
import { publishSuspicion } from './suspicion.ts';
import { checkVictory } from './victory.ts';

/** Resolves every card together, in the rulebook's order, and opens the next turn. */
export function dawn(state: State, { now, random }: Moment): VillageChange {
  const night = new Night(state);

  infect(night);
  bless(night);
  read(night);
  attack(night);
  execute(night);
  openPrison(night);
  arrest(night);
  settleDeaths(night);
  settleOffices(night, random);
  countEscapes(night);
  publishSuspicion(night);
  checkVictory(night);

  mergePacks(night);
  deliverDiscoveries(night);
  scoreGuesses(night);
  takeAttendance(night);
  return morning(night, now);
}
