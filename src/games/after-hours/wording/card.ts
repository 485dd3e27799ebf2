import type { TableInfo } from '../../../engine/contract/table-info.ts';
import { at } from '../../../engine/seats.ts';
import { inWords } from '../../../engine/text/clock.ts';
import { phoneLines } from '../../../engine/text/phone.ts';
import { escapeMarkdown, lines, paragraphs } from '../../../engine/text/text.ts';
import { SECOND } from '../../../engine/time/time.ts';
import { sideOf, winnerOf } from '../endings.ts';
import type { Medium } from '../options.ts';
import type { Role } from '../state.ts';
import { isBeforeBriefing, type Player, type View } from '../view.ts';
import { ROLE_NAMES } from './terms.ts';

const TITLES: Record<Role, string> = {
  detective: 'You are the Detective',
  leader: 'You are the Leader',
  follower: 'You are a Follower',
};

const FIRST_WORDS: Record<Role, string> = {
  detective: 'You have to find the Leader.',
  leader: 'The others will copy you.',
  follower: 'You will copy the Leader.',
};

const PICKING: Record<Medium, string> = {
  video:
    'A trigger is a secret signal, such as a cough, that means "copy my next gesture". Everyone picks one, but only the Leader\'s counts.',
  voice:
    'A trigger is a secret signal, such as a phrase, that means "copy my next sound". Everyone picks one, but only the Leader\'s counts.',
};

/** With a drawn trigger this is the only card, so it has to explain the word. */
const WHAT_A_TRIGGER_IS = 'The trigger is the Leader\'s secret signal for "copy me now".';

const BRIEFINGS: Record<Medium, Record<Role, string>> = {
  video: {
    detective:
      'Chat, and watch who starts the gestures. Copy them to stay hidden. You win if you name the Leader in a check-in before time runs out. You have two guesses.',
    leader:
      'Chat. Now and then give the trigger, and make a gesture for the others to copy. You win if a vote catches the Detective, or if they do not find you in time.',
    follower:
      'Chat. When the Leader gives the trigger, copy the gesture that follows it. You win if a vote catches the Detective, or if they do not find the Leader in time.',
  },
  voice: {
    detective:
      'Chat, and listen for who starts each sound, such as a hum. Copy it to stay hidden. You win if you name the Leader in a check-in before time runs out. You have two guesses.',
    leader:
      'Chat. Now and then give the trigger, and make a sound for the others to copy, such as a hum. You win if a vote catches the Detective, or if they do not find you in time.',
    follower:
      'Chat. When the Leader gives the trigger, copy their next sound, such as a hum. You win if a vote catches the Detective, or if they do not find the Leader in time.',
  },
};

const DURING_A_CALL: Record<Medium, string> = {
  video:
    'Nobody makes gestures now. If the round goes on, the clock starts again where it stopped.',
  voice: 'Nobody copies sounds now. If the round goes on, the clock starts again where it stopped.',
};

const UNKNOWN_TRIGGER: Record<Medium, string> = {
  video: 'watch and listen for it',
  voice: 'listen for it',
};

const HOUSE_RULE = '-# Keep this card secret.';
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
  const leader = `Leader: ${leaderLine(me, info)}`;
  const secrets = lines(
    `**${TITLES[me.role]}**`,
    isEarly && FIRST_WORDS[me.role],
    isEarly
      ? lines(padded(leader, 2), `Your pick: ${escapeMarkdown(me.pickedTrigger ?? 'none yet')}`)
      : padded(
          lines(leader, `Trigger: ${escapeMarkdown(me.trigger ?? UNKNOWN_TRIGGER[view.medium])}`),
          5,
        ),
  );
  return paragraphs(secrets, lines(job(view, me), HOUSE_RULE), lines(step, timeLine(view, info)));
}

function job({ ballot, phase, medium, isDrawn }: View, { role }: Player): string {
  if (ballot) return DURING_A_CALL[medium];
  if (isBeforeBriefing(phase)) return PICKING[medium];
  return lines(isDrawn && WHAT_A_TRIGGER_IS, BRIEFINGS[medium][role]);
}

/** A name and a trigger get the room of the longest, or the Detective's card would be shorter than the others. */
function padded(text: string, room: number): string {
  return text + BLANK_LINE.repeat(Math.max(0, room - phoneLines(text)));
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
      return me.pickedTrigger === null ? '**Pick a trigger below.**' : 'Now wait for the others.';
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
