import type { Fact, Note } from '../../../engine/contract/facts.ts';
import { at, type Seat, seatsWhere } from '../../../engine/seats.ts';
import { roleOf, type Traits, type TraitsOf } from '../cast/traits.ts';
import { fact, type Particulars } from '../facts.ts';
import type { Blessing, Vacancy } from '../news.ts';
import type { Aim, Knowledge, Player, State } from '../state.ts';

export type Death = 'executed' | 'killed' | 'killed-by-hunter';

/** The picks that come with no role or office. */
const NO_POWERS = ['suspect', 'elect', 'guess'];

/** Something that a player learns, provided that they live through the dawn. */
export interface Discovery extends Knowledge {
  readonly finder: Seat;
  readonly event: 'told-reading' | 'told-werewolf' | 'told-packmate';
}

/** The working record of one dawn. Its steps judge by `before` and write to `after`. */
export class Night {
  readonly before: State;
  readonly after: State;

  /** Who has had medicine. */
  readonly treated = new Set<Seat>();
  /** By target, the attackers who have yet to strike. */
  readonly attacks = new Map<Seat, Seat[]>();
  readonly killed = new Map<Seat, Death>();
  readonly injured = new Set<Seat>();
  readonly freed = new Set<Seat>();
  readonly pardoned = new Set<Seat>();
  readonly imprisoned = new Set<Seat>();
  readonly risen = new Set<Seat>();
  readonly retired = new Set<Seat>();
  readonly discoveries: Discovery[] = [];
  blessing: Blessing | null = null;
  elected: Seat | null = null;
  vacancy: Vacancy | null = null;

  readonly facts: Fact[] = [];
  notes: Note[] = [];
  readonly #traitsOf: TraitsOf;
  readonly #aimsByVerb = new Map<string, Aim[]>();

  constructor(before: State, traitsOf: TraitsOf) {
    this.#traitsOf = traitsOf;
    this.before = before;
    // Steps replace a player's lists instead of adding to them, so one level of copying is enough.
    this.after = { ...before, players: before.players.map((player) => ({ ...player })) };
    before.cards.forEach((card, actor) => {
      for (const verb in card?.picks) {
        const target = card.picks[verb] ?? null;
        if (target === null) continue;
        const aims = this.#aimsByVerb.get(verb) ?? [];
        this.#aimsByVerb.set(verb, aims);
        aims.push({ actor, target });
      }
    });
  }

  /** Every pick of these kinds that names somebody, in seat order. */
  aims(...verbs: string[]): readonly Aim[] {
    const [verb = '', another] = verbs;
    if (another === undefined) return this.#aimsByVerb.get(verb) ?? [];
    return verbs.flatMap((one) => this.aims(one)).sort((one, other) => one.actor - other.actor);
  }

  /** In seat order, so that it does not show who did what. */
  usersOfPowersOn(target: Seat): Seat[] {
    return seatsWhere(this.before.cards, (card) =>
      Object.entries(card?.picks ?? {}).some(
        ([verb, named]) => named === target && !NO_POWERS.includes(verb),
      ),
    );
  }

  /** The player as they were when the turn began. */
  was(seat: Seat): Readonly<Player> {
    return at(this.before.players, seat);
  }

  role(seat: Seat): string {
    return roleOf(this.was(seat));
  }

  traits(seat: Seat): Traits {
    return this.#traitsOf(this.role(seat));
  }

  /** The player as they will be, for a step to change. */
  player(seat: Seat): Player {
    return at(this.after.players, seat);
  }

  /** Killed or retired at this dawn. Rising again does not undo it. */
  falls(seat: Seat): boolean {
    return this.killed.has(seat) || this.was(seat).retiring;
  }

  record(event: string, particulars?: Particulars): void {
    this.facts.push(fact(this.before.turn, event, particulars));
  }

  recordAims(...verbs: string[]): void {
    for (const verb of verbs) {
      for (const aim of this.aims(verb)) this.record(verb, aim);
    }
  }

  /** Puts a player at the end of the list that this one's role keeps. */
  note(seat: Seat, other: Seat): void {
    const player = this.player(seat);
    player.noted = [...player.noted.filter((one) => one !== other), other];
  }

  /** Takes back what a player has been told so far at this dawn. */
  untell(seat: Seat): void {
    this.notes = this.notes.filter((note) => note.seat !== seat);
  }

  tell(seat: Seat, event: string, particulars?: Particulars): void {
    this.notes.push({ seat, fact: fact(this.before.turn, event, particulars) });
  }
}
