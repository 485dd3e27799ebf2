import { commands } from '../../commands/index.ts';
import { DiscordApi, type Rest } from '../discord/api.ts';
import { ChannelMail } from '../discord/courier/channel-mail.ts';
import { Courier } from '../discord/courier/courier.ts';
import { DirectMail } from '../discord/courier/direct-mail.ts';
import { Pictures } from '../discord/pictures.ts';
import { PressLimit } from '../discord/press-limit.ts';
import { Router } from '../discord/router.ts';
import type { Painter } from '../pictures/painter.ts';
import { openTimeline } from '../referee/actions/timeline.ts';
import { Referee, type RefereeParts } from '../referee/referee.ts';

/** Everything that the bot takes from the world around it. */
export interface Dependencies extends Omit<RefereeParts, 'onMail'> {
  readonly rest: Rest;
  readonly painter: Painter;
  readonly pressesPerMinute: number;
  /** Milliseconds that only go forwards. */
  readonly elapsed: () => number;
}

export interface Assembly {
  readonly referee: Referee;
  readonly router: Router;
  readonly courier: Courier;
}

/** Wires the path of a press: router, referee, then courier. It starts no timer and no connection. */
export function assemble(world: Dependencies): Assembly {
  // The courier finds the mail from before its time in the store.
  let courier: Courier | undefined;
  const referee = new Referee({ ...world, onMail: (gameId) => courier?.wake(gameId) });
  const api = new DiscordApi(world.rest, openTimeline(referee));
  const gallery = new Pictures(referee, world.painter);
  const channels = new ChannelMail(referee, api, gallery);
  courier = new Courier(referee, channels, new DirectMail(referee, api), world.elapsed);
  const pressLimit = new PressLimit(world.pressesPerMinute);
  return { referee, courier, router: new Router({ referee, commands, api, gallery, pressLimit }) };
}
