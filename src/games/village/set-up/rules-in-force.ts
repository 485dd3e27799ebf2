import { z } from 'zod';
import { schemasOf } from '../../../engine/contract/options.ts';
import { type HouseRules, houseRules } from './house-rules.ts';
import { INJURIES, ON_OR_OFF, PACK, RULE_SETS, rowFor, SUSPICION } from './rule-sets.ts';

/**
 * The settings with the rule set's defaults filled in. A game stores them when it is dealt, so that a
 * later change to a rule set does not affect the game.
 */
export const rulesInForceSchema = z.object({
  ...schemasOf(houseRules),
  suspicion: z.enum(SUSPICION),
  pack: z.enum(PACK),
  injuries: z.enum(INJURIES),
  omens: z.enum(ON_OR_OFF),
  recall: z.enum(ON_OR_OFF),
  pardons: z.enum(ON_OR_OFF),
});

export type RulesInForce = z.infer<typeof rulesInForceSchema>;

export function rulesInForce(settings: HouseRules, seats: number): RulesInForce {
  const ruleSet = RULE_SETS[settings.rules];
  return rulesInForceSchema.parse({
    ...settings,
    suspicion: settings.suspicion ?? ruleSet.suspicion,
    pack: settings.pack ?? ruleSet.pack,
    injuries: settings.injuries ?? rowFor(settings.rules, seats).injuries,
    omens: settings.omens ?? ruleSet.omens,
    recall: settings.recall ?? ruleSet.recall,
    pardons: settings.pardons ?? ruleSet.pardons,
  });
}
