import { at, type Seat } from '../../engine/seats.ts';
import { AWAY_ALLOWANCE, openForWholeTurn, presenceOf } from './attendance/presence.ts';
import { packmates } from './cast/pack.ts';
import { DEALT_ROLES, hasWonAlone, sideOf } from './cast/roles.ts';
import { roleOf } from './cast/traits.ts';
import { type Aim, isLiving, type Player, type State } from './state.ts';
import type { Census, Self, View, Villager } from './view.ts';

const ESCAPES_THAT_MAKE_A_DEADLOCK = 3;

type RosterSource = Pick<
  State,
  'players' | 'settings' | 'turn' | 'mayor' | 'mayorElected' | 'revealedPriest'
>;
type Roster = Pick<View, 'census' | 'villagers'>;

/** A pick changes only the cards, so all the views of a turn can share one roster. */
const ROSTERS = new WeakMap<Player[], Roster & { readonly source: RosterSource }>();

export function view(state: State, viewer: Seat | null): View {
  const { census, villagers } = rosterOf(state);
  return {
    settings: state.settings,
    nextSchedule: state.nextSchedule,
    census,
    sheriffDealt: state.sheriffDealt,
    turn: state.turn,
    dawnAt: state.clock.dawnAt,
    villagers,
    suspicion: state.suspicion,
    accusations: state.accusations,
    omen: state.omen,
    mayorWarned: state.mayorWarned,
    election: state.election,
    hasLostPatience: state.hasLostPatience,
    escapeLoop: state.escapesSinceDeath >= ESCAPES_THAT_MAKE_A_DEADLOCK,
    ending: state.ending,
    me: viewer === null ? null : self(state, viewer),
  };
}

function rosterOf(source: RosterSource): Roster {
  const known = ROSTERS.get(source.players);
  if (known && haveSameRoster(known.source, source)) return known;
  const villagers = source.players.map((player, seat) => villager(source, player, seat));
  const roster = { source, census: censusOf(source.players), villagers };
  ROSTERS.set(source.players, roster);
  return roster;
}

function haveSameRoster(one: RosterSource, other: RosterSource): boolean {
  return (
    one.settings === other.settings &&
    one.turn === other.turn &&
    one.mayor === other.mayor &&
    one.mayorElected === other.mayorElected &&
    one.revealedPriest === other.revealedPriest
  );
}

function censusOf(players: readonly Player[]): Census {
  // In the order of `DEALT_ROLES`, because one that followed the seats would give roles away.
  const counts: Record<string, number> = {};
  for (const { id } of DEALT_ROLES) counts[id] = 0;
  for (const { dealt } of players) counts[dealt] = (counts[dealt] ?? 0) + 1;
  return counts;
}

function villager(state: RosterSource, player: Player, seat: Seat): Villager {
  const hasDied = player.place === 'dead' || player.drone;
  const wonAlone = hasWonAlone(player);
  return {
    seat,
    place: player.place,
    drone: player.drone,
    injured: player.injured,
    everInjured: player.everInjured,
    electedMayor: state.mayorElected && state.mayor === seat,
    revealedPriest: state.revealedPriest === seat,
    shownRole:
      wonAlone || (hasDied && state.settings.rolesOnDeath === 'shown') ? player.dealt : null,
    wonAlone,
    death: player.death,
    presence: presenceOf(player),
    awayFor: player.awayFor,
    awayAllowance: AWAY_ALLOWANCE - player.awayUsed,
    retirable: isLiving(player) && openForWholeTurn(player, state.turn),
  };
}

function self(state: State, seat: Seat): Self {
  const player = at(state.players, seat);
  const sheriff = state.sheriff === seat;
  const pack = packmates(state, seat);
  return {
    seat,
    role: roleOf(player),
    side: sideOf(player),
    mayor: state.mayor === seat,
    sheriff,
    deputy: sheriff ? state.deputy : null,
    known: player.known,
    noted: player.noted,
    card: at(state.cards, seat),
    handedInOn: player.handedInOn,
    idle: player.idle,
    pack,
    packAttacks: attacksOf(pack, state),
  };
}

function attacksOf(pack: readonly Seat[], { cards }: State): Aim[] {
  const attacks: Aim[] = [];
  for (const actor of pack) {
    const target = at(cards, actor)?.picks.attack ?? null;
    if (target !== null) attacks.push({ actor, target });
  }
  return attacks;
}
