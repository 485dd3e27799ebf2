import { stripVTControlCharacters } from 'node:util';
import { shellWord } from '../../src/cli/service/service.ts';
import { launch, NIGHTJAR } from './command-line.ts';
import { until } from './journey.ts';

export const CTRL_C = '\x03';

/** Runs a command on a pseudo-terminal, by util-linux's `script`. It has no token unless `.env` has. */
export function onTerminal(journey, args, env = {}) {
  const line = `exec ${[...NIGHTJAR, ...args].map(shellWord).join(' ')}`;
  const command = launch(journey, ['--quiet', '--return', '--command', line, '/dev/null'], {
    program: ['script'],
    env: { PATH: process.env.PATH, TERM: 'xterm', DISCORD_TOKEN: undefined, ...env },
  });
  const screen = () => stripVTControlCharacters(command.printed.stdout);
  let read = 0;
  return {
    ...command,
    screen,
    type: (keys) => command.input.write(keys),
    /** Waits for these words after those that it last waited for. The prompts wrap their lines. */
    async shows(words) {
      const pattern = new RegExp(words.replaceAll(' ', '[\\s│|]+'));
      const found = await until(
        () => pattern.exec(screen().slice(read)),
        () => `It never showed "${words}":\n${screen()}`,
      );
      read += found.index + found[0].length;
      return found[0];
    },
  };
}
