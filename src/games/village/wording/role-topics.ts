import type { Topic } from '../../../engine/contract/wording.ts';

export const ROLE_TOPICS: readonly Topic[] = [
  {
    title: 'Citizen',
    text: `You have no special power, but you steer the one who does. Use \`Suspect\` each turn on any other living player. At dawn the village sees how many fingers point at each name, though never whose, and the Mayor can execute or imprison only somebody on that list.

You win with the citizens' side, which is everyone but the Werewolves and the zombies.`,
  },
  {
    title: 'Werewolf',
    text: `You start alone: nobody tells you who the other Werewolves are. Use \`Attack\` each turn on any other living player. What happens depends on how many of you chose that same player.

- **One attacker** injures them. With medicine, nothing happens.
- **Two attackers** kill them. With medicine, they are only injured.
- **Three or more** kill them, medicine or not.
- **The Hunter** kills a lone attacker and comes to no harm. With medicine, nothing happens to either. Against two or more, the Hunter fares like anyone else.
- **Another Werewolf** is never hurt. Each attacker and the target are told about each other, and that is how the pack finds itself.

Sharing a target does not introduce the attackers to one another. You can be infected, hold an office, and go to prison like anybody. Where injuries last, a second injury kills. Your side wins when its free members outnumber all other living players; drawing level is not enough.`,
  },
  {
    title: 'The pack',
    text: `This holds under the \`standard\` rules, or with \`pack:shared\`. All of it is ours *(our ruling)*.

Werewolves start as strangers. When one attacks another, their two packs become one at that dawn, and every member is told of every other. If either of the two is killed or retired at that dawn, the packs stay apart.

Your card shows whom each living packmate is attacking this turn, and theirs show your attack. It shows none of their other picks, and not whether they have handed in. A card that is already open does not change, so press \`My card\` again for the latest.

Prisoners and absent players stay in the pack, and a substitute takes the seat's place in it. Whoever dies, rises as a Drone or is retired leaves it, and sees nothing new. The rest stay together.`,
  },
  {
    title: 'Doctor',
    text: `Each turn, give a \`First dose\` and a \`Second dose\` to two different living players, neither of them you. Medicine cancels a lone attack, turns a kill by two Werewolves into an injury, and is no match for three.

It wears off after that dawn, and does nothing against execution, infection or the Hunter. You never hear whether it was needed. Take care with the Hunter: a dose also saves a lone Werewolf from being shot.

You win with the citizens.`,
  },
  {
    title: 'Psychic',
    text: `Use \`Read\` each turn on any other living player. At dawn your card tells you their side: \`werewolf\`, \`zombie\` for the Noble or a Drone, or \`citizen\` for all the rest. An infection does not show, so a carrier reads as whatever they still are.

If you are killed at that dawn, the reading is lost with you. You win with the citizens.`,
  },
  {
    title: 'Hunter',
    text: `A Werewolf who attacks you alone is killed, and you are unharmed. This works by itself, even on a turn when you hand in nothing. The report lists that Werewolf as found dead, just like a victim.

If you had medicine that turn, the lone attack fizzles and nobody dies. Two or more attackers are as dangerous to you as to anyone.

You can \`Suspect\` like a Citizen, and you win with the citizens.`,
  },
  {
    title: 'Escape Artist',
    text: `While you are in prison your card has an \`Escape\` button. Press it, and at dawn everybody who began the turn behind bars walks out, Werewolves included. The report names the freed, and keeps quiet about who let them out.

You can do it again each time you are locked up. Nothing else ever opens the prison. To take an escape back before dawn, press \`Sit this turn out\`.

You can \`Suspect\` like a Citizen, and you win with the citizens.`,
  },
  {
    title: 'Priest',
    text: `Use \`Bless\` on any other living player to clear an infection, even one caught that same turn. The village learns whom you blessed, but nobody learns whether there was anything to clear. A blessing gives no protection for later turns, and cannot turn a Drone back.

Your first blessing tells everyone that you are the Priest, permanently. Until then you can \`Suspect\` like a Citizen; from that turn on you cannot, and a suspicion on the same card is thrown away.

You cannot be infected. You win with the citizens.`,
  },
  {
    title: 'Zombie Noble',
    text: `Use \`Infect\` each turn on any other living player who is not a Drone. They become a **carrier** without knowing it, and play on with their own role and side. A carrier who is killed in any way gets straight up again as a Drone, even after you are dead.

Werewolves can catch it. The Priest cannot, and neither can you *(our ruling)*. You are never told whether an attempt took, and a blessing can undo it.

The zombies win only while you are free, in either of two ways:
- The Drones outnumber the other living players, leaving you out of the count.
- Every living player except you and the Priest is a carrier or a Drone, and there is at least one.`,
  },
  {
    title: 'Drone',
    text: `Nobody starts as a Drone. A carrier who is killed rises as one at that same dawn, for all to see: out of prison, healed, and stripped of their old role and any office. You now belong to the zombies, and your card names the Noble *(our ruling)*.

Use \`Infect\` each turn on any living player who is not a Drone. You vote in elections, but cannot be elected or named deputy.

You can be suspected, attacked, locked up and executed. The next time you die, you stay dead.`,
  },
  {
    title: 'Mayor',
    text: `Mayor is an office, held alongside a role. The first Mayor is a Citizen whom nobody knows *(our ruling)*; later ones are elected in public and can be anyone but a Drone, a Werewolf included.

Each turn you may \`Execute\` or \`Imprison\` one player from the latest suspicion list, so there is nothing to do on turn 1. Naming someone for one clears the other. Only a free player can be imprisoned.

**Elections.** When the Mayor is killed the report says that the office is empty, and on the next turn every living player also has \`Elect\`. Vote for any free player who is not a Drone, yourself if you like. Most votes wins and a tie is settled by lot. Votes for someone killed or imprisoned at that dawn do not count, and if none are left the election runs again *(our ruling)*. Only the winner's name is published, and they take up the job the turn after.

**Patience.** When five dawns running bring no death, arrest, escape or new Mayor, the village throws its Mayor out, holds an election and starts counting afresh. That way a Mayor who is jailed, absent or idle cannot stall the game *(our ruling)*.`,
  },
  {
    title: 'Sheriff',
    text: `Sheriff is an office, held alongside a role, and one player can end up both Sheriff and Mayor. The first Sheriff is a Citizen other than the Mayor, known to nobody *(our ruling)*. A small village may have none: the board says so.

Each turn you may \`Arrest\` any other free player, suspected or not. The report does not tell your arrests from the Mayor's.

Use \`Deputy\` to choose a successor from the other living players who are not Drones. They are not told, and they stay your deputy until you name somebody else or they are killed; picking Nobody changes nothing *(our ruling)*. If you are killed, your deputy becomes Sheriff and finds out in private, even if you named them that very turn. They start with no deputy. If you die without one, there is no Sheriff for the rest of the game.`,
  },
];
