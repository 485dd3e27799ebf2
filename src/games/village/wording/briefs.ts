import type { TableInfo } from '../../../engine/contract/table-info.ts';
import { at } from '../../../engine/seats.ts';
import { lines, sentences } from '../../../engine/text/text.ts';
import { say } from '../../../engine/words/say.ts';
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
  const role = roleNamed(roleId).name();
  const indefinite = /^[AEIOU]/.test(role) ? 'an' : 'a';
  const article = most !== undefined && census[roleId] === 1 ? 'the' : indefinite;
  return say('village-role-with-article', { role, article });
}

export function title({ census }: View, { role }: Self): string {
  return say('village-you-are', { emoji: roleNamed(role).emoji, role: withArticle(role, census) });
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
  if (hasLostNoble(view, me)) return say('village-goal-lost');
  switch (me.side) {
    case 'werewolf':
      return say('village-goal-werewolf');
    case 'zombie':
      return say('village-goal-zombie');
    case 'alone':
      return roleNamed(me.role).ownGoal?.words() ?? '';
    case 'citizen':
      return wasDealt(view, 'noble')
        ? say('village-goal-citizen-with-zombies')
        : say('village-goal-citizen');
  }
}

export function offices(view: View, me: Self, info: TableInfo): string {
  return lines(me.mayor && mayorBrief(view, me), me.sheriff && sheriffBrief(view, me, info));
}

function mayorBrief(view: View, me: Self): string {
  const { mayorWarned, suspicion, villagers } = view;
  const demanded = mayorWarned ? suspectedByMost(suspicion, villagers) : [];
  if (demanded.includes(me.seat)) return say('village-mayor-suspected');
  return demanded.length > 0
    ? say('village-mayor-warned')
    : sentences(say('village-also-mayor'), mayorsPowers(view, me));
}

function mayorsPowers(view: View, me: Self): string {
  const { settings, suspicion, villagers } = view;
  const canPardon =
    settings.pardons === 'on' &&
    villagers.some(({ place, seat }) => place === 'prison' && seat !== me.seat);
  if (isInPrison(view, me)) return say('village-mayor-in-prison');
  if (settings.execution === 'vote') {
    return canPardon
      ? say('village-mayor-may-imprison-or-pardon')
      : say('village-mayor-may-imprison');
  }
  if (canPardon) return say('village-mayor-may-do-all');
  return suspicion.length === 0
    ? say('village-mayor-has-no-suspects')
    : say('village-mayor-may-punish');
}

function sheriffBrief(view: View, me: Self, info: TableInfo): string {
  const arrests = isInPrison(view, me)
    ? say('village-sheriff-in-prison')
    : say('village-also-sheriff');
  const next = me.card?.picks.deputy ?? me.deputy;
  const deputy =
    next === null
      ? say('village-sheriff-pick-deputy')
      : say('village-sheriff-has-deputy', { name: info.name(next) });
  return sentences(arrests, deputy);
}
