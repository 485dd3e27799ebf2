import type { TableInfo } from '../../../engine/contract/table-info.ts';
import type { Announcement } from '../../../engine/contract/wording.ts';
import { counted, lines, paragraphs, timestamp } from '../../../engine/text/text.ts';
import type { News } from '../news.ts';
import { glanceAt, type Sketch } from '../pictures/sketch.ts';
import type { Ending } from '../state.ts';
import type { Census, View } from '../view.ts';
import { describeCensus } from './census.ts';
import { nextDawn, when } from './clock.ts';
import { dawnReport, reportDigest, reportInStory } from './report.ts';

const WITHDRAWALS = {
  extended: 'The two-minute notice is withdrawn.',
  resumed: 'The pause cut into the two-minute notice, so it is withdrawn.',
  outage: 'I was out of reach during the two-minute notice, so it is withdrawn.',
};

function describeEnding(ending: Ending, census: Census): string {
  const noneAtLarge = `No Werewolf${census.noble > 0 ? ' and no Noble' : ''} is left at large`;
  const endings: Record<Ending, string> = {
    'drones-outnumber': 'The Drones outnumber the rest, and their Noble walks free.',
    'all-infected': 'The infection has reached everyone it could, and the Noble walks free.',
    'werewolves-outnumber': 'The free Werewolves outnumber everyone else, and need hide no longer.',
    'village-safe': `${noneAtLarge}. The village can sleep again.`,
    'nobody-left': `${noneAtLarge}, but no citizen lived to see it.`,
    'draw-called': 'The village ran out of patience, and it was called a draw.',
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
    };
  }
  const text = bulletin(news, info);
  switch (news.kind) {
    case 'opening':
      return { text, story: lines('### 🌙 The deal', cast(news)) };
    case 'reminder':
    case 'notice':
      return { text, isAside: true, offersCard: true, story: null };
    case 'away':
      return { text, isAside: true };
    default:
      return { text };
  }
}

function bulletin(news: Exclude<News, { kind: 'dawn' }>, info: TableInfo): string {
  switch (news.kind) {
    case 'opening':
      return opening(news);
    case 'reminder':
      return `⏳ Dawn comes at ${timestamp(news.dawnAt, 't')}, ${timestamp(news.dawnAt, 'R')}. If your card is not in yet, press **My card**.`;
    case 'notice':
      return `⏳ **Two minutes' notice:** this turn ends at ${timestamp(news.dawnAt, 'T')}. Press **My card** for any last picks.`;
    case 'extended':
      return `This turn is extended. Dawn is now ${when(news.dawnAt)}.`;
    case 'rescheduled':
      return nextDawn(news.dawnAt);
    case 'rescheduled-from-dawn':
      return 'That holds from the next turn on. This one keeps its dawn.';
    case 'resumed':
      return `The village clock is running again. ${nextDawn(news.dawnAt)}`;
    case 'outage':
      return `I was out of reach for a while, so this turn is extended. Your picks are safe, and dawn is now ${when(news.dawnAt)}.`;
    case 'clock-corrected':
      return `My clock has been changed. Your picks are safe, and dawn is ${when(news.dawnAt)}.`;
    case 'notice-withdrawn':
      return `${WITHDRAWALS[news.because]} This turn goes on until the next \`/host end-turn\`.`;
    case 'away':
      if (news.turns === 0) return `${info.name(news.seat)} is back. Welcome home!`;
      return `🧳 ${info.name(news.seat)} is away for ${counted(news.turns, 'turn')}, starting with this one.`;
    case 'retiring':
      return `🚪 ${info.name(news.seat)}'s seat will leave play at the next dawn.`;
    case 'deserted':
      return '⏸️ No living player has handed in a card for three turns, so the game has paused itself. Picks still save, and any player can press **Resume**.';
    case 'draw':
      return 'The village lays down its pitchforks.';
  }
}

function offices({ citizen }: Census, sheriffDealt: boolean): string {
  if (!sheriffDealt) return 'One Citizen is secretly the Mayor, and there is no Sheriff.';
  const officers = citizen === 2 ? 'The two Citizens' : 'Two of the Citizens';
  return `${officers} are secretly the Mayor and the Sheriff.`;
}

type Opening = Extract<News, { kind: 'opening' }>;

function cast({ census, sheriffDealt }: Opening): string {
  return `Among you are ${describeCensus(census)}. ${offices(census, sheriffDealt)}`;
}

function opening(news: Opening): string {
  return paragraphs(
    lines('## 🌙 Night falls on the village', cast(news)),
    lines('Press **My card** to learn your role and make your picks.', nextDawn(news.dawnAt)),
  );
}

export function ending(view: View): string {
  if (view.ending === null) return `The story breaks off on turn ${view.turn}.`;
  return `${describeEnding(view.ending, view.census)} It took ${counted(view.turn, 'turn')}.`;
}
