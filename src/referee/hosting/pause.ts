import { lines } from '../../engine/text/text.ts';
import { say } from '../../engine/words/say.ts';
import { withWhereabouts } from '../cards/own-games.ts';
import { resumeGame } from '../play/run-rules.ts';
import { type Context, change, type Decision, decision } from '../table/action.ts';
import {
  mayHost,
  requireBotPermissions,
  requireHost,
  requireHostOrPlayer,
} from '../table/authority.ts';
import { rowChange } from '../table/effects.ts';
import { gameInOrOwn } from '../table/lookup.ts';
import { guildOf, type Request } from '../table/request.ts';
import { boldNameAt, requireStatus } from '../table/table.ts';
import { doOrAsk } from './do-or-ask.ts';
import { revive } from './reset.ts';

export function pause(context: Context, request: Request, gameId: string): Decision {
  return change(context, context.current(gameId), { action: 'pause', request }, (draft) => {
    const { table } = draft;
    requireHostOrPlayer(table, request);
    requireStatus(table, 'running');
    const news = (name: string): string =>
      table.game.pace.movesInPause ? say('paused-clock', { name }) : say('paused-game', { name });
    return doOrAsk(
      context,
      draft,
      request,
      { name: 'pause' },
      {
        news: () =>
          lines(
            news(boldNameAt(table, request.person)),
            table.details.inThread && say('thread-hint'),
          ),
        receipt: say('pause-receipt'),
        repeat: { act: 'pause', isRemedy: true },
      },
    );
  });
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
  if (row?.status !== 'suspended') return withWhereabouts(context, request, gameId, resume);

  requireHost(row, request);
  return revive(context, request, gameId, (draft) => {
    draft.announce(() => say('resumed', { name: boldNameAt(draft.table, request.person) }));
    if (draft.table.status === 'running') resumeGame(draft);
    return { text: say('resume-receipt') };
  });
}

function deliverResult(request: Request, gameId: string): Decision {
  requireBotPermissions(request, { pictures: false });
  return decision(
    { text: say('posting-last-result') },
    ...rowChange(gameId, { action: 'resume', request }, { blocked: null }),
  );
}

export function resume(context: Context, request: Request, gameId: string): Decision {
  return change(context, context.current(gameId), { action: 'resume', request }, (draft) => {
    const { table } = draft;
    requireStatus(table, 'lobby', 'running');
    requireHostOrPlayer(table, request);
    if (request.channelId === table.channelId) requireBotPermissions(request, { pictures: false });
    return doOrAsk(
      context,
      draft,
      request,
      { name: 'resume' },
      {
        news: () => say('resumed', { name: boldNameAt(table, request.person) }),
        receipt: say('resume-receipt'),
      },
    );
  });
}
