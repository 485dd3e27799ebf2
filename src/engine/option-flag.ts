import type { ChoiceField, IntegerField } from './fields.ts';
import type { Option } from './options.ts';

export type Flag = IntegerField | ChoiceField;

/** How `nightjar simulate` takes an option, if it does. */
export function flagOf({ simulated }: Option<unknown>): Flag | null {
  return simulated && 'flag' in simulated ? simulated.flag : null;
}
