import type { TableInfo } from '../../../engine/contract/table-info.ts';
import type { Announcement } from '../../../engine/contract/wording.ts';
import { lines, named, sentences } from '../../../engine/text/text.ts';
import { say } from '../../../engine/words/say.ts';
import { MIN_PLAYERS, type News } from '../state.ts';
import { roundResult } from './scores.ts';
import { describeCall, describeGuess } from './terms.ts';

export function announce(news: News, info: TableInfo): Announcement<never> {
  const text = describe(news, info);
  // Everybody or nobody, since a phone that rings is seen and heard on the call.
  return 'players' in news ? { text, ping: news.players } : { text };
}

function describe(news: News, info: TableInfo): string {
  switch (news.kind) {
    case 'dealt':
      return lines(
        say('after-hours-dealt', { round: news.round, rounds: news.players.length }),
        news.round === 1 && say('after-hours-dealt-first'),
      );
    case 'briefing':
      return say('after-hours-briefing');
    case 'went-on':
      return say('after-hours-went-on', { names: named(news.without, info) });
    case 'clock-started':
      return say('after-hours-clock-started');
    case 'time-up':
      return news.medium === 'voice'
        ? say('after-hours-time-up-voice')
        : say('after-hours-time-up-video');
    case 'called':
      return sentences(
        `✋ **${describeCall(news.call, info.name(news.caller))}**`,
        news.medium === 'voice'
          ? say('after-hours-answer-now-voice')
          : say('after-hours-answer-now-video'),
      );
    case 'checked-in':
      return sentences(say('after-hours-check-in-over'), describeGuess(news.guess));
    case 'voted':
      if (news.suspect === null) return say('after-hours-vote-tied');
      return news.caught
        ? say('after-hours-vote-caught', { name: info.name(news.suspect) })
        : say('after-hours-vote-missed', { name: info.name(news.suspect) });
    case 'back-to-play':
      return say('after-hours-back-to-play');
    case 'round-over':
      return roundResult(news.round, news.result, news.trigger, info);
    case 'void':
      return say('after-hours-void', { round: news.round });
    case 'shortened':
      return say('after-hours-shortened', { rounds: news.rounds });
    case 'too-few':
      return say('after-hours-too-few', { least: MIN_PLAYERS });
    case 'outage':
      return say('after-hours-outage');
  }
}
