import { soleFrontRunner, tally } from '../../../engine/ballots.ts';
import { type Aim, living } from '../state.ts';
import type { Night } from './night.ts';

/** A Priest who blesses cannot also suspect. */
function suspicions(night: Night): Aim[] {
  return night.aims('suspect').filter(({ actor }) => actor !== night.blessing?.priest);
}

/** An execution is what the village sees, whatever else befell the condemned that night. */
export function execute(night: Night): void {
  night.recordAims('execute');
  for (const { target } of night.aims('execute')) night.killed.set(target, 'executed');
  if (night.before.settings.execution !== 'vote') return;

  const votes = suspicions(night).map(({ target }) => target);
  const target = soleFrontRunner(votes, living(night.before).length / 3);
  if (target === null) return;
  night.record('condemned', { target });
  night.killed.set(target, 'executed');
}

export function publishSuspicion(night: Night): void {
  const aims = suspicions(night);
  for (const aim of aims) night.record('suspect', aim);
  const suspects = aims.map(({ target }) => target);
  night.after.suspicion = tally(suspects.filter((seat) => !night.falls(seat)));
  night.after.accusations = night.before.settings.ballots === 'open' ? aims : [];
}
