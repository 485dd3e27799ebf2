import type { Language } from '../../engine/words/languages.ts';
import type { Languages } from '../../engine/words/say.ts';
import type { Context } from '../table/action.ts';
import type { Request } from '../table/request.ts';
import { NO_GAME } from '../table/screen/controls.ts';

/** For the answer to a request about this game. Without one, it is about the game in its channel, if any. */
export function languagesFor(context: Context, request: Request, gameId = NO_GAME): Languages {
  const { stored } = context;
  const id = gameId === NO_GAME ? stored.games.openIn(request.channelId) : gameId;
  const table = id === undefined ? undefined : languageOfGame(context, id);
  const reader = stored.people.get(request.person.id).language ?? table ?? request.discordLanguage;
  return { reader, table: table ?? reader };
}

/** The table is most often in memory, which saves a query. A damaged one still has its column. */
function languageOfGame(context: Context, gameId: string): Language | undefined {
  const table = context.peek(gameId, { suspendIfDamaged: false });
  return table?.language ?? context.stored.games.languageOf(gameId);
}
