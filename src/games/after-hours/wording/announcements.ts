import type { TableInfo } from '../../../engine/contract/table-info.ts';
import type { Announcement } from '../../../engine/contract/wording.ts';
import { lines, named } from '../../../engine/text/text.ts';
import { MIN_PLAYERS, type News } from '../state.ts';
import { roundResult } from './scores.ts';
import { describeCall, GUESSES } from './terms.ts';

export function announce(news: News, info: TableInfo): Announcement<never> {
  const text = describe(news, info);
  // Everybody or nobody, since a phone that rings is seen and heard on the call.
  return 'players' in news ? { text, ping: news.players } : { text };
}

function describe(news: News, info: TableInfo): string {
  switch (news.kind) {
    case 'dealt':
      return lines(
        `**Round ${news.round} of ${news.players.length}** begins. Everyone, press **My card** to see your role.`,
        news.round === 1 &&
          'Roles change each round, and whoever wins the most rounds wins the match.',
      );
    case 'briefing':
      return 'The trigger is set. Everyone, press **My card** again to see what to do.';
    case 'went-on':
      return `We have waited two minutes, so we go on without **${named(news.without, info)}**. To join in again, press **My card**.`;
    case 'clock-started':
      return '**The clock is running.** Start chatting!';
    case 'time-up':
      return news.medium === 'voice'
        ? '⏰ **Time is up.** Stop making sounds.'
        : '⏰ **Time is up.** Stop making gestures.';
    case 'called':
      return `✋ **${describeCall(news.call, info.name(news.caller))}** ${news.medium === 'voice' ? 'Stop making sounds, and answer on the board.' : 'Stop making gestures, and answer on the board.'}`;
    case 'checked-in':
      return `The check-in is over. ${GUESSES[news.guess]}`;
    case 'voted':
      if (news.suspect === null) return 'The vote was a **tie**, so it caught nobody.';
      return news.caught
        ? `**${info.name(news.suspect)}** got the most votes, and is the Detective!`
        : `**${info.name(news.suspect)}** got the most votes, but is not the Detective.`;
    case 'back-to-play':
      return 'The clock is running again. Carry on!';
    case 'round-over':
      return roundResult(news.round, news.result, news.trigger, info);
    case 'void':
      return `Round ${news.round} starts again with new roles, so forget the old cards.`;
    case 'shortened':
      return `With one player fewer, the match is now ${news.rounds} rounds long.`;
    case 'too-few':
      return `After Hours needs at least ${MIN_PLAYERS} players, so the match ends here.`;
    case 'outage':
      return 'I was offline for a moment, so I have paused the round. No time was lost. Any player can press **Resume**.';
  }
}
