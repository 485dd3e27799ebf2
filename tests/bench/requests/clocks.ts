/** In milliseconds, and the same in every process. */
export const systemTime = () => Number(process.hrtime.bigint()) / 1e6;

/** In milliseconds, over all of this process's threads. */
export function processorTime() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}
