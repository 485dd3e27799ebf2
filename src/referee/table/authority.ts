import { listed } from '../../engine/text/text.ts';
import { say } from '../../engine/words/say.ts';
import { BarrierUnchecked, Refusal, type Request } from './request.ts';
import { participants, seatEverHeld, seatedPeople, seatOf, type Table } from './table.ts';

type Place = Pick<Table, 'channelId' | 'dealtIn' | 'isUnrestricted'>;

/**
 * A game's moderators are those of the channel where it was dealt, so that `/host move` gives nobody
 * new rights. They must also be able to see the game's present channel, unless that is gone.
 */
export function moderates(
  { dealtIn, channelId, isUnrestricted }: Place,
  request: Request,
): boolean {
  const { moderates } = request.rightsIn(dealtIn ?? channelId, isUnrestricted);
  return moderates && request.rightsIn(channelId, true).sees;
}

/** The reader needs every channel that the game was played in, so that `/host move` widens nobody's access. */
export function readsGame(
  {
    formerChannels,
    channelId,
    isUnrestricted,
  }: Pick<Table, 'formerChannels' | 'channelId' | 'isUnrestricted'>,
  request: Request,
): boolean {
  const readsFormer = (formerChannels ?? []).every(
    (id) => request.rightsIn(id, isUnrestricted).reads,
  );
  return readsFormer && request.rightsIn(channelId).reads;
}

export function requireReader(table: Table, request: Request): void {
  if (participants(table).includes(request.person.id) || readsGame(table, request)) return;
  throw new Refusal(say('may-not-read'));
}

export function mayHost(table: Place & Pick<Table, 'hostId'>, request: Request): boolean {
  return request.person.id === table.hostId || moderates(table, request);
}

export function requireHost(table: Place & Pick<Table, 'hostId'>, request: Request): void {
  if (!mayHost(table, request)) throw new Refusal(say('only-host'));
}

/** A server can open a command to anyone, so its default permission is not enough. */
export function requireModerator(table: Place, request: Request): void {
  if (moderates(table, request)) return;
  const hasMoved = table.dealtIn !== null && table.dealtIn !== table.channelId;
  throw new Refusal(hasMoved ? say('only-moderator-of-first-channel') : say('only-moderator'));
}

export function requireBotPermissions(request: Request, needs: { pictures: boolean }): void {
  const { barrier } = request;
  if (barrier) throw barrier.isConfirmed ? new Refusal(barrier.cure()) : new BarrierUnchecked();
  const lacking = request.botLacks(needs);
  if (lacking.length === 0) return;
  throw new Refusal(
    say('bot-lacks', { permissions: listed(lacking.map((name) => `**${name}**`)) }),
  );
}

/** Anybody who may be biased: whoever has held a seat, even after leaving, and a host whom a player chose. */
export function isPlayer(table: Table, userId: string): boolean {
  const isChosenHost = table.details.hosting.isHostPlayersChoice && table.hostId === userId;
  return isChosenHost || seatEverHeld(table, userId) !== null;
}

/** The host, if they are no player. */
export function impartialHostOf(table: Table): string[] {
  return table.hostId === null || isPlayer(table, table.hostId) ? [] : [table.hostId];
}

/** Whether this person plays in a running game with other people, whose agreement they then need. */
export function playsWithOthers(table: Table, userId: string): boolean {
  if (table.status !== 'running' || !isPlayer(table, userId)) return false;
  return [...seatedPeople(table), ...impartialHostOf(table)].some((other) => other !== userId);
}

export function hostsImpartially(table: Table, request: Request): boolean {
  return mayHost(table, request) && !isPlayer(table, request.person.id);
}

export function isImpartialModerator(table: Table, request: Request): boolean {
  return moderates(table, request) && !isPlayer(table, request.person.id);
}

/** For what any player of a running game may put to the table. */
export function requireHostOrPlayer(table: Table, request: Request): void {
  if (table.status !== 'running') requireHost(table, request);
  else if (seatOf(table, request.person.id) === null && !mayHost(table, request))
    throw new Refusal(say('only-host-or-player'));
}
