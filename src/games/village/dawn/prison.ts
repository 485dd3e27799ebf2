import type { Night } from './night.ts';

export function pardon(night: Night): void {
  night.recordAims('pardon');
  for (const { target } of night.aims('pardon')) {
    if (night.falls(target) || night.freed.has(target)) continue;
    night.player(target).place = 'free';
    night.pardoned.add(target);
    night.record('pardoned', { target });
  }
}

/** Arrests can take turns with escapes or pardons for ever, and each arrest keeps the village patient. */
export function countEscapes({ after, killed, freed, pardoned }: Night): void {
  if (killed.size > 0) after.escapesSinceDeath = 0;
  else if (freed.size + pardoned.size > 0) after.escapesSinceDeath++;
}

export function arrest(night: Night): void {
  night.recordAims('imprison', 'arrest');
  for (const { target } of night.aims('imprison', 'arrest')) {
    if (night.falls(target) || night.imprisoned.has(target)) continue;
    night.player(target).place = 'prison';
    night.imprisoned.add(target);
    night.record('imprisoned', { target });
  }
}
