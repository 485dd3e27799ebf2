import { type Account, drawUpAccount } from '../../engine/contract/account.ts';
import { NO_WINNER, RESET } from '../../engine/contract/outcome.ts';
import type { Diaries } from '../../engine/contract/talk.ts';
import { say } from '../../engine/words/say.ts';
import type { Messages } from '../../store/messages.ts';
import type { Records } from '../../store/records.ts';
import type { Ending } from '../play/stored.ts';
import { Refusal } from '../table/request.ts';
import { everyHolder, publicView, type Table } from '../table/table.ts';

export function requireFinished({ status, details }: Table): Ending {
  if (status === 'finished' && details.play.ending !== null) return details.play.ending;
  throw new Refusal(say('story-is-sealed'));
}

/** A game's secret facts, for any reader. Refuses until the game has finished. */
export function accountOf(records: Pick<Records, 'facts'>, table: Table): Account {
  const { headline, secrets } = requireFinished(table);
  const handovers = table.details.formerPlayers;
  return drawUpAccount({ headline, secrets, handovers, facts: records.facts(table.id).flat() });
}

/** The secret facts for a moderator who has used `/reveal`, without the turn that is being played. */
export function accountSoFar(records: Pick<Records, 'facts'>, table: Table): Account {
  const { game, state, details } = table;
  const secrets = { roles: game.secrets(state).roles, facts: [] };
  const account = drawUpAccount({
    headline: NO_WINNER,
    secrets,
    handovers: details.formerPlayers,
    facts: records.facts(table.id).flat(),
  });
  const done = game.turnsDone(publicView(table));
  return { ...account, entries: account.entries.filter(({ turn }) => turn <= done) };
}

/** A reset game may have been cleared away for what was written in it, so its diaries are not published. */
export function wasReset({ details }: Table): boolean {
  return details.play.ending?.headline.id === RESET.id;
}

/** Diaries stay out of the account, and so out of the pictures and exports that are made from the account. */
export function diariesOf(
  messages: Pick<Messages, 'diaryTurns' | 'diariesOfTurn'>,
  table: Table,
): Diaries | undefined {
  requireFinished(table);
  if (wasReset(table)) return undefined;
  const holders = everyHolder(table).map(({ userId }) => userId);
  return {
    turns: messages.diaryTurns(table.id),
    entriesOf: (turn) =>
      messages
        .diariesOfTurn(table.id, turn)
        .map(({ writerId, text }) => ({ writer: holders.indexOf(writerId), text })),
  };
}
