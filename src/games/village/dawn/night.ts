import type { Fact, Note } from '../../../engine/contract/facts.ts';
import { at, type Seat } from '../../../engine/seats.ts';
import { fact, type Particulars, type VillageEvent } from '../facts.ts';
import type { Blessing, Vacancy } from '../news.ts';
import { type Role, roleOf } from '../roles/roles.ts';
import type { Aim, Knowledge, PickVerb, Player, State } from '../state.ts';

export type Death = 'executed' | 'killed' | 'killed-by-hunter';

/** Something that a player learns, provided that they live through the dawn. */
export interface Discovery extends Knowledge {
  readonly finder: Seat;
  readonly event: 'told-reading' | 'told-werewolf' | 'told-packmate';
}

/** The working record of one dawn. Its steps judge by `before` and write to `after`. */
export class Night {
  readonly before: State;
  readonly after: State;

  readonly killed = new Map<Seat, Death>();
  readonly injured = new Set<Seat>();
  readonly freed = new Set<Seat>();
  readonly imprisoned = new Set<Seat>();
  readonly risen = new Set<Seat>();
  readonly retired = new Set<Seat>();
  readonly discoveries: Discovery[] = [];
  blessing: Blessing | null = null;
  elected: Seat | null = null;
  vacancy: Vacancy | null = null;

  readonly facts: Fact[] = [];
  readonly notes: Note[] = [];

  constructor(before: State) {
    this.before = before;
    // Steps replace a player's lists instead of adding to them, so one level of copying is enough.
    this.after = { ...before, players: before.players.map((player) => ({ ...player })) };
  }

  /** Every pick of these kinds that names somebody, in seat order. */
  aims(...verbs: PickVerb[]): Aim[] {
    const aims: Aim[] = [];
    this.before.cards.forEach((card, actor) => {
      for (const verb of verbs) {
        const target = card?.picks[verb] ?? null;
        if (target !== null) aims.push({ actor, target });
      }
    });
    return aims;
  }

  /** The player as they were when the turn began. */
  was(seat: Seat): Readonly<Player> {
    return at(this.before.players, seat);
  }

  role(seat: Seat): Role {
    return roleOf(this.was(seat));
  }

  /** The player as they will be, for a step to change. */
  player(seat: Seat): Player {
    return at(this.after.players, seat);
  }

  /** Killed or retired at this dawn. Rising again does not undo it. */
  falls(seat: Seat): boolean {
    return this.killed.has(seat) || this.was(seat).retiring;
  }

  record(event: VillageEvent, particulars?: Particulars): void {
    this.facts.push(fact(this.before.turn, event, particulars));
  }

  recordAims(...verbs: PickVerb[]): void {
    for (const verb of verbs) {
      for (const aim of this.aims(verb)) this.record(verb, aim);
    }
  }

  tell(seat: Seat, event: VillageEvent, particulars?: Particulars): void {
    this.notes.push({ seat, fact: fact(this.before.turn, event, particulars) });
  }
}
