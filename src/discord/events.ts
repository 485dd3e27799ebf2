import { setTimeout as sleep } from 'node:timers/promises';
import {
  type Client,
  Events,
  GatewayDispatchEvents,
  type GatewayReadyDispatchData,
  type Guild,
  type Interaction,
} from 'discord.js';
import { REST_BETWEEN_SLICES, type Scheduler } from '../referee/service/scheduler.ts';
import { cutOff } from '../referee/service/uptime.ts';
import { type Action, noReply } from '../referee/table/action.ts';
import { channelDeleted } from '../referee/upkeep/blockage.ts';
import { noteLostServers, pauseSomeGames, removedFromServer } from '../referee/upkeep/retention.ts';
import { describeError } from '../support/log.ts';
import type { GatewayWatch } from './gateway-watch.ts';
import { type GreeterParts, greetNewServers } from './greeter.ts';
import { toIncoming } from './interactions/read.ts';
import type { Router } from './interactions/router.ts';

export interface Listener {
  isConnected(): boolean;
  /** Takes no more interactions, notes since when, and waits for the answers under way. */
  stop(): Promise<void>;
}

interface Recipients extends GreeterParts {
  readonly router: Router;
  readonly scheduler: Scheduler;
}

/** Passes on what the gateway says. */
export function listen(
  client: Client,
  watch: GatewayWatch,
  { referee, router, scheduler, api, log }: Recipients,
): Listener {
  const answering = new Set<Promise<void>>();
  // Apart, because a frame ends a silence, but a closed shard is up only once it has its servers.
  const closed = new Set<number>();
  const silent = new Set<number>();
  let stopped = false;

  const fail = (error: unknown): void =>
    log.error({ error: describeError(error) }, 'Could not handle an event');
  const decide = (action: Action<void>): void => void referee.decide(action).catch(fail);

  const noteServers = (action: Action<void>): void => {
    const pauseAll = async (): Promise<void> => {
      while (!stopped && (await referee.decide(pauseSomeGames))) await sleep(REST_BETWEEN_SLICES);
    };
    decide(action);
    pauseAll().catch(fail);
  };

  const greet = (guilds: readonly Guild[], isJustAdded = false): void =>
    void greetNewServers({ referee, api, log }, guilds, { isJustAdded }).catch(fail);

  const guarded =
    <Args extends unknown[]>(handler: (...args: Args) => void) =>
    (...args: Args): void => {
      if (stopped) return;
      try {
        handler(...args);
      } catch (error) {
        fail(error);
      }
    };

  const answer = (interaction: Interaction): void => {
    const incoming = toIncoming(interaction);
    if (!incoming) return;
    const answered = router.handle(incoming).then(() => void answering.delete(answered));
    answering.add(answered);
  };

  const isDown = (shard: number): boolean => closed.has(shard) || silent.has(shard);
  const isAnyDown = (): boolean => closed.size > 0 || silent.size > 0;
  const isConnected = (): boolean => !isAnyDown() && client.isReady();

  // Clocks run only while people can reach the bot, so that lost time counts as an outage.
  const carryOn = (): void => {
    if (!isConnected()) return;
    scheduler.start();
    greet([...client.guilds.cache.values()]);
    noteServers((context) =>
      noteLostServers(context, (guildId) => client.guilds.cache.has(guildId)),
    );
  };
  const noteCutOff = (ago: number): Promise<void> =>
    referee.decide((context) => noReply([cutOff(context, ago)])).catch(fail);
  const shardUp = (shard: number, down: Set<number>): void => {
    if (down.delete(shard) && !isDown(shard)) log.info({ shard }, 'Connected to Discord again');
    carryOn();
  };
  const shardDown = (shard: number, down: Set<number>): void => {
    if (!isDown(shard)) log.warn({ shard }, 'Lost the connection to Discord');
    if (isConnected()) void noteCutOff(watch.quietFor(shard));
    down.add(shard);
    scheduler.stop();
  };
  // A new session replays nothing, and the library would keep a server that has removed the bot.
  const newSession = ({ guilds }: GatewayReadyDispatchData, shard: number): void => {
    const present = new Set(guilds.map(({ id }) => id));
    client.guilds.cache.sweep(({ id, shardId }) => shardId === shard && !present.has(id));
  };
  const lostChannel = ({ id }: { id: string }): void =>
    decide((context) => channelDeleted(context, id));
  const complain = (error: Error): void => {
    // The library tries again twice a second for as long as an outage lasts.
    const level = isAnyDown() ? 'debug' : 'warn';
    log[level]({ error: describeError(error) }, 'The connection to Discord had an error');
  };

  const onOpened = guarded((shard: number) => shardUp(shard, closed));
  const onClosed = guarded((shard: number) => shardDown(shard, closed));
  const onHeard = guarded((shard: number) => shardUp(shard, silent));
  const onSilent = guarded((shard: number) => shardDown(shard, silent));

  watch.on('silent', onSilent).on('heard', onHeard);
  client.ws.on(GatewayDispatchEvents.Ready, guarded(newSession));
  client
    .on(Events.InteractionCreate, guarded(answer))
    .on(Events.ClientReady, guarded(carryOn))
    .on(Events.ShardReady, onOpened)
    .on(Events.ShardResume, onOpened)
    .on(Events.ShardReconnecting, onClosed)
    .on(Events.ShardDisconnect, (_, shard) => onClosed(shard))
    .on(Events.ChannelDelete, guarded(lostChannel))
    .on(Events.ThreadDelete, guarded(lostChannel))
    .on(
      Events.GuildCreate,
      guarded((guild) => greet([guild], true)),
    )
    .on(
      Events.GuildAvailable,
      // While a shard logs in, each of its servers comes this way, and `carryOn` takes them together.
      guarded((guild) => void (isConnected() && greet([guild]))),
    )
    .on(
      Events.GuildDelete,
      guarded(({ id }) => noteServers((context) => removedFromServer(context, id))),
    )
    .on(Events.ShardError, complain)
    .on(Events.Error, complain);

  return {
    isConnected,
    async stop(): Promise<void> {
      stopped = true;
      await Promise.all([...answering, isConnected() && noteCutOff(0)]);
    },
  };
}
