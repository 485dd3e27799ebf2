import type { Topic } from '../../../engine/contract/wording.ts';

export const ROLE_TOPICS: readonly Topic[] = [
  {
    title: 'Citizen',
    text: `You have no special power, but your voice matters.

Each turn, use **Suspect** on a player that you do not trust. When the turn ends, everyone sees how many players suspect each name. Nobody sees who suspects whom.

The Mayor can execute or imprison only players on that list. So talk to the others, and get the right names onto it!

You win with the citizens. That is everyone but the Werewolves and the zombies.`,
  },
  {
    title: 'Werewolf',
    text: `You start alone. You do not know who the other Werewolves are.

Each turn, **Attack** one player.
- If you attack alone, they are injured. In some villages, a second injury kills.
- If two of you attack the same player, that player dies.
- If the Doctor has given them medicine, you need one more attacker.
- If you attack another Werewolf, nobody is hurt, and you learn about each other. That is how you find your friends!

Watch out for the Hunter, who can kill you if you attack alone.

You win when the Werewolves who are not in prison outnumber all other living players.`,
  },
  {
    title: 'The pack',
    text: `A **pack** is a group of Werewolves who have found each other. When one Werewolf attacks another, their packs join at the end of the turn. Everyone in the new pack learns all its names.

Press **My card** to see whom the others in your pack are attacking. Their picks are just above **Attack**. Pick the same player to kill together! Press **Refresh** to see their latest picks.

To write to them, press **Messages**, then **Tell the pack**.

You stay in the pack in prison. You leave it when you die.

Some villages play without packs, as in the \`original\` rules. There you only learn the other Werewolf's name.`,
  },
  {
    title: 'Doctor',
    text: `Each turn, give medicine to two different players, with **First dose** and **Second dose**. You cannot pick yourself.

Medicine protects them from Werewolves for that turn.
- One Werewolf does them no harm.
- Two Werewolves only injure them.
- Three or more still kill them.

It does not stop the Mayor or a zombie's infection. You are never told if it helped.

Take care with the Hunter, who shoots a Werewolf that attacks alone. If the Hunter has your medicine, that Werewolf gets away.

You win with the citizens.`,
  },
  {
    title: 'Psychic',
    text: `Each turn, use **Read** on one player. When the turn ends, press **My card** to learn their side: werewolf, zombie or citizen.

You learn only the side, not the role. The Doctor, for example, reads as a citizen. You cannot see if somebody is infected.

If you are killed that turn, you learn nothing. So think before you tell the village who you are!

You win with the citizens.`,
  },
  {
    title: 'Hunter',
    text: `If one Werewolf attacks you alone, you kill that Werewolf and are not hurt. You do not have to press anything for this. The village is told only that they were found dead.

If the Doctor gave you medicine that turn, nobody is hurt, not even the Werewolf.

Two or more Werewolves can kill you like anyone else.

Each turn, use **Suspect** on a player that you do not trust. You win with the citizens.`,
  },
  {
    title: 'Escape Artist',
    text: `You are the only one who can open the prison. When you are locked up, press **My card**, then **Escape**.

When the turn ends, all the prisoners walk out with you. That includes any Werewolves, so think first! I do not say who opened the door.

You can do this each time that you are locked up. If you change your mind, press **Sit this turn out**. Look for it under **More**.

While you are free, use **Suspect** on a player that you do not trust. You win with the citizens.`,
  },
  {
    title: 'Priest',
    text: `The zombies secretly infect players, and you can cure them. Each turn, you may **Bless** one player. If they are infected, the infection is gone.

Everyone sees whom you blessed. Nobody learns if they were infected, not even you. They can be infected again later, and you cannot cure somebody who is already a zombie.

**Your first blessing tells everyone that you are the Priest.** From that turn on, you cannot use **Suspect**.

You can never be infected. You win with the citizens.`,
  },
  {
    title: 'Zombie Noble',
    text: `You lead the zombies. Each turn, **Infect** one player. They become a **carrier**: they do not know that they are infected, and they play on as before.

When a carrier is killed, they rise again as a **Drone**, a zombie on your side. Drones infect players too.

Even Werewolves can be infected. The Priest cannot, and can cure the others. You are never told if an infection worked.

You must be alive and out of prison to win. There are two ways:
- More than half of the other living players are Drones.
- Everyone alive but you and the Priest is a carrier or a Drone.`,
  },
  {
    title: 'Drone',
    text: `A **Drone** is a player who was killed while infected, and rose again as a zombie. Everyone can see that you are one. Your old role is gone.

Press **My card** to see who your leader is, the Zombie Noble. Keep that secret! You can win only while the Noble is alive and out of prison.

Each turn, **Infect** one player. You win when more than half of the living are Drones, not counting the Noble. You also win when everyone but the Noble and the Priest is infected or a Drone.

You can vote for a Mayor, but you cannot become one. If you die again, you stay dead.`,
  },
  {
    title: 'Mayor',
    text: `Being Mayor is a job on top of your role. The first Mayor is a Citizen, and nobody else knows who.

Each turn, you may **Execute** or **Imprison** one player that the village suspected last turn. So on the first turn, there is nobody to pick.

**Elections**
When the Mayor dies, there is an election. Every living player can vote with **Elect**. You can vote for yourself, but not for a prisoner or a risen zombie.

The player with the most votes is the new Mayor, and everyone is told who. If the vote is tied, luck decides. Even a Werewolf can win an election!

The village also elects a new Mayor after five turns in a row with no death, arrest or escape.`,
  },
  {
    title: 'Sheriff',
    text: `Being Sheriff is a job on top of your role. The first Sheriff is a Citizen, and nobody else knows who. Small villages may have no Sheriff.

Each turn, you may **Arrest** one player, even if nobody suspects them. They go to prison when the turn ends. I do not say who sent them there.

Use **Deputy** to choose who becomes Sheriff if you die. Your deputy is not told until then. They stay your deputy until you pick somebody else.

If you die without a deputy, the village has no Sheriff for the rest of the game.`,
  },
];
