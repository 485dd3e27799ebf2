import { once } from 'node:events';
import { request } from 'node:http';
import { createInterface } from 'node:readline';
import { expect, onTestFinished, test } from 'vitest';
import { startPracticeTable } from '../../src/demo/table.ts';
import { button, connectClient, privately, row, text, v2 } from './client.ts';

const MODERATOR = 12;

async function openTable() {
  const table = await startPracticeTable({ port: 0, latency: false });
  onTestFinished(() => table.close());
  const get = async (path, headers = {}) =>
    (await once(request(new URL(path, table.pageUrl), { headers }).end(), 'response'))[0];
  return {
    table,
    get,
    async view(seat) {
      const [line] = await once(
        createInterface(await get(`/views?seat=${seat}`)).on('error', () => {}),
        'line',
      );
      return JSON.parse(line.slice('data: '.length));
    },
    async act(seat, action) {
      const init = { method: 'POST', body: JSON.stringify(action) };
      return (await fetch(`${table.pageUrl}act?seat=${seat}`, init)).json();
    },
  };
}

test('ephemeral messages, their files and DMs reach one seat only', async () => {
  const { table, get, view, act } = await openTable();
  const client = await connectClient(table);
  client.on('interactionCreate', async (it) => {
    await it.user.send(v2(text('By DM')));
    const file = { type: 13, file: { url: 'attachment://a.txt' } };
    const files = [{ name: 'a.txt', attachment: Buffer.from('x') }];
    await it.reply({ ...privately(file, row(button('Go'))), files });
  });
  const channelId = (await view(0)).channels[0].id;
  expect(await act(0, { kind: 'command', channelId, path: 'ping', values: {} })).toEqual({
    isBelow: true,
  });

  const counts = async (seat) => (await view(seat)).channels.map(({ messages }) => messages.length);
  expect(await counts(0)).toEqual([1, 0, 1, 0]);
  expect(await counts(MODERATOR)).toEqual([0, 0, 0, 0]);
  const [{ id: messageId, files }] = (await view(0)).channels[0].messages;
  expect((await get(files[0].url)).statusCode).toBe(200);
  expect((await get(files[0].url.replace('seat=0', 'seat=1'))).statusCode).toBe(404);
  expect((await act(1, { kind: 'use', messageId, customId: 'Go' })).error).toMatch('gone');

  await act(0, { kind: 'dismiss', messageId });
  expect(await counts(0)).toEqual([0, 0, 1, 0]);
});

test('a command for moderators is refused to a player, and so is a malformed action', async () => {
  const { table, view, act } = await openTable();
  await connectClient(table);
  const [{ id: channelId, commands }] = (await view(MODERATOR)).channels;
  expect(commands.map(({ path }) => path)).toContain('purge');
  const purge = { kind: 'command', channelId, path: 'purge', values: {} };
  expect((await act(0, purge)).error).toMatch('no command /purge');
  expect((await act(0, { kind: 'dance' })).error).toMatch('does not know');
  expect((await act(99, purge)).error).toMatch('no such seat');
});

test('a request that names a foreign host or origin is refused', async () => {
  const { table, get } = await openTable();
  const { origin, port } = new URL(table.pageUrl);
  const status = async (headers) => (await get('/views?seat=0', headers)).statusCode;
  expect(await status({ origin })).toBe(200);
  expect(await status({ host: `localhost:${port}` })).toBe(200);
  expect(await status({ host: `elsewhere.example:${port}` })).toBe(403);
  expect(await status({ origin: 'https://elsewhere.example' })).toBe(403);
});

test('a port that is taken is reported', async () => {
  const { table } = await openTable();
  const port = Number(new URL(table.pageUrl).port);
  await expect(startPracticeTable({ port })).rejects.toMatchObject({ code: 'EADDRINUSE' });
});
