import type { TableInfo } from '../../../engine/contract/table-info.ts';
import type { Announcement } from '../../../engine/contract/wording.ts';
import type { Seat } from '../../../engine/seats.ts';
import { counted, lines, listed, timestamp } from '../../../engine/text/text.ts';
import { EXTRA_ROLES, roleNamed } from '../cast/roles.ts';
import type { News, Report } from '../news.ts';
import { glanceAt, type Sketch } from '../pictures/sketch.ts';
import { total } from '../set-up/deal.ts';
import type { Ending } from '../state.ts';
import { type View, wasDealt } from '../view.ts';
import { describeCast } from './census.ts';
import { nextDawn, when } from './clock.ts';
import { dawnReport, reportDigest, reportInStory } from './dawn/report.ts';

const WITHDRAWALS = {
  extended: 'The dawn that was coming in two minutes is called off.',
  resumed: 'The game was paused just before dawn, so that dawn is called off.',
  outage: 'I was offline just before dawn, so that dawn is called off.',
};

function describeEnding(ending: Ending, view: View): string {
  const endings: Record<Ending, string> = {
    'drones-outnumber': 'There are more Drones than other players, and their Noble is free.',
    'all-infected':
      'The zombies have secretly infected everyone they could, and their Noble is free.',
    'werewolves-outnumber':
      'There are more free Werewolves than other players, so they need not hide any longer.',
    'village-safe': wasDealt(view, 'noble')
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

function opening(village: View): string {
  const werewolves = total(village.census, (side) => side === 'werewolf');
  const extras = EXTRA_ROLES.filter(({ id }) => wasDealt(village, id));
  return lines(
    '## 🌙 Night falls on the village',
    werewolves === 1
      ? '🐺 One of you is secretly a **Werewolf**, who attacks the others at night.'
      : `🐺 ${werewolves} of you are secretly **Werewolves**, who attack the others at night.`,
    wasDealt(village, 'noble') &&
      '🧟 One of you is the **Zombie Noble**, who spreads a secret infection.',
    extras.length > 0 &&
      `✨ This village also has these roles, which \`/rules\` explains: ${listed(extras.map(({ name }) => `**${name()}**`))}.`,
    village.settings.execution === 'vote'
      ? '🎩 The rest are citizens, some with secret powers. The village votes on executions, and its secret **Mayor** can lock up a suspect.'
      : '🎩 The rest are citizens, some with secret powers. One is secretly the **Mayor**, who can execute or lock up a suspect.',
    'Your card shows your role and your secret picks. At **dawn** all picks take effect, and I tell you what happened.',
  );
}

export function ending(view: View, info: TableInfo): string {
  const loners = view.villagers.flatMap(({ seat, wonAlone, shownRole }) =>
    wonAlone && shownRole
      ? `**${info.name(seat)}** won alone, as the ${roleNamed(shownRole).name}.`
      : [],
  );
  return lines(
    view.ending === null
      ? `The game was stopped on turn ${view.turn}.`
      : `${describeEnding(view.ending, view)} It took ${counted(view.turn, 'turn')}.`,
    ...loners,
  );
}
