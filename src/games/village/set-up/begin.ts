import type { Fact } from '../../../engine/contract/facts.ts';
import { allSeats, type Seat, seatsWhere } from '../../../engine/seats.ts';
import { freshClock } from '../clock/clock.ts';
import { fact } from '../facts.ts';
import { view } from '../make-view.ts';
import type { VillageChange } from '../news.ts';
import type { Settings } from '../options.ts';
import type { Player, State } from '../state.ts';
import type { Cast, Part } from './deal.ts';
import { rulesInForce } from './rules-in-force.ts';

/** Opens turn 1 with the given cast, whether it was dealt or named. */
export function begin(cast: Cast, settings: Settings, now: number): VillageChange {
  const sheriff = holder(cast, 'sheriff');
  const state: State = {
    settings: rulesInForce(settings, cast.length),
    nextSchedule: null,
    turn: 1,
    clock: freshClock(settings.schedule, now),
    formerDawns: [],
    players: cast.map(newPlayer),
    cards: cast.map(() => null),
    mayor: holder(cast, 'mayor'),
    mayorElected: false,
    sheriff,
    sheriffDealt: sheriff !== null,
    deputy: null,
    election: false,
    revealedPriest: null,
    suspicion: [],
    accusations: [],
    omen: null,
    mayorWarned: false,
    calmDawns: 0,
    hasLostPatience: false,
    escapesSinceDeath: 0,
    emptyTurns: 0,
    ending: null,
  };
  return {
    state,
    news: [{ kind: 'opening', village: view(state, null) }],
    cards: allSeats(cast.length),
    facts: cast.flatMap(dealtFacts),
  };
}

function newPlayer({ role }: Part): Player {
  return {
    dealt: role,
    drone: false,
    place: 'free',
    infected: false,
    injured: false,
    everInjured: false,
    known: [],
    noted: [],
    missed: 0,
    idle: 0,
    handedInOn: 0,
    death: null,
    awayFor: 0,
    awayUsed: 0,
    leftOnTurn: null,
    retiring: false,
  };
}

function holder(cast: Cast, office: 'mayor' | 'sheriff'): Seat | null {
  return seatsWhere(cast, (part) => part[office] === true)[0] ?? null;
}

function dealtFacts(part: Part, actor: Seat): Fact[] {
  const facts = [fact(0, 'role', { actor, detail: part.role })];
  if (part.mayor) facts.push(fact(0, 'office', { actor, detail: 'mayor' }));
  if (part.sheriff) facts.push(fact(0, 'office', { actor, detail: 'sheriff' }));
  return facts;
}
