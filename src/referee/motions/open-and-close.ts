import { SHORTEST_MOTION } from '../../engine/contract/pace.ts';
import { sentences } from '../../engine/text/text.ts';
import { say } from '../../engine/words/say.ts';
import { impartialHostOf } from '../table/authority.ts';
import type { Draft } from '../table/draft.ts';
import type { Effect } from '../table/effects.ts';
import type { Spoken } from '../table/languages.ts';
import { forChannel } from '../table/languages.ts';
import { dated } from '../table/story.ts';
import { publicView, type Table } from '../table/table.ts';
import { isRoutine, votersOn } from './count.ts';
import { headlineOfMotion, motionNotice, proposalOf } from './screens.ts';
import type { Act, Motion } from './stored.ts';

/** For a notice that reaches Discord only after its motion has closed, or whose game is over. */
export function hasClosed(game: Pick<Spoken, 'language'>): string {
  return forChannel(game, () => say('motion-has-closed'));
}

export function motionEnd(table: Table, now: number): number {
  return Math.max(now + SHORTEST_MOTION, table.game.season?.motionEnd(publicView(table), now) ?? 0);
}

export function newMotion(table: Table, act: Act, byId: string, now: number): Motion {
  return {
    number: table.details.motions.made + 1,
    act,
    byId,
    madeAt: now,
    closesAt: motionEnd(table, now),
    // A blocked channel cannot show the notice, so a motion to leave that channel starts its time at once.
    isShown: act.name === 'relocate' && table.blocked !== null,
    answers: {},
  };
}

export function openMotion(draft: Draft, motion: Motion): void {
  const { table, now } = draft;
  const { open: motions } = table.details.motions;
  const { isHostAppointed } = table.details.hosting;
  draft.updateFeature('motions', {
    open: [...motions, motion],
    made: Math.max(motion.number, table.details.motions.made),
  });

  const voters = votersOn(table, motion).filter((userId) => userId !== motion.byId);
  const host = impartialHostOf(table);
  draft.announce(() => ({
    ...motionNotice(draft.table, motion),
    ping: [...voters, ...host],
    isAside: table.game.season !== undefined,
    story: isRoutine(table, motion.act) ? null : dated(now, headlineOfMotion(table, motion)),
  }));
  draft.hurryBoard();
  // A playing moderator can delete the notice or hide the channel, but cannot stop a DM. An appointed
  // host may never have used the bot, and must not get a first DM unasked.
  draft.sendDms([...voters, ...(isHostAppointed ? [] : host)], 'motion');
}

/** Posts every open motion again, with all of its time ahead of it. */
export function reopenMotions(draft: Draft): void {
  const { table, now } = draft;
  draft.updateFeature('motions', { open: [] });
  for (const motion of table.details.motions.open)
    openMotion(draft, { ...motion, closesAt: motionEnd(table, now), isShown: false });
}

export function updateMotion(draft: Draft, updated: Motion): void {
  const motions = draft.table.details.motions.open.map((motion) =>
    motion.number === updated.number ? updated : motion,
  );
  draft.updateFeature('motions', { open: motions });
}

export type MotionOutcome = 'passed' | 'failed' | 'withdrawn' | 'lapsed';

/** Announces the outcome, and replaces each of the motion's notices with the same words. */
export function closeMotion(draft: Draft, { number, act }: Motion, outcome: MotionOutcome): void {
  const { table } = draft;
  const text = forChannel(
    table,
    () => `🗳️ ${sentences(proposalOf(table, act), say(`motion-${outcome}`))}`,
  );
  draft.updateFeature('motions', {
    open: table.details.motions.open.filter((one) => one.number !== number),
  });
  draft.announce(() => ({
    text,
    isAside: table.game.season !== undefined,
    story: isRoutine(table, act) ? null : undefined,
  }));
  draft.add({ type: 'close-notices', gameId: table.id, motion: number, text });
}

export function lapseMotions(draft: Draft, hasLapsed: (motion: Motion) => boolean): void {
  for (const motion of draft.table.details.motions.open.filter(hasLapsed))
    closeMotion(draft, motion, 'lapsed');
}

/** For a game that ends or is reset. That is announced already, so its motions close without an announcement. */
export function closeAllNotices(game: Spoken): Effect {
  return { type: 'close-notices', gameId: game.id, text: hasClosed(game) };
}
