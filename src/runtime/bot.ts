import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { inviteLink } from '../discord/interactions/permissions.ts';
import { SECOND } from '../engine/time/time.ts';
import { claimDatabase } from '../store/files/claim.ts';
import { createLogger } from './logger.ts';
import { retry } from './retry.ts';
import { Session } from './session.ts';
import { requireToken, type Settings } from './settings.ts';

/** Docker waits ten seconds before it kills. What is unsent by then stays in the store. */
const LONGEST_GOODBYE = 8 * SECOND;

/**
 * Runs the bot until `stop` is signalled, at any stage, or until it meets a problem that only the
 * operator can mend. The caller then ends the process, since discord.js may leave timers behind.
 */
export async function runBot(
  settings: Settings,
  stop: AbortSignal,
  onReady?: () => void,
): Promise<void> {
  if (stop.aborted) return;
  const { databasePath } = settings;
  const token = requireToken(settings);
  const log = createLogger(settings.logLevel);
  const database = claimDatabase(databasePath, log);
  const ending = new AbortController();
  const { signal } = ending;
  const end = (reason: unknown): void => ending.abort(reason);
  stop.addEventListener('abort', end);
  let session: Session | undefined;

  const connect = async (): Promise<[Session, string]> => {
    await session?.close();
    session = new Session({ settings, store: database.store, log, onRefused: end });
    return [session, await session.open(token)];
  };

  const startUp = async (): Promise<void> => {
    const [opened, applicationId] = await retry(connect, 'Could not reach Discord', log, signal);
    // Games in play carry on meanwhile, with the commands that Discord already has.
    await retry(
      () => opened.register(applicationId),
      'Could not register the commands',
      log,
      signal,
    );
    if (signal.aborted) return;
    log.info(`Ready. Invite the bot with ${inviteLink(applicationId)}`);
    onReady?.();
  };

  startUp().catch(end);
  await once(signal, 'abort');
  log.debug('Stopping');
  await Promise.race([session?.close(), sleep(LONGEST_GOODBYE)]);
  database.close();
  if (!stop.aborted) throw signal.reason;
  log.info('Stopped');
}
