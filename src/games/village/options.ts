import { type Options, type SettingsOf, settingsSchemaOf } from '../../engine/contract/options.ts';
import { castOption } from './set-up/cast-option.ts';
import { houseRules } from './set-up/house-rules.ts';

const { schedule, rules, ...singleRules } = houseRules;

export const options = { schedule, cast: castOption, rules, ...singleRules } satisfies Options;

export const settingsSchema = settingsSchemaOf(options);

export type Settings = SettingsOf<typeof options>;
