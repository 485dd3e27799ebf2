import { readFileSync } from 'node:fs';

/** In milliseconds, and the same in every process. */
export const systemTime = () => Number(process.hrtime.bigint()) / 1e6;

/** In milliseconds, over all of this process's threads. */
export function processorTime() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** In seconds, for which the host of a virtual machine has kept its processors waiting. */
export function stolenTime() {
  const [, , , , , , , , steal] = readFileSync('/proc/stat', 'utf8').split(/\s+/);
  return Number(steal) / 100;
}
