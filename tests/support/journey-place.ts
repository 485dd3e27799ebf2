import type { Channel, User } from '../../src/demo/stand-in/model.ts';
import type { Permission } from '../../src/demo/stand-in/permissions.ts';
import type { StandIn } from '../../src/demo/stand-in/stand-in.ts';
import { describeAll, type Seen } from './journey-seen.ts';
import { until } from './journey-wait.ts';

export type Wanted = RegExp | string | ((seen: Seen) => boolean);

function matches(seen: Seen, wanted: Wanted) {
  if (typeof wanted === 'function') return wanted(seen);
  return typeof wanted === 'string' ? seen.text.includes(wanted) : wanted.test(seen.text);
}

/** The latest version of each message that still stands, oldest message first. */
export function standing(history: readonly Seen[]) {
  const latest = new Map(history.map((seen) => [seen.id, seen]));
  return [...latest.values()].filter(({ message }) => !message.deleted);
}

/** A channel, thread, voice chat or DM, as everybody in it sees it: nothing ephemeral. */
export class Place {
  constructor(
    readonly discord: StandIn,
    readonly channel: Channel,
    private readonly everythingSent: readonly Seen[],
  ) {}

  get id() {
    return this.channel.id;
  }

  /** Every message and every edit that was ever shown here. */
  get history() {
    return this.everythingSent.filter((it) => it.message.channel === this.channel && !it.ephemeral);
  }

  /** What is here now. */
  get messages() {
    return standing(this.history);
  }

  /** What rang somebody who has set this place to "All messages", each with its `preview`. */
  get notifications() {
    return [...this.discord.notifications.in(this.channel)];
  }

  /** The newest standing message that matches; with `after`, only one sent or edited since. */
  waitFor(wanted: Wanted, { after }: { after?: { moment: number } } = {}) {
    return until(
      () => this.messages.findLast((it) => it.moment > (after?.moment ?? 0) && matches(it, wanted)),
      () => `Nothing in ${this.channel.name} matches ${wanted}. ${describeAll(this.messages)}`,
    );
  }

  /** The present moment, for `after`. */
  mark() {
    return { moment: this.everythingSent.at(-1)?.moment ?? 0 };
  }

  deleteMessage(seen: Seen) {
    this.discord.messages.delete(seen.message);
  }

  delete() {
    this.discord.world.deleteChannel(this.channel);
  }

  /** Takes these permissions from the bot. With none, gives them all back. */
  denyBot(...permissions: Permission[]) {
    this.discord.world.deny(this.channel, this.discord.world.bot, permissions);
  }

  deny({ user }: { user: User }, ...permissions: Permission[]) {
    this.discord.world.deny(this.channel, user, permissions);
  }

  addThread(name: string) {
    const thread = this.discord.world.addThread(this.channel, name);
    return new Place(this.discord, thread, this.everythingSent);
  }

  /** The bot is not in it until `addBot`. */
  addPrivateThread(name: string, ...people: { user: User }[]) {
    const users = people.map(({ user }) => user);
    const thread = this.discord.world.addPrivateThread(this.channel, name, users);
    return new Place(this.discord, thread, this.everythingSent);
  }

  /** As when somebody mentions the bot in this private thread. */
  addBot() {
    this.discord.world.addToThread(this.channel, this.discord.world.bot);
  }

  removeBot() {
    this.discord.world.removeFromThread(this.channel, this.discord.world.bot);
  }

  archive({ locked = false } = {}) {
    this.discord.world.setArchived(this.channel, true, { locked });
  }

  /** As when a person posts in the thread. */
  unarchive() {
    this.discord.world.setArchived(this.channel, false);
  }
}
