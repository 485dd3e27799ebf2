import type { Topic } from '../../../engine/contract/wording.ts';
import { say } from '../../../engine/words/say.ts';

import type { Settings } from '../options.ts';

export function rulebook({ medium, trigger }: Pick<Settings, 'medium' | 'trigger'>): Topic[] {
  const isVoice = medium === 'voice';
  const isDrawn = trigger === 'drawn';
  const act = isVoice ? 'sound' : 'gesture';
  return [
    {
      title: 'Overview',
      text: `This is a game of small talk for 4 to 12 players. ${isVoice ? 'You only need to hear each other.' : 'You need to see and hear each other, or choose `medium:voice`.'}

While you chat, a hidden **Leader** gives a secret signal, such as saying "honestly". We call it the **trigger**. The Leader then makes a small ${act}, and the **Followers** copy it.

One player is secretly the **Detective**, who knows neither the Leader nor the signal. Everyone else is the group.

- The Detective wins the round by naming the Leader, or when two of the group's votes fail.
- The group wins by voting out the Detective. It also wins after two wrong guesses, or when time runs out.

Press **My card** to see your role. Keep it secret, and do not give the Leader away!`,
    },
    {
      title: 'A round',
      text: `1. **See your role.** Press **My card**. Roles are new each round, and you may get the same one again.
${
  isDrawn
    ? `2. **Read the trigger.** A **trigger** is a secret signal that means "copy my next ${act}". I draw one, and everyone but the Detective sees it.
3. **Get ready.** We start once everyone has looked.`
    : `2. **Pick a trigger.** A **trigger** is a secret signal that means "copy my next ${act}". Everyone picks one, so that nobody stands out. Only the Leader's trigger counts.
3. **Look again.** When I tell you, press **My card** once more. Everyone but the Detective now sees the trigger.`
}
4. **Chat.** The clock starts, usually with two minutes. At any time, the Leader gives the trigger and makes a ${act}. Each Follower copies the ${act} once, but never the trigger.

If time runs out, the Detective loses and everyone else wins. We wait two minutes at most for somebody to open their card.`,
    },
    {
      title: 'Calls',
      text: `Anyone can stop the clock with a call, up to three times a round. All signals stop until the call is over.

**Call check-in**
A **check-in** lets the Detective guess the Leader. Everyone secretly picks a player or **Not yet**, but only the Detective's answer counts. A right guess wins the round. Two wrong guesses lose it. **Not yet** costs nothing.

**Call vote**
In a **vote**, everyone secretly picks who they think is the Detective. If the Detective gets the most votes, everyone else wins. If another player does, or there is a tie, the vote fails. After two failed votes, the Detective wins.`,
    },
    {
      title: 'Sealed answers',
      text: `When somebody stops the clock for a guess or a vote, everyone answers in secret.

Press your answer, and then press **Confirm**. That seals it, so you cannot change it any more. You cannot pick yourself.

Everyone sees how many players have answered. Nobody ever sees your answer, not even a moderator.

You have two minutes. If you forget to confirm, your last pick counts. If you pick nothing, you make no guess and give no vote.`,
    },
    {
      title: 'The match',
      text: `A match has as many rounds as there are players. After each round I show the roles, and anyone can press **Next round**.

Whoever wins the most rounds wins the match. Players who tie share the win. Press **My card** on the result to see if you won.

Did somebody see a secret by accident? \`/host redeal\` starts the round again with new roles.

If you have to go, use \`/leave\`. The round starts again without you, and the match is one round shorter. It ends if fewer than four players are left.

For longer or shorter rounds, set \`round-seconds\` when you use \`/play after-hours\`.`,
    },
    {
      title: 'Detective',
      text: `You play alone, and nobody knows who you are. The others are copying the ${act}s of a hidden Leader. ${isVoice ? 'Listen for who starts them!' : 'Watch who moves first!'} You may copy them too, so that you do not stand out.${isDrawn ? '' : '\n\nAt the start, pick a secret signal like everyone else. Yours does not count.'}

To guess the Leader, press **Call check-in**. A check-in stops the clock and asks everyone for a name, but only your answer counts. You can also guess when somebody else calls one. You have two guesses, and **Not yet** costs nothing.

You win if you name the Leader before time runs out. You also win if the others vote twice and do not find you.`,
    },
    {
      title: 'Leader',
      text: `You ${isDrawn ? 'give' : 'choose'} the **trigger**. That is a secret signal that means "copy my next ${act}". ${isDrawn ? 'Press **My card** to see it.' : 'Press **My card**, and pick one from the menu or press **Write my own**.'}

While the clock runs, give your signal whenever you like. Then make one natural ${act}, like ${isVoice ? 'a hum or a cough' : 'rubbing your nose'}. The Followers know who you are, and they copy you.

One player is the Detective, and you do not know who. Do not let them notice that it all starts with you!

You win with the Followers if you vote out the Detective, if the Detective guesses wrong twice, or if time runs out.`,
    },
    {
      title: 'Follower',
      text: `Press **My card** to see who the Leader is. Before the clock starts, it also shows the Leader's secret signal, which we call the **trigger**.${isDrawn ? '' : ' You pick one too, but only so that the Leader does not stand out.'}

When the Leader gives the signal, copy their next ${act} once and keep talking. Do not repeat the signal, and ${isVoice ? 'do not copy too quickly!' : 'do not stare at the Leader!'}

Somebody who copies late or wrongly may be the Detective. Press **Call vote** when you are sure. Two failed votes lose the round.

You win with the Leader if you vote out the Detective, if the Detective guesses wrong twice, or if time runs out.`,
    },
    {
      title: 'Hosting',
      text: `${say('who-hosts')}

- \`/host pause\` stops the game until \`/host resume\`.
- \`/host redeal\` starts this round again.
- \`/host unseat\` takes a player out.
- \`/host end\` ends the match. Finished rounds still count.
- \`/host transfer\` asks somebody else to host.
- \`/host move\` brings the game to another channel.

${say('asking-the-table')}`,
    },
  ];
}
