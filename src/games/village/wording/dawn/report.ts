import type { TableInfo } from '../../../../engine/contract/table-info.ts';
import { groupBy } from '../../../../engine/lists.ts';
import { at, type Seat } from '../../../../engine/seats.ts';
import { lines, listed, listedUpTo, paragraphs, sentences } from '../../../../engine/text/text.ts';
import { say } from '../../../../engine/words/say.ts';
import { roleNamed } from '../../cast/roles.ts';
import type { Report } from '../../news.ts';
import type { Aim, Suspicion } from '../../state.ts';
import { suspectedByMost, withPresence } from '../../view.ts';
import { EVENTS, type EventKind, type PublicEvent } from './events.ts';
import { openingLine } from './openings.ts';

const KINDS = Object.keys(EVENTS) as EventKind[];
const MOST_SUSPECTS_NAMED = 3;
/** With the longest names in every list, a digest still fits a message that rings. */
const NAMES_IN_BRIEF = 4;

export function dawnReport(report: Report, info: TableInfo): string {
  return paragraphs(
    lines(`## ${say('village-dawn-heading', { turn: report.turn })}`, `*${openingLine(report)}*`),
    happenings(report, info),
    report.next !== 'end' &&
      lines(omen(report, info), mostSuspected(report, info), warning(report)),
  );
}

/** The same with every suspect, and without the opening line. */
export function reportInStory(report: Report, info: TableInfo): string {
  return lines(
    `### ${say('village-dawn-heading', { turn: report.turn })}`,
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
  return sentences(
    say('village-digest-turn', { turn: report.turn }),
    isHarmless(report) && say('village-no-harm'),
    ...told,
    given && say('village-digest-blessed', { name: info.name(given.blessed) }),
    elected !== null && say('village-was-elected', { name: info.name(elected) }),
    vacancy !== null && next !== 'end' && say('village-digest-election'),
  );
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
    isHarmless(report) && say('village-no-harm'),
    elected !== null && say('village-new-mayor', { name: info.name(elected) }),
    vacancy !== null && `🗳️ ${say(`village-vacancy-${vacancy}`)}`,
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
    return say('village-report-won-alone', { emoji, name: info.name(seat), role: name });
  });
}

function omen({ omen: seat, before }: Report, info: TableInfo): string | false {
  if (seat === null) return false;
  return lines(
    say('village-omen', { name: info.name(seat) }),
    before.omen === null && say('village-omen-rule'),
  );
}

function warning({ mayorWarned, suspicion, villagers }: Report): string | false {
  return (
    mayorWarned && suspectedByMost(suspicion, villagers).length > 0 && say('village-recall-warning')
  );
}

/** A line for each target, the most accused first. */
function accusationLines(accusations: readonly Aim[], most: number, info: TableInfo): string[] {
  return [...groupBy(accusations, ({ target }) => target)]
    .sort(([, one], [, other]) => other.length - one.length)
    .map(([target, aims]) => {
      const accusers = aims.map(({ actor }) => info.name(actor));
      return say('village-accusation', {
        names: listedUpTo(most, accusers),
        target: info.name(target),
        count: accusers.length,
      });
    });
}

export function everyAccusation(accusations: readonly Aim[], info: TableInfo): string | false {
  return accusations.length > 0 && lines(...accusationLines(accusations, accusations.length, info));
}

function blessing({ blessing: given }: Report, info: TableInfo): string | false {
  if (given === null) return false;
  const [priest, blessed] = [info.name(given.priest), info.name(given.blessed)];
  return lines(
    say('village-blessing', { priest, blessed }),
    given.first && say('village-blessing-rule'),
  );
}

function goneQuiet({ villagers }: Report, info: TableInfo): string | false {
  const names = withPresence(villagers, 'quiet').map((seat) => info.name(seat));
  return (
    names.length > 0 && say('village-gone-quiet', { names: listedUpTo(NAMES_IN_BRIEF, names) })
  );
}

function ranked(suspicion: readonly Suspicion[]): Suspicion[] {
  return suspicion.toSorted((one, other) => other.count - one.count);
}

function withCounts(suspects: readonly Suspicion[], info: TableInfo): string {
  return listed(suspects.map(({ seat, count }) => `**${info.name(seat)}** (${count})`));
}

export function everySuspect(suspicion: readonly Suspicion[], info: TableInfo): string {
  if (suspicion.length === 0) return say('village-no-suspects');
  return say('village-suspects', { names: withCounts(ranked(suspicion), info) });
}

/** Players with the same count are named together or not at all. */
function mostSuspected(
  { suspicion, accusations, executed, before }: Report,
  info: TableInfo,
): string {
  const all = ranked(suspicion);
  const top = all.filter(({ count }) => count > (all[MOST_SUSPECTS_NAMED]?.count ?? 0));
  const isFirstList = all.length > 0 && before.suspicion.length === 0;
  let sentence = say('village-top-suspects', { names: withCounts(top, info) });
  if (top.length === all.length) sentence = everySuspect(all, info);
  else if (top.length === 0) sentence = say('village-even-suspects', { count: all.length });
  const shown = accusations.filter(
    ({ target }) => executed.includes(target) || top.some(({ seat }) => seat === target),
  );
  return lines(
    sentence,
    ...accusationLines(shown, NAMES_IN_BRIEF, info),
    isFirstList &&
      (before.settings.execution === 'vote'
        ? say('village-suspects-rule-vote')
        : say('village-suspects-rule')),
  );
}
