import { allSeats } from '../engine/seats.ts';
import type { OpenMotion } from './details.ts';
import type { Draft } from './draft.ts';
import { declarationOf } from './order-checks.ts';
import { getsPlayGoing } from './pending-actions.ts';
import { motionButtons, motionHeadline, motionNotice, wishOf } from './screens/motion.ts';
import { dated } from './story.ts';
import {
  holdersOf,
  infoOf,
  publicView,
  seatedPeople,
  seatOf,
  standingOf,
  stepOf,
  type Table,
} from './table.ts';

// A motion, for as long as it is open. Nothing here may show or hint at who has answered, or how.

export function openMotion(table: Table): OpenMotion | null {
  const { proposal } = table.details;
  if (table.status !== 'running' || proposal === null) return null;
  return proposal.number > 0 || proposal.step === stepOf(table) ? proposal : null;
}

/** The same, unless it is an older release's request, which has only its own notice. */
export function timedMotion(table: Table): OpenMotion | null {
  const open = openMotion(table);
  return open !== null && open.number > 0 ? open : null;
}

/** The other people still playing. With none of those, the other people who have a seat. */
export function votersOn(table: Table, { byId }: Pick<OpenMotion, 'byId'>): string[] {
  const { outOfPlay = [] } = standingOf(table);
  const inPlay = allSeats(table.details.players.length).filter((seat) => !outOfPlay.includes(seat));
  const others = (userIds: readonly string[]): string[] =>
    userIds.filter((userId) => userId !== byId);
  const playing = others(holdersOf(table, inPlay));
  return playing.length > 0 ? playing : others(seatedPeople(table));
}

function tally(table: Table, proposal: OpenMotion): { voters: number; agreeing: number } {
  const voters = votersOn(table, proposal);
  const agreeing = voters.filter((userId) => proposal.answers[userId] === true);
  return { voters: voters.length, agreeing: agreeing.length };
}

export function hasMajority(table: Table, proposal: OpenMotion): boolean {
  const { voters, agreeing } = tally(table, proposal);
  return proposal.number === 0 ? agreeing > 0 : 2 * agreeing > voters;
}

/** Among two or three people one is enough to deny a majority, and could so stall a game for good. */
export function overridesLoneObjector(table: Table, proposal: OpenMotion): boolean {
  const { voters, agreeing } = tally(table, proposal);
  return getsPlayGoing(proposal.motion) && voters - agreeing === 1;
}

/**
 * Posts the open motion, if there is one, with all of its time ahead of it. With `keepsTime`, one
 * that has been shown already closes when it would have.
 */
export function announceMotion(draft: Draft, { keepsTime = false } = {}): void {
  const { table, now } = draft;
  const { game, details } = table;
  const open = openMotion(table);
  if (open === null) return;
  const turnEnds = details.pause === null ? game.season?.endOfNextTurn(publicView(table)) : null;
  const closesAt = Math.max(now + game.pace.motion.length, turnEnds ?? 0);
  const number = details.motionsMade + 1;
  const proposal =
    keepsTime && open.isShown ? { ...open, number } : { ...open, number, closesAt, isShown: false };
  draft.updateDetails({ proposal, motionsMade: number });

  const voters = votersOn(table, proposal);
  draft.announce(motionNotice(table, proposal), {
    ping: voters,
    buttons: motionButtons(table, proposal),
    opensMotion: number,
    isAside: game.season !== undefined,
    story: dated(now, motionHeadline(table, proposal)),
  });
  draft.hurryBoard();
  for (const userId of voters) draft.dms.push({ userId, kind: 'motion' });
}

/** `outcome` follows "The motion to…". */
export function endMotion(draft: Draft, { motion }: OpenMotion, outcome: string): void {
  const { table } = draft;
  draft.updateDetails({ proposal: null });
  draft.announce(`🗳️ The motion to ${wishOf(table, motion)} ${outcome}`, {
    isAside: table.game.season !== undefined,
  });
}

export function lapseMootMotion(draft: Draft): void {
  const open = openMotion(draft.table);
  if (open !== null && isMoot(draft.table, open))
    endMotion(draft, open, 'has lapsed: it no longer applies.');
}

function isMoot(table: Table, { motion, byId }: OpenMotion): boolean {
  const { pause, players } = table.details;
  switch (motion.name) {
    case 'order': {
      const { order, subject } = motion;
      const declaration = declarationOf(table, order);
      const view = publicView(table);
      const hasMovedOn = subject !== undefined && subject !== declaration.motion?.subject?.(view);
      return hasMovedOn || Boolean(declaration.objection?.(view, order, infoOf(table)));
    }
    case 'pause':
      return pause === 'host';
    case 'resume':
      return pause === null;
    case 'unseat':
      return players[motion.seat]?.left === true || players[motion.seat]?.userId !== motion.userId;
    case 'transfer':
      return table.hostId === byId || seatOf(table, byId) === null;
    default:
      return false;
  }
}
