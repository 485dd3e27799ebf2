import type { Standing } from '../../engine/game.ts';
import { at, type Seat, seatsWhere } from '../../engine/seats.ts';
import type { Settings } from './options.ts';
import { AWAY_ALLOWANCE, openForWholeTurn, type Presence, presenceOf } from './presence.ts';
import { type DealtRole, type Role, roleOf } from './roles.ts';
import {
  type Card,
  type Ending,
  isLiving,
  type Knowledge,
  type Place,
  type Player,
  type State,
  type Suspicion,
} from './state.ts';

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
}

/** How many of each role were dealt. */
export type Census = Readonly<Record<DealtRole, number>>;

export interface View {
  readonly settings: Settings;
  readonly census: Census;
  readonly turn: number;
  readonly dawnAt: number | null;
  readonly villagers: readonly Villager[];
  readonly suspicion: readonly Suspicion[];
  readonly election: boolean;
  readonly hasLostPatience: boolean;
  readonly ending: Ending | null;
  readonly me: Self | null;
}

export function view(state: State, viewer: Seat | null): View {
  return {
    settings: state.settings,
    census: census(state),
    turn: state.turn,
    dawnAt: state.clock.dawnAt,
    villagers: villagers(state),
    suspicion: state.suspicion,
    election: state.election,
    hasLostPatience: state.hasLostPatience,
    ending: state.ending,
    me: viewer === null ? null : self(state, viewer),
  };
}

export function census({ players }: State): Census {
  // The order is fixed here, because one that followed the seats would give roles away.
  const counts = {
    werewolf: 0,
    doctor: 0,
    psychic: 0,
    noble: 0,
    priest: 0,
    hunter: 0,
    'escape-artist': 0,
    citizen: 0,
  };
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
    presence: presenceOf(player),
    awayFor: player.awayFor,
    awayAllowance: AWAY_ALLOWANCE - player.awayUsed,
    retirable: isLiving(player) && openForWholeTurn(player, state.turn),
  }));
}

function shownRole(player: Player, { rolesOnDeath }: Settings): DealtRole | null {
  const hasDied = player.place === 'dead' || player.drone;
  return rolesOnDeath === 'shown' && hasDied ? player.dealt : null;
}

function self(state: State, seat: Seat): Self {
  const player = at(state.players, seat);
  const sheriff = state.sheriff === seat;
  return {
    seat,
    role: roleOf(player),
    mayor: state.mayor === seat,
    sheriff,
    deputy: sheriff ? state.deputy : null,
    known: player.known,
    bitten: player.bitten,
    card: at(state.cards, seat),
  };
}

export function withPresence(among: readonly Villager[], wanted: Presence): Seat[] {
  return seatsWhere(among, ({ presence }) => presence === wanted);
}

/** A dead seat is not on offer: it leaves a volunteer nothing to play. */
export function standing({ villagers: everyone }: View): Standing {
  return { holdingUp: withPresence(everyone, 'quiet'), openSeats: withPresence(everyone, 'open') };
}
