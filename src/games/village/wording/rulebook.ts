import { MAX_MESSAGE_LENGTH, MESSAGES_A_TURN } from '../../../engine/contract/talk.ts';
import type { Topic } from '../../../engine/contract/wording.ts';
import { say } from '../../../engine/words/say.ts';
import { EXTRA_ROLE_TOPICS, ROLE_TOPICS } from './role-topics.ts';

const PLAY_TOPICS: readonly Topic[] = [
  {
    title: 'Overview',
    text: `Werewolves are hiding in your village! This is a slow game for 9 to 40 players, usually with one turn a day.

Each turn, press **My card**. It shows your secret role and what you can do. Make your picks there. Then talk, accuse and bluff in the channel.

The end of a turn is called **dawn**. Everyone's picks happen at once, and I tell you all what happened.

- The **citizens** win by killing or locking up all their enemies.
- The **Werewolves** win when they outnumber everyone else.
- Bigger villages have **zombies** too. They win by spreading a secret infection.

You win with your side, even if you are dead. That is all you need to start!`,
  },
  {
    title: 'Setup',
    text: `I give everyone a secret role. About one player in three or four is a Werewolf.

There is also one Doctor and one Psychic. Most villages have a Hunter, a Priest, an Escape Artist and a Zombie Noble too. Everyone else is a Citizen. The host can change that, and add roles such as the Jester.

One Citizen is secretly the **Mayor**, who can execute or imprison a suspect. In most bigger villages another is the **Sheriff**, who can arrest anyone.

There are three sides: the Werewolves, the zombies, and the citizens. The Noble leads the zombies. All the other usual roles are with the citizens.

Roles stay secret when players die, unless your host chose to show them.

Press **Players** to see which roles your village has.`,
  },
  {
    title: 'The card',
    text: `Your **card** is your own secret screen. Press **My card** to open it. It starts with what is new for you.

Pick names from its menus. The menu for your role comes first, then **Suspect**, if you have them. You do not have to use them all.

Each pick is saved at once, so there is nothing to send. You can change it until **dawn**, when the turn ends.

- **Messages** lets you read and write in private.
- **More** has your role in full and all that you have learned. It also has **Story so far**, to catch up, and **My record**, which lists your picks.

Want to do nothing this turn? Press **More**, then **Sit this turn out**. I then know that you are still here.`,
  },
  {
    title: 'Prison and death',
    text: `**In prison**, you keep your role, but you can pick only other prisoners. You still vote for a new Mayor as usual. Prison does not keep you safe: you can still be attacked.

The Escape Artist can open the prison from inside, and then all the prisoners walk out. In most villages the Mayor can also **Pardon** one prisoner.

**When you are dead**, you can still **Guess** who is a Werewolf each turn. In most villages, the living then hear an **omen**: the name that most ghosts guessed, if at least two did. At the end I show who guessed best.

You can talk to the other dead players with **Graveyard**, under **Messages**. Please do not talk about the game with the living.

Dead or in prison, you still win if your side wins.`,
  },
  {
    title: 'Talk',
    text: `Talk in the channel as much as you like. To write in private, press **My card**, then **Messages**.

- **Whisper** goes from one living player to another, with your name on it. Some games have no whispers.
- **Tell the pack** goes from a Werewolf to their pack, the Werewolves that they have found.
- **Graveyard** goes from one dead player to all the dead, and to a Medium.
- **Diary** is for your own thoughts. Everyone can read it after the game. With last words on, your latest entry is shown when you die.
- **Mute** hides one person's messages from you. They are not told.

You can send ${MESSAGES_A_TURN} messages of each kind a turn, with up to ${MAX_MESSAGE_LENGTH} characters each.

A moderator who is not playing can read what you write. If one looks, I tell everyone.`,
  },
  {
    title: 'Dawn',
    text: `**Dawn** is the end of a turn. Everyone's picks happen together, so it does not matter who picked first. Your picks count even if you are killed or arrested at that dawn.

Then I post a report with a picture of the village. It says who died, who was injured, who went to prison, and who is suspected most. It does not say who did it.

An injury usually heals by the next dawn. In some villages it never heals, and a second injury kills.

Press **Players** to see your village's rules and everyone who is suspected. Press **My card** to see what only you have learned.

The time of the next dawn is just below the report.`,
  },
  {
    title: 'Victory',
    text: `I look for a winner at the end of each turn. A **free** player is one who is alive and not in prison.

- The **citizens win** when no Werewolf and no Zombie Noble is free.
- The **Werewolves win** when there are more free Werewolves than other living players. A tie is not enough.
- The **zombies win** only while their Noble is free. They need more than half of the other living players to be **Drones**, who died infected and rose again. They also win if everyone who can be infected is, or is a Drone.

You win with your side, even if you are dead, in prison or away. Press **My card** on the result to see if you won.`,
  },
];

const TABLE_TOPICS: readonly Topic[] = [
  {
    title: 'Absence and leaving',
    text: `**Missed a turn?** That is fine. You just do nothing that turn. If you miss three in a row, I tell the village that you have gone quiet.

**Going away?** Use \`/away\`, and I stop reminding you. You can be away for up to ten turns in a game. If you are back early, use \`/away turns:0\`.

**Need to stop?** Use \`/leave\`. The game goes on, and somebody new can take your place, with your role and all that you have learned.

**Want to join a game that has started?** Press **Take a seat** if a place is open, and wait for the host to agree. If none is open, press **Wait for a seat**, and I tell you when it is your turn.`,
  },
  {
    title: 'Village time',
    text: `Each turn ends at **dawn**, which can be at any hour. The host picks a \`schedule\` in \`/play village\`:

- \`weekdays\` has one dawn a day, Monday to Friday. This is the usual one.
- \`daily\` has one on weekends too.
- \`minutes\` has short turns, for a game in one evening.
- \`manual\` has no clock. Press **Bring dawn** when you are all ready.

A daily dawn is at 18:00, unless the host sets another \`time\`. It follows the host's choice of \`timezone\`.

The clock does not hurry when everyone has picked. If you have not picked yet, I remind you before time runs out. If I am offline for long, you get extra time.`,
  },
  {
    title: 'Rule sets',
    text: `There are two ways to play. The host picks one with \`rules\` in \`/play village\`.

\`standard\` is the usual one, and gives each side a fair chance. Every role can **Suspect** other players. Werewolves who find each other can see each other's attacks. The dead send omens, the Mayor can pardon, and a Mayor who defies the village is thrown out.

\`original\` stays close to "The Village Premise" (vulpinoid.blogspot.com), the design that this game comes from. Only some roles can **Suspect**. Werewolves never see each other's attacks, so they seldom win.

Press **Players** to see which rules your village has.`,
  },
  {
    title: 'House rules',
    text: `A **house rule** changes one thing about the game. The host can set these in \`/play village\`, or under **Settings** in the lobby:

- \`cast\` changes the roles, as in \`2 doctors, no zombie noble, jester\`. Try \`surprise\`!
- \`execution:vote\` executes the top suspect if a third of the living name them.
- \`ballots:open\` shows who suspects whom.
- \`last-words:on\` publishes a dead player's latest diary entry.
- \`roles-on-death:shown\` shows the role of a player who dies.
- \`whispers:off\` stops the living from writing to each other.

**Settings** explains these and the rest, such as \`omens\` and \`injuries\`. You need none of them for a first game. Press **Players** to see what your village uses.`,
  },
  {
    title: 'Hosting',
    text: `${say('who-hosts')}

- \`/host pause\` stops the clock until \`/host resume\`.
- \`/host extend\` makes this turn longer, and \`/host end-turn\` ends it.
- \`/host reschedule\` changes when turns end.
- \`/host unseat\` frees a player's place for somebody new. If nobody takes it, use \`/host retire\`.
- \`/host draw\` ends a game that is stuck.
- \`/host end\` ends the game and shows every role.

Type \`/host\` to see the rest.

${say('asking-the-table')}`,
  },
];

/** Discord suggests only the first 25 until something is typed, so the rarest come last. */
export const rulebook: readonly Topic[] = [
  ...PLAY_TOPICS,
  ...ROLE_TOPICS,
  ...TABLE_TOPICS,
  ...EXTRA_ROLE_TOPICS,
];
