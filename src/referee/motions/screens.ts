import { commandOf } from '../../engine/contract/orders.ts';
import { at } from '../../engine/seats.ts';
import { lines, paragraphs, timestamp } from '../../engine/text/text.ts';
import { HOUR } from '../../engine/time/time.ts';
import { say } from '../../engine/words/say.ts';
import { impartialHostOf } from '../table/authority.ts';
import { type Button, button } from '../table/screen/controls.ts';
import type { Screen } from '../table/screen/screen.ts';
import {
  bold,
  calledAt,
  channelMention,
  declarationOf,
  infoOf,
  namesOf,
  playOf,
  type Table,
  withPlace,
} from '../table/table.ts';
import { isDrastic, votersOn, waitsForResume } from './count.ts';
import type { Act, Heir, Motion, Reschedule } from './stored.ts';

// Nothing here may show or hint at who has answered a motion, or how.

/** The question that a motion puts to the table. */
export function proposalOf(table: Table, act: Act): string {
  switch (act.name) {
    case 'order': {
      const order = declarationOf(table, act.order);
      return (
        order.motion?.proposal?.(act.order, infoOf(table)) ??
        say('propose-command', { command: commandOf(order) })
      );
    }
    case 'end':
      return say('propose-end');
    case 'reset':
      return say('propose-reset');
    case 'pause':
      return say('propose-pause');
    case 'resume':
      return say('propose-resume');
    case 'unseat':
      return say('propose-unseat', { name: bold(at(namesOf(table), act.seat)) });
    case 'transfer':
      return say('propose-host', { name: nameOfHeir(table, act.heir) });
    case 'offer-hosting':
      return say('propose-asking-to-host', { name: nameOfHeir(table, act.heir) });
    case 'relocate':
      return say('propose-move', { channel: channelMention(act) });
    case 'reschedule':
      return say('propose-reschedule');
  }
}

export function nameOfHeir(table: Table, { userId, name }: Heir): string {
  return bold(calledAt(table, userId, name));
}

/** The new schedule, and the dawn that it would give the turn under way. */
export function previewSchedule(table: Table, act: Reschedule, now: number): string {
  const { game } = table;
  const settings = game.season?.withScheduleOf(table.details.settings, act.settings);
  const schedule = game.season?.describeSchedule(settings) ?? '';
  if (table.status !== 'running') return schedule;
  const { state } = playOf(table).apply(table.state, { type: 'reschedule', settings }, now);
  return lines(schedule, game.season?.describeClock(game.view(state, null), infoOf(table)));
}

function consequenceOf(table: Table, { act, madeAt }: Motion): string | undefined {
  if (act.name === 'unseat') return table.game.wording.leaving();
  if (act.name === 'reschedule')
    return lines(say('motion-preview'), previewSchedule(table, act, madeAt));
  if (act.name === 'order') return declarationOf(table, act.order).motion?.tacitAgreement?.note();
  return undefined;
}

export function headlineOfMotion(table: Table, { byId, act }: Motion): string {
  const mover = calledAt(
    table,
    byId,
    byId === table.hostId ? table.details.hosting.hostName : say('stand-in-somebody'),
  );
  return say('motion', { name: bold(mover), question: proposalOf(table, act) });
}

function whenItIsDecided(table: Table, motion: Motion): string {
  const { act, byId, madeAt, closesAt } = motion;
  if (waitsForResume(table, act)) return say('motion-waits');
  const when = timestamp(closesAt, closesAt - madeAt > HOUR ? 'f' : 'T');
  if (isDrastic(table, act)) return say('motion-rule-drastic', { time: when });
  return votersOn(table, motion).includes(byId)
    ? say('motion-rule-silence', { time: when })
    : say('motion-rule', { time: when });
}

function describeMotion(table: Table, motion: Motion): string {
  return lines(
    headlineOfMotion(table, motion),
    consequenceOf(table, motion),
    whenItIsDecided(table, motion),
  );
}

function answerButtons({ id }: Table, { number }: Motion): Button[] {
  return [
    button(say('board-button-agree'), id, 'agree', String(number)),
    button(say('board-button-object'), id, 'object', String(number)),
  ];
}

export function withdrawButton({ id }: Table, { number }: Motion): Button {
  return button(say('board-button-withdraw'), id, 'withdraw', String(number));
}

function noticeText(table: Table, motion: Motion): string {
  return lines(
    describeMotion(table, motion),
    isDrastic(table, motion.act) ? say('motion-how-drastic') : say('motion-how'),
  );
}

export function motionNotice(table: Table, motion: Motion): Screen {
  return {
    text: noticeText(table, motion),
    buttons: [...answerButtons(table, motion), withdrawButton(table, motion)],
    opensMotion: motion.number,
  };
}

/** A motion as one person sees it, by DM or on request, with a button for the next open motion. */
export function motionForOne(table: Table, motion: Motion, userId: string): Screen {
  const next = button(say('button-next-motion'), table.id, 'motions', String(motion.number));
  return {
    text: withPlace(table, noticeText(table, motion)),
    buttons: [
      ...(motion.byId === userId ? [withdrawButton(table, motion)] : answerButtons(table, motion)),
      ...(table.details.motions.open.length > 1 ? [next] : []),
    ],
  };
}

/** Drastic motions come first, so that lesser ones cannot push them off a full board. */
function gravestFirst(table: Table): Motion[] {
  const weight = ({ act }: Motion): number => Number(isDrastic(table, act));
  return table.details.motions.open.toReversed().sort((one, other) => weight(other) - weight(one));
}

/** One open motion that this person has yet to answer, if there is any. */
export function motionDm(table: Table, userId: string): Screen | null {
  if (table.status !== 'running') return null;
  const motion = gravestFirst(table).find(
    (one) =>
      one.byId !== userId &&
      !(userId in one.answers) &&
      [...votersOn(table, one), ...impartialHostOf(table)].includes(userId),
  );
  if (!motion) return null;
  return { ...motionForOne(table, motion, userId), rings: true, opensMotion: motion.number };
}

const MOST_ON_BOARD = 2;

/** The board's text and buttons for the open motions, in at most `room` characters. */
export function motionsOnBoard(table: Table, room: number): { text: string; buttons: Button[] } {
  const motions = gravestFirst(table);
  const [only, another] = motions;
  if (!only) return { text: '', buttons: [] };
  const texts = motions.slice(0, MOST_ON_BOARD).map((motion) => describeMotion(table, motion));
  const shown = texts.filter((_, index) => paragraphs(...texts.slice(0, index + 1)).length <= room);
  if (!another && shown.length > 0)
    return { text: at(shown, 0), buttons: answerButtons(table, only) };
  return {
    text: paragraphs(...shown, say('motions-on-board')),
    buttons: [button(say('board-button-motions'), table.id, 'motions', '0')],
  };
}
