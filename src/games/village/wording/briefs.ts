import type { TableInfo } from '../../../engine/contract/table-info.ts';
import { at } from '../../../engine/seats.ts';
import { lines } from '../../../engine/text/text.ts';
import { roleNamed } from '../cast/roles.ts';
import { isLiving } from '../state.ts';
import {
  type Census,
  isInPrison,
  type Self,
  suspectedByMost,
  type View,
  wasDealt,
} from '../view.ts';

/** "the Doctor" where there is only one, and otherwise "a Doctor". */
export function withArticle(roleId: string, census: Census): string {
  const { most } = roleNamed(roleId);
  const name = roleNamed(roleId).name();
  if (most !== undefined && census[roleId] === 1) return `the ${name}`;
  return /^[AEIOU]/.test(name) ? `an ${name}` : `a ${name}`;
}

export function title({ census }: View, { role }: Self): string {
  return `### ${roleNamed(role).emoji} You are ${withArticle(role, census)}`;
}

export function power(view: View, me: Self): string {
  return roleNamed(me.role).brief(view, me);
}

/** Both the Noble and the Drones know who the Noble is, and everybody can see who is out of play. */
export function hasLostNoble({ villagers }: View, me: Self): boolean {
  if (me.side !== 'zombie') return false;
  const noble = me.role === 'noble' ? me.seat : at(me.known, 0).seat;
  return !isLiving(at(villagers, noble));
}

/** How the player wins. */
export function goal(view: View, me: Self): string {
  if (hasLostNoble(view, me)) return 'The Zombie Noble is gone, so the zombies can no longer win.';
  switch (me.side) {
    case 'werewolf':
      return 'You win when the free Werewolves outnumber everyone else.';
    case 'zombie':
      return 'You win when Drones outnumber the others, or all are infected, while the Noble is free.';
    case 'alone':
      return roleNamed(me.role).ownGoal?.words ?? '';
    case 'citizen':
      return wasDealt(view, 'noble')
        ? 'You win when all Werewolves and the Zombie Noble are dead or in prison.'
        : 'You win when all Werewolves are dead or in prison.';
  }
}

export function offices(view: View, me: Self, info: TableInfo): string {
  return lines(me.mayor && mayorBrief(view, me), me.sheriff && sheriffBrief(view, me, info));
}

function mayorBrief(view: View, me: Self): string {
  const { mayorWarned, suspicion, villagers } = view;
  const demanded = mayorWarned ? suspectedByMost(suspicion, villagers) : [];
  if (demanded.includes(me.seat))
    return '🎩 You are also the **Mayor**, but most of the village suspects you, and is about to throw you out.';
  return demanded.length > 0
    ? '🎩 You are also the **Mayor**, and the village throws you out if its top suspect is still free after this turn.'
    : `🎩 You are also the **Mayor**. ${mayorsPowers(view, me)}`;
}

function mayorsPowers(view: View, me: Self): string {
  const { settings, suspicion, villagers } = view;
  const canPardon =
    settings.pardons === 'on' &&
    villagers.some(({ place, seat }) => place === 'prison' && seat !== me.seat);
  if (isInPrison(view, me)) return 'From prison, you can only reach other prisoners.';
  if (settings.execution === 'vote') {
    return canPardon
      ? 'Each turn you may imprison one suspect, or pardon a prisoner.'
      : 'You may imprison one suspect each turn. The village votes on executions.';
  }
  if (canPardon) return 'Each turn you may execute or imprison one suspect, or pardon a prisoner.';
  return suspicion.length === 0
    ? 'Once the village has suspects, you may execute or imprison one each turn.'
    : 'You may execute or imprison one suspect each turn.';
}

function sheriffBrief(view: View, me: Self, info: TableInfo): string {
  const arrests = isInPrison(view, me)
    ? '⭐ You are also the **Sheriff**, but you cannot arrest anyone from prison.'
    : '⭐ You are also the **Sheriff**. You may arrest one player each turn.';
  const next = me.card?.picks.deputy ?? me.deputy;
  const deputy =
    next === null
      ? 'Pick a deputy to take over if you die.'
      : `Your deputy, ${info.name(next)}, takes over if you die.`;
  return `${arrests} ${deputy}`;
}
