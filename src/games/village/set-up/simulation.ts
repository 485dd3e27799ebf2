import type { Simulation } from '../../../engine/contract/game.ts';
import type { Settings } from '../options.ts';
import { describeLineUp } from '../wording/census.ts';
import { ruleLines } from '../wording/settings.ts';
import { lineUp, werewolfRange } from './deal.ts';
import { USUAL_SEATS } from './rule-sets.ts';
import { rulesInForce } from './rules-in-force.ts';

export const simulation: Partial<Simulation<Settings>> = {
  usualSeats: USUAL_SEATS,
  checksBalance: true,
  // Refuse a count out of range: the game would deal the nearest instead, and the figures would be for that count.
  objection(settings, seats) {
    const { werewolves, spareSeats } = lineUp(settings, seats);
    if (settings.werewolves === null || settings.werewolves === werewolves) return null;
    const { fewest, most } = werewolfRange(seats, spareSeats);
    return `A village of ${seats} takes ${fewest} to ${most} Werewolves, not ${settings.werewolves}.`;
  },
  houseRules: (settings, seats) => [
    ...ruleLines(rulesInForce(settings, seats)),
    describeLineUp(settings, seats),
  ],
};
