import type { TableInfo } from '../../../engine/contract/table-info.ts';
import type { Announcement } from '../../../engine/contract/wording.ts';
import type { Seat } from '../../../engine/seats.ts';
import { lines, listed, sentences, timestamp } from '../../../engine/text/text.ts';
import { say } from '../../../engine/words/say.ts';
import { EXTRA_ROLES, roleNamed } from '../cast/roles.ts';
import type { News, Report } from '../news.ts';
import { glanceAt, type Sketch } from '../pictures/sketch.ts';
import { total } from '../set-up/deal.ts';
import type { Ending } from '../state.ts';
import { type View, wasDealt } from '../view.ts';
import { describeCast } from './census.ts';
import { nextDawn, when } from './clock.ts';
import { dawnReport, reportDigest, reportInStory } from './dawn/report.ts';

function describeEnding(ending: Ending, view: View): string {
  const endings: Record<Ending, string> = {
    'drones-outnumber': say('village-ending-drones'),
    'all-infected': say('village-ending-infected'),
    'werewolves-outnumber': say('village-ending-werewolves'),
    'village-safe': wasDealt(view, 'noble')
      ? say('village-ending-safe-from-zombies')
      : say('village-ending-safe'),
    'nobody-left': say('village-ending-nobody-left'),
    'draw-called': say('village-ending-draw'),
  };
  return endings[ending];
}

export function announce(news: News, info: TableInfo): Announcement<Sketch> {
  if (news.kind === 'dawn') {
    const { report } = news;
    return {
      text: dawnReport(report, info),
      sketch: glanceAt(report),
      story: reportInStory(report, info),
      digest: reportDigest(report, info),
      lastWordsOf: lastWordsOf(report),
    };
  }
  const text = plainNews(news, info);
  switch (news.kind) {
    case 'opening':
      return { text, story: lines(text, `-# ${describeCast(news.village)}`) };
    case 'reminder':
    case 'notice':
      return { text, isAside: true, offersCard: true, story: null };
    case 'away':
      return { text, isAside: true };
    default:
      return { text };
  }
}

/** Whoever rises plays on, and at the end the recap has every diary. */
function lastWordsOf({ before, executed, foundDead, risen, next }: Report): Seat[] {
  if (before.settings.lastWords === 'off' || next === 'end') return [];
  return [...executed, ...foundDead].filter((seat) => !risen.includes(seat));
}

function plainNews(news: Exclude<News, { kind: 'dawn' }>, info: TableInfo): string {
  switch (news.kind) {
    case 'opening':
      return opening(news.village);
    case 'reminder':
      return say('village-reminder', {
        time: timestamp(news.dawnAt, 't'),
        fromNow: timestamp(news.dawnAt, 'R'),
      });
    case 'notice':
      return say('village-notice', { time: timestamp(news.dawnAt, 'T') });
    case 'extended':
      return say('village-extended', { time: when(news.dawnAt) });
    case 'rescheduled':
      return nextDawn(news.dawnAt);
    case 'rescheduled-from-dawn':
      return say('village-rescheduled-from-dawn');
    case 'resumed':
      return sentences(say('village-clock-running'), nextDawn(news.dawnAt));
    case 'outage':
      return say('village-outage', { time: when(news.dawnAt) });
    case 'clock-corrected':
      return say('village-clock-corrected', { time: when(news.dawnAt) });
    case 'notice-withdrawn':
      return sentences(say(`village-withdrawn-${news.because}`), say('village-turn-goes-on'));
    case 'away':
      if (news.turns === 0) return say('village-is-back', { name: info.name(news.seat) });
      return say('village-is-away', { name: info.name(news.seat), count: news.turns });
    case 'retiring':
      return say('village-is-retiring', { name: info.name(news.seat) });
    case 'deserted':
      return say('village-deserted');
    case 'draw':
      return say('village-draw-news');
  }
}

function opening(village: View): string {
  const werewolves = total(village.census, (side) => side === 'werewolf');
  const extras = EXTRA_ROLES.filter(({ id }) => wasDealt(village, id));
  return lines(
    say('village-opening-heading'),
    say('village-opening-werewolves', { count: werewolves }),
    wasDealt(village, 'noble') && say('village-opening-noble'),
    extras.length > 0 &&
      say('village-opening-extras', { roles: listed(extras.map(({ name }) => `**${name()}**`)) }),
    village.settings.execution === 'vote'
      ? say('village-opening-vote')
      : say('village-opening-mayor'),
    say('village-opening-card'),
  );
}

export function ending(view: View, info: TableInfo): string {
  const loners = view.villagers.flatMap(({ seat, wonAlone, shownRole }) =>
    wonAlone && shownRole
      ? say('village-won-alone', { name: info.name(seat), role: roleNamed(shownRole).name() })
      : [],
  );
  return lines(
    view.ending === null
      ? say('village-stopped', { turn: view.turn })
      : sentences(describeEnding(view.ending, view), say('village-it-took', { count: view.turn })),
    ...loners,
  );
}
