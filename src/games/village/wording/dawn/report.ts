import type { TableInfo } from '../../../../engine/contract/table-info.ts';
import { groupBy } from '../../../../engine/lists.ts';
import { at, type Seat } from '../../../../engine/seats.ts';
import { lines, listed, listedUpTo, paragraphs } from '../../../../engine/text/text.ts';
import { roleNamed } from '../../cast/roles.ts';
import type { Report, Vacancy } from '../../news.ts';
import type { Aim, Suspicion } from '../../state.ts';
import { suspectedByMost, withPresence } from '../../view.ts';
import { EVENTS, type EventKind, type PublicEvent } from './events.ts';
import { openingLine } from './openings.ts';

const KINDS = Object.keys(EVENTS) as EventKind[];
const NO_HARM = 'Nobody came to any harm.';
const MOST_SUSPECTS_NAMED = 3;
/** With the longest names in every list, a digest still fits a message that rings. */
const NAMES_IN_BRIEF = 4;

const VACANCIES: Record<Vacancy, string> = {
  'mayor-lost': 'The village has lost its Mayor.',
  'no-valid-vote':
    'The election had no winner, because no vote was for a player who is still free.',
  'patience-lost':
    'The village has lost patience and thrown its Mayor out, because five dawns passed with no death, arrest, escape or new Mayor.',
  recalled:
    'The village has thrown its Mayor out. For two turns running, somebody whom most of you suspected stayed free.',
};

export function dawnReport(report: Report, info: TableInfo): string {
  return paragraphs(
    lines(`## 🌅 Dawn of turn ${report.turn}`, `*${openingLine(report)}*`),
    happenings(report, info),
    report.next !== 'end' &&
      lines(omen(report, info), mostSuspected(report, info), warning(report)),
  );
}

/** The same with every suspect, and without the opening line. */
export function reportInStory(report: Report, info: TableInfo): string {
  return lines(
    `### 🌅 Dawn of turn ${report.turn}`,
    happenings(report, info),
    omen(report, info),
    everySuspect(report.suspicion, info),
    everyAccusation(report.accusations, info),
  );
}

/** For a lock screen, which shows only the beginning. So the gravest comes first. */
export function reportDigest(report: Report, info: TableInfo): string {
  const order = [
    'executed',
    'foundDead',
    'risen',
    'injured',
    'imprisoned',
    'freed',
    'pardoned',
    'retired',
  ] as const;
  const told = order.flatMap((kind) => {
    const names = report[kind].map((seat) => info.name(seat));
    const event: PublicEvent = EVENTS[kind];
    return names.length > 0 ? event.sentence(listedUpTo(NAMES_IN_BRIEF, names), names.length) : [];
  });
  const { blessing: given, elected, vacancy, next } = report;
  return [
    `Turn ${report.turn} is over.`,
    ...(isHarmless(report) ? [NO_HARM] : []),
    ...told,
    ...(given ? [`${info.name(given.blessed)} was blessed.`] : []),
    ...(elected === null ? [] : [`${info.name(elected)} was elected Mayor.`]),
    ...(vacancy !== null && next !== 'end' ? ['There will be an election.'] : []),
  ].join(' ');
}

function isHarmless({ executed, foundDead, injured, imprisoned }: Report): boolean {
  return [executed, foundDead, injured, imprisoned].every(({ length }) => length === 0);
}

function happenings(report: Report, info: TableInfo): string {
  const { elected, vacancy } = report;
  return lines(
    goneQuiet(report, info),
    blessing(report, info),
    ...KINDS.map((kind) => tell(kind, report, info)),
    ...wonAlone(report, info),
    isHarmless(report) && NO_HARM,
    elected !== null && `🎩 **${info.name(elected)}** got the most votes, and is the new Mayor.`,
    vacancy !== null && `🗳️ ${VACANCIES[vacancy]}`,
  );
}

/** The rule follows in small print, unless the village has seen such a thing before. */
function tell(kind: EventKind, report: Report, info: TableInfo): string | false {
  const seats = report[kind];
  if (seats.length === 0) return false;
  const { icon, sentence, hasBefallen, rule }: PublicEvent = EVENTS[kind];
  const isDeath = kind === 'executed' || kind === 'foundDead';
  const names = seats.map(
    (seat) => `**${info.name(seat)}**${isDeath ? shownRole(report, seat) : ''}`,
  );
  return lines(
    `${icon} ${sentence(listed(names), seats.length)}`,
    !report.before.villagers.some(hasBefallen) && `-# ${rule(report.before)}`,
  );
}

function shownRole({ villagers, risen }: Report, seat: Seat): string {
  const { shownRole: dealt, drone, wonAlone } = at(villagers, seat);
  if (dealt === null || wonAlone) return '';
  return ` (${roleNamed(drone && !risen.includes(seat) ? 'drone' : dealt).name()})`;
}

function wonAlone({ villagers, before }: Report, info: TableInfo): string[] {
  return villagers.flatMap(({ seat, wonAlone: hasWon, shownRole: role }) => {
    if (!hasWon || role === null || at(before.villagers, seat).wonAlone) return [];
    const { emoji } = roleNamed(role);
    const name = roleNamed(role).name();
    return `${emoji} **${info.name(seat)}** was the ${name}, who wanted just that, and has won alone!`;
  });
}

function omen({ omen: seat, before }: Report, info: TableInfo): string | false {
  if (seat === null) return false;
  return lines(
    `👻 An omen: the ghosts point at **${info.name(seat)}**.`,
    before.omen === null &&
      '-# The dead guess who is a Werewolf. They can be wrong, and dead Werewolves lie.',
  );
}

function warning({ mayorWarned, suspicion, villagers }: Report): string | false {
  return (
    mayorWarned &&
    suspectedByMost(suspicion, villagers).length > 0 &&
    '🎩 Most of you suspected somebody who has stayed free. If that happens again at the next dawn, the Mayor is thrown out.'
  );
}

/** A line for each target, the most accused first. */
function accusationLines(accusations: readonly Aim[], most: number, info: TableInfo): string[] {
  return [...groupBy(accusations, ({ target }) => target)]
    .sort(([, one], [, other]) => other.length - one.length)
    .map(([target, aims]) => {
      const accusers = aims.map(({ actor }) => info.name(actor));
      return `-# ${listedUpTo(most, accusers)} suspected **${info.name(target)}**.`;
    });
}

export function everyAccusation(accusations: readonly Aim[], info: TableInfo): string | false {
  return accusations.length > 0 && lines(...accusationLines(accusations, accusations.length, info));
}

function blessing({ blessing: given }: Report, info: TableInfo): string | false {
  if (given === null) return false;
  const [priest, blessed] = [info.name(given.priest), info.name(given.blessed)];
  return lines(
    `🕯️ **${priest}**, the Priest, blessed **${blessed}**.`,
    given.first &&
      '-# A blessing cures the secret zombie infection, if there is one. It also shows everyone who the Priest is.',
  );
}

function goneQuiet({ villagers }: Report, info: TableInfo): string | false {
  const names = withPresence(villagers, 'quiet').map((seat) => info.name(seat));
  return (
    names.length > 0 &&
    `💤 We have not heard from ${listedUpTo(NAMES_IN_BRIEF, names)} for three turns or more.`
  );
}

function ranked(suspicion: readonly Suspicion[]): Suspicion[] {
  return suspicion.toSorted((one, other) => other.count - one.count);
}

function withCounts(suspects: readonly Suspicion[], info: TableInfo): string {
  return listed(suspects.map(({ seat, count }) => `**${info.name(seat)}** (${count})`));
}

export function everySuspect(suspicion: readonly Suspicion[], info: TableInfo): string {
  if (suspicion.length === 0) return '👀 Nobody alive is suspected.';
  return `👀 The village suspects ${withCounts(ranked(suspicion), info)}.`;
}

/** Players with the same count are named together or not at all. */
function mostSuspected(
  { suspicion, accusations, executed, before }: Report,
  info: TableInfo,
): string {
  const all = ranked(suspicion);
  const top = all.filter(({ count }) => count > (all[MOST_SUSPECTS_NAMED]?.count ?? 0));
  const isFirstList = all.length > 0 && before.suspicion.length === 0;
  let sentence = `👀 The village most suspects ${withCounts(top, info)}.`;
  if (top.length === all.length) sentence = everySuspect(all, info);
  else if (top.length === 0)
    sentence = `👀 The village suspects ${all.length} players, and nobody stands out.`;
  const shown = accusations.filter(
    ({ target }) => executed.includes(target) || top.some(({ seat }) => seat === target),
  );
  return lines(
    sentence,
    ...accusationLines(shown, NAMES_IN_BRIEF, info),
    isFirstList &&
      (before.settings.execution === 'vote'
        ? '-# An execution takes a third of the living, and no tie. Press **Players** to see every suspect.'
        : '-# The Mayor can only punish a suspect. Press **Players** to see them all, and how many picked each.'),
  );
}
