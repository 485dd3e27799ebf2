import type { Topic } from '../../../engine/contract/wording.ts';
import { motionRules } from '../../../engine/text/hosting-rules.ts';
import { lines, paragraphs } from '../../../engine/text/text.ts';
import { ROUND_SECONDS, TRIGGER_SECONDS } from '../options.ts';

function range(seconds: typeof ROUND_SECONDS): string {
  return `from ${seconds.min} to ${seconds.max}. Normally ${seconds.default}.`;
}

export const rulebook: readonly Topic[] = [
  {
    title: 'Overview',
    text: paragraphs(
      'A game of small talk and secret signals for 4 to 12 players, and at its best from six up. You need to see and hear each other, around a table or on a video call. You do the acting; the bot handles the cards, the clock and the ballots.',
      'While you chat, a hidden **Leader** gives a secret **trigger** and then makes a gesture, which the **Followers** copy. One player, the **Detective**, knows neither the Leader nor the trigger.',
      lines(
        '- The Detective wins a round by naming the Leader, or by surviving two group votes.',
        '- The group, meaning the Leader and the Followers, wins by voting out the Detective, by drawing two wrong guesses, or by lasting until the clock runs out.',
      ),
      'A match has one round for each player, with new roles every time. Press **My card** to see yours. What is on it stays with you: do not read it out, tell anyone a role, or show who the Leader is.',
    ),
  },
  {
    title: 'A round',
    text: paragraphs(
      '**The deal.** One Detective and a different player as Leader are drawn, and the rest are Followers. Everyone has the same chance every time, so you may get a role twice running, and earlier rounds are no clue.',
      '**1. Roles.** Press **My card** or use `/card`. The board lists those who still have to. Reading the DM is not enough, since the bot cannot tell that you did: press the **My card** button on it.',
      "**2. The trigger.** Everybody picks one from the handful on their card, or writes one of up to 80 characters. Only the Leader's counts: the rest are cover, so that nobody is seen to be the only one choosing *(our ruling)*. Each handful is drawn apart from the others, so yours says nothing of the Leader's, and nobody else ever sees a pick that does not count.",
      'When the last card has been opened, a timer gives 30 more seconds to pick or switch. It always runs to the end, and the board never says who has picked *(our ruling)*. If the Leader has not, the bot draws a trigger from its whole list *(our ruling)*.',
      "**3. Briefing.** Everybody presses **My card** a second time. The group's cards now show the trigger, and the Detective's does not. Every card has the same lines, and you can look at yours again whenever you want.",
      '**4. Play.** The two-minute clock starts five seconds after the last briefing is opened. Talk about anything. As often as they like, the Leader gives the trigger and then one ordinary gesture. Every Follower repeats the gesture once, but never the trigger. If time runs out, the result is **Group wins**.',
      'Everybody is pinged at the deal, at the briefing, when the clock starts and when time is up, so you need not watch the channel.',
    ),
  },
  {
    title: 'Calls',
    text: paragraphs(
      'As long as the clock is running, anyone can press **Call check-in** or **Call vote**, up to three times a round for each player *(our ruling)*. If two of you call together, the earlier press counts and the other player is told privately. The caller is named, everyone is pinged, and all signalling stops. The clock waits for the result and then continues with the time it had *(our ruling)*.',
      lines(
        '**Check-in: the Detective may guess**',
        "Everyone picks another player or **Not yet**, but only the Detective's answer matters. The rest are cover, so the result waits for all of them.",
        '- The Leader: **Detective wins**.',
        '- Anyone else: that uses up a guess. After two, **Group wins**.',
        '- Not yet: nothing is used up.',
        'Short of a hit, the table hears just "no guess" or "wrong guess", and never who was picked *(our ruling)*.',
      ),
      lines(
        '**Vote: the group hunts the Detective**',
        'Everyone, the Detective too, picks one other player.',
        '- The Detective has more votes than anyone else: **Group wins**.',
        '- Somebody else does, or the top is tied: the vote fails. After two, **Detective wins**.',
        'The table hears the name or "tie", and no numbers *(our ruling)*. A vote in which nobody votes is a tie *(our ruling)*.',
      ),
      'Wrong guesses and failed votes have separate counts, and both go back to zero with each deal. The first ending that a round reaches is the one that stands.',
    ),
  },
  {
    title: 'Sealed answers',
    text: paragraphs(
      'In a check-in or a vote, every player has the same buttons. Press one, then **Confirm**. Until then you can pick again, and only your latest pick can be confirmed. You cannot pick yourself.',
      '**Confirm** seals your answer: you cannot change it or give another, and your receipt, which is the same as everyone else gets, does not say what it was.',
      "The board counts the confirmed answers without saying whose they are. Nobody's answer is ever shown, and that includes moderators and exports.",
      'You have two minutes. After that, your latest pick counts even without **Confirm**. No pick at all is taken as **Not yet** in a check-in and as no vote in a vote, whatever your role *(our ruling)*.',
    ),
  },
  {
    title: 'The match',
    text: paragraphs(
      'A round keeps its roles and trigger secret until its result. Then anyone at the table can press **Next round**. After the last round you see how each one went and how many rounds each player won *(our ruling)*.',
      'Did somebody glimpse a card? `/host redeal` throws out the round in progress and deals it afresh.',
      'When a player leaves or is unseated, the round in progress is thrown out and dealt again to those who remain, and the match becomes one round shorter. Finished rounds still count, also for the player who left. The match ends if fewer than four remain, or if the shorter match has no round left to play *(our ruling)*.',
      'If the bot restarts or loses its connection while a timer is running, the round comes back paused with the time it had. Any player can press **Resume**.',
      lines(
        '**Settings** *(our ruling)*',
        `- \`round-seconds\`: the clock, ${range(ROUND_SECONDS)}`,
        `- \`trigger-seconds\`: the time to choose a trigger, ${range(TRIGGER_SECONDS)}`,
      ),
    ),
  },
  {
    title: 'Detective',
    text: paragraphs(
      'You play alone. Your card names neither the Leader nor the trigger, and nobody is told that it is you. Pick a trigger like everyone else, though yours does not count.',
      'Watch for a gesture spreading, and work out who made it first. You may copy gestures yourself, which helps you pass for a Follower.',
      "To guess, pick the Leader in a check-in, whether it is your call or somebody else's. You have two guesses, and **Not yet** costs nothing. You also win if two group votes fail, and you vote in them like anyone else.",
    ),
  },
  {
    title: 'Leader',
    text: paragraphs(
      'You choose the trigger: something to say or do that means "copy my next gesture". Take one from the **Trigger** menu on your card, which offers different ones each round, or press **Write my own**. Everyone else does the same, but only yours counts.',
      'Once the clock runs, give the trigger whenever it suits you, then make one natural gesture, like rubbing your nose. The Followers know who you are. You do not know who the Detective is.',
      'You win with the group, so do not let the Detective see that it starts with you.',
    ),
  },
  {
    title: 'Follower',
    text: paragraphs(
      'Your card names the Leader and, from the briefing on, the trigger. It does not name the Detective. Pick a trigger of your own first, as cover for the Leader.',
      'When the Leader gives the trigger, copy the gesture that follows, once, and carry on talking. Do not repeat the trigger, and do not stare at the Leader.',
      'You win with the group. Somebody who copies late, or copies the wrong thing, may be the Detective: call a vote when you are sure, because two failed votes lose the round.',
    ),
  },
  {
    title: 'Hosting',
    text: paragraphs(
      'The **host** is whoever opened the lobby. A **moderator**, who has Manage Messages in the channel where the game was dealt, can do all that the host can. Hosting shows no secret, and the table is told of every use of `/host`.',
      lines(
        '- `/host pause` stops the clock and all moves until `/host resume`.',
        '- `/host redeal` deals the round in progress again.',
        '- `/host unseat` takes a player out, as if they had left.',
        '- `/host end` stops the match. Its finished rounds stand.',
        '- `/host transfer` offers the hosting to somebody else, and `/host move` brings the game to another channel.',
      ),
      motionRules('pause the match, which any player can resume', 'two minutes'),
    ),
  },
];
