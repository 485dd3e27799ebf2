import { once } from 'node:events';
import { Events } from 'discord.js';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createClient } from '../../src/discord/client.ts';
import { GatewayWatch } from '../../src/discord/gateway-watch.ts';
import { logIn, rationLogins } from '../../src/runtime/login.ts';
import { startServer } from '../demo/server.ts';
import { until } from '../support/journey-wait.ts';

test('a probe is a heartbeat with the last sequence number, and its answer is a frame', async () => {
  const { discord, world, guild } = await startServer();
  const client = createClient(discord.apiUrl);
  onTestFinished(() => client.destroy());
  const watch = new GatewayWatch(() => false);
  const [start, noteFrame] = [vi.spyOn(watch, 'start'), vi.spyOn(watch, 'noteFrame')];
  rationLogins(client, watch, { warn() {} });
  await logIn(client, discord.token);

  world.addChannel(guild, 'new');
  const [{ s: sequence }] = await once(client, Events.Raw);
  noteFrame.mockClear();
  const [, probe] = start.mock.lastCall;
  await probe();
  await until(
    () => noteFrame.mock.calls.length > 0,
    () => 'The probe got no answer.',
  );
  expect(discord.gateway.lastHeartbeat).toBe(sequence);
});
