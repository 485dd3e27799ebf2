import {
  MAX_MESSAGE_LENGTH,
  MAX_MESSAGE_LINES,
  MESSAGES_A_TURN,
} from '../../../engine/contract/talk.ts';
import type { Topic } from '../../../engine/contract/wording.ts';
import { motionRules } from '../../../engine/text/hosting-rules.ts';
import { ROLE_TOPICS } from './role-topics.ts';
import { sizeList } from './settings.ts';

const PLAY_TOPICS: readonly Topic[] = [
  {
    title: 'Overview',
    text: `The Village is a slow game of hidden roles for 9 to 40 players, at its best with about 25 and one turn a day. Werewolves hide among the citizens and have to find each other, and in a larger village a Zombie Noble spreads a secret infection.

**Each turn**, press \`My card\` and make your picks. Talk, accuse and bluff in the channel as much as you like. At **dawn** every card takes effect at once, and a report tells the village what it can see. There is no separate day and night, and dawn never comes early just because all the cards are in.

**Citizens** win by getting every Werewolf and the Noble killed or locked up. **Werewolves** win by outnumbering everyone else. **Zombies** win by turning the village. You win with your side even if you are dead, in prison or absent.

You need no more than this to start: your card explains your role.

The game follows "The Village Premise" (vulpinoid.blogspot.com, November 2025). Where that design leaves a question open, our answer is marked *(our ruling)*.`,
  },
  {
    title: 'Setup',
    text: `Under the \`standard\` rules, the set-up follows the size of the village *(our ruling)*:
${sizeList('standard')}

Unless the list leaves them out, a village has a Doctor, a Psychic, a Zombie Noble, a Priest, a Hunter and an Escape Artist. Everyone left over is a Citizen. The board shows how many of each were dealt. The \`original\` rules have a list of their own, under Rule sets.

One Citizen is secretly the **Mayor** and another the **Sheriff**, if there is one *(our ruling)*. These offices sit on top of a role and can change hands; role and office each work as if the other were not there.

There are three sides: the Werewolves, the zombies (the Noble and any Drones), and the citizens (all the others).

A **living** player is anyone still in play, prisoners and Drones included. A **free** player is living and out of prison. Everybody can see who is living, in prison, injured or a Drone, along with the latest suspicion list, an elected Mayor and a Priest who has blessed. Dying does not show your role, unless the house rule \`roles-on-death\` says so *(our ruling)*.`,
  },
  {
    title: 'The card',
    text: `Your card lists every pick that your role and offices give you, and you may make all of them, some or none. Each is saved as you make it, and you can change it until dawn. Any pick hands the card in, even "Nobody". So does \`Sit this turn out\`, which wipes your picks after asking. Everyone has that button, so handing in gives nothing away.

- \`Suspect\`: all the living but a revealed Priest (the \`original\` rules or the house rule \`suspicion\` can limit it to Citizens, the Hunter, the Escape Artist and a hidden Priest)
- \`Attack\`: Werewolves
- \`First dose\` and \`Second dose\`: the Doctor
- \`Read\`: the Psychic
- \`Infect\`: the Zombie Noble and Drones
- \`Bless\`: the Priest
- \`Escape\`: the Escape Artist, from prison
- \`Execute\` or \`Imprison\`: the Mayor
- \`Arrest\` and \`Deputy\`: the Sheriff
- \`Elect\`: all the living, when there is an election
- \`Guess\`: the dead

You can name yourself only with \`Elect\` *(our ruling)*. The names in a menu never depend on anything that you do not know, and a menu with no names is left out.

**In prison** you keep your role and offices, but can name only other prisoners. \`Elect\` and \`Escape\` work as usual *(our ruling)*. Walls protect nobody: anyone can name a prisoner *(our ruling)*.

**When you are dead** you can \`Guess\` a living Werewolf each turn. It has no effect on the game. Your notes list your guesses, but only the recap says which were right: it ranks the dead by right guesses, and then by fewest wrong ones *(our ruling)*. Dawns come to you by DM for as long as you guess. Please do not discuss the game with the living.

**Private notes**, such as a reading or a Werewolf you have met, stay under your card with the newest on top, so you can catch up after a week away. \`Story so far\` has all that the village has been told, and opens where you last handed in. \`My record\` lists every pick that you have saved, with its time, and what counted at each dawn.`,
  },
  {
    title: 'Talk',
    text: `Besides the channel, your card has four ways to write *(our ruling)*. Nothing public happens when you use them.

- \`Whisper\`: from one living player to another, prisoners and Drones included. It is always signed. The house rule \`whispers:off\` takes it away, which suits a classroom.
- \`Tell the pack\`: from a Werewolf with a shared pack, to the pack as it is then. Whoever joins later does not see it.
- \`Graveyard\`: from the dead to the dead, and to those who die later. A Drone is not dead.
- \`Diary\`: one entry a turn, which you can rewrite until dawn, or empty to take it back. No other player sees it until the game ends. Then it stands in the recap, beside what really happened that turn.

\`Messages\` opens what you have sent and received, newest first, and your card shows what is unread. One DM tells you of any number of unread messages, and names neither the writer nor the kind. \`Mute\` hides everything from one person, who cannot tell.

A text has at most ${MAX_MESSAGE_LENGTH} characters and ${MAX_MESSAGE_LINES} lines, and you can send ${MESSAGES_A_TURN} of each kind a turn. It stays text, with no links or pings. A substitute inherits the seat's messages, but not its diary.

A moderator who is not playing can read what you write and pick, with \`/reveal\`, and the table is told that they looked. Messages can be read until seven days after the game ends. \`/me forget\` deletes your diary.`,
  },
  {
    title: 'Dawn',
    text: `Every card is read against the village as it was when the turn began. It makes no difference who handed in first, and your card still counts if you are killed or arrested at this dawn *(our ruling)*.

1. **Infections** take hold, and then the **blessing** clears one.
2. The Psychic's **reading** is taken.
3. **Attacks** land and the Mayor's **execution** is carried out. An injury is public, and is gone by the following dawn unless the set-up or the house rule \`injuries\` makes it last *(our ruling)*.
4. An **escape** frees all who began the turn in prison.
5. The Mayor's and the Sheriff's **arrests** are made, unless the player has just been killed.
6. **The killed** leave play, except for carriers, who rise as Drones.
7. **Offices** change hands: a deputy succeeds, an election is counted or called, or the village loses patience.
8. A new **suspicion list** takes the place of the old one. It shows how many suspect each player, and leaves out anyone just killed.
9. The game checks for a **victory**.

The report then gives, each in seat order, who was executed, found dead, raised, injured, imprisoned and freed, followed by the blessing, the election, the suspicion list and the time of the next dawn. A Werewolf shot by the Hunter is "found dead" like any victim. Someone both executed and mauled is listed only as executed *(our ruling)*.

Private results reach only those who were not killed at this dawn. A new Drone learns who the Noble is, and nothing else.`,
  },
  {
    title: 'Victory',
    text: `At the end of each dawn these are tried in turn, and the first that holds ends the game.

1. **Zombies win** when the Noble is free and one of two things is true. Either the Drones outnumber the other living players, with the Noble counted for neither; or all the living except the Noble and the Priest are carriers or Drones, and there is at least one of those.
2. **Werewolves win** when there are more free Werewolves than living players of every other kind together. Equal numbers play on.
3. **Citizens win** when neither a Werewolf nor the Noble is free. Should no one on the citizens' side be alive to enjoy it, the game is a **Draw**.

The order, the draw, leaving out the Priest, and counting the Werewolves and the Noble only while free are all ours *(our ruling)*.

The dead, the imprisoned and the absent share their side's win. A carrier belongs to their old side until they rise. Once the village has lost patience, or while there have been three escapes since the last death, \`/host draw\` can also end the game. The bot itself ends an undecided game only after it has stood still for 14 days with no person in any seat, and resets one that no person has touched for 60 days.`,
  },
];

const TABLE_TOPICS: readonly Topic[] = [
  {
    title: 'Absence and leaving',
    text: `All of this section is ours *(our ruling)*.

**Missing a turn** just means that you do nothing; the bot never picks for you. Miss three running and the report and the board list you as **gone quiet**, whatever your role, until the dawn after you next hand in. After three turns running of missing or sitting out, your own card offers to hand your seat over.

**Going away?** \`/away\` excuses you for some turns, starting with this one, up to ten in a game. The board shows it, you get no reminders, and those turns are not counted as missed. \`/away turns:0\` says that you are back, and you keep the turns that you did not use.

**Leaving** with \`/leave\`, or being unseated by the host, opens your seat and wipes this turn's picks. The seat stays in the game as an absent player. While it is living, a volunteer can press \`Take a seat\` on the board, and the host or a moderator who does not play presses \`Approve\`, though never for themselves. The newcomer inherits the role and the private notes, so they cannot be someone who has had another seat in this game or has seen its secrets. You may ask for your own seat back.

**Waiting.** An open seat is offered to whoever first pressed \`Wait for a seat\`. Without an answer the offer passes on at the next dawn, or at the one after if it came in the second half of a turn or during a \`manual\` one. Anybody else may still ask. All who wait are invited to the next game.

**Retiring.** When a seat has stood open from one dawn to the next, \`/host retire\` takes it off offer, and out of play at the coming dawn. It does not rise, and its offices pass on as if it had died. It does not count as a death for the village's patience, and its role is not shown. A moderator without a seat can retire any seat straight away, such as one whose role has got out.

**An empty village.** After three turns running without a card from any living player, the game pauses until any player presses \`Resume\`.`,
  },
  {
    title: 'Village time',
    text: `\`/play village\` takes a \`schedule\`:
- \`weekdays\`, the default: dawn comes Monday to Friday at your \`time\` (18:00 unless you say) in your \`timezone\`.
- \`daily\`: the same, weekends too.
- \`minutes\`: each turn lasts that many \`minutes\`, for a game in one evening.
- \`manual\`: only \`/host end-turn\` brings dawn, which suits a classroom.

Dawn stays at the same time on the clock when daylight saving starts or ends. No turn begins or resumes with less than half a normal turn to run, so a dawn that would come sooner is skipped.

**Reminders.** Two hours before dawn, or with a quarter of a short turn left, the channel gets a reminder that names nobody, and living players whose card is not in get one by DM. A dawn that is put off by half a turn or more gets a new reminder.

**The host** can add a turn or some minutes with \`/host extend\`, bring dawn at once with \`/host end-turn\`, and stop the clock with \`/host pause\`. \`/host reschedule\` changes the schedule. That never shortens the turn under way, but going back to the old schedule undoes the change. Picks still save in a pause.

**A player** can end a turn only on the \`manual\` schedule, with \`/host end-turn\`. That is a motion, in which a card that is handed in counts as agreeing unless its player objects. Dawn then comes after two minutes' notice. A pause or an outage withdraws that notice.

**If the bot goes down** for under five minutes and under a tenth of the turn, a dawn that fell due simply happens. A longer outage that reaches into the turn's last two hours extends the turn, the village is told, and nobody is counted as missing it. One of up to two hours that ends earlier leaves dawn where it is. After one of over two hours, whenever it ends, nobody is counted as missing the turn and a motion gets the time back. Once such outages have taken half the turn, it is extended as after a pause. Dawns that were missed are never made up.`,
  },
  {
    title: 'Rule sets',
    text: `\`/play village\` takes \`rules\`, and any house rule overrides either set. A game keeps the rules that it was dealt under.

**\`standard\`**, the default, departs from the published design to give each side a fair chance *(our ruling)*. Every role can \`Suspect\`, Werewolves who meet form a pack, and the set-up is as under Setup.

**\`original\`** keeps close to the published design. Only Citizens, the Hunter, the Escape Artist and a hidden Priest can \`Suspect\`, and Werewolves never see each other's attacks, so they seldom win. Its set-up is:
${sizeList('original')}

Leaving roles out of the smallest villages is ours *(our ruling)*.`,
  },
  {
    title: 'House rules',
    text: `Set these with \`/play village\`, to override the rule set. The lobby says where you depart from it, and the board shows which are in force. All of them are ours *(our ruling)*.

**\`suspicion\`**
- \`everyone\` (in \`standard\`): all the living can \`Suspect\`, except a revealed Priest.
- \`citizens\` (in \`original\`): only Citizens, the Hunter, the Escape Artist and a hidden Priest can. A village can then hand each player a different name to suspect, and see from the counts who was unable to.

**\`pack\`**
- \`shared\` (in \`standard\`): Werewolves who meet form a pack, and see each other's attacks.
- \`alone\` (in \`original\`): they learn each other's names and nothing more.

**\`injuries\`**
- By default it follows the rule set and the size of the village.
- \`heal\`: an injury is gone by the next dawn.
- \`lasting\`: it never heals, and being injured again is fatal.

**\`whispers\`**
- \`on\` (default): the living can \`Whisper\` to each other.
- \`off\`: they cannot. The pack, the graveyard and diaries stay.

**\`roles-on-death\`**
- \`hidden\` (default): the dead keep their secrets until the end.
- \`shown\`: the report gives the role of everyone killed, including those who rise.

**\`werewolves\`**
- By default the number follows the rule set and the size of the village.
- You can choose any number from a quarter of the players, rounded down, to a third, rounded up, as long as seats remain for all the other roles and for Citizens to hold the offices. If the village that turns up does not allow your number, the nearest one is dealt and the board tells you.`,
  },
  {
    title: 'Hosting',
    text: `The **host** is whoever opened the lobby. A **moderator**, who has Manage Messages in the channel where the game was dealt, can do all that the host can. Hosting shows no secret, and the table is told of every use of \`/host\`.

- \`/host pause\` stops the clock until \`/host resume\`.
- \`/host extend\` puts off this dawn, and \`/host end-turn\` brings it now.
- \`/host reschedule\` changes when dawn comes.
- \`/host unseat\` opens a player's seat for a volunteer, and \`/host retire\` takes an open seat out of play.
- \`/host draw\` ends a game in which the village has lost patience, or has seen three escapes since its last death.
- \`/host end\` stops the game and shows every role.
- \`/host transfer\` offers the hosting to somebody else, and \`/host move\` brings the game to another channel.

${motionRules('approve a volunteer, unseat a player who has gone quiet, put each dawn off by up to one turn', 'a day, not counting a weekend on `weekdays`, or one turn on `minutes`')} Players who are away or quiet count only if they answer, and the dead do not count.`,
  },
];

export const rulebook: readonly Topic[] = [...PLAY_TOPICS, ...ROLE_TOPICS, ...TABLE_TOPICS];
