import type { Balance, WinRate } from '../../../engine/contract/balance.ts';
import { nameOf } from '../../../engine/contract/terms.ts';
import { at } from '../../../engine/seats.ts';
import { lines, paragraphs } from '../../../engine/text/text.ts';
import { say } from '../../../engine/words/say.ts';
import type { Context } from '../../table/action.ts';
import { neverOffered } from '../../table/press.ts';
import type { Errand } from '../../table/screen/errand.ts';
import type { Screen } from '../../table/screen/screen.ts';
import { requireStatus, type Table } from '../../table/table.ts';
import { playableSizes } from './playable.ts';

/** `Check balance`. Anybody may ask, since it uses only what the lobby shows. */
export function checkBalance(context: Context, gameId: string): Errand {
  const table = context.current(gameId);
  requireStatus(table, 'lobby');
  const { game } = table;
  if (!game.simulation.checksBalance) throw neverOffered();
  const seats = sizeToCheck(table);
  const question = { kind: game.id, settings: simulated(table), seats };
  return {
    async errand(tools) {
      const balance = await tools.checkBalance(question);
      return () => (balance ? balanceScreen(table, seats, balance) : { text: say('balance-busy') });
    },
  };
}

/** The number seated. While that cannot be dealt, the size nearest to the usual one that can. */
function sizeToCheck({ game, details }: Table): number {
  const sizes = playableSizes(game, details.settings);
  if (sizes.includes(details.players.length)) return details.players.length;
  const distance = (seats: number): number => Math.abs(seats - game.simulation.usualSeats);
  return at(
    sizes.toSorted((one, other) => distance(one) - distance(other)),
    0,
  );
}

/** The lobby's settings, but for those that a simulation has to choose itself, such as its schedule. */
function simulated({ game, details }: Table): unknown {
  const fixed = Object.entries(game.options).flatMap(([key, { simulated: how }]) =>
    how && 'always' in how ? [[key, how.always]] : [],
  );
  return { ...(details.settings as object), ...Object.fromEntries(fixed) };
}

function balanceScreen({ game, details }: Table, seats: number, { games, rates }: Balance): Screen {
  const percent = (share: number): number => Math.round(100 * share);
  const row = ({ side, share, margin }: WinRate): string =>
    say('balance-row', {
      side: side === null ? say('button-nobody') : nameOf(game.wording.terms().sides, side),
      percent: percent(share),
      margin: percent(margin),
    });
  const shown = rates.filter(({ side, share }) => side !== null || percent(share) > 0);
  return {
    colour: game.wording.colour,
    text: paragraphs(
      lines(
        say('balance-played', { games: String(games), seats }),
        seats !== details.players.length && say('balance-other-size'),
      ),
      lines(...shown.toSorted((one, other) => other.share - one.share).map(row)),
      say('balance-caveat'),
    ),
  };
}
