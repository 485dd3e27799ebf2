import type { Topic } from '../../../engine/contract/wording.ts';
import { say } from '../../../engine/words/say.ts';

export const rulebook: readonly Topic[] = [
  {
    title: 'Overview',
    text: `Five to ten of you send teams on missions. Most of you are secret **Helpers**, who want the missions to succeed. A few are secret **Blockers**, who want them to fail.

1. One player picks a team.
2. Everyone votes **Yes** or **No** on that team.
3. If most say Yes, each player on the team secretly plays **Pass** or **Fail**. One Fail is enough to fail the mission.

The Helpers win if most of the missions succeed. If not, the Blockers win.

A game takes 20 to 45 minutes, and is best on voice. You may say anything, even a lie. It is only a game!

Press **My card** to see your role. Do not show it to anyone.`,
  },
  {
    title: 'Setting up',
    text: `You need five to ten players. Everyone presses **Join**, and then the host presses **Start**.

Too few people? The host can press **Fill the table** to add practice players, which I play. A friend who presses **Join** before the start takes the place of one.

I give out the roles at random. You learn only your own, unless you play with an Informant.

Five players have three missions, with teams of **2**, **3** and **2**. Six or more have five missions, by my own rules. The lobby shows how many Blockers there are, and how large each team is.`,
  },
  {
    title: 'Teams and votes',
    text: `When it is your turn, pick players from the **Team** menu. You may pick yourself.

Then everyone votes **Yes** or **No**. You can change your vote until everyone has voted. After that, everyone sees how each player voted.

If more than half vote Yes, the team goes on the mission. If not, the team is rejected, and the next player picks a team.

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
    text: `With five players, the side that gets two of the three missions wins. You play the last mission even after 2–0, unless the host chose \`last-mission:skip\`.

With six or more, the first side to get three missions wins at once.

Then I show everyone's role. Press **My card** on the result to see if you won.

If you have to go, use \`/leave\`. That ends the game for everyone. Nobody wins, unless the game is decided already.`,
  },
  {
    title: 'Helper',
    text: `You want the missions to succeed. Most players are Helpers too, but you do not know who. You win together if most of the missions succeed.

On a mission, you must play **Pass**. So if you go with one other player and the mission fails, that player is a Blocker. Now make the others believe you!

Vote **No** on a team that you do not trust. But be careful: if three teams in a row are rejected, the mission fails.`,
  },
  {
    title: 'Blocker',
    text: `You want the missions to fail. You do not know the other Blockers, unless you play with an Informant. You win together if most of the missions fail.

On a mission, you secretly choose **Pass** or **Fail**. One Fail is enough to fail the mission. A Pass may make the others trust you next time.

You can also fail a mission without going on it. Just talk the others into rejecting three teams in a row.`,
  },
  {
    title: 'Informant',
    text: `The host can add this role with \`informant:on\`. The Blockers then know each other, and one Helper, the **Informant**, knows them too.

The Informant plays for the Helpers, but has to stay hidden. If the Helpers get their missions, the Blockers have one guess at who the Informant is. A right guess wins them the game.

For that guess, everyone secretly picks a name within two minutes. Only the Blockers' picks count. The name that most of them pick is their guess, and I settle a tie by lot.`,
  },
  {
    title: 'Hosting',
    text: `${say('who-hosts')}

- \`/host pause\` stops the game until \`/host resume\`.
- \`/host unseat\` takes a player out. That ends the game.
- \`/host end\` ends the game and shows every role.
- \`/host transfer\` asks somebody else to host.
- \`/host move\` brings the game to another channel.

${say('asking-the-table')}`,
  },
];
