import { village } from '../../src/games/village/index.ts';
import { changeableParts } from '../../src/games/village/set-up/cast-wish.ts';
import { PRESETS } from '../../src/games/village/set-up/presets.ts';
import { readCast } from '../../src/games/village/set-up/read-cast.ts';
import { settingsOf } from './settings.ts';

/** A `cast`, as typed, that a village of this size can be dealt. */
export function randomCast(random, seats, rules = 'standard') {
  for (;;) {
    const changes = random
      .sample(changeableParts(), 3 + random.below(6))
      .map(({ name, most = seats / 2 }) => `${random.below(Math.floor(most) + 1)} ${name}`);
    const preset = random.chance(0.3) ? [random.pick(Object.keys(PRESETS))] : [];
    const typed = [...preset, ...changes].join(', ');
    const settings = { schedule: { kind: 'manual' }, rules, cast: readCast(typed).value };
    if (village.objection(settingsOf(village, settings), seats) === null) return typed;
  }
}
