import { isDeepStrictEqual } from 'node:util';
import type { Giver, Order } from '../../engine/contract/orders.ts';
import { at } from '../../engine/seats.ts';
import { say } from '../../engine/words/say.ts';
import { describeStart } from '../lobby/screen.ts';
import { lapseMotions } from '../motions/open-and-close.ts';
import { nameOfHeir } from '../motions/screens.ts';
import type { Act, Heir, Reschedule } from '../motions/stored.ts';
import { resetGame } from '../play/put-away.ts';
import { applyInput, finishGame, pauseGame, resumeGame, UPDATE_DELAY } from '../play/run-rules.ts';
import type { Pause } from '../play/stored.ts';
import { makeHost } from '../seating/host.ts';
import { tellUnseated, vacate } from '../seating/leave.ts';
import type { Context } from '../table/action.ts';
import type { Draft } from '../table/draft.ts';
import { button } from '../table/screen/controls.ts';
import {
  bold,
  channelMention,
  declarationOf,
  infoOf,
  publicView,
  seatedPeople,
  type Table,
  titleOf,
} from '../table/table.ts';
import { announceClaims } from '../waiting/claims.ts';

// What each act needs and does, whether somebody orders it or a motion passes.

/** Why the act cannot be done now, or null if it can. A motion for it lapses for the same reason. */
export function obstacleTo(
  { stored }: Context,
  table: Table,
  act: Act,
  giver?: Giver,
): string | null {
  const { hostId, blocked, details } = table;
  switch (act.name) {
    case 'order': {
      const { motion, objection } = declarationOf(table, act.order);
      const view = publicView(table);
      if (act.subject !== motion?.subject?.(view)) return say('moved-on-since');
      return objection?.(view, act.order, infoOf(table), giver) ?? null;
    }
    case 'pause':
      return details.play.pause === 'host' ? say('already-paused') : null;
    case 'resume':
      return details.play.pause === null && blocked === null ? say('not-paused') : null;
    case 'unseat': {
      const { name, userId, left } = at(details.players, act.seat);
      return left || userId !== act.userId ? say('already-left', { name: bold(name) }) : null;
    }
    case 'transfer':
    case 'offer-hosting':
      return act.heir.userId === hostId
        ? say('already-host', { name: nameOfHeir(table, act.heir) })
        : null;
    case 'relocate':
      return stored.games.openIn(act.channelId) === undefined ? null : say('channel-is-taken');
    default:
      return null;
  }
}

/** `pause` is recorded as who paused, if the act is a pause. */
export function carryOut(draft: Draft, act: Act, pause: Pause = 'host'): void {
  switch (act.name) {
    case 'order':
      // Open motions for the same order lapse, so that two requests for an extension do not extend twice.
      lapseMotions(draft, (motion) => isDeepStrictEqual(motion.act, act));
      giveOrder(draft, act.order);
      break;
    case 'end':
      finishGame(draft);
      break;
    case 'reset':
      resetGame(draft, () => say('game-was-reset'));
      break;
    case 'pause':
      pauseGame(draft, pause);
      break;
    case 'resume':
      draft.update({ blocked: null });
      if (draft.table.details.play.pause !== null) resumeGame(draft);
      break;
    case 'unseat':
      tellUnseated(draft, act.seat);
      vacate(draft, act.seat);
      break;
    case 'transfer':
      makeHost(draft, {
        hostId: act.heir.userId,
        hostName: act.heir.name,
        isHostPlayersChoice: act.heir.isPlayersChoice,
      });
      break;
    case 'offer-hosting':
      offerHosting(draft, act.heir);
      break;
    case 'relocate':
      relocate(draft, act);
      break;
    case 'reschedule':
      reschedule(draft, act);
  }
}

function giveOrder(draft: Draft, order: Order): void {
  const vacated = declarationOf(draft.table, order).vacates?.(order);
  if (vacated !== undefined && !at(draft.table.details.players, vacated).left) {
    tellUnseated(draft, vacated);
    vacate(draft, vacated);
  }
  applyInput(draft, { type: 'order', order });
}

function offerHosting(draft: Draft, heir: Heir): void {
  const { table } = draft;
  draft.updateFeature('hosting', { heir });
  draft.announce(() => ({
    text: say('would-you-host', { name: nameOfHeir(table, heir), title: titleOf(table) }),
    ping: [heir.userId],
    buttons: [{ ...button(say('board-button-accept'), table.id, 'accept'), tone: 'good' }],
    isAside: true,
    story: null,
  }));
}

function relocate(draft: Draft, { channelId, inThread }: Act & { name: 'relocate' }): void {
  const { dealtIn, formerChannels, channelId: left } = draft.table;
  if (dealtIn !== null)
    draft.update({ formerChannels: [...new Set([...(formerChannels ?? []), left])] });
  draft.update({ channelId, blocked: null });
  draft.updateDetails({ inThread });
  draft.repostBoard();
  draft.hurryBoard();
  const { table } = draft;
  // The old channel may be gone, and the new one may be a channel that they never look at.
  draft.notify(seatedPeople(table), () =>
    say('dm-game-moved', { title: titleOf(table), channel: channelMention(table) }),
  );
  if (table.details.play.pause === 'blocked') resumeGame(draft);
  announceClaims(draft);
}

function reschedule(draft: Draft, act: Reschedule): void {
  const { game, status, details } = draft.table;
  const settings = game.season?.withScheduleOf(details.settings, act.settings);
  draft.updateDetails({ settings });
  if (status === 'running') {
    applyInput(draft, { type: 'reschedule', settings });
    return;
  }
  draft.updateFeature('lobby', {
    startsAt: act.startsAt ?? null,
    timeZone: act.timeZone ?? details.lobby.timeZone,
  });
  draft.announce(() => describeStart(draft.table));
  draft.sendDms(seatedPeople(draft.table), 'update', draft.now + UPDATE_DELAY);
}
