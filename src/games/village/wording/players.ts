import type { TableInfo } from '../../../engine/contract/table-info.ts';
import { at, type Seat, seatsWhere } from '../../../engine/seats.ts';
import { commaSeparated, lines, paragraphs } from '../../../engine/text/text.ts';
import { say } from '../../../engine/words/say.ts';
import { roleNamed } from '../cast/roles.ts';
import { isLiving, type Place } from '../state.ts';
import type { View, Villager } from '../view.ts';
import { everyAccusation, everySuspect } from './dawn/report.ts';
import { describeGame } from './settings.ts';

const PLACES: readonly Place[] = ['free', 'prison', 'dead', 'retired'];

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
    return shownRole
      ? say('role-that-was', { role: name, was: roleNamed(shownRole).name() })
      : name;
  };
  return lines(
    ...PLACES.map((place) => {
      const seats = seatsWhere(villagers, (villager) => villager.place === place);
      const title = say(`village-place-${place}`);
      return seats.length > 0 && `${title} (${seats.length})\n${commaSeparated(seats.map(entry))}`;
    }),
  );
}

function conditions({ villagers, omen }: View, info: TableInfo): string {
  const withTurnsAway = (seat: Seat): string =>
    say('village-away-for', { name: info.name(seat), count: at(villagers, seat).awayFor });
  const row = (
    title: string,
    applies: (villager: Villager) => boolean,
    entry = (seat: Seat): string => info.name(seat),
  ): string | false => {
    const entries = seatsWhere(villagers, (one) => isLiving(one) && applies(one)).map(entry);
    return entries.length > 0 && `${title} ${commaSeparated(entries)}`;
  };
  return lines(
    row(say('village-row-mayor'), ({ electedMayor }) => electedMayor),
    row(say('village-row-priest'), ({ revealedPriest }) => revealedPriest),
    row(say('village-row-drones'), ({ drone }) => drone),
    row(say('village-row-injured'), ({ injured }) => injured),
    row(say('village-row-omen'), ({ seat }) => seat === omen),
    row(say('village-row-away'), ({ presence }) => presence === 'away', withTurnsAway),
    row(say('village-row-quiet'), ({ presence }) => presence === 'quiet'),
    row(say('village-row-leaving'), ({ presence }) => presence === 'retiring'),
    row(say('village-row-open'), ({ presence }) => presence === 'open'),
  );
}
