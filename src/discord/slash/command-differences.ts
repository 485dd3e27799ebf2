import { ApplicationCommandType } from 'discord.js';

/** By name, how Discord's commands differ from ours. */
export interface Differences {
  readonly missing: string[];
  readonly changed: string[];
  readonly foreign: string[];
}

interface Definition {
  readonly name: string;
  readonly type?: number;
}

/** Of commands, options and choices. Discord adds fields of its own, and may add more. */
const COMPARED_FIELDS = [
  'type',
  'name',
  'description',
  'name_localizations',
  'description_localizations',
  'default_member_permissions',
  'contexts',
  'integration_types',
  'nsfw',
  'options',
  'required',
  'autocomplete',
  'choices',
  'value',
  'channel_types',
  'min_value',
  'max_value',
  'min_length',
  'max_length',
];

/** Discord leaves some unset fields out and fills others in, and a list of numbers is a set. */
function normalised(field: string, value: unknown): unknown {
  if (value === null || value === false) return undefined;
  if (typeof value !== 'object') return value;
  if (field.endsWith('_localizations')) {
    const texts = Object.entries(value).map((entry) => entry.join(' '));
    return texts.sort().join('\n') || undefined;
  }
  if (!Array.isArray(value)) {
    const fields = value as Record<string, unknown>;
    return Object.fromEntries(COMPARED_FIELDS.map((name) => [name, fields[name]]));
  }
  if (value.length === 0) return undefined;
  return value.every((item) => typeof item === 'number') ? value.toSorted() : value;
}

function byName(commands: readonly Definition[]): Map<string, string> {
  return new Map(
    commands.map(({ type = ApplicationCommandType.ChatInput, ...command }) => [
      // A command in a context menu may share its name with a slash command.
      type === ApplicationCommandType.ChatInput ? `/${command.name}` : `"${command.name}"`,
      JSON.stringify({ ...command, type }, normalised),
    ]),
  );
}

export function differencesOf(
  ours: readonly Definition[],
  discords: readonly Definition[],
): Differences | null {
  const [wanted, found] = [byName(ours), byName(discords)];
  const names = [...wanted.keys()];
  const differences = {
    missing: names.filter((name) => !found.has(name)),
    changed: names.filter((name) => found.has(name) && found.get(name) !== wanted.get(name)),
    foreign: [...found.keys()].filter((name) => !wanted.has(name)),
  };
  return Object.values(differences).some((some) => some.length > 0) ? differences : null;
}
