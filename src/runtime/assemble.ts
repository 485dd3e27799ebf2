import { commandsFor } from '../../commands/index.ts';
import { DiscordApi, type Rest } from '../discord/api.ts';
import { ChannelMail } from '../discord/courier/channel-mail.ts';
import { Courier } from '../discord/courier/courier.ts';
import { DirectMail } from '../discord/courier/direct-mail.ts';
import { DmLanes } from '../discord/courier/dm-lanes.ts';
import { FirstDms } from '../discord/courier/first-dms.ts';
import { Errands } from '../discord/interactions/errands.ts';
import { Router } from '../discord/interactions/router.ts';
import type { FindMembers } from '../discord/members.ts';
import { Pictures } from '../discord/messages/pictures.ts';
import { MinuteLimit } from '../discord/minute-limit.ts';
import type { Command } from '../discord/slash/command.ts';
import type { BalanceChecker } from '../engine/contract/balance.ts';
import type { Painter } from '../pictures/painter.ts';
import { openReferee, type RefereeDependencies } from '../referee/index.ts';
import type { Referee } from '../referee/service/referee.ts';
import { Scheduler } from '../referee/service/scheduler.ts';
import type { TableReader } from '../referee/service/table-reader.ts';

/** Everything that the bot takes from the world around it. */
export interface Dependencies extends RefereeDependencies {
  readonly rest: Rest;
  readonly findMembers: FindMembers;
  readonly painter: Painter;
  readonly checkBalance: BalanceChecker;
  readonly pressesPerMinute: number;
  readonly firstDmsPerMinute: number;
}

export interface Assembly {
  /** What the router answers, and so what has to be registered. */
  readonly commands: readonly Command[];
  readonly api: DiscordApi;
  readonly router: Router;
  readonly referee: Referee;
  readonly tables: TableReader;
  readonly scheduler: Scheduler;
  readonly courier: Courier;
}

/** Wires the path of a press: router, referee, then courier. It starts no timer and no connection. */
export function assemble(world: Dependencies): Assembly {
  const { findMembers, log, now, elapsed } = world;
  // The courier finds the mail from before its time in the outbox.
  let courier: Courier | undefined;
  const { referee, outbox, tables, restoreId } = openReferee(world, (gameId) =>
    courier?.wake(gameId),
  );
  const api = new DiscordApi(world.rest, restoreId);
  const pictures = new Pictures(tables, world.painter, log);
  const mail = { outbox, tables, api, findMembers, log, now };
  const ages = outbox.firstDmsBegun().map((at) => now() - at);
  const firsts = new FirstDms(world.firstDmsPerMinute, elapsed(), ages);
  const dms = new DmLanes(mail, new DirectMail(mail, firsts, elapsed), firsts, elapsed);
  courier = new Courier(mail, new ChannelMail(mail, pictures), dms, elapsed);
  const pressLimit = new MinuteLimit(world.pressesPerMinute, now);
  const commands = commandsFor(world.games);
  const errands = new Errands({ api, checkBalance: world.checkBalance, log, elapsed });
  const router = new Router({ referee, commands, api, pictures, errands, pressLimit, log });
  return {
    commands,
    api,
    router,
    referee,
    tables,
    scheduler: new Scheduler(referee, log),
    courier,
  };
}
