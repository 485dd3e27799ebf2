import type { TableInfo } from '../../../engine/contract/table-info.ts';
import type { Announcement } from '../../../engine/contract/wording.ts';
import { type Guess, MIN_PLAYERS, type News } from '../state.ts';
import { roundResult } from './scores.ts';

const GUESSES: Record<Guess, string> = {
  'no-guess': 'The check-in is over: **no guess** this time.',
  'wrong-guess': 'The check-in is over: a **wrong guess**.',
  'right-guess': 'The check-in is over, and the guess is **right**.',
};

export function announce(news: News, info: TableInfo): Announcement<never> {
  const text = describe(news, info);
  // Everybody or nobody, since a phone that rings is seen and heard on the call.
  return 'players' in news ? { text, ping: news.players } : { text };
}

function describe(news: News, info: TableInfo): string {
  switch (news.kind) {
    case 'dealt':
      return `**Round ${news.round} of ${news.players.length}** is dealt. Everyone, press **My card**.`;
    case 'briefing':
      return 'The trigger is set. Everyone, press **My card** again for your briefing.';
    case 'clock-started':
      return '**The clock is running.** Look up and start chatting!';
    case 'time-up':
      return '⏰ **Time is up.** Stop signalling.';
    case 'called':
      return `✋ **${info.name(news.caller)} called a ${news.call}.** Stop signalling and answer on the board.`;
    case 'checked-in':
      return GUESSES[news.guess];
    case 'voted':
      if (news.suspect === null) return 'The vote is a **tie**, so it fails.';
      return `The vote falls on **${info.name(news.suspect)}**, ${news.caught ? 'and the group is right' : 'who is not the Detective'}.`;
    case 'back-to-play':
      return 'The clock is running again. Carry on!';
    case 'round-over':
      return roundResult(news.round, news.result, news.trigger, info);
    case 'void':
      return `The previous deal of round ${news.round} is void, so forget those cards.`;
    case 'shortened':
      return `With one player fewer, the match is now ${news.rounds} rounds long.`;
    case 'too-few':
      return `After Hours needs at least ${MIN_PLAYERS} players, so the match ends here.`;
    case 'outage':
      return 'I lost touch for a moment, so the round is paused with the time that it had. Any player can press **Resume**.';
  }
}
