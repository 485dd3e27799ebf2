import { type Client, Events, type Interaction } from 'discord.js';
import { describeError } from '../log.ts';
import { channelDeleted } from '../referee/actions/blockage.ts';
import {
  addedToServer,
  reconcileServers,
  removedFromServer,
} from '../referee/actions/retention.ts';
import type { Referee } from '../referee/referee.ts';
import type { Scheduler } from '../referee/scheduler.ts';
import { toIncoming } from './interactions.ts';
import type { Router } from './router.ts';

export interface Listener {
  /** Takes no more interactions, and waits for the answers under way. */
  stop(): Promise<void>;
}

interface Audience {
  readonly referee: Referee;
  readonly router: Router;
  readonly scheduler: Scheduler;
}

/** Passes on what the gateway says. */
export function listen(client: Client, { referee, router, scheduler }: Audience): Listener {
  const { log } = referee;
  const answering = new Set<Promise<void>>();
  const shardsDown = new Set<number>();
  let stopped = false;

  const guarded =
    <Args extends unknown[]>(handler: (...args: Args) => void) =>
    (...args: Args): void => {
      if (stopped) return;
      try {
        handler(...args);
      } catch (error) {
        log.error({ error: describeError(error) }, 'Could not handle an event');
      }
    };

  const answer = (interaction: Interaction): void => {
    const incoming = toIncoming(interaction);
    if (!incoming) return;
    const answered = router.handle(incoming).then(() => void answering.delete(answered));
    answering.add(answered);
  };

  // Clocks run only while people can reach the bot, so that lost time counts as an outage.
  const shardUp = (shard: number): void => {
    if (shardsDown.delete(shard)) log.info({ shard }, 'Connected to Discord again');
    if (shardsDown.size === 0 && client.isReady()) scheduler.start();
  };
  const shardDown = (shard: number): void => {
    if (!shardsDown.has(shard)) log.warn({ shard }, 'Lost the connection to Discord');
    shardsDown.add(shard);
    scheduler.stop();
  };
  const ready = (): void => {
    if (shardsDown.size === 0) scheduler.start();
    reconcileServers(referee, (guildId) => client.guilds.cache.has(guildId));
  };
  const lostChannel = ({ id }: { id: string }): void => channelDeleted(referee, id);
  const complain = (error: Error): void =>
    log.warn({ error: describeError(error) }, 'The connection to Discord had an error');

  client
    .on(Events.InteractionCreate, guarded(answer))
    .on(Events.ClientReady, guarded(ready))
    .on(Events.ShardReady, guarded(shardUp))
    .on(Events.ShardResume, guarded(shardUp))
    .on(Events.ShardReconnecting, guarded(shardDown))
    .on(
      Events.ShardDisconnect,
      guarded((_, shard) => shardDown(shard)),
    )
    .on(Events.ChannelDelete, guarded(lostChannel))
    .on(Events.ThreadDelete, guarded(lostChannel))
    .on(
      Events.GuildCreate,
      guarded(({ id }) => addedToServer(referee, id)),
    )
    .on(
      Events.GuildDelete,
      guarded(({ id }) => removedFromServer(referee, id)),
    )
    .on(Events.ShardError, complain)
    .on(Events.Error, complain);

  return {
    async stop(): Promise<void> {
      stopped = true;
      await Promise.all(answering);
    },
  };
}
