import { lines } from '../../engine/text.ts';
import type { Context, Decision } from '../action.ts';
import { decision } from '../action.ts';
import {
  mayHost,
  needsMotion,
  requireBotPermissions,
  requireHost,
  requireHostOrPlayer,
} from '../authority.ts';
import { change } from '../draft.ts';
import { rowChange } from '../effects.ts';
import { makeHost } from '../hosting-acts.ts';
import { gameIn, gameInOrOwn } from '../lookup.ts';
import { announceMotion, lapseMootMotion, openMotion } from '../motion.ts';
import { visibleName } from '../names.ts';
import { countRepeat } from '../repeats.ts';
import { guildOf, type Person, Refusal, type Request } from '../request.ts';
import { pauseGame, resumeGame } from '../run-rules.ts';
import { THREAD_HINT } from '../screens/board.ts';
import { bold, nameAt, requireStatus, standingOf } from '../table.ts';
import { requireRoomToHost } from '../vacancy.ts';
import { propose } from './motions.ts';
import { revive } from './reset.ts';

export function pause(context: Context, request: Request): Decision {
  return change(
    context,
    context.current(gameIn(context, request)),
    { action: 'pause', request },
    (draft) => {
      const { table } = draft;
      requireHost(table, request);
      requireStatus(table, 'running');
      if (table.details.pause === 'host') {
        throw new Refusal('The game is already paused. `/host resume` carries on.');
      }
      const isContested = table.details.isPauseContested || standingOf(table).isPutOff;
      if (isContested && needsMotion(table, request))
        return propose(context, draft, request, { name: 'pause' });
      countRepeat(context, draft, request, { act: 'pause', isRemedy: true });
      const stopped = table.game.pace.movesInPause
        ? 'The clock is stopped, and picks still save.'
        : 'Clocks and moves are stopped.';
      draft.announceAct(
        request.person,
        lines(`has paused the game. ${stopped}`, table.details.inThread && THREAD_HINT),
      );
      pauseGame(draft, 'host');
      lapseMootMotion(draft);
      return { text: 'Paused. `/host resume` carries on.' };
    },
  );
}

/** `/host resume` ends a pause, and also retries a blocked channel or a suspended game. */
export function resumeHere(context: Context, request: Request): Decision {
  const { games } = context.stored;
  if (games.openIn(request.channelId) === undefined) {
    const ended = games.latest(guildOf(request), request.channelId, 'finished');
    if (ended?.blocked && mayHost(ended, request)) return deliverResult(request, ended.id);
  }
  const gameId = gameInOrOwn(context, request);
  const row = games.get(gameId);
  if (row?.status !== 'suspended') return resume(context, request, gameId);

  requireHost(row, request);
  return revive(context, request, gameId, (draft) => {
    draft.announceAct(request.person, 'has resumed the game.');
    if (draft.table.status === 'running') resumeGame(draft);
    return { text: 'The game is going again.' };
  });
}

function deliverResult(request: Request, gameId: string): Decision {
  requireBotPermissions(request, { pictures: false });
  return decision(
    { text: 'The last game here is over, and I am posting the end of it now.' },
    ...rowChange(gameId, { action: 'resume', request }, { blocked: null }),
  );
}

export function resume(context: Context, request: Request, gameId: string): Decision {
  return change(context, context.current(gameId), { action: 'resume', request }, (draft) => {
    const { table } = draft;
    requireStatus(table, 'lobby', 'running');
    const { pause } = table.details;
    if (pause === null && table.blocked === null) throw new Refusal('The game is not paused.');
    requireHostOrPlayer(table, request);
    if (pause === 'host' && !mayHost(table, request) && needsMotion(table, request)) {
      const isUnseen = table.blocked !== null && openMotion(table) !== null;
      if (!isUnseen) return propose(context, draft, request, { name: 'resume' });
      draft.update({ blocked: null });
      announceMotion(draft);
      return { text: 'A motion is open already, and I am posting it again.' };
    }
    requireBotPermissions(request, { pictures: false });

    // Resuming just ahead of the motion must not be a way to pause again.
    if (openMotion(table)?.motion.name === 'resume')
      draft.updateDetails({ isPauseContested: true });
    draft.update({ blocked: null });
    draft.announceAct(request.person, 'has resumed the game.');
    if (pause !== null) resumeGame(draft);
    if (table.blocked !== null) announceMotion(draft);
    return { text: 'The game is going again.' };
  });
}

export function transfer(context: Context, request: Request, heir: Person): Decision {
  const table = context.current(gameInOrOwn(context, request));
  return change(context, table, { action: 'transfer', request }, (draft) => {
    (heir.id === request.person.id ? requireHostOrPlayer : requireHost)(table, request);
    requireStatus(table, 'lobby', 'running');
    const hostName = bold(nameAt(table, heir));
    if (heir.id === table.hostId) throw new Refusal(`${hostName} is already the host.`);
    requireRoomToHost(context, request, heir.id);
    if (request.person.id !== table.hostId && needsMotion(table, request)) {
      if (heir.id === request.person.id)
        return propose(context, draft, request, { name: 'transfer' });
      throw new Refusal(
        'You play in this game and do not host it, so you can only move to host it yourself.',
      );
    }
    countRepeat(context, draft, request, { act: 'transfer' });
    draft.announceAct(request.person, `has made ${hostName} the host.`);
    const isHostPartial = needsMotion(table, request);
    makeHost(draft, heir.id, { hostName: visibleName(heir), isHostAppointed: true, isHostPartial });
    return { text: `${hostName} is the host now.` };
  });
}

/** Any saved press counts as use, so there is nothing more to do. */
export function keepOpen(context: Context, request: Request, gameId: string): Decision {
  return change(context, context.current(gameId), { action: 'keep-open', request }, ({ table }) => {
    requireStatus(table, 'running');
    requireHostOrPlayer(table, request);
    return { text: 'The game stays open.' };
  });
}
