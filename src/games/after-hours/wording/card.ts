import type { TableInfo } from '../../../engine/contract/table-info.ts';
import { at } from '../../../engine/seats.ts';
import { phoneLines } from '../../../engine/text/phone.ts';
import { escapeMarkdown, lines, paragraphs } from '../../../engine/text/text.ts';
import { SECOND } from '../../../engine/time/time.ts';
import { sideOf, winnerOf } from '../endings.ts';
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
  'A trigger is a secret signal, such as a cough, that means "copy my next gesture". Everyone picks one so that nobody stands out, but only the Leader\'s counts.';

const BRIEFINGS: Record<Role, string> = {
  detective:
    'Chat, and watch who starts the gestures. Copy them to stay hidden. When you think you know the Leader, name them in a check-in.',
  leader:
    'Chat. Whenever you like, give the trigger, then make one everyday gesture, such as scratching an ear. The others will copy it.',
  follower:
    'Chat. When the Leader gives the trigger, copy their next gesture once. Do not copy the trigger itself, and keep on talking.',
};

const DURING_A_CALL =
  'Nobody makes gestures now. If the round goes on, the clock starts again where it stopped.';

const HOUSE_RULE = '-# Keep this card secret, and never point out the Leader.';
/** What the longest trigger takes on a phone. */
const TRIGGER_LINES = 3;
/** Discord would drop a line that is really empty. */
const BLANK_LINE = '\n\u200b';

/** Screens are on camera, so every role's card has the same lines and as much to read. */
export function card(view: View, info: TableInfo): string {
  const { me } = view;
  if (!me) return 'You have no seat in this match. Follow along on the board.';
  const step = info.paused ? 'The match is paused.' : nextStep(view, me);
  if (view.phase === 'between') {
    const result = at(view.results, view.round - 1);
    const hasWon = sideOf(result, me.seat) === winnerOf(result);
    return paragraphs(
      lines(
        hasWon ? `**You won round ${view.round}!**` : `**You lost round ${view.round}.**`,
        `Your role was **${ROLE_NAMES[me.role]}**.`,
        `The trigger was: ${escapeMarkdown(view.revealedTrigger ?? '')}`,
      ),
      step,
    );
  }
  const isEarly = isBeforeBriefing(view.phase);
  const secrets = lines(
    `-# Round ${view.round}`,
    `**${TITLES[me.role]}**`,
    `Leader: ${leaderLine(me, info)}`,
    isEarly ? `Your pick: ${escapeMarkdown(me.pickedTrigger ?? 'none yet')}` : triggerLines(me),
  );
  const job = view.ballot ? DURING_A_CALL : isEarly ? PICKING : BRIEFINGS[me.role];
  return paragraphs(secrets, lines(job, HOUSE_RULE), lines(step, timeLine(view, info)));
}

/** Every trigger gets the room of the longest, or the Detective's card would be shorter than the others. */
function triggerLines({ trigger }: Player): string {
  const line = `Trigger: ${escapeMarkdown(trigger ?? 'watch and listen for it')}`;
  return line + BLANK_LINE.repeat(Math.max(0, TRIGGER_LINES - phoneLines(line)));
}

function leaderLine({ seat, leader }: Player, info: TableInfo): string {
  if (leader === null) return 'unknown';
  return leader === seat ? 'you' : info.name(leader);
}

/** A card covers the board on a phone. It cannot count down, so it says when the time was read. */
function timeLine({ phase, triggerSeconds }: View, { timeLeft, paused }: TableInfo): string | null {
  if (paused) return null;
  if (phase === 'roles') {
    return `⏱️ Once every card is open, you have **${inWords(triggerSeconds * SECOND)}** more.`;
  }
  if (timeLeft === undefined || phase === 'lead-in') return null;
  return `⏱️ **${inWords(timeLeft)}** left when you opened this.`;
}

/** The same for every role. */
function nextStep({ phase, unopened }: View, me: Player): string {
  if (unopened.includes(me.seat)) return 'Press **My card**, so that the table can go on.';
  switch (phase) {
    case 'roles':
    case 'trigger':
      return '**Pick a trigger below.**';
    case 'briefing':
      return 'The clock starts once everyone has read their card.';
    case 'lead-in':
      return 'Get ready. The clock is about to start.';
    case 'play':
      return 'You can call a check-in or a vote on the board.';
    case 'ballot':
      if (me.hasAnswered) return 'Your answer is in. Wait for the result.';
      return me.unconfirmed
        ? 'You have not confirmed your pick yet. If time runs out first, it still counts.'
        : 'You have not answered yet. Use the buttons on the board.';
    case 'between':
      return 'Press **Next round** on the board when all are ready.';
    case 'over':
      return 'The match is over. Thanks for playing!';
  }
}
