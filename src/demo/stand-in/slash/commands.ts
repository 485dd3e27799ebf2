import { EventEmitter } from 'node:events';
import { InteractionContextType, InteractionType } from 'discord.js';
import type { Clock } from '../clock.ts';
import type { Act } from '../interactions.ts';
import type { Channel, User } from '../model.ts';
import { partialMemberPayload, userPayload } from '../payloads.ts';
import { permissionsIn } from '../permissions.ts';
import { parseOrRefuse } from '../problems.ts';
import { NotPossible, Refusal } from '../rest/errors.ts';
import type { World } from '../world.ts';
import {
  type Command,
  type CommandOption,
  commandKey,
  commandList,
  ENTRY_POINT,
} from './command-limits.ts';
import { type Runnable, runnablesOf } from './command-tree.ts';
import { OptionKind } from './option-kinds.ts';

/** A user option's value is the user's id. */
export type OptionValues = Record<string, string | number | boolean>;

export interface Invocation {
  /** Such as `order tea`. */
  path: string;
  values?: OptionValues;
  /** Makes this an autocomplete request for the named option. */
  focused?: string;
}

function isEntryPoint({ type }: Pick<Command, 'type'>): boolean {
  return type === ENTRY_POINT;
}

function worksIn(channel: Channel, command: Command): boolean {
  if (isEntryPoint(command)) return false;
  const context = channel.guild ? InteractionContextType.Guild : InteractionContextType.BotDM;
  return command.contexts?.includes(context) ?? true;
}

function isOfferedTo(user: User, channel: Channel, command: Command): boolean {
  if (!channel.guild || typeof command.default_member_permissions !== 'string') return true;
  const needed = BigInt(command.default_member_permissions);
  return needed !== 0n && (permissionsIn(channel, user) & needed) === needed;
}

/** The registered slash commands, and the checks that Discord's app makes before it sends one. */
export class Commands extends EventEmitter<{ change: [] }> {
  registered: Command[] = [];
  readonly #world: World;
  readonly #clock: Clock;
  #byPath = new Map<string, { command: Command; runnable: Runnable }>();

  constructor(world: World, clock: Clock) {
    super();
    this.#world = world;
    this.#clock = clock;
  }

  /** Gives the app the command that Discord adds when its Activities are turned on. */
  addEntryPoint(): void {
    const launch = { type: ENTRY_POINT, name: 'launch', description: 'Launch an activity' };
    this.overwrite([...this.registered, { ...launch, handler: 2 }]);
  }

  /** The bulk overwrite. A test calls it to play another program with the same token. */
  overwrite(body: unknown): Command[] {
    const definitions = parseOrRefuse(commandList, body);
    if (this.registered.some(isEntryPoint) && !definitions.some(isEntryPoint)) {
      throw new Refusal('entryPointRemoved');
    }
    const ids = new Map(this.registered.map((command) => [commandKey(command), command.id]));
    this.registered = definitions.map((definition) => ({
      ...definition,
      id: ids.get(commandKey(definition)) ?? this.#clock.newId(),
    }));
    this.#byPath = new Map(
      this.registered
        .filter((command) => !isEntryPoint(command))
        .flatMap((command) =>
          runnablesOf(command).map((runnable) => [runnable.path, { command, runnable }] as const),
        ),
    );
    this.emit('change');
    return this.registered;
  }

  offeredTo(user: User, channel: Channel): Runnable[] {
    return this.registered
      .filter((command) => worksIn(channel, command) && isOfferedTo(user, channel, command))
      .flatMap((command) => runnablesOf(command, user.locale));
  }

  /** Default permissions do not apply here, because a server can override them for anyone. */
  invoke(user: User, channel: Channel, { path, values = {}, focused }: Invocation): Act {
    const found = this.#byPath.get(path);
    if (!found || !worksIn(channel, found.command)) {
      throw new NotPossible(`There is no command /${path} here.`);
    }
    const { command, runnable } = found;
    const missing = runnable.options.find(({ name, required }) => required && !(name in values));
    if (missing && !focused) throw new NotPossible(`/${path} needs ${missing.name}.`);

    const given = Object.entries(values).map(([name, value]) => {
      const option = runnable.options.find((each) => each.name === name);
      if (!option) throw new NotPossible(`/${path} has no option ${name}.`);
      const { type } = option;
      if (name === focused) return { name, type, value: String(value), focused: true };
      const expected = this.#unmetBy(value, option);
      if (expected) throw new NotPossible(`${name} must be ${expected}.`);
      return { name, type, value };
    });
    const asked = runnable.options.find((each) => each.name === focused && each.autocomplete);
    if (focused && !(asked && focused in values)) {
      throw new NotPossible(`${focused} has no autocomplete.`);
    }

    const options = path
      .split(' ')
      .slice(1)
      .reduceRight<object[]>((inner, name, index, branches) => {
        const type = index === branches.length - 1 ? OptionKind.subcommand : OptionKind.group;
        return [{ name, type, options: inner }];
      }, given);
    const userIds = given.filter(({ type }) => type === OptionKind.user).map(({ value }) => value);
    const resolved = userIds.length > 0 ? this.#resolve(userIds.map(String), channel) : undefined;
    return {
      type: asked
        ? InteractionType.ApplicationCommandAutocomplete
        : InteractionType.ApplicationCommand,
      user,
      channel,
      commandPath: path,
      focused: asked,
      data: { id: command.id, name: command.name, type: 1, options, resolved },
    };
  }

  /** What the option asks for, if this value is not that. */
  #unmetBy(value: OptionValues[string], option: CommandOption): string | undefined {
    const { type, choices } = option;
    if (choices?.length && !choices.some((choice) => choice.value === value)) {
      return `one of: ${choices.map(({ name }) => name).join(', ')}`;
    }
    if (type === OptionKind.boolean)
      return typeof value === 'boolean' ? undefined : 'True or False';
    if (type === OptionKind.user)
      return this.#world.users.has(String(value)) ? undefined : 'a user';
    if (type === OptionKind.integer) {
      if (typeof value !== 'number' || !Number.isSafeInteger(value)) return 'a whole number';
      if (value < (option.min_value ?? -Infinity)) return `at least ${option.min_value}`;
      return value > (option.max_value ?? Infinity) ? `at most ${option.max_value}` : undefined;
    }
    const [min, max] = [option.min_length ?? 1, option.max_length ?? 6000];
    const fits = typeof value === 'string' && value.length >= min && value.length <= max;
    return fits ? undefined : `text of ${min} to ${max} characters`;
  }

  #resolve(userIds: readonly string[], channel: Channel): object {
    const users: Record<string, object> = {};
    const members: Record<string, object> = {};
    for (const user of userIds.flatMap((id) => this.#world.users.get(id) ?? [])) {
      users[user.id] = userPayload(user);
      const member = channel.guild?.members.get(user.id);
      if (!channel.guild || !member) continue;
      const permissions = String(permissionsIn(channel, user));
      members[user.id] = { ...partialMemberPayload(channel.guild, member), permissions };
    }
    return { users, members };
  }
}
