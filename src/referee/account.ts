import { type Account, drawUpAccount } from '../engine/account.ts';
import type { Fact } from '../engine/facts.ts';
import { NO_WINNER, RESET } from '../engine/outcome.ts';
import type { DiaryEntry } from '../engine/talk.ts';
import type { Messages } from '../store/messages.ts';
import type { Records } from '../store/records.ts';
import type { Ending } from './details.ts';
import { Refusal } from './request.ts';
import { inSlices } from './slices.ts';
import { everyHolder, publicView, type Table } from './table.ts';

/** Some tens of facts each, in a long game. */
const INPUTS_AT_A_TIME = 50;

async function factsOf(records: Pick<Records, 'facts'>, { id }: Table): Promise<Fact[]> {
  return (await inSlices(records.facts(id), INPUTS_AT_A_TIME)).flat();
}

export function requireFinished({ status, details }: Table): Ending {
  if (status === 'finished' && details.ending !== null) return details.ending;
  throw new Refusal('That game has not finished, so its story stays sealed.');
}

/** The door to a game's sealed facts, for everybody. */
export async function accountOf(records: Pick<Records, 'facts'>, table: Table): Promise<Account> {
  const { headline, secrets } = requireFinished(table);
  const handovers = table.details.formerPlayers;
  return drawUpAccount({ headline, secrets, handovers, facts: await factsOf(records, table) });
}

/** The other door, for a moderator who has looked. It stops before the turn that is being played. */
export async function accountSoFar(
  records: Pick<Records, 'facts'>,
  table: Table,
): Promise<Account> {
  const { game, state, details } = table;
  const secrets = { roles: game.secrets(state).roles, facts: [] };
  const account = drawUpAccount({
    headline: NO_WINNER,
    secrets,
    handovers: details.formerPlayers,
    facts: await factsOf(records, table),
  });
  const done = game.turnsDone(publicView(table));
  return { ...account, entries: account.entries.filter(({ turn }) => turn <= done) };
}

/** Such a game may have been cleared away for what was written in it, so it publishes no diary. */
export function wasReset({ details }: Table): boolean {
  return details.ending?.headline.id === RESET.id;
}

/** They stay out of the account, and so out of the pictures and exports that are drawn from it. */
export async function diariesOf(
  messages: Pick<Messages, 'diaries'>,
  table: Table,
): Promise<DiaryEntry[]> {
  requireFinished(table);
  if (wasReset(table)) return [];
  const holders = everyHolder(table).map(({ userId }) => userId);
  const bySeat = await inSlices(messages.diaries(table.id, table.details.players.length), 1);
  return bySeat
    .flat()
    .map(({ turn, writerId, text }) => ({ turn, writer: holders.indexOf(writerId), text }));
}
