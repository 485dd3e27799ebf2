import type { TableInfo } from '../../../engine/contract/table-info.ts';
import { at } from '../../../engine/seats.ts';
import type { Self, View } from '../view.ts';

function inPrison({ villagers }: View, { seat }: Self): boolean {
  return at(villagers, seat).place === 'prison';
}

/** What a role does and how it wins, in this village and under its house rules. */
export function brief(view: View, me: Self): string {
  const hasNoble = view.census.noble > 0;
  const enemies = hasNoble ? 'Werewolf or Zombie Noble' : 'Werewolf';
  const citizensWin = `You win with the citizens, once no ${enemies} is free.`;
  const lasting = view.settings.injuries === 'lasting' ? ' A second injury kills.' : '';
  const meeting =
    view.settings.pack === 'shared' ? 'joins your packs' : 'introduces you to each other';
  switch (me.role) {
    case 'citizen':
      return `Each turn, name someone you suspect: the Mayor can act only against suspects. ${citizensWin}`;
    case 'werewolf':
      return `Attack someone each turn: one Werewolf injures, two together kill, and attacking another Werewolf ${meeting}.${lasting} You win when the free Werewolves outnumber everyone else alive.`;
    case 'doctor':
      return `Give medicine to two players each turn: it stops one attacker, and turns a kill by two into an injury.${lasting} ${citizensWin}`;
    case 'psychic':
      return `Read one player each turn, and learn at dawn whether they are a werewolf${hasNoble ? ', a zombie' : ''} or a citizen. ${citizensWin}`;
    case 'noble':
      return 'Secretly infect someone each turn: if they are killed, they rise as a Drone on your side. You win if you are free when the Drones outnumber everyone else, or when all but you and the Priest are infected or Drones.';
    case 'priest':
      return at(view.villagers, me.seat).revealedPriest
        ? `Bless someone to rid them of a zombie infection. Everyone knows who you are. ${citizensWin}`
        : `Bless someone to rid them of a zombie infection, though your first blessing shows everyone who you are. ${citizensWin}`;
    case 'hunter':
      return `A Werewolf who attacks you alone dies, unless you have had medicine that turn. ${citizensWin}`;
    case 'escape-artist':
      return inPrison(view, me)
        ? `You can open the prison door for everyone inside. ${citizensWin}`
        : `If you are ever in prison, you can open the door for everyone inside. ${citizensWin}`;
    case 'drone':
      return 'You have risen on the side of the zombies, and can infect someone each turn. You win if the Noble is free when the Drones outnumber everyone else, or when all but the Noble and the Priest are infected or Drones.';
  }
}

export function mayorBrief(view: View, me: Self): string {
  const title = '🎩 You are also the **Mayor**';
  const power = inPrison(view, me)
    ? `${title}, but from prison you can only execute a prisoner who is on the suspicion list.`
    : `${title}: each turn you may execute or imprison one player from the suspicion list.`;
  if (view.suspicion.length > 0) return power;
  return `${power} ${view.turn === 1 ? 'The first list comes at dawn.' : 'The list is empty.'}`;
}

export function sheriffBrief(view: View, me: Self, info: TableInfo): string {
  const power = inPrison(view, me)
    ? ', but cannot arrest anyone from prison.'
    : ': each turn you may arrest a free player.';
  return `⭐ You are also the **Sheriff**${power} ${deputy(me, info)}`;
}

function deputy({ deputy: current, card }: Self, info: TableInfo): string {
  const next = card?.picks.deputy ?? current;
  if (next === null) return 'You have no deputy.';
  const name = info.name(next);
  if (next === current) return `Your deputy is ${name}, and picking Nobody keeps them.`;
  return current === null
    ? `${name} becomes your deputy at dawn.`
    : `${name} replaces ${info.name(current)} as your deputy at dawn.`;
}
