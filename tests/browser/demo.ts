import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { onTestFinished } from 'vitest';
import { CLI } from '../support/journey-bot.ts';

/** Runs `nightjar demo` until the test ends, and returns its address. */
export async function startDemo() {
  const demo = spawn(process.execPath, [CLI, 'demo', '--port', '0'], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const closed = once(demo, 'close');
  onTestFinished(async () => {
    demo.kill();
    demo.stdout.resume();
    await closed;
  });
  for await (const line of createInterface(demo.stdout)) {
    const address = /http:\/\/127\.0\.0\.1:\d+/.exec(line);
    if (address) return address[0];
  }
  throw new Error('The demo ended without printing its address.');
}
