import { timestamp } from '../../engine/text/text.ts';
import { HOUR, MINUTE } from '../../engine/time/time.ts';
import { say } from '../../engine/words/say.ts';
import type { Context } from './action.ts';
import type { Draft } from './draft.ts';
import { guildOf, Refusal, type Request } from './request.ts';

// Whatever is announced and could be repeated for ever has a limit, so that nobody can bury a game
// in its own channel.

interface Allowance {
  readonly most: number;
  readonly within: number;
}

const USUAL: Allowance = { most: 6, within: 10 * MINUTE };
/** For an act that rings phones: once, and once more to mend a mistake. */
const RINGING: Allowance = { most: 2, within: HOUR };
/** For an act that somebody may well do a dozen times in a row, each to something else. */
const SERIES: Allowance = { most: 20, within: 10 * MINUTE };
/** Queued announcements are merged, so a queue gets this long only if the channel accepts no messages. */
const MOST_WAITING = 20;

/** Null if the act is allowed now. `times` are when it was done before, oldest first. */
function nextAllowedAt(
  times: readonly number[],
  now: number,
  { most, within }: Allowance,
): number | null {
  const oldest = times.filter((at) => at <= now && now - at < within).at(-most);
  return oldest === undefined ? null : oldest + within;
}

function requireAllowance(times: readonly number[], now: number, allowance: Allowance): void {
  const allowedAt = nextAllowedAt(times, now, allowance);
  if (allowedAt === null) return;
  throw new Refusal(
    say('too-often', {
      count: allowance.most,
      minutes: allowance.within / MINUTE,
      time: timestamp(allowedAt, 'T'),
    }),
  );
}

export interface Repeat {
  /** The command, followed by a seat number if each seat has its own allowance. */
  readonly act: string;
  readonly rings?: boolean;
  readonly comesInSeries?: boolean;
  /** The act may mend a failing channel, so it is allowed even while announcements are backed up. */
  readonly isRemedy?: boolean;
}

/** Counts an act, and refuses one too many. The host is counted apart, so as not to use up a moderator's allowance. */
export function countRepeat(
  { stored }: Context,
  draft: Draft,
  request: Request,
  { act: command, rings = false, comesInSeries = false, isRemedy = false }: Repeat,
): void {
  const { table, now } = draft;
  if (!isRemedy && stored.announcements.count(table.id) >= MOST_WAITING)
    throw new Refusal(say('backed-up'));
  const act = request.person.id === table.hostId ? `${command} as host` : command;
  requireAllowance(timesOf(draft, act), now, rings ? RINGING : comesInSeries ? SERIES : USUAL);
  noteRepeat(draft, act);
}

/** Like `countRepeat`, for an announcement that can simply be skipped. Returns whether it may be made. */
export function takeRepeat(draft: Draft, act: string): boolean {
  if (nextAllowedAt(timesOf(draft, act), draft.now, USUAL) !== null) return false;
  noteRepeat(draft, act);
  return true;
}

function timesOf({ table }: Draft, act: string): number[] {
  return table.details.repeats.flatMap((earlier) => (earlier.act === act ? earlier.at : []));
}

function noteRepeat(draft: Draft, act: string): void {
  const { table, now } = draft;
  const recent = table.details.repeats.filter(({ at }) => Math.abs(now - at) < RINGING.within);
  draft.updateDetails({ repeats: [...recent, { act, at: now }] });
}

/** Each new lobby is a new game, so its repeats are counted from the games before it. */
export function requireLobbyAllowance({ stored, now }: Context, request: Request): void {
  const { channelId } = request;
  // The previous game's closing announcements may still be queued, so one waiting game is allowed.
  if (stored.announcements.gamesWaitingIn(channelId) > 1) {
    throw new Refusal(say('still-posting'));
  }
  const place = { guildId: guildOf(request), channelId, hostId: request.person.id };
  requireAllowance(stored.games.closedSince(place, now - USUAL.within), now, USUAL);
}
