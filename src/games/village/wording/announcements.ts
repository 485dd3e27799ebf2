import type { TableInfo } from '../../../engine/contract/table-info.ts';
import type { Announcement } from '../../../engine/contract/wording.ts';
import { counted, lines, timestamp } from '../../../engine/text/text.ts';
import type { News } from '../news.ts';
import { glanceAt, type Sketch } from '../pictures/sketch.ts';
import type { Ending } from '../state.ts';
import type { Census, View } from '../view.ts';
import { describeCast } from './census.ts';
import { nextDawn, when } from './clock.ts';
import { dawnReport, reportDigest, reportInStory } from './report.ts';

const WITHDRAWALS = {
  extended: 'The dawn that was coming in two minutes is called off.',
  resumed: 'The game was paused just before dawn, so that dawn is called off.',
  outage: 'I was offline just before dawn, so that dawn is called off.',
};

function describeEnding(ending: Ending, { noble }: Census): string {
  const endings: Record<Ending, string> = {
    'drones-outnumber': 'There are more Drones than other players, and their Noble is free.',
    'all-infected':
      'The zombies have secretly infected everyone they could, and their Noble is free.',
    'werewolves-outnumber':
      'There are more free Werewolves than other players, so they need not hide any longer.',
    'village-safe':
      noble > 0
        ? 'No Werewolf is free any more, and nor is the Zombie Noble, without whom the zombies cannot win. The village can sleep again.'
        : 'No Werewolf is free any more. The village can sleep again.',
    'nobody-left': 'The danger is over, but no citizen lived to see it.',
    'draw-called': 'The game was stuck, so it was called a draw.',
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
  const text = plainNews(news, info);
  switch (news.kind) {
    case 'opening':
      return { text, story: lines(text, `-# ${describeCast(news.census, news.sheriffDealt)}`) };
    case 'reminder':
    case 'notice':
      return { text, isAside: true, offersCard: true, story: null };
    case 'away':
      return { text, isAside: true };
    default:
      return { text };
  }
}

function plainNews(news: Exclude<News, { kind: 'dawn' }>, info: TableInfo): string {
  switch (news.kind) {
    case 'opening':
      return opening(news);
    case 'reminder':
      return `⏳ Dawn comes at ${timestamp(news.dawnAt, 't')}, ${timestamp(news.dawnAt, 'R')}. If you have not made your picks yet, press **My card**.`;
    case 'notice':
      return `⏳ **Dawn comes in two minutes**, at ${timestamp(news.dawnAt, 'T')}. Press **My card** for any last picks.`;
    case 'extended':
      return `You have more time this turn. Dawn is now ${when(news.dawnAt)}.`;
    case 'rescheduled':
      return nextDawn(news.dawnAt);
    case 'rescheduled-from-dawn':
      return 'The new schedule starts after this turn, whose dawn stays as it is.';
    case 'resumed':
      return `The village clock is running again. ${nextDawn(news.dawnAt)}`;
    case 'outage':
      return `I was offline for a while, so you get extra time. Your picks are safe, and dawn is now ${when(news.dawnAt)}.`;
    case 'clock-corrected':
      return `My clock has been changed. Your picks are safe, and dawn is ${when(news.dawnAt)}.`;
    case 'notice-withdrawn':
      return `${WITHDRAWALS[news.because]} This turn goes on until somebody presses **Bring dawn** again.`;
    case 'away':
      if (news.turns === 0) return `${info.name(news.seat)} is back. Welcome home!`;
      return `🧳 ${info.name(news.seat)} is away for ${counted(news.turns, 'turn')}, starting with this one.`;
    case 'retiring':
      return `🚪 ${info.name(news.seat)} will leave the village for good at the next dawn.`;
    case 'deserted':
      return '⏸️ Nobody alive has made a pick for three turns, so I have paused the game. You can still make your picks, and any player can press **Resume**.';
    case 'draw':
      return 'The village lays down its pitchforks.';
  }
}

function opening({ census }: Extract<News, { kind: 'opening' }>): string {
  return lines(
    '## 🌙 Night falls on the village',
    `🐺 ${census.werewolf} of you are secretly **Werewolves**, who attack the others at night.`,
    census.noble > 0 && '🧟 One of you is the **Zombie Noble**, who spreads a secret infection.',
    '🎩 The rest are citizens, some with secret powers. One is secretly the **Mayor**, who can execute or lock up a suspect.',
    'Your card shows your role and your secret picks. At **dawn** all picks take effect, and I tell you what happened.',
  );
}

export function ending(view: View): string {
  if (view.ending === null) return `The game was stopped on turn ${view.turn}.`;
  return `${describeEnding(view.ending, view.census)} It took ${counted(view.turn, 'turn')}.`;
}
