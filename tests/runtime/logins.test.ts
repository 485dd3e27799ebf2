import { once } from 'node:events';
import { Events, GatewayOpcodes as Op } from 'discord.js';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { createClient } from '../../src/discord/client.ts';
import { GatewayWatch } from '../../src/discord/gateway-watch.ts';
import { DAY, HOUR } from '../../src/engine/time/time.ts';
import { LoginRation, logIn, rationLogins } from '../../src/runtime/login.ts';
import { startServer } from '../demo/server.ts';
import { launch } from '../support/command-line.ts';
import { startJourney, until } from '../support/journey.ts';

const HELD_BACK = /Waiting before the next login/;

test('logins are free until few are left, across a kill, and the wait can be stopped', async () => {
  const journey = await startJourney({ startBot: false });
  journey.discord.gateway.logins.identified = 799;
  await journey.bot.start();
  await journey.bot.restart('SIGKILL');
  await journey.bot.kill();
  expect(journey.bot.output).not.toMatch(HELD_BACK);

  const third = launch(journey, ['start']);
  await third.prints(HELD_BACK);
  expect(await third.stop()).toMatchObject({ code: 0, stderr: '' });
  expect(journey.discord.gateway.logins.identified).toBe(801);
});

test('a login that the library makes after losing its session is held back too', async () => {
  const { discord, bot } = await startJourney();
  discord.gateway.logins.identified = 900;
  discord.gateway.drop({ resumable: false });
  await bot.waitForLog(HELD_BACK);
  expect(discord.gateway.logins.identified).toBe(900);
});

test("the logins that are left are spread over the rest of Discord's day", async () => {
  const journey = await startJourney({ startBot: false });
  journey.discord.gateway.logins.identified = 900;
  await launch(journey, ['start']).prints(/"seconds":864,.*Waiting before the next login/);
  expect(journey.discord.gateway.logins.identified).toBe(900);
});

const COUNT = /^\/gateway\/bot$/;
const FAILURES = {
  fails: { fail: 'serverError' },
  hangs: { fail: 'hang' },
  'is rate limited for an hour': { fail: 'rateLimit', retryAfterMs: HOUR },
};

/** A real client on the stand-in, whose violations fail the test. */
async function rationedClient() {
  const { discord } = await startServer();
  const client = createClient(discord.apiUrl);
  const warnings = [];
  rationLogins(client, new GatewayWatch(() => false), {
    warn: (_, message) => warnings.push(message),
  });
  onTestFinished(() => client.destroy());
  const breakCount = (failure, when) =>
    discord.faults.inject({ ...failure, path: COUNT, when, times: Number.POSITIVE_INFINITY });
  return { discord, client, warnings, breakCount };
}

test.each(Object.keys(FAILURES))(
  'a first login goes by the count that it has, if the next %s',
  async (name) => {
    const { discord, client, breakCount } = await rationedClient();
    const fault = breakCount(FAILURES[name], () => discord.requests.length > 1);
    await logIn(client, discord.token);
    expect(fault.hits).toBeGreaterThan(0);
    expect(discord.gateway.logins.identified).toBe(1);
  },
);

test('a new login is made once while Discord cannot say how many are left', async () => {
  const { discord, client, warnings, breakCount } = await rationedClient();
  await logIn(client, discord.token);
  breakCount(FAILURES.fails);
  discord.gateway.drop({ resumable: false });
  await once(client, Events.ShardReady);
  expect(discord.violations).toEqual([]);
  expect(discord.gateway.logins.identified).toBe(2);
  expect(warnings).toEqual(['Could not ask Discord how many logins are left']);
});

test('a try whose connection closes while the count hangs is given up', async () => {
  const { discord, client, breakCount } = await rationedClient();
  await logIn(client, discord.token);
  const throttler = await client.options.ws.buildIdentifyThrottler(client.ws._ws);
  const hang = breakCount(FAILURES.hangs);
  const closing = new AbortController();
  const turn = throttler.waitForIdentify(0, closing.signal);
  await until(
    () => hang.hits > 0,
    () => 'The bot did not ask.',
  );
  closing.abort();
  hang.clear();
  await expect(turn).rejects.toThrow('aborted');
});

test('the throttler needs no request, since the library may build it after a long wait', async () => {
  const { client } = await rationedClient();
  const manager = { fetchGatewayInformation: () => Promise.reject(new Error('Discord is down')) };
  expect(await client.options.ws.buildIdentifyThrottler(manager)).toHaveProperty('waitForIdentify');
});

describe('while Discord gives no count', () => {
  /** Its waits take no time, but move its clock. */
  function rationOf(limit, pace = { waitForIdentify() {} }) {
    const clock = vi.spyOn(performance, 'now').mockReturnValue(0);
    onTestFinished(() => clock.mockRestore());
    const ration = new LoginRation({
      askDiscord: () => new Promise(() => {}),
      pace,
      sleep: async (duration) => void clock.mockReturnValue(performance.now() + duration),
      log: { warn() {} },
    });
    ration.note({ session_start_limit: { total: 1000, ...limit } });
    return ration;
  }

  test('a shard that logs in without end leaves the last login of each day unused', async () => {
    const ration = rationOf({ remaining: 300, reset_after: HOUR });
    const times = [];
    while (performance.now() < HOUR + DAY) {
      await ration.waitForIdentify(0, new AbortController().signal);
      times.push(performance.now());
    }
    const loginsIn = (from, to) => times.filter((time) => time >= from && time < to).length;
    expect([loginsIn(0, HOUR), loginsIn(HOUR, HOUR + DAY)]).toEqual([299, 999]);
  });

  test("a connection that closes during the library's pause gets no login", async () => {
    const closing = new AbortController();
    const pace = { waitForIdentify: () => closing.abort() };
    const ration = rationOf({ remaining: 300, reset_after: HOUR }, pace);
    await expect(ration.waitForIdentify(0, closing.signal)).rejects.toThrow('aborted');
  });
});

test.each([Op.Identify, Op.Resume])(
  'the stand-in closes with 4005 on a second login (%i)',
  async (op) => {
    const { discord, claimViolations } = await startServer();
    const socket = new WebSocket(discord.gatewayUrl);
    await once(socket, 'open');
    const d = { token: discord.token, intents: 1, session_id: 'any', seq: 0 };
    socket.send(JSON.stringify({ op: Op.Identify, d }));
    socket.send(JSON.stringify({ op, d }));
    expect((await once(socket, 'close'))[0]).toBe(4005);
    expect(claimViolations()).toContain('logged in twice');
    expect(discord.gateway.logins.identified).toBe(1);
  },
);
