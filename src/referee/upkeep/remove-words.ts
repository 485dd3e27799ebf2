import { lines } from '../../engine/text/text.ts';
import { say } from '../../engine/words/say.ts';
import { removeWordsButton } from '../records/recap.ts';
import { type Context, change, type Decision } from '../table/action.ts';
import { ask } from '../table/ask.ts';
import { isPlayer, requireModerator } from '../table/authority.ts';
import type { Draft } from '../table/draft.ts';
import { Refusal, type Request } from '../table/request.ts';
import type { Screen } from '../table/screen/screen.ts';
import {
  bold,
  boldNameAt,
  calledAt,
  distinctHolders,
  everyHolder,
  requireStatus,
  seatEverHeld,
  type Table,
} from '../table/table.ts';
import { erase } from './erase.ts';
import type { Removals } from './stored.ts';

// `Remove words`, with which a moderator takes abuse out of a game for good.

const TITLE = 'title';

/** The title, or a holder by their number. */
export type Words = typeof TITLE | number;

/** During a game only a moderator who is no player may do this, since a player could wipe a rival's diary. */
function requireRemover(table: Table, request: Request): void {
  requireModerator(table, request);
  requireStatus(table, 'running', 'reset', 'finished');
  if (table.status !== 'finished' && isPlayer(table, request.person.id))
    throw new Refusal(say('remove-only-when-over'));
}

export function chooseWords(context: Context, request: Request, gameId: string): Screen {
  const table = context.current(gameId);
  requireRemover(table, request);
  const people = distinctHolders(table).filter(({ userId }) => userId !== null);
  const title =
    table.details.title === null ? [] : [{ label: say('remove-the-title'), value: TITLE }];
  return {
    text: say('remove-whose'),
    menus: [
      {
        control: removeWordsButton(table).control,
        placeholder: say('remove-pick'),
        options: [
          ...title,
          ...people.map(({ name, number }) => ({ label: name, value: String(number) })),
        ],
      },
    ],
  };
}

export function askToRemoveWords(
  context: Context,
  request: Request,
  gameId: string,
  words: Words,
): Decision {
  const table = context.current(gameId);
  requireRemover(table, request);
  const holder = words === TITLE ? undefined : everyHolder(table)[words];
  if (words !== TITLE && !holder?.userId) throw new Refusal(say('pick-a-person'));
  const question = lines(
    holder
      ? say('remove-player-question', { name: bold(holder.name) })
      : say('remove-title-question'),
    say('remove-is-final'),
  );
  return ask(
    context,
    request,
    { name: 'remove-words', gameId, userId: holder?.userId ?? null },
    question,
  );
}

/** Without `userId`, the title goes. */
export function removeWords(
  context: Context,
  request: Request,
  gameId: string,
  userId: string | null,
): Decision {
  return change(context, context.current(gameId), { action: 'remove-words', request }, (draft) => {
    requireRemover(draft.table, request);
    if (userId !== null && seatEverHeld(draft.table, userId) === null)
      throw new Refusal(say('remove-forgotten'));
    applyRemovals(context, draft, {
      userIds: userId === null ? [] : [userId],
      title: userId === null,
    });
    if (draft.table.status === 'running') {
      const name = (): string => boldNameAt(draft.table, request.person);
      draft.announce(() =>
        userId === null
          ? say('removed-title', { name: name() })
          : say('removed-words', { name: name(), player: bold(calledAt(draft.table, userId, '')) }),
      );
    }
    return {
      text: say('remove-receipt'),
    };
  });
}

export function applyRemovals(context: Context, draft: Draft, added: Removals): void {
  const { removals } = draft.table.details.upkeep;
  const { title } = draft.table.details;
  const silenced = added.userIds.filter((userId) => seatEverHeld(draft.table, userId) !== null);
  erase(context, draft, { silenced });
  draft.updateDetails({ title: added.title ? null : title });
  draft.updateFeature('upkeep', {
    removals: {
      userIds: [...new Set([...(removals?.userIds ?? []), ...silenced])],
      title: added.title || (removals?.title ?? false),
    },
  });
}
