import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../../src/support/package-root.ts';
import { until } from '../support/journey-wait.ts';

const PROGRAMS = {
  floor: [join(PACKAGE_ROOT, 'dist/bench/floor.js')],
  bot: [join(PACKAGE_ROOT, 'dist/src/cli/main.js'), 'start'],
};

/** It takes Linux and a C compiler. */
function slowDisk({ folder, syncTime }) {
  const library = join(folder, 'slow-sync.so');
  const source = join(PACKAGE_ROOT, 'tests/bench/slow-sync.c');
  execFileSync('cc', ['-shared', '-fPIC', '-o', library, source]);
  return { LD_PRELOAD: library, SYNC_MS: String(syncTime) };
}

/** Runs the floor or the built bot in a process of its own while `measure` works. `extra` is for its launch. */
export async function withContender(name, town, measure, extra = {}) {
  const { discord, folder } = town;
  const profile = process.env.BENCH_PROFILE && name === 'bot';
  const flags = profile ? ['--cpu-prof', `--cpu-prof-dir=${process.env.BENCH_PROFILE}`] : [];
  const env = {
    DISCORD_TOKEN: discord.token,
    DISCORD_API_URL: discord.apiUrl,
    DATABASE_PATH: name === 'bot' ? town.freshDatabase() : '',
    PRESSES_PER_MINUTE: '100000000',
    FIRST_DMS_PER_MINUTE: '100000',
    ...(town.syncTime > 0 && slowDisk(town)),
    ...extra.env,
  };
  const startedAt = performance.now();
  const child = spawn(process.execPath, [...flags, ...(extra.flags ?? []), ...PROGRAMS[name]], {
    cwd: folder,
    env,
    stdio: extra.stdio ?? ['ignore', 'ignore', 'inherit'],
  });
  const closed = once(child, 'close');
  const megabytes = () => Number(execFileSync('ps', ['-o', 'rss=', '-p', `${child.pid}`])) / 1024;
  try {
    await until(
      () => discord.gateway.isConnected && discord.commands.registered.length > 0,
      () => `The ${name} did not connect.`,
    );
    const result = await measure({ child, startedAt, megabytes });
    if (discord.violations.length > 0) throw new Error(discord.violations.join('\n'));
    return result;
  } finally {
    child.kill();
    await closed;
    await until(
      () => !discord.gateway.isConnected,
      () => `The ${name} did not disconnect.`,
    );
  }
}
