import type { Topic } from '../../../engine/contract/wording.ts';
import type { Role } from '../cast/role.ts';
import { EXTRA_ROLES, ROLES } from '../cast/roles.ts';

function topicOf({ name, rules }: Role): Topic {
  return { title: name(), text: rules };
}

export const EXTRA_ROLE_TOPICS: readonly Topic[] = EXTRA_ROLES.map(topicOf);

export const ROLE_TOPICS: readonly Topic[] = [
  ...ROLES.filter((role) => !EXTRA_ROLES.includes(role)).map(topicOf),
  {
    title: 'The pack',
    text: `A **pack** is a group of Werewolves who have found each other. When one Werewolf attacks another, their packs join at the end of the turn. Everyone in the new pack learns all its names.

Press **My card** to see whom the others in your pack are attacking. Their picks are just above **Attack**. Pick the same player to kill together! Press **Refresh** to see their latest picks.

To write to them, press **Messages**, then **Tell the pack**.

You stay in the pack in prison. You leave it when you die.

Some villages play without packs, as in the \`original\` rules. There you only learn the other Werewolf's name.`,
  },
  {
    title: 'Mayor',
    text: `Being Mayor is a job on top of your role. The first one is a secret Citizen.

Each turn, you may **Execute** or **Imprison** one player that the village suspected last turn. Most villages let you **Pardon** a prisoner instead. With \`execution:vote\`, you cannot execute.

**Elections**
When the Mayor dies, the living **Elect** a new one. You can vote for yourself, but not for a prisoner or a Drone.

The player with the most votes is the new Mayor, and everyone is told who. If the vote is tied, luck decides. Even a Werewolf can win an election!

Five turns with no death, arrest or escape also bring an election. So does a \`recall\`: two turns running in which somebody whom over half suspect stays free.`,
  },
  {
    title: 'Sheriff',
    text: `Being Sheriff is a job on top of your role. The first Sheriff is a Citizen, and nobody else knows who. Small villages may have no Sheriff.

Each turn, you may **Arrest** one player, even if nobody suspects them. They go to prison when the turn ends. I do not say who sent them there.

Use **Deputy** to choose who becomes Sheriff if you die. Your deputy is not told until then. They stay your deputy until you pick somebody else.

If you die without a deputy, the village has no Sheriff for the rest of the game.`,
  },
];
