import type { Simulation } from '../../../engine/contract/game.ts';
import type { Settings } from '../options.ts';
import { partNames, ruleLines } from '../wording/settings.ts';
import { USUAL_SEATS, werewolfCount, werewolfRange } from './deal.ts';
import { rowFor } from './rule-sets.ts';
import { rulesInForce } from './rules-in-force.ts';

export const simulation: Partial<Simulation<Settings>> = {
  usualSeats: USUAL_SEATS,
  // Refuse a count out of range: the game would deal the nearest instead, and the figures would be for that count.
  objection(settings, seats) {
    const { rules, werewolves } = settings;
    if (werewolves === null || werewolfCount(settings, seats) === werewolves) return null;
    const { fewest, most } = werewolfRange(rules, seats);
    return `A village of ${seats} takes ${fewest} to ${most} Werewolves, not ${werewolves}.`;
  },
  houseRules(settings, seats) {
    const { without } = rowFor(settings.rules, seats);
    return [
      ...ruleLines(rulesInForce(settings, seats)),
      `Werewolves: ${werewolfCount(settings, seats)}`,
      ...(without.length > 0 ? [`Not dealt: ${partNames(without).join(', ')}`] : []),
    ];
  },
};
