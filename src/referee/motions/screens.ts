import { at } from '../../engine/seats.ts';
import { lines, paragraphs, timestamp } from '../../engine/text/text.ts';
import { HOUR } from '../../engine/time/time.ts';
import { impartialHostOf } from '../table/authority.ts';
import { type Button, button } from '../table/screen/controls.ts';
import type { Screen } from '../table/screen/screen.ts';
import {
  bold,
  calledAt,
  declarationOf,
  infoOf,
  namesOf,
  playOf,
  type Table,
  titleOf,
} from '../table/table.ts';
import { isDrastic, votersOn, waitsForResume } from './count.ts';
import type { Act, Heir, Motion, Reschedule } from './stored.ts';

// Nothing here may show or hint at who has answered a motion, or how.

/** Follows "asks to". */
export function wishOf(table: Table, act: Act): string {
  switch (act.name) {
    case 'order': {
      const { motion, help } = declarationOf(table, act.order);
      return motion?.wish?.(act.order, infoOf(table)) ?? help;
    }
    case 'end':
      return 'end the game and show every role';
    case 'reset':
      return 'clear this game away without a result';
    case 'pause':
      return 'pause the game';
    case 'resume':
      return 'resume the game';
    case 'unseat':
      return `unseat ${bold(at(namesOf(table), act.seat))}`;
    case 'transfer':
      return `make ${nameOfHeir(table, act.heir)} the host`;
    case 'offer-hosting':
      return `offer the hosting to ${nameOfHeir(table, act.heir)}`;
    case 'relocate':
      return `move the game to <#${act.channelId}>`;
    case 'reschedule':
      return 'change the schedule';
  }
}

export function nameOfHeir(table: Table, { userId, name }: Heir): string {
  return bold(calledAt(table, userId, name));
}

/** The new schedule, and the dawn that it would give the turn under way. */
export function previewSchedule(table: Table, act: Reschedule, now: number): string {
  const { game } = table;
  const settings = game.settings.parse(act.settings);
  const schedule = `${game.season?.describeSchedule(settings)}.`;
  if (table.status !== 'running') return schedule;
  const { state } = playOf(table).apply(table.state, { type: 'reschedule', settings }, now);
  return lines(schedule, game.season?.describeClock(game.view(state, null), infoOf(table)));
}

function consequenceOf(table: Table, { act, madeAt }: Motion): string | undefined {
  if (act.name === 'unseat') return table.game.wording.leaving;
  if (act.name === 'reschedule')
    return `If it passes right away: ${previewSchedule(table, act, madeAt)}`;
  if (act.name === 'order') return declarationOf(table, act.order).motion?.tacitAgreement?.note;
  return undefined;
}

export function headlineOfMotion(table: Table, { byId, act }: Motion): string {
  const mover = calledAt(
    table,
    byId,
    byId === table.hostId ? table.details.hosting.hostName : 'Somebody',
  );
  return `🗳️ ${bold(mover)} asks to ${wishOf(table, act)}.`;
}

function ifYouDoNothing(table: Table, motion: Motion): string {
  const { act, byId, madeAt, closesAt } = motion;
  if (waitsForResume(table, act)) return 'It is decided once the game resumes.';
  const when = timestamp(closesAt, closesAt - madeAt > HOUR ? 'f' : 'T');
  if (isDrastic(table, act))
    return `If you do nothing, it happens at ${when}, provided that somebody else agrees and nobody objects.`;
  return votersOn(table, motion).includes(byId)
    ? `If you do nothing, it happens at ${when}, unless as many object as agree.`
    : `If you do nothing, it happens at ${when}, provided that more agree than object.`;
}

function describeMotion(table: Table, motion: Motion): string {
  return lines(
    headlineOfMotion(table, motion),
    consequenceOf(table, motion),
    ifYouDoNothing(table, motion),
  );
}

function answerButtons({ id }: Table, { number }: Motion): Button[] {
  return [
    button('Agree', id, 'agree', String(number)),
    button('Object', id, 'object', String(number)),
  ];
}

export function withdrawButton({ id }: Table, { number }: Motion): Button {
  return button('Withdraw', id, 'withdraw', String(number));
}

function noticeText(table: Table, motion: Motion): string {
  const enough = isDrastic(table, motion.act) ? 'two thirds' : 'more than half';
  return lines(
    describeMotion(table, motion),
    `-# Press **Agree** or **Object**. Nobody sees who pressed. It happens at once if ${enough} of you agree.`,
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
  const next = button('Next motion', table.id, 'motions', String(motion.number));
  return {
    text: lines(noticeText(table, motion), `-# ${titleOf(table)} in <#${table.channelId}>`),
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
    text: paragraphs(...shown, 'Press **Motions** to answer each request.'),
    buttons: [button('Motions', table.id, 'motions', '0')],
  };
}
