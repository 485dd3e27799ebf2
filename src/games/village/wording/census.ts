import { counted, listed } from '../../../engine/text/text.ts';
import { DEALT_ROLES } from '../cast/roles.ts';
import type { Settings } from '../options.ts';
import { lineUp, objection, withCommonRoles } from '../set-up/deal.ts';
import type { Census, View } from '../view.ts';

/** "3 Werewolves", "Doctor". */
function countedRoles(census: Census): string[] {
  return DEALT_ROLES.flatMap((role) => {
    const count = census[role.id] ?? 0;
    if (count === 1 && role.most !== undefined) return role.name();
    return count > 0 ? counted(count, role.name(), role.plural()) : [];
  });
}

export function describeCast({ census, sheriffDealt }: View): string {
  const roles = listed(countedRoles(census));
  return sheriffDealt
    ? `The cast: ${roles}. One Citizen began as the secret Mayor, and another as the secret Sheriff.`
    : `The cast: ${roles}. One Citizen began as the secret Mayor, and there is no Sheriff.`;
}

/** What would be dealt to this many, or why nothing could. */
export function describeLineUp(settings: Settings, seats: number): string {
  const trouble = objection(settings, seats);
  if (trouble !== null) return `⚠️ ${trouble}`;
  const { werewolves, counts, draws, hasSheriff } = lineUp(settings, seats);
  const roles = countedRoles(withCommonRoles(counts, werewolves, seats - draws));
  const all = listed(draws > 0 ? [...roles, counted(draws, 'surprise')] : roles);
  return hasSheriff
    ? `The cast for ${seats}: ${all}.`
    : `The cast for ${seats}: ${all}, and no Sheriff.`;
}
