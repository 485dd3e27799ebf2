import type { Channel, Message, User } from '../model.ts';
import { canSee } from '../permissions.ts';
import type { World } from '../world.ts';
import { notificationOf } from './notification-preview.ts';

/** What a phone showed when a message arrived. Editing or deleting that does not change it. */
export interface Notification {
  readonly message: Message;
  /** Empty for a Components V2 message. */
  readonly preview: string;
}

export function pings({ pinged, channel: { guild } }: Message, user: User): boolean {
  const roleId = guild?.members.get(user.id)?.isModerator ? guild.moderatorRoleId : undefined;
  return pinged.some((id) => id === user.id || id === 'everyone' || id === roleId);
}

/** Who was notified of which message, oldest first. */
export class Notifications {
  readonly #world: World;
  readonly #lists = new WeakMap<User | Channel, Notification[]>();

  constructor(world: World) {
    this.#world = world;
  }

  /** A person's DMs, and the messages that pinged them. */
  of(user: User): readonly Notification[] {
    return this.#lists.get(user) ?? [];
  }

  /** What a channel gave somebody who has set it to "All messages". */
  in(channel: Channel): readonly Notification[] {
    return this.#lists.get(channel) ?? [];
  }

  /** For a new message only, since an edit notifies nobody. */
  record(message: Message): void {
    const { channel } = message;
    const shown = notificationOf(message, (id) => this.#nameOf(id, channel));
    if (!shown) return;
    const notification = { message, ...shown };
    for (const owner of [channel, ...this.#notifiedBy(message)]) {
      const list = this.#lists.get(owner) ?? [];
      list.push(notification);
      this.#lists.set(owner, list);
    }
  }

  #notifiedBy(message: Message): User[] {
    const { recipient, guild } = message.channel;
    if (recipient) return [recipient];
    if (!guild || message.pinged.length === 0) return [];
    const everybody = [...guild.members.values()].map(({ user }) => user);
    return everybody.filter((user) => pings(message, user) && canSee(user, message));
  }

  #nameOf(id: string, { guild }: Channel): string | undefined {
    const { users, channels } = this.#world;
    return guild?.members.get(id)?.nickname ?? (users.get(id) ?? channels.get(id))?.name;
  }
}
