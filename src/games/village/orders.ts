import type { Moment } from '../../engine/changes.ts';
import type { Order } from '../../engine/orders.ts';
import { at, type Seat } from '../../engine/seats.ts';
import type { TableInfo } from '../../engine/table-info.ts';
import { counted } from '../../engine/text.ts';
import { DAY, MINUTE } from '../../engine/time.ts';
import { declareAway, retire } from './absence.ts';
import { extend, giveNotice } from './clock.ts';
import { dawn } from './dawn/dawn.ts';
import { fact } from './facts.ts';
import type { VillageChange } from './news.ts';
import { HEADLINES } from './outcome.ts';
import { AWAY_ALLOWANCE } from './presence.ts';
import { isLiving, type State } from './state.ts';
import type { View } from './view.ts';

const LONGEST_EXTENSION_DAYS = 14;

export function obey(state: State, order: Order, moment: Moment): VillageChange {
  switch (order.name) {
    case 'extend':
      return extend(state, order.minutes, moment.now);
    case 'end-turn':
      return order.bySeated ? giveNotice(state, moment.now) : dawn(state, moment);
    case 'retire':
      return retire(state, order.seat);
    case 'away':
      return declareAway(state, order.seat, order.turns);
    case 'draw':
      return {
        state: { ...state, ending: 'draw-called' },
        news: [{ kind: 'draw' }],
        facts: [fact(state.turn, 'result', { detail: HEADLINES['draw-called'] })],
      };
    case 'redeal':
      throw new Error('The Village takes no redeal');
  }
}

export function objection(view: View, order: Order, info: TableInfo): string | null {
  switch (order.name) {
    case 'extend':
      return againstExtending(view, order.minutes);
    case 'end-turn':
      return order.bySeated ? againstNotice(view) : null;
    case 'retire':
      return againstRetiring(view, order.seat, info);
    case 'away':
      return againstAway(view, order.seat, order.turns);
    case 'draw':
      if (view.hasLostPatience) return null;
      return 'You can call a draw only once the village has lost patience, after five dawns in a row with no death, arrest, escape or new Mayor.';
    case 'redeal':
      return 'The Village is dealt only once.';
  }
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
    return 'You hold a seat, so you can end a turn only on the `manual` schedule. Wait for dawn, or ask a moderator who is not playing.';
  }
  return dawnAt === null ? null : 'You have already given notice. Dawn is on its way.';
}

function againstRetiring(view: View, seat: Seat, info: TableInfo): string | null {
  const villager = at(view.villagers, seat);
  const name = info.name(seat);
  if (!isLiving(villager)) return `${name} is already out of play.`;
  if (villager.presence === 'retiring') return `${name}'s seat already retires at the next dawn.`;
  if (villager.presence !== 'open') {
    return `${name}'s seat is not open. Only a seat whose player has left or been unseated can be retired.`;
  }
  if (villager.retirable) return null;
  return `${name}'s seat has not been open for a whole turn yet. Give a volunteer time to take it.`;
}

function againstAway(view: View, seat: Seat, turns: number): string | null {
  const villager = at(view.villagers, seat);
  if (!isLiving(villager)) return 'Nobody waits for the dead, so come and go as you like.';
  if (turns === 0 && villager.awayFor === 0) return 'You are not marked as away.';
  if (turns <= villager.awayAllowance) return null;
  if (villager.awayAllowance === 0) {
    return `You have used all ${AWAY_ALLOWANCE} turns away. If you cannot play on, \`/leave\` opens your seat for a volunteer.`;
  }
  return `You have ${counted(villager.awayAllowance, 'turn')} away left of this game's ${AWAY_ALLOWANCE}. Ask for that many or fewer.`;
}
