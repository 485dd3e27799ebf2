import type { TableInfo } from '../../../engine/contract/table-info.ts';
import { escapeMarkdown, lines, paragraphs } from '../../../engine/text/text.ts';
import { SECOND } from '../../../engine/time/time.ts';
import type { Role } from '../state.ts';
import { isBeforeBriefing, type Player, type View } from '../view.ts';
import { inWords } from './clock.ts';
import { ROLE_NAMES } from './terms.ts';

const TITLES: Record<Role, string> = {
  detective: 'You are the Detective',
  leader: 'You are the Leader',
  follower: 'You are a Follower',
};

const PICKING =
  "Everyone picks a trigger, from the menu or in their own words, so that nobody stands out. Only the Leader's counts.";

const BRIEFINGS: Record<Role, string> = {
  detective:
    'Chat, and watch who starts the gestures. Join in to stay hidden. When you think you know the Leader, name them in a check-in.',
  leader:
    'Chat. Whenever you like, give the trigger, then make one everyday gesture, such as scratching an ear. The others will copy it.',
  follower:
    'Chat. When the Leader gives the trigger, copy their next gesture once. Leave the trigger itself alone, and keep on talking.',
};

const DURING_A_CALL =
  'Nobody signals or copies during a call. Unless it ends the round, the clock then runs on with the time that it had left.';

const HOUSE_RULE = '-# Never quote this card, give away a role or point out the Leader.';

/** Screens are on camera, so every role's card has the same lines and as much to read. */
export function card(view: View, info: TableInfo): string {
  const { me } = view;
  if (!me) return 'You have no seat in this match. Follow along on the board.';
  const step = info.paused ? 'the match is paused.' : nextStep(view, me);
  const heading = `**Round ${view.round}:** ${step}`;
  if (view.phase === 'between') {
    const trigger = `The trigger was: ${escapeMarkdown(view.revealedTrigger ?? '')}`;
    return paragraphs(heading, lines(`Your role was **${ROLE_NAMES[me.role]}**.`, trigger));
  }
  const isEarly = isBeforeBriefing(view.phase);
  const secrets = lines(
    `**${TITLES[me.role]}**`,
    `Leader: ${leaderLine(me, info)}`,
    isEarly
      ? `Your pick: ${escapeMarkdown(me.pickedTrigger ?? 'none yet')}`
      : `Trigger: ${escapeMarkdown(me.trigger ?? 'watch and listen for it')}`,
  );
  const job = view.ballot ? DURING_A_CALL : isEarly ? PICKING : BRIEFINGS[me.role];
  return paragraphs(heading, secrets, job, HOUSE_RULE, timeLine(view, info));
}

function leaderLine({ seat, leader }: Player, info: TableInfo): string {
  if (leader === null) return 'unknown';
  return leader === seat ? 'you' : info.name(leader);
}

/** A card covers the board on a phone. It cannot count down, so it says how to read the time again. */
function timeLine({ phase, triggerSeconds }: View, { timeLeft, paused }: TableInfo): string | null {
  if (paused) return null;
  if (phase === 'roles') {
    return `⏱️ **${inWords(triggerSeconds * SECOND)}** to pick, once every card is open.`;
  }
  if (timeLeft === undefined || phase === 'lead-in') return null;
  const left = phase === 'ballot' ? 'left to answer' : 'left';
  return `⏱️ **${inWords(timeLeft)}** ${left}. **My card** updates it.`;
}

/** The same for every role. */
function nextStep({ phase, unopened }: View, me: Player): string {
  if (unopened.includes(me.seat)) return 'press **My card**, so that the table can go on.';
  switch (phase) {
    case 'roles':
    case 'trigger':
      return 'pick a trigger.';
    case 'briefing':
      return 'the clock starts once everyone is briefed.';
    case 'lead-in':
      return 'get ready, the clock is about to start.';
    case 'play':
      return 'play on. You can make a call from the board.';
    case 'ballot':
      if (me.hasAnswered) return 'your answer is in and sealed. Wait for the result.';
      return me.unconfirmed
        ? 'your pick waits for **Confirm**. If time runs out first, it counts.'
        : 'you have not answered yet. Use the buttons on the board.';
    case 'between':
      return 'this round is over. Press **Next round** on the board.';
    case 'over':
      return 'the match is over. Thanks for playing!';
  }
}
