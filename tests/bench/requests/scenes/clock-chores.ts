import { HOUR, MINUTE } from '../../../../src/engine/time/time.ts';
import { deadline } from '../../../../src/games/village/clock/clock.ts';
import { stateIn } from './places.ts';

/** Any longer and every Village would put off its dawn, which takes minutes to announce. */
const OUTAGE = 4 * MINUTE;

/** What the passing of time causes while the long Village runs. */
export async function clockChores({ chore, pass, awaitScheduler }, server, bot) {
  const { discord, crowd, places } = server;
  const untilDeadlineIn = async (place) =>
    deadline(await stateIn(bot, place)) - (await bot.ask('now'));

  async function reachDeadline(name, announcement) {
    await pass((await untilDeadlineIn(places.village)) - MINUTE);
    const after = places.village.mark();
    await chore(name, async () => {
      await bot.ask('pass', MINUTE);
      await places.village.waitFor(announcement, { after });
    });
    await pass(MINUTE);
  }

  // The copies would dawn with it.
  for (const place of [places.drawn, places.revealed, places.won]) {
    await server.moderator.in(place).command('/host extend', { hours: 48 });
  }
  await reachDeadline('reminders of the long Village', /dawn/i);
  await reachDeadline('dawn of the long Village', /Dawn of turn/);

  await pass((await untilDeadlineIn(crowd[0])) - HOUR);
  await chore('recovery after an outage, with every Village near dawn', async () => {
    const { gateway } = discord;
    gateway.drop({ stayDown: true });
    await bot.idle();
    await bot.ask('jump', OUTAGE);
    gateway.restore();
    await bot.until('the connection', () => gateway.isConnected);
    await bot.idle();
    await awaitScheduler();
  });
  await chore('a clock that jumps back', async () => {
    await bot.ask('jump', -OUTAGE);
    const isNoticed = "select value <= ? from marks where name = 'alive-at'";
    await bot.until('the heartbeat', async () =>
      bot.ask('query', isNoticed, String(await bot.ask('now'))),
    );
    await awaitScheduler();
  });
}
