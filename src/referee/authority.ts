import { listed } from '../engine/text.ts';
import { BarrierUnchecked, Refusal, type Request } from './request.ts';
import { seatEverHeld, seatOf, type Table } from './table.ts';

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
  const { barrier } = request;
  if (barrier) throw barrier.isConfirmed ? new Refusal(barrier.cure) : new BarrierUnchecked();
  const lacking = request.botLacks(needs);
  if (lacking.length === 0) return;
  throw new Refusal(
    `I need ${listed(lacking.map((name) => `**${name}**`))} here to run a game. Ask a server ` +
      "admin to allow that in this channel's settings, then try again.",
  );
}

/** Whoever has held a seat knows some secrets and has a side to wish for, even after leaving. */
export function hasStake(table: Table, userId: string): boolean {
  return seatEverHeld(table, userId) !== null;
}

/** Such a host or moderator could use the job to win. Seats that people have left still count. */
function playsAgainstPeople(table: Table, userId: string): boolean {
  return (
    table.status === 'running' &&
    hasStake(table, userId) &&
    table.details.players.some((player) => !player.practice && player.userId !== userId)
  );
}

/** Whether what would end, void or stall the game has to go to the table when this person asks. */
export function needsMotion(table: Table, request: Request): boolean {
  const { status, hostId, channelId, details } = table;
  if (playsAgainstPeople(table, request.person.id)) return true;
  const isPlayersChoice = details.isHostPartial && hostId === request.person.id;
  return status === 'running' && isPlayersChoice && !request.moderates(channelId);
}

/** A host or moderator who never had a seat, and whom no player has appointed. */
export function hostsImpartially(table: Table, request: Request): boolean {
  return (
    mayHost(table, request) && !hasStake(table, request.person.id) && !needsMotion(table, request)
  );
}

export function isImpartialModerator(table: Table, request: Request): boolean {
  return request.moderates(table.channelId) && !hasStake(table, request.person.id);
}

/** For what any player of a running game may put to the table. */
export function requireHostOrPlayer(table: Table, request: Request): void {
  if (table.status !== 'running' || seatOf(table, request.person.id) === null)
    requireHost(table, request);
}
