import { at } from '../../../engine/seats.ts';
import { ROLES, roleNamed } from '../cast/roles.ts';
import { isLiving } from '../state.ts';
import type { Self, View } from '../view.ts';
import { ELECT, GUESS, SUSPECT } from './common-picks.ts';
import { ARREST, DEPUTY, EXECUTE, IMPRISON, PARDON } from './office-picks.ts';
import type { PickDeclaration } from './pick.ts';

/** By verb, in the order in which a record lists them. */
export const PICKS: ReadonlyMap<string, PickDeclaration> = new Map(
  [
    SUSPECT,
    ...ROLES.flatMap(({ picks = [] }) => picks),
    ...[EXECUTE, IMPRISON, PARDON, ARREST, DEPUTY, ELECT, GUESS],
  ].map((pick) => [pick.verb, pick]),
);

/** The picks that are this player's to make, even if nobody can be named today. The role's own come first. */
export function picksOf({ settings, villagers, election }: View, me: Self): PickDeclaration[] {
  const asSeen = at(villagers, me.seat);
  if (!isLiving(asSeen)) return asSeen.place === 'dead' ? [GUESS] : [];
  const { picks: own = [], alwaysSuspects } = roleNamed(me.role);
  const picks = [...own];
  if (me.mayor && settings.execution === 'mayor') picks.push(EXECUTE);
  if (me.mayor) picks.push(IMPRISON);
  if (me.mayor && settings.pardons === 'on') picks.push(PARDON);
  if (me.sheriff) picks.push(ARREST, DEPUTY);
  if (election) picks.push(ELECT);
  if (!asSeen.revealedPriest && (alwaysSuspects || settings.suspicion === 'everyone'))
    picks.push(SUSPECT);
  return picks;
}

/** The picks that naming somebody with this one clears. */
export function rivalsOf(pick: PickDeclaration): PickDeclaration[] {
  if (pick.oneOf === undefined) return [];
  return [...PICKS.values()].filter((other) => other !== pick && other.oneOf === pick.oneOf);
}
