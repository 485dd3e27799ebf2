import { type Account, drawUpAccount } from '../engine/account.ts';
import type { Records } from '../store/records.ts';
import { Refusal } from './request.ts';
import type { Table } from './table.ts';

/** The only door to a game's sealed facts. */
export function accountOf(
  records: Pick<Records, 'facts'>,
  { id, status, details }: Table,
): Account {
  if (status !== 'finished' || details.ending === null) {
    throw new Refusal('That game has not finished, so its story stays sealed.');
  }
  const { headline, secrets } = details.ending;
  const handovers = details.formerPlayers;
  return drawUpAccount({ headline, secrets, handovers, facts: records.facts(id) });
}
