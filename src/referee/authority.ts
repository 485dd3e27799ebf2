import { listed } from '../engine/text.ts';
import { Refusal, type Request } from './request.ts';
import { seatedPeople, seatOf, standingOf, type Table } from './table.ts';

type Place = Pick<Table, 'channelId' | 'hostId'>;

export function mayHost(table: Place, request: Request): boolean {
  return request.person.id === table.hostId || request.moderates(table.channelId);
}

export function requireHost(table: Place, request: Request): void {
  if (!mayHost(table, request)) throw new Refusal('Only the host or a moderator can do that.');
}

/** A server can open a command to anyone, so its default permission is not enough. */
export function requireModerator(channelId: string, request: Request): void {
  if (!request.moderates(channelId)) {
    throw new Refusal(
      "Only a moderator can do that: it takes Manage Messages in the game's channel.",
    );
  }
}

export function requireBotPermissions(request: Request, needs: { pictures: boolean }): void {
  const lacking = request.botLacks(needs);
  if (lacking.length === 0) return;
  throw new Refusal(
    `I need ${listed(lacking.map((name) => `**${name}**`))} here to run a game. Ask a server ` +
      "admin to allow that in this channel's settings, then try again.",
  );
}

/** They hold a seat, or left one that is still open and that they could ask to have back. */
export function hasStake(table: Table, userId: string): boolean {
  if (seatOf(table, userId) !== null) return true;
  const { players } = table.details;
  return standingOf(table).openSeats.some((seat) => players[seat]?.userId === userId);
}

/** Whether this host or moderator could use the job to win against other people. */
export function isPartial(table: Table, userId: string): boolean {
  return (
    table.status === 'running' &&
    hasStake(table, userId) &&
    seatedPeople(table).some((other) => other !== userId)
  );
}
