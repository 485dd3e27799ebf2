import type { TableInfo } from '../../../engine/contract/table-info.ts';
import { MAX_BOARD_LENGTH } from '../../../engine/contract/wording.ts';
import { at, type Seat, seatsWhere } from '../../../engine/seats.ts';
import { counted, lines, paragraphs } from '../../../engine/text/text.ts';
import { isLiving, type Place } from '../state.ts';
import { type View, withPresence } from '../view.ts';
import { describeCensus } from './census.ts';
import { describeClock } from './clock.ts';
import { type Mention, seatNumber } from './mention.ts';
import { describeSchedule } from './schedule.ts';
import { ruleLines } from './settings.ts';
import { ROLE_NAMES } from './terms.ts';

const PLACES: readonly [Place, string][] = [
  ['free', '🏠 **Free**'],
  ['prison', '🔒 **In prison**'],
  ['dead', '🪦 **Dead**'],
  ['retired', '🚪 **Retired**'],
];

const NO_BREAK = '\u00a0';

/**
 * A player can be on several lists at once, and forty long names fit in a message only once. So
 * names give way to seat numbers as space runs out: first in the lists, last in the roll call.
 */
export function board(view: View, info: TableInfo): string {
  const name: Mention = (seat) => info.name(seat);
  const numberAndName: Mention = (seat) => `${seatNumber(seat)}${NO_BREAK}${info.name(seat)}`;
  const withNames = layOut(view, info, numberAndName, name);
  if (withNames.length <= MAX_BOARD_LENGTH) return withNames;
  const withNumberedLists = layOut(view, info, numberAndName, seatNumber);
  if (withNumberedLists.length <= MAX_BOARD_LENGTH) return withNumberedLists;
  return layOut(view, info, seatNumber, seatNumber);
}

function layOut(view: View, info: TableInfo, inRollCall: Mention, inLists: Mention): string {
  return paragraphs(
    heading(view, info),
    rollCall(view, inRollCall),
    conditions(view, inLists),
    absences(view, inLists),
    smallPrint(view),
  );
}

function heading(view: View, info: TableInfo): string {
  return lines(
    `### Turn ${view.turn}`,
    describeClock(view, info),
    'Press **My card** to make your picks.',
    view.election &&
      '🗳️ **Election!** The living vote for a new Mayor with **Elect** on their cards.',
  );
}

function rollCall({ villagers }: View, mention: Mention): string {
  const entry = (seat: Seat): string => {
    const { shownRole } = at(villagers, seat);
    return shownRole ? `${mention(seat)} (was ${ROLE_NAMES[shownRole]})` : mention(seat);
  };
  return lines(
    ...PLACES.map(([place, title]) => {
      const seats = seatsWhere(villagers, (villager) => villager.place === place);
      return seats.length > 0 && `${title} (${seats.length})\n${seats.map(entry).join(', ')}`;
    }),
  );
}

function conditions({ villagers, suspicion }: View, mention: Mention): string {
  const row = (title: string, flag: 'electedMayor' | 'revealedPriest' | 'drone' | 'injured') =>
    list(
      title,
      seatsWhere(villagers, (villager) => villager[flag] && isLiving(villager)).map(mention),
    );
  return lines(
    row('🎩 **Mayor:**', 'electedMayor'),
    row('🕯️ **Priest:**', 'revealedPriest'),
    row('🧟 **Drones:**', 'drone'),
    row('🩹 **Injured:**', 'injured'),
    list(
      '👀 **Suspected:**',
      suspicion.map(({ seat, count }) => `${mention(seat)} ×${count}`),
    ),
  );
}

function absences({ villagers }: View, mention: Mention): string {
  const open = withPresence(villagers, 'open');
  const away = withPresence(villagers, 'away').map(
    (seat) => `${mention(seat)} (${counted(at(villagers, seat).awayFor, 'turn')})`,
  );
  return lines(
    list('🧳 **Away:**', away),
    list('💤 **Gone quiet:**', withPresence(villagers, 'quiet').map(mention)),
    list('🚪 **Retiring at dawn:**', withPresence(villagers, 'retiring').map(mention)),
    list('🪑 **Open seats:**', open.map(mention)),
    open.length > 0 && 'Want to play? Press **Take a seat**.',
  );
}

function smallPrint(view: View): string {
  const { settings, census, sheriffDealt } = view;
  return lines(
    `-# Dealt: ${describeCensus(census)}${sheriffDealt ? '' : ', with no Sheriff'}`,
    `-# ${[describeSchedule(settings.schedule), ...ruleLines(settings)].join(' · ')}`,
    settings.werewolves !== null && `-# ${werewolfRule(settings.werewolves, census.werewolf)}`,
    drawNotice(view),
  );
}

function drawNotice({ hasLostPatience, escapeLoop }: View): string | false {
  if (hasLostPatience) return '-# The village has lost patience: `/host draw` can end the game.';
  return escapeLoop && '-# Escape follows escape, and nobody dies: `/host draw` can end the game.';
}

function werewolfRule(wanted: number, dealt: number): string {
  if (wanted === dealt) return `Werewolves: ${dealt}, by house rule`;
  return `Werewolves: ${dealt}, the nearest to the ${wanted} asked for that this village allows`;
}

function list(title: string, entries: readonly string[]): string | false {
  return entries.length > 0 && `${title} ${entries.join(', ')}`;
}
