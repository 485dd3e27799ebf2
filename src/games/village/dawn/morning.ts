import { type Seat, seatsWhere } from '../../../engine/seats.ts';
import { freshClock, pause } from '../clock/clock.ts';
import { withSchedule } from '../clock/reschedule.ts';
import { fact } from '../facts.ts';
import { view } from '../make-view.ts';
import type { News, Report, VillageChange } from '../news.ts';
import { isLiving, type State } from '../state.ts';
import type { Night } from './night.ts';

const DESERTED_AFTER = 3;

/** Reports a resolved dawn, and opens the next turn unless the game is over. */
export function morning(night: Night, now: number): VillageChange {
  const { after, notes } = night;
  const facts = [fact(after.turn, 'dawn'), ...night.facts];
  const settled: State = { ...after, cards: after.cards.map(() => null) };
  if (settled.ending !== null) {
    return { state: settled, news: [report(night, settled, 'end')], notes, facts };
  }

  const schedule = settled.nextSchedule ?? settled.settings.schedule;
  const state: State = {
    ...withSchedule(settled, schedule),
    turn: settled.turn + 1,
    clock: freshClock(schedule, now),
    formerDawns: [],
  };
  const cards = followers(night.before);
  if (state.emptyTurns < DESERTED_AFTER) {
    return { state, news: [report(night, state, 'turn')], cards, notes, facts };
  }
  return {
    state: pause({ ...state, emptyTurns: 0 }, now),
    news: [report(night, state, 'pause'), { kind: 'deserted' }],
    pause: 'anyone',
    cards,
    notes,
    facts,
  };
}

/** Who gets a card by DM: all who began the turn alive, and the ghosts who still guess. */
function followers({ players, cards }: State): Seat[] {
  return seatsWhere(
    players,
    (player, seat) => isLiving(player) || typeof cards[seat]?.picks.guess === 'number',
  );
}

function report(night: Night, state: State, next: Report['next']): News {
  const killed = inSeatOrder(night.killed.keys());
  const wasExecuted = (seat: Seat): boolean => night.killed.get(seat) === 'executed';
  const { suspicion, accusations, omen, mayorWarned, villagers } = view(state, null);
  return {
    kind: 'dawn',
    report: {
      turn: night.before.turn,
      executed: killed.filter(wasExecuted),
      foundDead: killed.filter((seat) => !wasExecuted(seat)),
      risen: inSeatOrder(night.risen),
      retired: inSeatOrder(night.retired),
      injured: inSeatOrder(night.injured),
      imprisoned: inSeatOrder(night.imprisoned),
      freed: inSeatOrder(night.freed),
      pardoned: inSeatOrder(night.pardoned),
      blessing: night.blessing,
      elected: night.elected,
      vacancy: night.vacancy,
      suspicion,
      accusations,
      omen,
      mayorWarned,
      before: view(night.before, null),
      villagers,
      ending: state.ending,
      next,
    },
  };
}

/** Any other order would hint at who acted, or at how somebody died. */
function inSeatOrder(seats: Iterable<Seat>): Seat[] {
  return [...seats].sort((a, b) => a - b);
}
