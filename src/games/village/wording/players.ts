import type { TableInfo } from '../../../engine/contract/table-info.ts';
import { at, type Seat, seatsWhere } from '../../../engine/seats.ts';
import { counted, lines, paragraphs } from '../../../engine/text/text.ts';
import { roleNamed } from '../cast/roles.ts';
import { isLiving, type Place } from '../state.ts';
import type { View, Villager } from '../view.ts';
import { everyAccusation, everySuspect } from './dawn/report.ts';
import { describeGame } from './settings.ts';

const PLACES: readonly [Place, string][] = [
  ['free', '🏠 **Free**'],
  ['prison', '🔒 **In prison**'],
  ['dead', '🪦 **Dead**'],
  ['retired', '🚪 **Moved away**'],
];

const NO_BREAK = '\u00a0';

/** All that is public about the village. What changes most often comes last. */
export function players(view: View, info: TableInfo): string {
  return paragraphs(
    lines(...describeGame(view).map((line) => `-# ${line}`)),
    rollCall(view, info),
    conditions(view, info),
    lines(everySuspect(view.suspicion, info), everyAccusation(view.accusations, info)),
  );
}

/** The pictures show the same seat numbers, where a name is cut short. */
function rollCall({ villagers }: View, info: TableInfo): string {
  const entry = (seat: Seat): string => {
    const { shownRole } = at(villagers, seat);
    const name = `\`${seat + 1}\`${NO_BREAK}${info.name(seat)}`;
    return shownRole ? `${name} (was ${roleNamed(shownRole).name()})` : name;
  };
  return lines(
    ...PLACES.map(([place, title]) => {
      const seats = seatsWhere(villagers, (villager) => villager.place === place);
      return seats.length > 0 && `${title} (${seats.length})\n${seats.map(entry).join(', ')}`;
    }),
  );
}

function conditions({ villagers, omen }: View, info: TableInfo): string {
  const withTurnsAway = (seat: Seat): string =>
    `${info.name(seat)} (${counted(at(villagers, seat).awayFor, 'turn')})`;
  const row = (
    title: string,
    applies: (villager: Villager) => boolean,
    entry = (seat: Seat): string => info.name(seat),
  ): string | false => {
    const entries = seatsWhere(villagers, (one) => isLiving(one) && applies(one)).map(entry);
    return entries.length > 0 && `${title} ${entries.join(', ')}`;
  };
  return lines(
    row('🎩 **Mayor:**', ({ electedMayor }) => electedMayor),
    row('🕯️ **Priest:**', ({ revealedPriest }) => revealedPriest),
    row('🧟 **Drones:**', ({ drone }) => drone),
    row('🩹 **Injured:**', ({ injured }) => injured),
    row('👻 **Named by the omen:**', ({ seat }) => seat === omen),
    row('🧳 **Away:**', ({ presence }) => presence === 'away', withTurnsAway),
    row('💤 **Gone quiet:**', ({ presence }) => presence === 'quiet'),
    row('🚪 **Leaving at dawn:**', ({ presence }) => presence === 'retiring'),
    row('🪑 **Open seats:**', ({ presence }) => presence === 'open'),
  );
}
