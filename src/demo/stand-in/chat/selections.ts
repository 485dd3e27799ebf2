import type { Message, User } from '../model.ts';
import { NotPossible } from '../rest/errors.ts';
import { Kind } from './component-kinds.ts';
import { controlsOf } from './component-tree.ts';
import type { Component, Select } from './components.ts';

/** A pick of what a menu already shows. Discord's app sends nothing, and says nothing. */
export class AlreadySelected extends NotPossible {}

function menusOf(components: readonly Component[]): Select[] {
  return controlsOf(components).filter((control) => control.type === Kind.select);
}

/** What each person's app shows in a menu: their last pick, until the message is updated. */
export class Selections {
  readonly #picks = new WeakMap<Message, Map<string, readonly string[]>>();

  refuseRepeat(user: User, message: Message, customId: string, values: readonly string[]): void {
    const menu = menusOf(message.components).find(({ custom_id }) => custom_id === customId);
    const shown = menu && this.#shownIn(menu, user, message);
    if (shown?.length === values.length && shown.every((value) => values.includes(value))) {
      throw new AlreadySelected(
        `${user.name}'s menu already shows that pick, so their app sends nothing and they get no answer. A menu stays selected until its message is updated.`,
      );
    }
  }

  remember(user: User, message: Message, customId: string, values: readonly string[]): void {
    const picks = this.#picks.get(message) ?? new Map();
    this.#picks.set(message, picks.set(`${user.id}/${customId}`, values));
  }

  forget(message: Message): void {
    this.#picks.delete(message);
  }

  /** The message's components, with this person's picks as the menus' defaults. */
  componentsFor(user: User, message: Message): Component[] {
    if (!this.#picks.has(message)) return message.components;
    const components = structuredClone(message.components);
    for (const menu of menusOf(components)) {
      const shown = this.#shownIn(menu, user, message);
      for (const option of menu.options) {
        option.default = shown.includes(option.value) || undefined;
      }
    }
    return components;
  }

  #shownIn(menu: Select, user: User, message: Message): readonly string[] {
    return (
      this.#picks.get(message)?.get(`${user.id}/${menu.custom_id}`) ??
      menu.options.filter((option) => option.default).map(({ value }) => value)
    );
  }
}
