import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { until } from './journey-wait.ts';

export const CLI = fileURLToPath(new URL('../../dist/src/cli/main.js', import.meta.url));

export interface LogLine {
  level: number;
  msg?: string;
  [field: string]: unknown;
}

/** The built bot as a child process, which can be stopped and started on the same database. */
export class BotProcess {
  /** The pino lines of every run. */
  readonly logs: LogLine[] = [];
  /** Everything that any run wrote to stdout or stderr. */
  output = '';
  #child?: ChildProcess;

  constructor(
    readonly folder: string,
    readonly env: Record<string, string>,
  ) {}

  get isRunning() {
    return this.#child?.exitCode === null && this.#child.signalCode === null;
  }

  async start() {
    if (this.isRunning) throw new Error('The bot is already running.');
    const earlierLines = this.logs.length;
    const child = spawn(process.execPath, [CLI, 'start'], { cwd: this.folder, env: this.env });
    this.#child = child;
    createInterface(child.stdout).on('line', (line) => {
      this.output += `${line}\n`;
      if (line.startsWith('{') && line.endsWith('}')) this.logs.push(JSON.parse(line));
    });
    child.stderr.on('data', (chunk) => {
      this.output += chunk;
    });
    const isReady = () => this.logs.slice(earlierLines).some(({ msg }) => msg?.startsWith('Ready'));
    const complaint = () => `The bot did not get ready:\n${this.output}`;
    await until(() => isReady() || !this.isRunning, complaint);
    if (!isReady()) throw new Error(complaint());
  }

  /** Resolves with the exit code, which is null when the signal ended the process. */
  async stop(signal: 'SIGTERM' | 'SIGKILL' = 'SIGTERM') {
    if (this.#child && this.isRunning) {
      const closed = once(this.#child, 'close');
      this.#child.kill(signal);
      await closed;
    }
    return this.#child?.exitCode ?? null;
  }

  kill() {
    return this.stop('SIGKILL');
  }

  async restart(signal: 'SIGTERM' | 'SIGKILL' = 'SIGKILL') {
    await this.stop(signal);
    await this.start();
  }

  waitForLog(pattern: RegExp) {
    return until(
      () => this.logs.find(({ msg }) => pattern.test(msg ?? '')),
      () => `The bot never logged ${pattern}:\n${this.output}`,
    );
  }
}
