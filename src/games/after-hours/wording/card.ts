import type { TableInfo } from '../../../engine/contract/table-info.ts';
import { at } from '../../../engine/seats.ts';
import { inWords } from '../../../engine/text/clock.ts';
import { phoneLines } from '../../../engine/text/phone.ts';
import { escapeMarkdown, lines, paragraphs } from '../../../engine/text/text.ts';
import { SECOND } from '../../../engine/time/time.ts';
import { say } from '../../../engine/words/say.ts';
import { sideOf, winnerOf } from '../endings.ts';
import { isBeforeBriefing, type Player, type View } from '../view.ts';
import { nameOfRole } from './terms.ts';

/** Discord would drop a line that is really empty. */
const BLANK_LINE = '\n\u200b';

/** Screens are on camera, so every role's card has the same lines and as much to read. */
export function card(view: View, info: TableInfo): string {
  const { me } = view;
  if (!me) return say('after-hours-no-seat');
  const step = info.paused ? say('after-hours-paused') : nextStep(view, me);
  if (view.phase === 'between') {
    const result = at(view.results, view.round - 1);
    const hasWon = sideOf(result, me.seat) === winnerOf(result);
    return paragraphs(
      lines(
        hasWon
          ? say('after-hours-you-won-round', { round: view.round })
          : say('after-hours-you-lost-round', { round: view.round }),
        say('after-hours-your-role-was', { role: nameOfRole(me.role) }),
        say('after-hours-trigger-was', { trigger: escapeMarkdown(view.revealedTrigger ?? '') }),
      ),
      step,
    );
  }
  const isEarly = isBeforeBriefing(view.phase);
  const leader = say('after-hours-card-leader', { name: leaderLine(me, info) });
  const secrets = lines(
    `**${say(`after-hours-title-${me.role}`)}**`,
    isEarly && say(`after-hours-first-words-${me.role}`),
    isEarly
      ? lines(
          padded(leader, 2),
          say('after-hours-card-pick', {
            trigger: escapeMarkdown(me.pickedTrigger ?? say('after-hours-no-pick-yet')),
          }),
        )
      : padded(
          lines(
            leader,
            say('after-hours-trigger-is', {
              trigger: escapeMarkdown(
                me.trigger ?? say(`after-hours-unknown-trigger-${view.medium}`),
              ),
            }),
          ),
          5,
        ),
  );
  return paragraphs(
    secrets,
    lines(job(view, me), say('after-hours-card-secret')),
    lines(step, timeLine(view, info)),
  );
}

function job({ ballot, phase, medium, isDrawn }: View, { role }: Player): string {
  if (ballot) return say(`after-hours-during-call-${medium}`);
  if (isBeforeBriefing(phase)) return say(`after-hours-picking-${medium}`);
  // With a drawn trigger this is the only card, so it has to explain the word.
  return lines(
    isDrawn && say('after-hours-what-a-trigger-is'),
    say(`after-hours-job-${medium}-${role}`),
  );
}

/** A name and a trigger get the room of the longest, or the Detective's card would be shorter than the others. */
function padded(text: string, room: number): string {
  return text + BLANK_LINE.repeat(Math.max(0, room - phoneLines(text)));
}

function leaderLine({ seat, leader }: Player, info: TableInfo): string {
  if (leader === null) return say('after-hours-leader-unknown');
  return leader === seat ? say('after-hours-leader-you') : info.name(leader);
}

/** A card covers the board on a phone. It cannot count down, so it says when the time was read. */
function timeLine({ phase, triggerSeconds }: View, { timeLeft, paused }: TableInfo): string | null {
  if (paused) return null;
  if (phase === 'roles') {
    return say('after-hours-card-time-to-come', { time: inWords(triggerSeconds * SECOND) });
  }
  if (timeLeft === undefined || phase === 'lead-in') return null;
  return say('after-hours-card-time-left', { time: inWords(timeLeft) });
}

/** The same for every role. */
function nextStep({ phase, unopened }: View, me: Player): string {
  if (unopened.includes(me.seat)) return say('after-hours-step-open');
  switch (phase) {
    case 'roles':
    case 'trigger':
      return me.pickedTrigger === null
        ? say('after-hours-step-pick')
        : say('after-hours-step-wait');
    case 'briefing':
      return say('after-hours-step-briefing');
    case 'lead-in':
      return say('after-hours-step-lead-in');
    case 'play':
      return say('after-hours-step-play');
    case 'ballot':
      if (me.hasAnswered) return say('after-hours-step-answered');
      return me.unconfirmed
        ? say('after-hours-step-unconfirmed')
        : say('after-hours-step-unanswered');
    case 'between':
      return say('after-hours-step-between');
    case 'over':
      return say('after-hours-step-over');
  }
}
