import type { QueuedDm } from '../../referee/service/outbox.ts';
import { isInPlay } from '../../referee/table/table.ts';
import { describeError } from '../../support/log.ts';
import { blockageOf, means } from './errors.ts';
import type { MailParts, Report } from './task.ts';

// The tasks in the queue of DMs that ask Discord who is still in a game's server.

/** One question finds everybody who is there. The rest are then checked one by one, also if it fails. */
export async function askAboutRoll(parts: MailParts, task: QueuedDm): Promise<Report> {
  const { tables, outbox, findMembers, log } = parts;
  const { id, gameId } = task;
  const table = tables.get(gameId);
  const asked = table?.details.rollCall?.userIds;
  if (!table || !asked) return () => outbox.report({ type: 'dm-done', id });
  const found = await findMembers(table.guildId, asked).catch((error: unknown) => {
    log.debug({ gameId, error: describeError(error) }, 'A roll call got no answer');
    return [];
  });
  return () => outbox.reportRoll(task, asked, found);
}

export async function checkMembership(parts: MailParts, task: QueuedDm): Promise<Report> {
  const { id, gameId, userId } = task;
  const { tables, outbox } = parts;
  if (await hasLeft(parts, task)) return () => outbox.reportMembership(task, true);
  // That somebody is still there matters only to a roll call.
  return () =>
    tables.get(gameId)?.details.rollCall?.userIds.includes(userId)
      ? outbox.reportMembership(task, false)
      : outbox.report({ type: 'dm-done', id });
}

export async function hasLeft(
  { tables, api }: MailParts,
  { gameId, userId }: QueuedDm,
): Promise<boolean> {
  const table = tables.get(gameId);
  try {
    if (table && isInPlay(table)) await api.fetchMember(table.guildId, userId);
  } catch (error) {
    if (means(error, 'member-gone')) return true;
    if (blockageOf(error) === null) throw error;
  }
  return false;
}
