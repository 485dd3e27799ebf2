import { lines } from '../../engine/text/text.ts';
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
    throw new Refusal(
      'You are a player in this game, so you can remove words only once it is over.',
    );
}

export function chooseWords(context: Context, request: Request, gameId: string): Screen {
  const table = context.current(gameId);
  requireRemover(table, request);
  const people = distinctHolders(table).filter(({ userId }) => userId !== null);
  const title = table.details.title === null ? [] : [{ label: 'The title', value: TITLE }];
  return {
    text: "Whose words should go? I can remove one player's diary, triggers and name, or the game's title.",
    menus: [
      {
        control: removeWordsButton(table).control,
        placeholder: 'Remove the words of',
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
  if (words !== TITLE && !holder?.userId) throw new Refusal('Pick a person from the menu.');
  const question = lines(
    holder
      ? `Remove the diary, triggers and name of ${bold(holder.name)} from the recap, its pictures and the exports?`
      : "Remove this game's title from the recap, its pictures and the exports?",
    'This cannot be undone, and the recap will say that something was removed.',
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
      throw new Refusal('That player asked me to forget them, so their words are gone already.');
    applyRemovals(context, draft, {
      userIds: userId === null ? [] : [userId],
      title: userId === null,
    });
    if (draft.table.status === 'running') {
      const name = boldNameAt(draft.table, request.person);
      draft.announce(() =>
        userId === null
          ? `${name} has removed the title, as a moderator.`
          : `${name} has removed a player's name and words, as a moderator. That player is now called ${bold(calledAt(draft.table, userId, ''))}.`,
      );
    }
    return {
      text: 'Those words are removed. You will need to delete any messages that are already on Discord yourself.',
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
