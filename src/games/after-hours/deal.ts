import type { Random } from '../../engine/random.ts';
import { allSeats, type Seat } from '../../engine/seats.ts';
import type { Round } from './state.ts';
import { TRIGGERS } from './triggers.ts';

export type Deal = Pick<Round, 'detective' | 'leader' | 'handfuls'>;

const HANDFUL = 6;

/**
 * The roles take no account of earlier rounds, or those would be a clue to this one. Each handful
 * avoids only its own seat's last: kept apart from the others, it would rule out the Leader's.
 */
export function drawDeal(players: readonly Seat[], last: Round | null, random: Random): Deal {
  const detective = random.pick(players);
  const leader = random.pick(players.filter((seat) => seat !== detective));
  const handfuls = allSeats(Math.max(...players) + 1).map((seat) => {
    const stale = last?.handfuls[seat] ?? [];
    return random.sample(
      TRIGGERS.filter((trigger) => !stale.includes(trigger)),
      HANDFUL,
    );
  });
  return { detective, leader, handfuls };
}
