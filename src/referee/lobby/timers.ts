import { DAY, MINUTE } from '../../engine/time/time.ts';
import { callRoll } from '../table/roll-call.ts';
import { seatedPeople } from '../table/table.ts';
import type { Timer } from '../table/timer.ts';

/** A longer gap may be a clock that has jumped ahead, and will be put back. */
const LONGEST_TRUSTED_GAP = 5 * MINUTE;

/** A lobby with a start day deals itself. */
export const dealTimer: Timer = {
  dueAt({ status, details }) {
    const { startsAt, heldUntil } = details.lobby;
    if (status !== 'lobby' || startsAt === null || details.rollCall?.deals) return null;
    return Math.max(startsAt, heldUntil ?? 0);
  },
  fire: (draft) => callRoll(draft, seatedPeople(draft.table), { deals: true }),
  // A deal cannot be undone, so it waits a minute for the clock to be corrected.
  afterGap(draft, { from, until }) {
    if (draft.table.status !== 'lobby') return;
    draft.updateFeature('lobby', {
      heldUntil: until - from > LONGEST_TRUSTED_GAP ? until + MINUTE : null,
    });
  },
};

/** A season's lobby is reposted each day, because the bot cannot see whether chat has buried it. */
export const repostTimer: Timer = {
  dueAt: ({ status, game, details }) =>
    status === 'lobby' && game.season ? details.lobby.postedAt + DAY : null,
  fire: (draft) => draft.repostBoard(),
  afterGap(draft) {
    if (draft.table.details.lobby.postedAt > draft.now)
      draft.updateFeature('lobby', { postedAt: draft.now });
  },
};
