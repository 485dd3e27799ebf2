import type { TableInfo } from '../../../engine/contract/table-info.ts';
import { roleName } from '../../../engine/contract/terms.ts';
import { at, type Seat } from '../../../engine/seats.ts';
import { lines, listed, listedUpTo, named, paragraphs } from '../../../engine/text/text.ts';
import type { Report, Vacancy } from '../news.ts';
import { formerRole, roleOf } from '../roles/roles.ts';
import type { Suspicion } from '../state.ts';
import { withPresence } from '../view.ts';
import { nextDawn } from './clock.ts';
import { terms } from './terms.ts';

const NO_HARM = 'Nobody came to any harm.';
/** More suspects than this, one to a line, push the deaths off a phone's screen. */
const LONGEST_COLUMN = 8;
/** With the longest names in every list, a digest still fits a message that rings. */
const NAMES_IN_DIGEST = 4;

/** Openings take turns, so that three weeks of reports do not all start alike. */
const PEACEFUL_OPENINGS = [
  'The cock crows, and every shutter opens.',
  'Mist lifts off the millpond. Nobody is missing.',
  'The baker counts heads, and bakes as many loaves as yesterday.',
  'Smoke rises from every chimney.',
  'The gravedigger sleeps late.',
];

const GRIM_OPENINGS = [
  'The bell tolls before breakfast.',
  'The crows are up early.',
  'Not every shutter opens this morning.',
  'There is a crowd by the well, and nobody is talking.',
  'The gravedigger reaches for a spade.',
];

const VACANCIES: Record<Vacancy, string> = {
  'mayor-lost': '**The village has lost its Mayor.**',
  'no-valid-vote': '**The election had no valid vote.**',
  'patience-lost':
    '**The village has lost patience** after five dawns with nothing to show, and wants a new Mayor.',
};

export function dawnReport(report: Report, info: TableInfo): string {
  return paragraphs(
    lines(`## 🌅 Dawn of turn ${report.turn}`, `*${opening(report)}*`),
    happenings(report, info) || NO_HARM,
    election(report, info),
    suspicion(report, info),
    goneQuiet(report, info),
    report.next === 'turn' &&
      lines(`Turn ${report.turn + 1} begins: press **My card**.`, nextDawn(report.nextDawnAt)),
  );
}

/** The same facts in fewer lines, without what was only of use that morning. */
export function reportInStory(report: Report, info: TableInfo): string {
  return lines(
    `### 🌅 Dawn of turn ${report.turn}`,
    happenings(report, info) || NO_HARM,
    election(report, info),
    suspicionInBrief(report, info),
    goneQuiet(report, info),
  );
}

/** For a lock screen: the gravest first, in sentences. */
export function reportDigest(report: Report, info: TableInfo): string {
  const { turn, blessing: given, elected, vacancy, next } = report;
  const told = (seats: readonly Seat[], what: string): string[] => {
    if (seats.length === 0) return [];
    const names = seats.map((seat) => info.name(seat));
    return [
      `${listedUpTo(NAMES_IN_DIGEST, names)} ${seats.length === 1 ? 'was' : 'were'} ${what}.`,
    ];
  };
  const harm = [
    ...told(report.executed, 'executed'),
    ...told(report.foundDead, 'found dead'),
    ...told(report.risen, 'raised from the dead'),
    ...told(report.injured, 'injured'),
    ...told(report.imprisoned, 'imprisoned'),
  ];
  return [
    `Dawn of turn ${turn}:`,
    ...(harm.length > 0 ? harm : [NO_HARM]),
    ...told(report.freed, 'freed'),
    ...told(report.retired, 'retired'),
    ...told(given ? [given.blessed] : [], 'blessed'),
    ...told(elected === null ? [] : [elected], 'elected Mayor'),
    ...(vacancy !== null && next !== 'end' ? ['An election is called.'] : []),
  ].join(' ');
}

function goneQuiet({ villagers }: Report, info: TableInfo): string | false {
  const quiet = withPresence(villagers, 'quiet');
  return quiet.length > 0 && `💤 **Gone quiet:** ${named(quiet, info)}`;
}

function suspect({ seat, count }: Suspicion, info: TableInfo): string {
  return `${info.name(seat)} ×${count}`;
}

function opening({ turn, executed, foundDead, retired, imprisoned }: Report): string {
  const anyDead = executed.length + foundDead.length > 0;
  if (!anyDead && retired.length > 0) return 'A cart rattles out of the village at first light.';
  if (!anyDead && imprisoned.length > 0) return 'A key turns in the prison door.';
  const openings = anyDead ? GRIM_OPENINGS : PEACEFUL_OPENINGS;
  return at(openings, (turn - 1) % openings.length);
}

function happenings(report: Report, info: TableInfo): string {
  const row = (title: string, seats: readonly Seat[]): string | false =>
    seats.length > 0 && `${title} ${named(seats, info)}`;
  const deaths = (title: string, seats: readonly Seat[]): string | false =>
    seats.length > 0 && `${title} ${listed(seats.map((seat) => deceased(report, seat, info)))}`;
  return lines(
    deaths('⚖️ **Executed:**', report.executed),
    deaths('🪦 **Found dead:**', report.foundDead),
    row('🧟 **Risen as a Drone:**', report.risen),
    row('🚪 **Retired:**', report.retired),
    row('🩹 **Injured:**', report.injured),
    row('🔒 **Imprisoned:**', report.imprisoned),
    row('🗝️ **Freed from prison:**', report.freed),
    blessing(report, info),
  );
}

function deceased({ villagers, risen }: Report, seat: Seat, info: TableInfo): string {
  const { shownRole, drone } = at(villagers, seat);
  if (shownRole === null) return info.name(seat);
  const diedAs = { dealt: shownRole, drone: drone && !risen.includes(seat) };
  return `${info.name(seat)} – ${roleName(terms, { role: roleOf(diedAs), was: formerRole(diedAs) })}`;
}

function blessing({ blessing: given }: Report, info: TableInfo): string | false {
  if (given === null) return false;
  const priest = info.name(given.priest);
  const by = given.first ? `${priest}, who steps forward as the Priest` : `${priest} the Priest`;
  return `🕯️ **Blessed:** ${info.name(given.blessed)}, by ${by}`;
}

function election({ turn, elected, vacancy, next }: Report, info: TableInfo): string | false {
  if (elected !== null) return `🎩 **Elected Mayor:** ${info.name(elected)}`;
  if (vacancy === null) return false;
  const call =
    next === 'end' ? '' : ` There is an election on turn ${turn + 1}: use **Elect** on your card.`;
  return `🗳️ ${VACANCIES[vacancy]}${call}`;
}

function suspicion(report: Report, info: TableInfo): string {
  const { suspicion: list } = report;
  if (list.length === 0 || list.length > LONGEST_COLUMN) return suspicionInBrief(report, info);
  return lines('👀 **Under suspicion**', ...list.map((entry) => `- ${suspect(entry, info)}`));
}

function suspicionInBrief({ suspicion: list }: Report, info: TableInfo): string {
  if (list.length === 0) return '👀 Nobody is under suspicion.';
  return `👀 **Under suspicion:** ${list.map((entry) => suspect(entry, info)).join(', ')}`;
}
