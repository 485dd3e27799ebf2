import type { Topic } from '../../../engine/contract/wording.ts';
import { motionRules } from '../../../engine/text/hosting-rules.ts';
import { lines, paragraphs } from '../../../engine/text/text.ts';

export const rulebook: readonly Topic[] = [
  {
    title: 'Overview',
    text: paragraphs(
      'Five players send teams on three missions. Three of you are **Helpers**, who want the missions to succeed. Two are **Blockers**, who want them to fail. Allow 20 to 30 minutes, ideally on voice. Everyone plays to the end.',
      lines(
        '1. One player picks a team.',
        '2. Everyone votes **Yes** or **No** on it.',
        '3. If it is approved, its members secretly play **Pass** or **Fail**. A single Fail sinks the mission.',
      ),
      'The Helpers win by completing at least two missions. If they do not, the Blockers win.',
      'Press **My card** to see your role, and keep that card to yourself until the end. You may claim whatever you like out loud. A lie at this table is a move in a game: it says nothing about the person who tells it.',
    ),
  },
  {
    title: 'Setting up',
    text: paragraphs(
      'The game takes exactly five players. Roles are dealt at random, and you are told yours and no other. Even the two Blockers are strangers to each other, and nothing in the game lets you peek.',
      'The board lists the seats in an order that never changes. Turns follow that order, and go from the last seat back to the first. The host can choose who picks the first team with `first-proposer`; otherwise it is left to chance.',
      'Mission 1 takes a team of **2**, mission 2 a team of **3**, and mission 3 a team of **2**.',
    ),
  },
  {
    title: 'Teams and votes',
    text: paragraphs(
      'When it is your turn you are the proposer: choose the team from the **Team** menu. You can put yourself on it or stay home, and you can offer a team that has already been turned down.',
      'Then all five players press **Yes** or **No**. Nobody sees a vote until all five are in, and then everybody sees who voted which way. While the vote is open you can switch sides, and the board lists the players it is waiting for *(our ruling)*.',
      'Three or more Yes votes send the team. Anything less is a rejection, and the next seat picks a team. **Three rejections on one mission fail it on the spot**, without any slips.',
      'Each mission starts with no rejections, and its first team is picked by the seat after whoever proposed last. That holds after a third rejection too, so nobody is skipped *(our ruling)*.',
      'The board keeps the record for you: every result with the team that went, and each proposal for the mission in play with its votes. The messages above it have every vote of the game.',
    ),
  },
  {
    title: 'Slips',
    text: paragraphs(
      'Everyone on an approved team plays one secret slip, by pressing **Pass** or **Fail**. The buttons look the same for all, but Fail works only for a Blocker. A Helper who tries it is told so in private, and must then press Pass.',
      'You can swap your slip for as long as a teammate has yet to play *(our ruling)*. Your card shows the one on record.',
      'The table is not told who has played, or how many have. No slip is ever played for you. If three minutes go by, the entire team gets the same reminder.',
      'When the last slip is in, the table sees just the totals, like "2 Pass, 1 Fail". The mission succeeds only if every slip is a Pass.',
    ),
  },
  {
    title: 'Winning and leaving',
    text: paragraphs(
      'You always play the third mission, even if the first two have settled the game. With two or three successes the result is **Helpers win**. With fewer it is **Blockers win**.',
      'Then every role is revealed. The owner of each slip stays secret for good: moderators cannot see it, and exports do not hold it *(our ruling)*.',
      'You can `/leave` whenever you need to, and it is never held against you. The game stops there and the roles are revealed, since nobody can take your place and four cannot play on. If one side already has two missions, its win counts for the players who stayed; if not, nobody wins *(our ruling)*.',
    ),
  },
  {
    title: 'Helper',
    text: paragraphs(
      'Three of the five players are Helpers. You win together if at least two missions succeed, but you are not told who the other two are.',
      'On a team, you can only play **Pass**. So if your team of two comes back with a Fail, you know exactly who played it. Now convince the others.',
      'Vote down teams that you distrust, but watch the count: the third rejection fails the mission.',
    ),
  },
  {
    title: 'Blocker',
    text: paragraphs(
      'Two of the five players are Blockers. You win together if at least two missions fail, but you are not told who your partner is.',
      'On a team, you choose **Pass** or **Fail**. One Fail is enough to sink the mission, while a Pass may earn you a place on the next team.',
      'You can also fail a mission without going on it, by talking the table into rejecting three teams.',
    ),
  },
  {
    title: 'Hosting',
    text: paragraphs(
      'The **host** is whoever opened the lobby. A **moderator**, who has Manage Messages in the channel where the game was dealt, can do all that the host can. Hosting shows no secret, and the table is told of every use of `/host`.',
      lines(
        '- `/host pause` stops all moves until `/host resume`.',
        '- `/host unseat` takes a player out, which ends the game as if they had left.',
        '- `/host end` stops the game and shows every role.',
        '- `/host transfer` offers the hosting to somebody else, and `/host move` brings the game to another channel.',
      ),
      motionRules('pause the game, which any player can resume', 'two minutes'),
    ),
  },
];
