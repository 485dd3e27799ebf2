import { at, type Seat } from '../../engine/seats.ts';
import { FIT, search } from '../../engine/text/search.ts';
import { cleanText, escapeMarkdown, listed } from '../../engine/text/text.ts';
import { say } from '../../engine/words/say.ts';
import { Refusal } from './request.ts';
import { bold, distinctHolders, type Holder, type Table } from './table.ts';

/** The seat that somebody typed: a mention, an id, a name, a seat number or part of a name. */
export function findSeat(table: Table, typed: string): Seat {
  return findAmong(
    table.details.players.map((player, seat) => ({ ...player, seat })),
    typed,
  );
}

/** Like `findSeat`, among all who have held a seat. Returns an index into `everyHolder`. */
export function findHolder(table: Table, typed: string): number {
  return findAmong(
    distinctHolders(table).map((one) => ({ ...one, seat: one.number })),
    typed,
  );
}

function findAmong(
  players: readonly (Holder & { readonly seat: number })[],
  typed: string,
): number {
  const text = cleanText(typed);
  const userId = text.replace(/^<@!?(\d+)>$/, '$1');
  const byId = players.find((player) => player.userId === userId);
  if (byId) return byId.seat;

  const name = players.some((player) => player.name === text) ? text : text.replace(/^@/, '');
  // A user id that matches no player must not match a name that merely contains those digits.
  const matches = search(players, name).filter(
    ({ fit }) => fit === FIT.exact || (name !== '' && !/^\d{17,}$/.test(userId)),
  );
  const best = matches[0]?.fit ?? FIT.inside;
  const isSeatNumber =
    /^\d{1,2}$/.test(text) && players.some(({ seat }) => seat === Number(text) - 1);
  if (isSeatNumber && best > FIT.anyCase) return Number(text) - 1;

  const readings = matches.filter(({ fit }) => best > FIT.sameLetters || fit === best);
  if (readings.length === 1) return at(readings, 0).item.seat;
  const quoted = say('in-quotes', { text: escapeMarkdown(text) });
  if (readings.length === 0) {
    throw new Refusal(say('no-such-player', { typed: quoted }));
  }
  const names = readings.map(({ item }) => bold(item.name));
  const shown =
    names.length > 10 ? [...names.slice(0, 8), say('others', { count: names.length - 8 })] : names;
  throw new Refusal(say('which-player', { typed: quoted, names: listed(shown, 'or') }));
}
