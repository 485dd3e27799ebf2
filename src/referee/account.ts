import { type Account, drawUpAccount } from '../engine/account.ts';
import { NO_WINNER } from '../engine/outcome.ts';
import type { DiaryEntry } from '../engine/talk.ts';
import type { Messages } from '../store/messages.ts';
import type { Records } from '../store/records.ts';
import type { Ending } from './details.ts';
import { Refusal } from './request.ts';
import { publicView, type Table } from './table.ts';

function requireFinished({ status, details }: Table): Ending {
  if (status === 'finished' && details.ending !== null) return details.ending;
  throw new Refusal('That game has not finished, so its story stays sealed.');
}

/** The door to a game's sealed facts, for everybody. */
export function accountOf(records: Pick<Records, 'facts'>, table: Table): Account {
  const { id, details } = table;
  const { headline, secrets } = requireFinished(table);
  const handovers = details.formerPlayers;
  return drawUpAccount({ headline, secrets, handovers, facts: records.facts(id) });
}

/** The other door, for a moderator who has looked. It stops before the turn that is being played. */
export function accountSoFar(records: Pick<Records, 'facts'>, table: Table): Account {
  const { id, game, state, details } = table;
  const secrets = { roles: game.secrets(state).roles, facts: [] };
  const account = drawUpAccount({
    headline: NO_WINNER,
    secrets,
    handovers: details.formerPlayers,
    facts: records.facts(id),
  });
  const done = game.turnsDone(publicView(table));
  return { ...account, entries: account.entries.filter(({ turn }) => turn <= done) };
}

/** They stay out of the account, and so out of the pictures and exports that are drawn from it. */
export function diariesOf(messages: Pick<Messages, 'diaries'>, table: Table): DiaryEntry[] {
  requireFinished(table);
  const { players, formerPlayers } = table.details;
  const holders = [...players, ...formerPlayers].map(({ userId }) => userId);
  return messages
    .diaries(table.id)
    .map(({ turn, writerId, text }) => ({ turn, writer: holders.indexOf(writerId), text }));
}
