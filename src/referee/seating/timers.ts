import { gameDeadline } from '../play/timers.ts';
import { checkHost } from '../table/roll-call.ts';
import type { Timer } from '../table/timer.ts';

/** Discord does not say when a member leaves, so it is asked about the host now and then. */
export const hostCheckTimer: Timer = {
  dueAt(table) {
    const { hostId, game, details } = table;
    const { checksMembership, hostCheckInterval, endsWhenUntouched } = game.pace;
    // A game with `checksMembership` already checks its host at each new step.
    if (hostId === null || (checksMembership && gameDeadline(table) !== null)) return null;
    // The longer a live game lies untouched, the less often its host is checked.
    const idleFor = endsWhenUntouched ? details.hosting.hostSeenAt - details.upkeep.touchedAt : 0;
    return details.hosting.hostSeenAt + Math.max(hostCheckInterval, idleFor);
  },
  fire: checkHost,
  afterGap(draft) {
    if (draft.table.details.hosting.hostSeenAt > draft.now)
      draft.updateFeature('hosting', { hostSeenAt: draft.now });
  },
};
