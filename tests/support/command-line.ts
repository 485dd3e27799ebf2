import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, onTestFinished } from 'vitest';
import { until } from './journey.ts';
import { CLI } from './journey-bot.ts';

export const NIGHTJAR = [process.execPath, CLI];

/** Runs a command of the built package in a journey's folder, with its bot's settings. */
export function launch({ folder, bot }, args, { env = {}, program = NIGHTJAR } = {}) {
  const [file, ...first] = program;
  const child = spawn(file, [...first, ...args], { cwd: folder, env: { ...bot.env, ...env } });
  const printed = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr']) {
    child[stream].setEncoding('utf8').on('data', (text) => {
      printed[stream] += text;
    });
  }
  const ended = once(child, 'close').then(([code]) => ({ code, ...printed }));
  const stop = (signal = 'SIGTERM') => {
    child.kill(signal);
    return ended;
  };
  onTestFinished(() => stop('SIGKILL'));
  return {
    pid: child.pid,
    input: child.stdin,
    printed,
    ended,
    stop,
    prints: (pattern) =>
      until(
        () => pattern.exec(printed.stdout),
        () => `It never printed ${pattern}:\n${printed.stdout}${printed.stderr}`,
      ),
  };
}

/** Resolves with `code`, `stdout` and `stderr` when the command has ended. */
export function run(journey, args, options) {
  return launch(journey, args, options).ended;
}

/** What a refusal looks like: one line of advice, with no stack trace. */
export function plainRefusal(words) {
  return { code: 1, stderr: expect.stringMatching(new RegExp(`^.*${words}.*\\n$`)) };
}

export function temporaryFolder() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'nightjar-operations-')));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** One statement, as from another program. A query gives the first column of each row. */
export function sql(path, statement, ...values) {
  const sqlite = new Sqlite(path);
  try {
    const prepared = sqlite.prepare(statement);
    return prepared.reader ? prepared.pluck().all(...values) : prepared.run(...values);
  } finally {
    sqlite.close();
  }
}
