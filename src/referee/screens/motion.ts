import { at } from '../../engine/seats.ts';
import { lines, timestamp } from '../../engine/text.ts';
import type { OpenMotion } from '../details.ts';
import { declarationOf } from '../order-checks.ts';
import { getsPlayGoing, type Motion } from '../pending-actions.ts';
import { bold, calledAt, namesOf, type Table, titleOf } from '../table.ts';
import { type Button, button } from './controls.ts';
import type { Screen } from './screen.ts';

const WISHES = {
  'reveal-to-table': 'end the game and show every role',
  reset: 'reset the game, which shows nothing',
  pause: 'pause the game',
  resume: 'resume the game',
  transfer: 'take over as host',
};

/** Follows "moves to". */
export function wishOf(table: Table, motion: Motion): string {
  const { season, settings } = table.game;
  switch (motion.name) {
    case 'order':
      return declarationOf(table, motion.order).motion?.wish(motion.order) ?? motion.order.name;
    case 'reschedule':
      return `change the schedule (${season?.describeSchedule(settings.parse(motion.settings))})`;
    case 'unseat':
      return `unseat ${bold(at(namesOf(table), motion.seat))}`;
    default:
      return WISHES[motion.name];
  }
}

export function motionHeadline(table: Table, { byId, motion }: OpenMotion): string {
  const mover = calledAt(table, byId, byId === table.hostId ? table.details.hostName : 'Somebody');
  return `🗳️ ${bold(mover)} moves to ${wishOf(table, motion)}.`;
}

export function motionButtons({ id }: Table, { number }: OpenMotion): Button[] {
  return [
    button('Agree', id, 'agree', String(number)),
    button('Object', id, 'object', String(number)),
  ];
}

export function motionNotice(table: Table, proposal: OpenMotion): string {
  const until = timestamp(proposal.closesAt, table.game.season ? 'F' : 'T');
  const holdout = getsPlayGoing(proposal.motion) ? ' or only one holds out' : '';
  return lines(
    `${motionHeadline(table, proposal)} Press **Agree** or **Object**.`,
    `-# It passes once more than half of the others agree, or at ${until} if nobody has objected${holdout}. Nobody is shown who pressed. Play goes on.`,
  );
}

/** A moderator who plays can delete the notice in the channel, and not this. */
export function motionDmScreen(table: Table, proposal: OpenMotion): Screen {
  return {
    colour: table.game.wording.colour,
    text: lines(
      `-# A motion in ${titleOf(table)} · <#${table.channelId}>`,
      motionNotice(table, proposal),
    ),
    buttons: motionButtons(table, proposal),
  };
}
