import { z } from 'zod';
import { settingsSchemaOf } from '../../../engine/contract/options.ts';
import { options, type Settings } from '../options.ts';
import { INJURIES, PACK, RULE_SETS, rowFor, SUSPICION } from './rule-sets.ts';

/**
 * The settings with the rule set's defaults filled in. A game stores them when it is dealt, so that a
 * later change to a rule set does not affect the game.
 */
export const rulesInForceSchema = settingsSchemaOf({
  ...options,
  suspicion: { ...options.suspicion, schema: z.enum(SUSPICION) },
  pack: { ...options.pack, schema: z.enum(PACK) },
  injuries: { ...options.injuries, schema: z.enum(INJURIES) },
});

export type RulesInForce = z.infer<typeof rulesInForceSchema>;

export function rulesInForce(settings: Settings, seats: number): RulesInForce {
  const ruleSet = RULE_SETS[settings.rules];
  return {
    ...settings,
    suspicion: settings.suspicion ?? ruleSet.suspicion,
    pack: settings.pack ?? ruleSet.pack,
    injuries: settings.injuries ?? rowFor(settings.rules, seats).injuries,
  };
}
