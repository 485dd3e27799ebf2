import type { TableInfo } from '../../../engine/contract/table-info.ts';
import { at } from '../../../engine/seats.ts';
import { lines } from '../../../engine/text/text.ts';
import { sideOfRole } from '../roles/roles.ts';
import { isLiving } from '../state.ts';
import type { Self, View } from '../view.ts';

export function inPrison({ villagers }: View, { seat }: Self): boolean {
  return at(villagers, seat).place === 'prison';
}

/** What a role does, in this village and under its house rules. */
export function power(view: View, me: Self): string {
  switch (me.role) {
    case 'citizen':
      return 'Each turn, pick whom you suspect. It matters, because the Mayor can only punish a suspect.';
    case 'werewolf':
      return werewolfPower(view, me);
    case 'doctor':
      return 'Give medicine to two players each turn. It protects each of them from one attacking Werewolf.';
    case 'psychic':
      return 'Read one player each turn. At dawn you learn which side they are on.';
    case 'noble':
      return 'Secretly infect one player each turn. If they are killed, they rise again as a Drone, a zombie on your side.';
    case 'priest':
      return at(view.villagers, me.seat).revealedPriest
        ? 'Bless a player to cure them of the zombie infection. Everyone knows who you are.'
        : 'Bless a player to cure them of the zombie infection. Your first blessing shows everyone who you are, and then you can no longer suspect.';
    case 'hunter':
      return 'If a Werewolf attacks you alone, you shoot them dead. That does not work in a turn when the Doctor gives you medicine.';
    case 'escape-artist':
      if (inPrison(view, me)) return 'Press **Escape**, and at dawn everyone in prison walks free.';
      return 'If you are ever in prison, you can press **Escape** to free everyone inside.';
    case 'drone':
      return 'You are a zombie now. Infect one player each turn. If they are killed, they rise as a Drone too.';
  }
}

function werewolfPower({ census }: View, { known }: Self): string {
  return [
    'Attack one player each turn. One Werewolf injures them, and two together kill.',
    ...(known.length === 0
      ? ['You do not know the other Werewolves, until one of you attacks another.']
      : []),
    ...(census.hunter > 0 ? ['Beware of the Hunter, who kills a lone attacker.'] : []),
  ].join(' ');
}

/** Both the Noble and the Drones know who the Noble is, and everybody can see who is out of play. */
export function hasLostNoble({ villagers }: View, me: Self): boolean {
  if (sideOfRole(me.role) !== 'zombie') return false;
  const noble = me.role === 'noble' ? me.seat : at(me.known, 0).seat;
  return !isLiving(at(villagers, noble));
}

/** How the player wins. */
export function goal(view: View, me: Self): string {
  if (hasLostNoble(view, me)) return 'The Zombie Noble is gone, so the zombies can no longer win.';
  switch (sideOfRole(me.role)) {
    case 'werewolf':
      return 'You win when the free Werewolves outnumber everyone else.';
    case 'zombie':
      return 'You win when Drones outnumber the others, or all are infected, while the Noble is free.';
    case 'citizen':
      return view.census.noble > 0
        ? 'You win when all Werewolves and the Zombie Noble are dead or in prison.'
        : 'You win when all Werewolves are dead or in prison.';
  }
}

export function offices(view: View, me: Self, info: TableInfo): string {
  return lines(me.mayor && mayorBrief(view, me), me.sheriff && sheriffBrief(view, me, info));
}

function mayorBrief(view: View, me: Self): string {
  if (inPrison(view, me))
    return '🎩 You are also the **Mayor**. From prison, you can only execute a suspected prisoner.';
  if (view.suspicion.length === 0)
    return '🎩 You are also the **Mayor**. Once the village has suspects, you may execute or imprison one each turn.';
  return '🎩 You are also the **Mayor**. You may execute or imprison one suspect each turn.';
}

function sheriffBrief(view: View, me: Self, info: TableInfo): string {
  const arrests = inPrison(view, me)
    ? '⭐ You are also the **Sheriff**, but you cannot arrest anyone from prison.'
    : '⭐ You are also the **Sheriff**. You may arrest one player each turn.';
  const next = me.card?.picks.deputy ?? me.deputy;
  const deputy =
    next === null
      ? 'Pick a deputy to take over if you die.'
      : `Your deputy, ${info.name(next)}, takes over if you die.`;
  return `${arrests} ${deputy}`;
}
