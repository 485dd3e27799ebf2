import type { Giver, OrderDeclaration } from '../../engine/contract/orders.ts';
import type { TableInfo } from '../../engine/contract/table-info.ts';
import { at, type Seat, seatsWhere } from '../../engine/seats.ts';
import { listed } from '../../engine/text/text.ts';
import { DAY, MINUTE } from '../../engine/time/time.ts';
import { say } from '../../engine/words/say.ts';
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
  help: () => say('village-extend-help'),
  note: `Up to ${LONGEST_EXTENSION_DAYS} days. On \`manual\`, with neither option, it withdraws a notice`,
  givenBy: 'host',
  options: {
    hours: {
      type: 'integer',
      name: 'hours',
      help: () => say('village-extend-hours-help'),
      min: 1,
      max: LONGEST_EXTENSION_DAYS * 24,
    },
    minutes: {
      type: 'integer',
      name: 'minutes',
      help: () => say('village-extend-minutes-help'),
      min: 1,
      max: 1440,
    },
  },
  combine: ({ hours, minutes }) => ({ minutes: (hours ?? 0) * 60 + (minutes ?? 0) || null }),
  objection: (view, { minutes }) => againstExtending(view, minutes),
  motion: {
    proposal: ({ minutes }) =>
      minutes === null
        ? say('village-extend-proposal')
        : say('village-extend-proposal-by', { duration: duration(minutes) }),
    isUpToHost: ({ clock, settings }, { minutes }) =>
      clock.putOff + turnsAdded(settings.schedule, minutes) <= 1,
  },
  announcement: (by) => say('village-extend-done', { by }),
  apply: (state, { minutes }, { now }) => extend(state, minutes, now),
};

const endTurnOrder: VillageOrder<{ bySeated: boolean }> = {
  name: 'end-turn',
  help: () => say('village-end-turn-help'),
  givenBy: 'host',
  knowsStake: true,
  advancesPlay: true,
  objection: (view, { bySeated }) => (bySeated ? againstNotice(view) : null),
  question: ({ bySeated }) =>
    bySeated ? say('village-end-turn-question-notice') : say('village-end-turn-question'),
  motion: {
    proposal: () => say('village-end-turn-proposal'),
    subject: ({ turn }) => turn,
    tacitAgreement: {
      seats: ({ cards }) => seatsWhere(cards, (card) => card !== null),
      note: () => say('village-end-turn-note'),
    },
  },
  announcement: (by, { bySeated }) =>
    bySeated ? say('village-end-turn-notice', { by }) : say('village-end-turn-done', { by }),
  apply: (state, { bySeated }, moment) =>
    bySeated ? giveNotice(state, moment.now) : dawn(state, moment),
};

const retireOrder: VillageOrder<{ seat: Seat }> = {
  name: 'retire',
  help: () => say('village-retire-help'),
  note: 'A moderator without a seat can retire any seat, such as one whose role has got out',
  givenBy: 'host',
  options: {
    seat: {
      type: 'seat',
      name: 'player',
      help: () => say('player-help'),
      suggests: 'open',
      required: true,
    },
  },
  worksInPause: true,
  objection: (view, { seat }, info, giver) => againstRetiring(view, seat, info, giver),
  vacates: ({ seat }) => seat,
  question: ({ seat }, info) => say('village-retire-question', { name: info.name(seat) }),
  motion: {
    proposal: ({ seat }, info) => say('village-retire-proposal', { name: info.name(seat) }),
  },
  announcement: (by) => say('village-retire-done', { by }),
  apply: (state, { seat }) => retire(state, seat),
};

const drawOrder: VillageOrder = {
  name: 'draw',
  help: () => say('village-draw-help'),
  note: 'Only once the village has lost patience, or after three escapes or pardons with no death',
  givenBy: 'host',
  objection: ({ hasLostPatience, escapeLoop }) =>
    hasLostPatience || escapeLoop ? null : say('village-draw-not-stuck'),
  question: () => say('village-draw-question'),
  motion: {
    proposal: () => say('village-draw-proposal'),
    isDrastic: true,
  },
  announcement: (by) => say('village-draw-done', { by }),
  apply: (state) => ({
    state: { ...state, ending: 'draw-called' },
    news: [{ kind: 'draw' }],
    facts: [fact(state.turn, 'result', { detail: HEADLINE_IDS['draw-called'] })],
  }),
};

const awayOrder: VillageOrder<{ seat: Seat; turns: number }> = {
  name: 'away',
  help: () => say('village-away-help'),
  givenBy: 'player',
  options: {
    turns: {
      type: 'integer',
      name: 'turns',
      help: () => say('village-away-turns-help'),
      min: 0,
      required: true,
    },
  },
  worksInPause: true,
  objection: (view, { seat, turns }) => againstAway(view, seat, turns),
  receipt: ({ turns }) => (turns === 0 ? say('village-away-back') : say('village-away-receipt')),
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
    ...(hours > 0 ? [say('hours', { count: hours })] : []),
    ...(rest > 0 ? [say('minutes', { count: rest })] : []),
  ]);
}

function againstExtending({ dawnAt }: View, minutes: number | null): string | null {
  if (dawnAt === null) {
    return say('village-extend-no-deadline');
  }
  if (minutes !== null && minutes * MINUTE > LONGEST_EXTENSION_DAYS * DAY) {
    return say('village-extend-too-long', { days: LONGEST_EXTENSION_DAYS });
  }
  return null;
}

function againstNotice({ settings, dawnAt }: View): string | null {
  if (settings.schedule.kind !== 'manual') {
    return say('village-end-turn-barred');
  }
  return dawnAt === null ? null : say('village-end-turn-already');
}

function againstRetiring(view: View, seat: Seat, info: TableInfo, giver?: Giver): string | null {
  const villager = at(view.villagers, seat);
  const name = info.name(seat);
  if (!isLiving(villager)) return say('village-retire-out', { name });
  if (villager.presence === 'retiring') return say('village-retire-already', { name });
  if (giver?.isImpartialModerator) return null;
  if (villager.presence !== 'open') {
    return say('village-retire-not-open', { name });
  }
  if (villager.retirable) return null;
  return say('village-retire-too-soon', { name });
}

function againstAway(view: View, seat: Seat, turns: number): string | null {
  const villager = at(view.villagers, seat);
  if (!isLiving(villager)) return say('village-away-dead');
  if (turns === 0 && villager.awayFor === 0) return say('village-away-not-away');
  if (turns === villager.awayFor) return say('village-away-already', { count: turns });
  if (turns <= villager.awayAllowance) return null;
  if (villager.awayAllowance === 0) {
    return say('village-away-used-up', { most: AWAY_ALLOWANCE });
  }
  return say('village-away-left', { count: villager.awayAllowance });
}
