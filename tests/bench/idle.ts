import { statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { DAY, MINUTE, SECOND } from '../../src/engine/time/time.ts';
import { withContender } from './contender.ts';
import { Town } from './town.ts';

/** Start-up is over by then, and the upkeep's first round, with the day's backup, is yet to come. */
const SETTLES_IN = 20 * SECOND;
const WATCHED_FOR = 4 * MINUTE;

/** What a day costs beside one Village whose dawn is over a day away. */
export async function measureIdle() {
  const arrange = (_room, _players, host) => host.command('/host extend', { hours: 48 });
  const town = await Town.found({ villages: 1, syncTime: 0.2, arrange });
  const syncLog = join(town.folder, 'syncs');

  async function watch({ megabytes }) {
    await sleep(SETTLES_IN);
    const before = statSync(syncLog).size;
    await sleep(WATCHED_FOR);
    return {
      'syncs a day': ((statSync(syncLog).size - before) * DAY) / WATCHED_FOR,
      'resident memory (MB)': megabytes(),
    };
  }

  const figures = await withContender('bot', town, watch, { env: { SYNC_LOG: syncLog } });
  await town.close();
  return figures;
}
