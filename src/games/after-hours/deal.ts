import type { Random } from '../../engine/random.ts';
import { allSeats, type Seat } from '../../engine/seats.ts';
import type { Settings } from './options.ts';
import type { Round } from './state.ts';
import { triggersFor } from './triggers.ts';

export type Deal = Pick<Round, 'detective' | 'leader' | 'handfuls'> & {
  /** Only if the bot draws it. */
  readonly trigger?: string;
};

const HANDFUL = 6;

/**
 * The roles take no account of earlier rounds, or those would be a clue to this one. Each handful
 * avoids only its own seat's last: kept apart from the others, it would rule out the Leader's.
 */
export function drawDeal(
  players: readonly Seat[],
  settings: Settings,
  last: Round | null,
  random: Random,
): Deal {
  const triggers = triggersFor(settings.medium);
  const detective = random.pick(players);
  const leader = random.pick(players.filter((seat) => seat !== detective));
  if (settings.trigger === 'drawn')
    return { detective, leader, handfuls: [], trigger: random.pick(triggers) };
  const handfuls = allSeats(Math.max(...players) + 1).map((seat) => {
    const stale = last?.handfuls[seat] ?? [];
    return random.sample(
      triggers.filter((trigger) => !stale.includes(trigger)),
      HANDFUL,
    );
  });
  return { detective, leader, handfuls };
}
