import type { Giver, OrderDeclaration } from '../../engine/contract/orders.ts';
import type { TableInfo } from '../../engine/contract/table-info.ts';
import { at, type Seat, seatsWhere } from '../../engine/seats.ts';
import { counted, listed } from '../../engine/text/text.ts';
import { DAY, MINUTE } from '../../engine/time/time.ts';
import { declareAway, retire } from './attendance/absence.ts';
import { AWAY_ALLOWANCE } from './attendance/presence.ts';
import { extend, giveNotice, turnsAdded } from './clock/clock.ts';
import { dawn } from './dawn/dawn.ts';
import { fact } from './facts.ts';
import type { News } from './news.ts';
import { HEADLINE_IDS } from './outcome.ts';
import { isLiving, type State } from './state.ts';
import type { View } from './view.ts';

const LONGEST_EXTENSION_DAYS = 14;

type VillageOrder<Values = object> = OrderDeclaration<State, View, News, Values>;

/** With `minutes: null`, by one normal turn. */
const extendOrder: VillageOrder<{ minutes: number | null }> = {
  name: 'extend',
  help: () => 'delay the next dawn, by one turn unless you say how long',
  note: `Up to ${LONGEST_EXTENSION_DAYS} days. On \`manual\`, with neither option, it withdraws a notice`,
  givenBy: 'host',
  options: {
    hours: {
      type: 'integer',
      name: 'hours',
      help: () => 'Hours to add',
      min: 1,
      max: LONGEST_EXTENSION_DAYS * 24,
    },
    minutes: { type: 'integer', name: 'minutes', help: () => 'Minutes to add', min: 1, max: 1440 },
  },
  combine: ({ hours, minutes }) => ({ minutes: (hours ?? 0) * 60 + (minutes ?? 0) || null }),
  objection: (view, { minutes }) => againstExtending(view, minutes),
  motion: {
    proposal: ({ minutes }) =>
      minutes === null
        ? 'Shall we delay the next dawn by one turn?'
        : `Shall we delay the next dawn by ${duration(minutes)}?`,
    isUpToHost: ({ clock, settings }, { minutes }) =>
      clock.putOff + turnsAdded(settings.schedule, minutes) <= 1,
  },
  announcement: (by) => `${by} has given this turn more time.`,
  apply: (state, { minutes }, { now }) => extend(state, minutes, now),
};

const endTurnOrder: VillageOrder<{ bySeated: boolean }> = {
  name: 'end-turn',
  help: () => 'end this turn, so that dawn comes',
  givenBy: 'host',
  knowsStake: true,
  advancesPlay: true,
  objection: (view, { bySeated }) => (bySeated ? againstNotice(view) : null),
  question: ({ bySeated }) =>
    bySeated
      ? 'End this turn? Everyone gets two more minutes, and then dawn comes.'
      : 'End this turn now? Dawn comes at once, with the picks that are saved so far.',
  motion: {
    proposal: () => 'Shall we end this turn, with dawn two minutes later?',
    subject: ({ turn }) => turn,
    tacitAgreement: {
      seats: ({ cards }) => seatsWhere(cards, (card) => card !== null),
      note: () => 'Once you have made your picks, I count you as agreeing unless you object.',
    },
  },
  announcement: (by, { bySeated }) =>
    bySeated ? `${by} is ending this turn.` : `${by} has ended the turn.`,
  apply: (state, { bySeated }, moment) =>
    bySeated ? giveNotice(state, moment.now) : dawn(state, moment),
};

const retireOrder: VillageOrder<{ seat: Seat }> = {
  name: 'retire',
  help: () => 'take an open seat out of play',
  note: 'A moderator without a seat can retire any seat, such as one whose role has got out',
  givenBy: 'host',
  options: {
    seat: {
      type: 'seat',
      name: 'player',
      help: () => 'Their name at the table',
      suggests: 'open',
      required: true,
    },
  },
  worksInPause: true,
  objection: (view, { seat }, info, giver) => againstRetiring(view, seat, info, giver),
  vacates: ({ seat }) => seat,
  question: ({ seat }, info) =>
    `Retire the seat of **${info.name(seat)}**? It leaves play for good at the next dawn. Anybody who sits in it is removed from the game now.`,
  motion: {
    proposal: ({ seat }, info) =>
      `Shall we take the open seat of **${info.name(seat)}** out of play?`,
  },
  announcement: (by) => `${by} has retired a seat.`,
  apply: (state, { seat }) => retire(state, seat),
};

const drawOrder: VillageOrder = {
  name: 'draw',
  help: () => 'call a draw when the game is stuck',
  note: 'Only once the village has lost patience, or after three escapes or pardons with no death',
  givenBy: 'host',
  objection: ({ hasLostPatience, escapeLoop }) =>
    hasLostPatience || escapeLoop
      ? null
      : 'The game is not stuck yet. You can call a draw after five dawns in a row with no death, arrest, escape or new Mayor. You can also call one after three escapes or pardons since the last death.',
  question: () => 'End the game in a draw and show every role?',
  motion: {
    proposal: () => 'Shall we end the game in a draw and show every role?',
    isDrastic: true,
  },
  announcement: (by) => `${by} has called a draw.`,
  apply: (state) => ({
    state: { ...state, ending: 'draw-called' },
    news: [{ kind: 'draw' }],
    facts: [fact(state.turn, 'result', { detail: HEADLINE_IDS['draw-called'] })],
  }),
};

const awayOrder: VillageOrder<{ seat: Seat; turns: number }> = {
  name: 'away',
  help: () => 'Tell The Village that you will miss some turns',
  givenBy: 'player',
  options: {
    turns: {
      type: 'integer',
      name: 'turns',
      help: () => 'How many turns, counting this one. Type 0 if you are back',
      min: 0,
      required: true,
    },
  },
  worksInPause: true,
  objection: (view, { seat, turns }) => againstAway(view, seat, turns),
  receipt: ({ turns }) =>
    turns === 0
      ? 'Welcome back. Press **My card** to catch up.'
      : 'The board shows that you are away. You get no reminders, and your card still works. ' +
        'If you are back early, use `/away turns:0`.',
  apply: (state, { seat, turns }) => declareAway(state, seat, turns),
};

export const orders: readonly VillageOrder[] = [
  extendOrder,
  endTurnOrder,
  retireOrder,
  drawOrder,
  awayOrder,
];

function duration(minutes: number): string {
  const [hours, rest] = [Math.floor(minutes / 60), minutes % 60];
  return listed([
    ...(hours > 0 ? [counted(hours, 'hour')] : []),
    ...(rest > 0 ? [counted(rest, 'minute')] : []),
  ]);
}

function againstExtending({ dawnAt }: View, minutes: number | null): string | null {
  if (dawnAt === null) {
    return 'This turn has no deadline to extend. It lasts until `/host end-turn`.';
  }
  if (minutes !== null && minutes * MINUTE > LONGEST_EXTENSION_DAYS * DAY) {
    return `A turn can be extended by up to ${LONGEST_EXTENSION_DAYS} days at a time. For a longer break, use \`/host pause\`.`;
  }
  return null;
}

function againstNotice({ settings, dawnAt }: View): string | null {
  if (settings.schedule.kind !== 'manual') {
    return 'You cannot bring dawn early, because you are playing or a player made you the host. Wait for the clock, or ask the table to play without one with `/host reschedule schedule:manual`.';
  }
  return dawnAt === null ? null : 'This turn is ending already. Dawn is on its way.';
}

function againstRetiring(view: View, seat: Seat, info: TableInfo, giver?: Giver): string | null {
  const villager = at(view.villagers, seat);
  const name = info.name(seat);
  if (!isLiving(villager)) return `${name} is already out of play.`;
  if (villager.presence === 'retiring')
    return `${name}'s seat already leaves play at the next dawn.`;
  if (giver?.isImpartialModerator) return null;
  if (villager.presence !== 'open') {
    return `${name}'s seat is not open. Only a moderator who does not play can retire it.`;
  }
  if (villager.retirable) return null;
  return `${name}'s seat has not been open for a whole turn yet. Give a volunteer time to take it.`;
}

function againstAway(view: View, seat: Seat, turns: number): string | null {
  const villager = at(view.villagers, seat);
  if (!isLiving(villager)) return 'Nobody waits for the dead, so come and go as you like.';
  if (turns === 0 && villager.awayFor === 0) return 'You are not marked as away.';
  if (turns === villager.awayFor)
    return `You are marked as away for ${counted(turns, 'turn')} already.`;
  if (turns <= villager.awayAllowance) return null;
  if (villager.awayAllowance === 0) {
    return `You have already been away for ${AWAY_ALLOWANCE} turns, and that is the limit. If you cannot play on, \`/leave\` opens your seat for a volunteer.`;
  }
  return `You can be away for ${counted(villager.awayAllowance, 'more turn')}. Ask for that many or fewer.`;
}
