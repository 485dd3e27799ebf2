import type { Standing } from '../../engine/contract/game.ts';
import { at, type Seat, seatsWhere } from '../../engine/seats.ts';
import {
  AWAY_ALLOWANCE,
  openForWholeTurn,
  type Presence,
  presenceOf,
} from './attendance/presence.ts';
import type { Schedule } from './clock/schedule.ts';
import { packmates } from './roles/pack.ts';
import { DEALT_ROLES, type DealtRole, type Role, roleOf } from './roles/roles.ts';
import type { RulesInForce } from './set-up/rules-in-force.ts';
import {
  type Aim,
  type Card,
  type Ending,
  isLiving,
  type Knowledge,
  type Place,
  type Player,
  type State,
  type Suspicion,
} from './state.ts';

const ESCAPES_THAT_MAKE_A_DEADLOCK = 3;

/** What everybody knows about a seat. */
export interface Villager {
  readonly place: Place;
  readonly drone: boolean;
  readonly injured: boolean;
  readonly everInjured: boolean;
  readonly electedMayor: boolean;
  readonly revealedPriest: boolean;
  /** The role that they had when first killed, where the house rule shows it. */
  readonly shownRole: DealtRole | null;
  readonly death: Player['death'];
  readonly presence: Presence;
  readonly awayFor: number;
  readonly awayAllowance: number;
  readonly retirable: boolean;
}

/** What only the holder of a seat knows. */
export interface Self {
  readonly seat: Seat;
  readonly role: Role;
  readonly mayor: boolean;
  readonly sheriff: boolean;
  /** Whom this Sheriff has named. A deputy is never told. */
  readonly deputy: Seat | null;
  readonly known: readonly Knowledge[];
  readonly bitten: readonly Seat[];
  readonly card: Card | null;
  /** The last turn before this one in which they handed in, or 0. */
  readonly handedInOn: number;
  /** Turns in a row that they have missed or sat out. */
  readonly idle: number;
  /** The viewer's living packmates, in seat order. Empty for all but a living Werewolf who has some. */
  readonly pack: readonly Seat[];
  /** Their attacks as they stand. No pick, "Nobody" and sitting out all look the same. */
  readonly packAttacks: readonly Aim[];
}

/** How many of each role were dealt. */
export type Census = Readonly<Record<DealtRole, number>>;

const NOBODY_DEALT = Object.fromEntries(DEALT_ROLES.map((role) => [role, 0])) as Census;

export interface View {
  readonly settings: RulesInForce;
  readonly nextSchedule: Schedule | null;
  readonly census: Census;
  readonly sheriffDealt: boolean;
  readonly turn: number;
  readonly dawnAt: number | null;
  readonly villagers: readonly Villager[];
  readonly suspicion: readonly Suspicion[];
  readonly election: boolean;
  readonly hasLostPatience: boolean;
  /** Escape has followed escape, with no death between. */
  readonly escapeLoop: boolean;
  readonly ending: Ending | null;
  readonly me: Self | null;
}

export function view(state: State, viewer: Seat | null): View {
  return {
    settings: state.settings,
    nextSchedule: state.nextSchedule,
    census: census(state),
    sheriffDealt: state.sheriffDealt,
    turn: state.turn,
    dawnAt: state.clock.dawnAt,
    villagers: villagers(state),
    suspicion: state.suspicion,
    election: state.election,
    hasLostPatience: state.hasLostPatience,
    escapeLoop: state.escapesSinceDeath >= ESCAPES_THAT_MAKE_A_DEADLOCK,
    ending: state.ending,
    me: viewer === null ? null : self(state, viewer),
  };
}

export function census({ players }: State): Census {
  // In the order of `DEALT_ROLES`, because one that followed the seats would give roles away.
  const counts = { ...NOBODY_DEALT };
  for (const { dealt } of players) counts[dealt]++;
  return counts;
}

export function villagers(state: State): Villager[] {
  return state.players.map((player, seat) => ({
    place: player.place,
    drone: player.drone,
    injured: player.injured,
    everInjured: player.everInjured,
    electedMayor: state.mayorElected && state.mayor === seat,
    revealedPriest: state.revealedPriest === seat,
    shownRole: shownRole(player, state.settings),
    death: player.death,
    presence: presenceOf(player),
    awayFor: player.awayFor,
    awayAllowance: AWAY_ALLOWANCE - player.awayUsed,
    retirable: isLiving(player) && openForWholeTurn(player, state.turn),
  }));
}

function shownRole(player: Player, { rolesOnDeath }: RulesInForce): DealtRole | null {
  const hasDied = player.place === 'dead' || player.drone;
  return rolesOnDeath === 'shown' && hasDied ? player.dealt : null;
}

function self(state: State, seat: Seat): Self {
  const player = at(state.players, seat);
  const sheriff = state.sheriff === seat;
  const pack = packmates(state, seat);
  return {
    seat,
    role: roleOf(player),
    mayor: state.mayor === seat,
    sheriff,
    deputy: sheriff ? state.deputy : null,
    known: player.known,
    bitten: player.bitten,
    card: at(state.cards, seat),
    handedInOn: player.handedInOn,
    idle: player.idle,
    pack,
    packAttacks: pack.flatMap((actor) => {
      const target = at(state.cards, actor)?.picks.attack ?? null;
      return target === null ? [] : [{ actor, target }];
    }),
  };
}

export function withPresence(among: readonly Villager[], wanted: Presence): Seat[] {
  return seatsWhere(among, ({ presence }) => presence === wanted);
}

/** A dead seat is not on offer: it leaves a volunteer nothing to play. */
export function standing({ villagers: everyone }: View): Standing {
  const quiet = withPresence(everyone, 'quiet');
  return {
    holdingUp: quiet,
    openSeats: withPresence(everyone, 'open'),
    outOfPlay: seatsWhere(everyone, (villager) => !isLiving(villager)),
    quiet,
    away: withPresence(everyone, 'away'),
  };
}
