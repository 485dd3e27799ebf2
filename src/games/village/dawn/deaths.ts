import { allSeats, type Seat } from '../../../engine/seats.ts';
import { hasWonAlone } from '../cast/roles.ts';
import type { Night } from './night.ts';

export function settleDeaths(night: Night): void {
  for (const target of allSeats(night.before.players.length)) {
    if (night.falls(target)) fall(night, target);
    else if (night.injured.has(target)) wound(night, target);
  }
}

function wound(night: Night, target: Seat): void {
  const player = night.player(target);
  player.injured = true;
  player.everInjured = true;
  night.record('injured', { target });
}

function fall(night: Night, target: Seat): void {
  const player = night.player(target);
  const death = night.killed.get(target);
  const rises = death !== undefined && player.infected && !player.retiring;
  night.injured.delete(target);
  night.untell(target);
  night.record(death ?? 'retired', { target });
  if (death === undefined) night.retired.add(target);
  else player.death = { turn: night.before.turn, as: death === 'executed' ? death : 'found-dead' };

  player.place = death === undefined ? 'retired' : 'dead';
  player.infected = false;
  player.injured = false;
  player.retiring = false;
  if (hasWonAlone(player)) night.record('won-alone', { target, detail: player.dealt });
  if (rises) rise(night, target);
}

function rise(night: Night, target: Seat): void {
  // Only a village with a Noble has carriers.
  const noble = night.before.players.findIndex(({ dealt }) => dealt === 'noble');
  const player = night.player(target);
  player.place = 'free';
  player.drone = true;
  player.known = [{ seat: noble, side: 'zombie' }];
  player.noted = [];
  night.risen.add(target);
  night.record('risen', { target });
  night.tell(target, 'told-noble', { target: noble });
}
