import type { Secrets } from '../../../engine/contract/outcome.ts';
import type { Seat } from '../../../engine/seats.ts';
import { say } from '../../../engine/words/say.ts';
import { picksOnRecord } from '../cards/card-moves.ts';
import { countCardsIn } from '../cards/picks.ts';
import { living, type Player, type State } from '../state.ts';
import { formerRole } from './roles.ts';
import { roleOf } from './traits.ts';

export function secrets(state: State): Secrets {
  return {
    roles: state.players.map((player, seat) => ({
      seat,
      role: roleOf(player),
      marks: marks(state, player, seat),
      was: formerRole(player),
    })),
    facts: picksOnRecord(state),
  };
}

function marks(state: State, player: Player, seat: Seat): string[] {
  const applies = {
    mayor: state.mayor === seat,
    sheriff: state.sheriff === seat,
    deputy: state.deputy === seat,
    dead: player.place === 'dead',
    retired: player.place === 'retired',
    'in-prison': player.place === 'prison',
    infected: player.infected,
    injured: player.injured,
  };
  return Object.entries(applies).flatMap(([mark, holds]) => (holds ? [mark] : []));
}

export function progress(state: State): string {
  return say('village-progress', { count: countCardsIn(state), living: living(state).length });
}
