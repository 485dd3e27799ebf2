import type { Command, CommandOption } from './command-limits.ts';

const BOT_DM_CONTEXT = 1;

/** Discord gives back no field of an option that is null, false or an empty list. */
function optionPayload({ options, ...fields }: CommandOption): object {
  const all = Object.entries({ ...fields, options: options?.map(optionPayload) });
  const isUnset = (value: unknown): boolean =>
    (value ?? false) === false || (Array.isArray(value) && value.length === 0);
  return Object.fromEntries(all.filter(([, value]) => !isUnset(value)));
}

/** A global command as Discord gives it back, which is not as it was sent. */
export function commandPayload(command: Command, applicationId: string): object {
  const { id, name, description, handler, contexts, options } = command;
  return {
    id,
    application_id: applicationId,
    version: id,
    type: command.type ?? 1,
    name,
    description,
    description_localizations: command.description_localizations ?? null,
    default_member_permissions: command.default_member_permissions ?? null,
    dm_permission: contexts?.includes(BOT_DM_CONTEXT) ?? true,
    contexts: contexts ?? null,
    integration_types: command.integration_types ?? [0],
    options: options?.length ? options.map(optionPayload) : undefined,
    handler: handler ?? undefined,
    nsfw: false,
  };
}
