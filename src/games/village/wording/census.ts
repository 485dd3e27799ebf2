import { listed } from '../../../engine/text/text.ts';
import { say } from '../../../engine/words/say.ts';
import { DEALT_ROLES } from '../cast/roles.ts';
import type { Settings } from '../options.ts';
import { lineUp, objection, withCommonRoles } from '../set-up/deal.ts';
import type { Census, View } from '../view.ts';

/** "3 Werewolves", "Doctor". */
function countedRoles(census: Census): string[] {
  return DEALT_ROLES.flatMap((role) => {
    const count = census[role.id] ?? 0;
    if (count === 1 && role.most !== undefined) return role.name();
    return count > 0
      ? say('village-role-count', { count, role: count === 1 ? role.name() : role.plural() })
      : [];
  });
}

export function describeCast({ census, sheriffDealt }: View): string {
  const roles = listed(countedRoles(census));
  return sheriffDealt
    ? say('village-cast-dealt', { roles })
    : say('village-cast-dealt-no-sheriff', { roles });
}

/** What would be dealt to this many, or why nothing could. */
export function describeLineUp(settings: Settings, seats: number): string {
  const trouble = objection(settings, seats);
  if (trouble !== null) return `⚠️ ${trouble}`;
  const { werewolves, counts, draws, hasSheriff } = lineUp(settings, seats);
  const roles = countedRoles(withCommonRoles(counts, werewolves, seats - draws));
  const all = listed(draws > 0 ? [...roles, say('village-surprises', { count: draws })] : roles);
  return hasSheriff
    ? say('village-cast-for', { seats, roles: all })
    : say('village-cast-for-no-sheriff', { seats, roles: all });
}
