import type { Role } from '../roles/roles.ts';
import type { Night } from './night.ts';

const IMMUNE: readonly Role[] = ['priest', 'noble'];

export function infect(night: Night): void {
  night.recordAims('infect');
  for (const { actor, target } of night.aims('infect')) {
    const zombie = night.player(actor);
    zombie.bitten = [...zombie.bitten.filter((seat) => seat !== target), target];

    const victim = night.player(target);
    if (victim.infected || IMMUNE.includes(night.role(target))) continue;
    victim.infected = true;
    night.record('infected', { target });
  }
}

export function bless(night: Night): void {
  for (const { actor, target } of night.aims('bless')) {
    night.record('bless', { actor, target });
    const first = night.before.revealedPriest === null;
    night.blessing = { priest: actor, blessed: target, first };
    night.after.revealedPriest = actor;

    const blessed = night.player(target);
    if (blessed.infected) night.record('cured', { target });
    blessed.infected = false;
  }
}
