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
    const stale = last ? handfulOf(last, seat) : [];
    return random.sample(
      TRIGGERS.filter((trigger) => !stale.includes(trigger)),
      HANDFUL,
    );
  });
  return { detective, leader, handfuls };
}

/** An older release drew a handful for the Leader alone. Fixed ones for the rest say nothing of it. */
export function handfulOf({ handfuls, suggestions, leader }: Round, seat: Seat): readonly string[] {
  const drawn = handfuls[seat] ?? (seat === leader ? suggestions : undefined);
  const spacing = Math.ceil(TRIGGERS.length / HANDFUL);
  return drawn ?? TRIGGERS.filter((_, index) => (index + seat) % spacing === 0);
}
