import { sentences, timestamp } from '../../engine/text/text.ts';
import { DAY, HOUR } from '../../engine/time/time.ts';
import { say } from '../../engine/words/say.ts';
import { closeLobby } from '../lobby/close.ts';
import { resetGame } from '../play/put-away.ts';
import { finishGame } from '../play/run-rules.ts';
import { gameDeadline, practiceAt } from '../play/timers.ts';
import { type Context, change, type Decision } from '../table/action.ts';
import { requireHostOrPlayer } from '../table/authority.ts';
import type { Draft } from '../table/draft.ts';
import type { Request } from '../table/request.ts';
import { button } from '../table/screen/controls.ts';
import {
  channelMention,
  isAnybodySeated,
  requireStatus,
  seatedPeople,
  seatedPeopleAndHost,
  type Table,
  titleOf,
} from '../table/table.ts';
import type { Gap, Timer } from '../table/timer.ts';
import { LONGEST_UNUSED } from './suspend.ts';

// A table that nobody uses must not hold its channel for good.

const IDLE_LIVE_GAME = DAY;
/** Longer, because whoever paused the game meant to come back. */
const IDLE_PAUSED_GAME = 14 * DAY;
const WARNING_LEAD = 7 * DAY;

/** Ends a lobby, a live game or a slow game with nobody in it, once nobody touches it. */
export const idleTableTimer: Timer = {
  dueAt(table) {
    const limit = idleLimit(table);
    return limit === null ? null : table.details.upkeep.touchedAt + limit;
  },
  fire: giveUp,
  afterGap(draft, gap) {
    draft.updateFeature('upkeep', {
      touchedAt: skipping(gap, draft.table.details.upkeep.touchedAt, draft.now),
    });
  },
};

/** Warns a slow game that no person uses, and a week later closes it. */
export const unusedGameTimer: Timer = {
  dueAt({ status, game, details }) {
    if (status !== 'running' || game.pace.endsWhenUntouched) return null;
    const { usedAt, warnedAt } = details.upkeep;
    return warnedAt === null ? usedAt + LONGEST_UNUSED - WARNING_LEAD : warnedAt + WARNING_LEAD;
  },
  fire: warnOrClose,
  afterGap(draft, gap) {
    const { usedAt, warnedAt } = draft.table.details.upkeep;
    draft.updateFeature('upkeep', {
      usedAt: skipping(gap, usedAt, draft.now),
      warnedAt: warnedAt && skipping(gap, warnedAt, draft.now),
    });
  },
};

/** Nobody could touch the table during a gap, so that time does not count as idle. */
function skipping({ from, until }: Gap, idleSince: number, now: number): number {
  return Math.min(now, idleSince + Math.max(0, until - from));
}

/** Restarts `idleTableTimer` and `unusedGameTimer`. `request` is null if no person made the change. */
export function noteActivity(draft: Draft, request: Request | null): void {
  const { table, now } = draft;
  const { status, game, details } = table;
  const isLive = game.pace.endsWhenUntouched;
  // A slow game counts as idle only once it is empty, so that a pick rewrites no details.
  const isTouched =
    isLive || status === 'lobby'
      ? request !== null
      : status === 'running' &&
        !isAnybodySeated(table) &&
        (request !== null || draft.inputs.some(({ type }) => type !== 'outage'));
  if (isTouched) draft.updateFeature('upkeep', { touchedAt: now });
  if (isTouched && request?.person.id === table.hostId)
    draft.updateFeature('hosting', { hostSeenAt: now });

  const isOutdated =
    details.upkeep.warnedAt !== null || Math.abs(now - details.upkeep.usedAt) >= HOUR;
  if (!isLive && request !== null && isOutdated)
    draft.updateFeature('upkeep', { usedAt: now, warnedAt: null });
}

function idleLimit(table: Table): number | null {
  const { status, game, details } = table;
  if (status === 'lobby') return details.lobby.startsAt === null ? game.pace.idleLobby : null;
  const isStalled =
    !isAnybodySeated(table) && gameDeadline(table) === null && practiceAt(table) === null;
  // An empty slow game is kept for a while, since its host can move it on and volunteers can take its seats.
  if (!game.pace.endsWhenUntouched) return isStalled ? IDLE_PAUSED_GAME : null;
  if (details.play.pause !== null && details.play.pause !== 'anyone') return IDLE_PAUSED_GAME;
  return isStalled ? 0 : IDLE_LIVE_GAME;
}

/** Any saved press counts as use, so there is nothing more to do. */
export function keepOpen(context: Context, request: Request, gameId: string): Decision {
  return change(context, context.current(gameId), { action: 'keep-open', request }, ({ table }) => {
    requireStatus(table, 'running');
    requireHostOrPlayer(table, request);
    return { text: say('stays-open') };
  });
}

function warnOrClose(draft: Draft): void {
  const { table, now } = draft;
  if (table.details.upkeep.warnedAt !== null) {
    resetGame(draft, () => say('unused-too-long', { days: LONGEST_UNUSED / DAY }));
    return;
  }
  const warning = (): string =>
    say('unused-warning', { title: titleOf(table), time: timestamp(now + WARNING_LEAD, 'F') });
  draft.updateFeature('upkeep', { warnedAt: now });
  draft.announce(() => ({
    text: sentences(warning(), say('unused-remedy')),
    ping: seatedPeopleAndHost(table),
    buttons: [button(say('board-button-keep-it-open'), table.id, 'keep-open')],
    isAside: true,
  }));
  draft.notify(seatedPeople(table), () =>
    sentences(warning(), say('unused-remedy-there', { channel: channelMention(table) })),
  );
}

function giveUp(draft: Draft): void {
  if (draft.table.status === 'lobby') {
    closeLobby(draft, () => say('lobby-unused'));
  } else {
    draft.announce(() =>
      isAnybodySeated(draft.table) ? say('game-unused') : say('game-left-empty'),
    );
    finishGame(draft);
  }
}
