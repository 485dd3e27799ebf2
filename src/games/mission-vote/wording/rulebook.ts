import type { Topic } from '../../../engine/contract/wording.ts';
import { ASKING_THE_TABLE, WHO_HOSTS } from '../../../engine/text/hosting-rules.ts';

export const rulebook: readonly Topic[] = [
  {
    title: 'Overview',
    text: `Five of you send teams on three missions. Three of you are secret **Helpers**, who want the missions to succeed. Two are secret **Blockers**, who want them to fail.

1. One player picks a team.
2. Everyone votes **Yes** or **No** on that team.
3. If most say Yes, each player on the team secretly plays **Pass** or **Fail**. One Fail is enough to fail the mission.

The Helpers win if at least two missions succeed. If not, the Blockers win.

A game takes 20 to 30 minutes, and is best on voice. You may say anything, even a lie. It is only a game!

Press **My card** to see your role. Do not show it to anyone.`,
  },
  {
    title: 'Setting up',
    text: `You need exactly five players. Everyone presses **Join**, and then the host presses **Start**.

Too few people? The host can press **Fill the table** to add practice players, which I play. A friend who presses **Join** before the start takes the place of one.

I give out the roles at random. You learn only your own. Even the two Blockers do not know each other.

You take turns to pick a team, in the order of the list of players. The first mission needs **2** players, the second needs **3**, and the last needs **2**.`,
  },
  {
    title: 'Teams and votes',
    text: `When it is your turn, pick players from the **Team** menu. You may pick yourself.

Then everyone votes **Yes** or **No**. You can change your vote until all five have voted. After that, everyone sees how each player voted.

With three or more Yes votes, the team goes on the mission. With fewer, the team is rejected, and the next player picks a team.

Be careful! **After three rejections, the mission fails.** The count of rejections starts again with each mission.`,
  },
  {
    title: 'Slips',
    text: `When you go on a mission, you secretly press **Pass** or **Fail**. That secret choice is your **slip**.

A Helper must play Pass. A Blocker can play either. You can change your slip until the whole team has played.

Then everyone sees only the totals, such as "2 Pass, 1 Fail". I never say who played which slip, even after the game.

The mission succeeds only if every slip is a Pass.`,
  },
  {
    title: 'Winning and leaving',
    text: `The Helpers win if two or three missions succeed. The Blockers win if two or three fail.

You always play the last mission, even when one side has already won the first two. Then I show everyone's role. Press **My card** on the result to see if you won.

If you have to go, use \`/leave\`. That ends the game for everyone, because four cannot play on. A side that already has two missions still wins. If neither side has two, nobody wins.`,
  },
  {
    title: 'Helper',
    text: `You want the missions to succeed. There are two other Helpers, but you do not know who they are. You win together if at least two missions succeed.

On a mission, you must play **Pass**. So if you go with one other player and the mission fails, that player is a Blocker. Now make the others believe you!

Vote **No** on a team that you do not trust. But be careful: if three teams in a row are rejected, the mission fails.`,
  },
  {
    title: 'Blocker',
    text: `You want the missions to fail. There is one other Blocker, but you do not know who it is. You win together if at least two missions fail.

On a mission, you secretly choose **Pass** or **Fail**. One Fail is enough to fail the mission. A Pass may make the others trust you next time.

You can also fail a mission without going on it. Just talk the others into rejecting three teams in a row.`,
  },
  {
    title: 'Hosting',
    text: `${WHO_HOSTS}

- \`/host pause\` stops the game until \`/host resume\`.
- \`/host unseat\` takes a player out. That ends the game.
- \`/host end\` ends the game and shows every role.
- \`/host transfer\` asks somebody else to host.
- \`/host move\` brings the game to another channel.

${ASKING_THE_TABLE}`,
  },
];
