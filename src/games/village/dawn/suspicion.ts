import { tally } from '../../../engine/ballots.ts';
import type { Night } from './night.ts';

export function publishSuspicion(night: Night): void {
  const suspicions = night.aims('suspect').filter(({ actor }) => actor !== night.blessing?.priest);
  for (const aim of suspicions) night.record('suspect', aim);
  const suspects = suspicions.map(({ target }) => target);
  night.after.suspicion = tally(suspects.filter((seat) => !night.falls(seat)));
}
