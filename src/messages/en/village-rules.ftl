### The Village's pages in /rules. Those of its roles are in village-roles.ftl.

village-rules-overview =
    Werewolves are hiding in your village! This is a slow game for 9 to 40 players, usually with one turn a day.

    Each turn, press **{ board-button-my-card }**. It shows your secret role and what you can do. Make your picks there. Then talk, accuse and bluff in the channel.

    The end of a turn is called **dawn**. Everyone's picks happen at once, and I tell you all what happened.

    - The **citizens** win by killing or locking up all their enemies.
    - The **Werewolves** win when they outnumber everyone else.
    - Bigger villages have **zombies** too. They win by spreading a secret infection.

    You win with your side, even if you are dead. That is all you need to start!
village-topic-setup = Setup
village-rules-setup =
    I give everyone a secret role. About one player in three or four is a Werewolf.

    There is also one Doctor and one Psychic. Most villages have a Hunter, a Priest, an Escape Artist and a Zombie Noble too. Everyone else is a Citizen. The host can change that, and add roles such as the Jester.

    One Citizen is secretly the **Mayor**, who can execute or imprison a suspect. In most bigger villages another is the **Sheriff**, who can arrest anyone.

    There are three sides: the Werewolves, the zombies, and the citizens. The Noble leads the zombies. All the other usual roles are with the citizens.

    Roles stay secret when players die, unless your host chose to show them.

    Press **{ board-button-players }** to see which roles your village has.
village-topic-card = The card
village-rules-card =
    Your **card** is your own secret screen. Press **{ board-button-my-card }** to open it. It starts with what is new for you.

    Pick names from its menus. The menu for your role comes first, then **{ button-suspect }**, if you have them. You do not have to use them all.

    Each pick is saved at once, so there is nothing to send. You can change it until **dawn**, when the turn ends.

    - **{ button-messages }** lets you read and write in private.
    - **{ button-more }** has your role in full and all that you have learned. It also has **{ board-button-story-so-far }**, to catch up, and **{ button-my-record }**, which lists your picks.

    Want to do nothing this turn? Press **{ button-more }**, then **{ button-sit-out }**. I then know that you are still here.
village-topic-prison = Prison and death
village-rules-prison =
    {"*"}*In prison**, you keep your role, but you can pick only other prisoners. You still vote for a new Mayor as usual. Prison does not keep you safe: you can still be attacked.

    The Escape Artist can open the prison from inside, and then all the prisoners walk out. In most villages the Mayor can also **{ button-pardon }** one prisoner.

    {"*"}*When you are dead**, you can still **{ button-guess }** who is a Werewolf each turn. In most villages, the living then hear an **omen**: the name that most ghosts guessed, if at least two did. At the end I show who guessed best.

    You can talk to the other dead players with **{ button-graveyard }**, under **{ button-messages }**. Please do not talk about the game with the living.

    Dead or in prison, you still win if your side wins.
village-topic-talk = Talk
village-rules-talk =
    Talk in the channel as much as you like. To write in private, press **{ board-button-my-card }**, then **{ button-messages }**.

    - **{ button-whisper }** goes from one living player to another, with your name on it. Some games have no whispers.
    - **{ button-tell-the-pack }** goes from a Werewolf to their pack, the Werewolves that they have found.
    - **{ button-graveyard }** goes from one dead player to all the dead, and to a Medium.
    - **{ button-diary }** is for your own thoughts. Everyone can read it after the game. With last words on, your latest entry is shown when you die.
    - **{ button-mute }** hides one person's messages from you. They are not told.

    You can send { $messages } messages of each kind a turn, with up to { $characters } characters each.

    A moderator who is not playing can read what you write. If one looks, I tell everyone.
village-topic-dawn = Dawn
village-rules-dawn =
    {"*"}*Dawn** is the end of a turn. Everyone's picks happen together, so it does not matter who picked first. Your picks count even if you are killed or arrested at that dawn.

    Then I post a report with a picture of the village. It says who died, who was injured, who went to prison, and who is suspected most. It does not say who did it.

    An injury usually heals by the next dawn. In some villages it never heals, and a second injury kills.

    Press **{ board-button-players }** to see your village's rules and everyone who is suspected. Press **{ board-button-my-card }** to see what only you have learned.

    The time of the next dawn is just below the report.
village-topic-victory = Victory
village-rules-victory =
    I look for a winner at the end of each turn. A **free** player is one who is alive and not in prison.

    - The **citizens win** when no Werewolf and no Zombie Noble is free.
    - The **Werewolves win** when there are more free Werewolves than other living players. A tie is not enough.
    - The **zombies win** only while their Noble is free. They need more than half of the other living players to be **Drones**, who died infected and rose again. They also win if everyone who can be infected is, or is a Drone.

    You win with your side, even if you are dead, in prison or away. Press **{ board-button-my-card }** on the result to see if you won.
village-topic-absence = Absence and leaving
village-rules-absence =
    {"*"}*Missed a turn?** That is fine. You just do nothing that turn. If you miss three in a row, I tell the village that you have gone quiet.

    {"*"}*Going away?** Use `/away`, and I stop reminding you. You can be away for up to ten turns in a game. If you are back early, use `/away turns:0`.

    {"*"}*Need to stop?** Use `/leave`. The game goes on, and somebody new can take your place, with your role and all that you have learned.

    {"*"}*Want to join a game that has started?** Press **{ board-button-take-a-seat }** if a place is open, and wait for the host to agree. If none is open, press **{ board-button-wait-for-a-seat }**, and I tell you when it is your turn.
village-topic-time = Village time
village-rules-time =
    Each turn ends at **dawn**, which can be at any hour. The host picks a `schedule` in `/play village`:

    - `weekdays` has one dawn a day, Monday to Friday. This is the usual one.
    - `daily` has one on weekends too.
    - `minutes` has short turns, for a game in one evening.
    - `manual` has no clock. Press **{ board-button-bring-dawn }** when you are all ready.

    A daily dawn is at 18:00, unless the host sets another `time`. It follows the host's choice of `timezone`.

    The clock does not hurry when everyone has picked. If you have not picked yet, I remind you before time runs out. If I am offline for long, you get extra time.
village-topic-rule-sets = Rule sets
village-rules-rule-sets =
    There are two ways to play. The host picks one with `rules` in `/play village`.

    `standard` is the usual one, and gives each side a fair chance. Every role can **{ button-suspect }** other players. Werewolves who find each other can see each other's attacks. The dead send omens, the Mayor can pardon, and a Mayor who defies the village is thrown out.

    `original` stays close to "The Village Premise" (vulpinoid.blogspot.com), the design that this game comes from. Only some roles can **{ button-suspect }**. Werewolves never see each other's attacks, so they seldom win.

    Press **{ board-button-players }** to see which rules your village has.
village-topic-house-rules = House rules
village-rules-house-rules =
    A **house rule** changes one thing about the game. The host can set these in `/play village`, or under **{ board-button-settings }** in the lobby:

    - `cast` changes the roles, as in `2 doctors, no zombie noble, jester`. Try `surprise`!
    - `execution:vote` executes the top suspect if a third of the living name them.
    - `ballots:open` shows who suspects whom.
    - `last-words:on` publishes a dead player's latest diary entry.
    - `roles-on-death:shown` shows the role of a player who dies.
    - `whispers:off` stops the living from writing to each other.

    {"*"}*{ board-button-settings }** explains these and the rest, such as `omens` and `injuries`. You need none of them for a first game. Press **{ board-button-players }** to see what your village uses.
village-rules-hosting =
    { who-hosts }

    - `/host pause` stops the clock until `/host resume`.
    - `/host extend` makes this turn longer, and `/host end-turn` ends it.
    - `/host reschedule` changes when turns end.
    - `/host unseat` frees a player's place for somebody new. If nobody takes it, use `/host retire`.
    - `/host draw` ends a game that is stuck.
    - `/host end` ends the game and shows every role.

    Type `/host` to see the rest.

    { asking-the-table }
village-topic-pack = The pack
village-rules-the-pack =
    A **pack** is a group of Werewolves who have found each other. When one Werewolf attacks another, their packs join at the end of the turn. Everyone in the new pack learns all its names.

    Press **{ board-button-my-card }** to see whom the others in your pack are attacking. Their picks are just above **{ button-attack }**. Pick the same player to kill together! Press **{ button-refresh }** to see their latest picks.

    To write to them, press **{ button-messages }**, then **{ button-tell-the-pack }**.

    You stay in the pack in prison. You leave it when you die.

    Some villages play without packs, as in the `original` rules. There you only learn the other Werewolf's name.
village-mayor-rules =
    Being Mayor is a job on top of your role. The first one is a secret Citizen.

    Each turn, you may **{ button-execute }** or **{ button-imprison }** one player that the village suspected last turn. Most villages let you **{ button-pardon }** a prisoner instead. With `execution:vote`, you cannot execute.

    {"*"}*Elections**
    When the Mayor dies, the living **{ button-elect }** a new one. You can vote for yourself, but not for a prisoner or a Drone.

    The player with the most votes is the new Mayor, and everyone is told who. If the vote is tied, luck decides. Even a Werewolf can win an election!

    Five turns with no death, arrest or escape also bring an election. So does a `recall`: two turns running in which somebody whom over half suspect stays free.
village-sheriff-rules =
    Being Sheriff is a job on top of your role. The first Sheriff is a Citizen, and nobody else knows who. Small villages may have no Sheriff.

    Each turn, you may **{ button-arrest }** one player, even if nobody suspects them. They go to prison when the turn ends. I do not say who sent them there.

    Use **{ button-deputy }** to choose who becomes Sheriff if you die. Your deputy is not told until then. They stay your deputy until you pick somebody else.

    If you die without a deputy, the village has no Sheriff for the rest of the game.
