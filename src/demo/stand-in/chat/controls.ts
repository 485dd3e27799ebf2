import { InteractionType } from 'discord.js';
import type { Act } from '../interactions.ts';
import type { Message, User } from '../model.ts';
import { canSee } from '../permissions.ts';
import { allDifferent } from '../problems.ts';
import { NotPossible } from '../rest/errors.ts';
import { Kind } from './component-kinds.ts';
import { controlsOf } from './component-tree.ts';
import type { Label, Modal, Select } from './components.ts';

// Using buttons, menus and modals, with the checks that Discord's app makes first.

/** A press, or with `values` a pick from a menu, that skips every check. */
export function forgedUse(user: User, message: Message, customId: string, values?: string[]): Act {
  const data = { custom_id: customId, component_type: values ? Kind.select : Kind.button, values };
  return { type: InteractionType.MessageComponent, user, channel: message.channel, message, data };
}

export function honestUse(user: User, message: Message, customId: string, values?: string[]): Act {
  if (message.deleted || !canSee(user, message)) {
    throw new NotPossible(`${user.name} cannot see that message.`);
  }
  const control = controlsOf(message.components).find((each) => each.custom_id === customId);
  if (!control || control.disabled) throw new NotPossible('That control is gone or disabled.');
  if (control.type === Kind.button) return forgedUse(user, message, customId);
  checkPick(control, values ?? []);
  return forgedUse(user, message, customId, values ?? []);
}

function checkPick(menu: Select, values: readonly string[]): void {
  const offered = values.every((value) => menu.options.some((option) => option.value === value));
  if (!offered || !allDifferent(values)) throw new NotPossible('The menu does not offer that.');
  if (values.length < menu.min_values || values.length > menu.max_values) {
    throw new NotPossible(`The menu takes ${menu.min_values} to ${menu.max_values} picks.`);
  }
}

/** By `custom_id`: a text input's text, or a menu's values. */
export type Fields = Record<string, string | string[]>;

function filledIn({ label, component: input }: Label, fields: Fields): object {
  const { type, custom_id } = input;
  const given = [fields[custom_id] ?? []].flat();
  const skipped = input.required === false && given.join('') === '';
  if (input.type === Kind.select) {
    if (skipped) return { type, custom_id };
    checkPick(input, given);
    return { type, custom_id, values: given };
  }
  const value = given.join('');
  const min = Math.max(input.min_length, 1);
  if (!skipped && (value.length < min || value.length > input.max_length)) {
    throw new NotPossible(`${label} takes ${min} to ${input.max_length} characters.`);
  }
  return { type, custom_id, value };
}

/** Submits the modal with which the bot answered `opener`. */
export function submission(opener: Act, modal: Modal, fields: Fields): Act {
  const components = modal.components.map((each, index) => ({
    type: each.type,
    id: each.id ?? index + 1,
    ...(each.type === Kind.label && { component: filledIn(each, fields) }),
  }));
  const { user, channel, message } = opener;
  const data = { custom_id: modal.custom_id, components };
  return { type: InteractionType.ModalSubmit, user, channel, message, data };
}
