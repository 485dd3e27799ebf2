import { at, seatsWhere } from '../../../engine/seats.ts';
import { QUIET_AFTER } from '../attendance/presence.ts';
import { isBlank, isLiving, living } from '../state.ts';
import type { Night } from './night.ts';

export function takeAttendance(night: Night): void {
  const { cards, clock, turn } = night.before;
  for (const seat of seatsWhere(cards, (card) => card !== null))
    night.player(seat).handedInOn = turn;

  const expected = living(night.before);
  for (const seat of expected) {
    const player = night.player(seat);
    const away = player.awayFor > 0;
    const card = at(cards, seat);
    if (card !== null) player.missed = 0;
    else if (!away && !clock.excused) player.missed = Math.min(player.missed + 1, QUIET_AFTER);
    if (card !== null && !isBlank(card)) player.idle = 0;
    else if (!away && (card !== null || !clock.excused)) player.idle++;

    // The turn is spent even with a card in: the count is public, and handing in is not.
    if (away) player.awayUsed++;
    player.awayFor = away && isLiving(player) ? player.awayFor - 1 : 0;
  }

  if (expected.some((seat) => cards[seat] !== null)) night.after.emptyTurns = 0;
  else if (!clock.excused) night.after.emptyTurns++;
}
