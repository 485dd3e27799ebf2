### The Village: its picks and roles. A `-hint` follows its menu's name on one line of a phone, so keep both to 30 letters.

## Picks that come with no role

village-suspect-hint = who seems guilty?
village-suspect-receipt = You suspect { $name }.
village-suspect-while-blessing = That does not count while you also bless somebody.
village-suspect-is-open = At dawn everyone sees that you did.
village-suspect-is-open-vote = That is a vote to execute them, and at dawn everyone sees it.
village-suspect-is-vote = That is a vote to execute them.
# $count is how many are named in $actor.
village-suspect-story = { $actor } suspected { $target }.
village-elect-hint = who will be Mayor?
village-elect-receipt = You vote for { $name }.
# $count is how many are named in $actor.
village-elect-story = { $actor } voted to elect { $target }.
village-guess-hint = who is a Werewolf?
village-guess-receipt = You guess that { $name } is a Werewolf.
# $count is how many are named in $actor.
village-guess-judged-story = From the grave, { $actor } guessed { $target }, which was { $detail }.
# $count is how many are named in $actor.
village-guess-story = From the grave, { $actor } guessed { $target }.

## The picks of the Mayor and the Sheriff

village-is-no-suspect = Nobody suspected { $name } last turn.
village-execute-hint = which suspect dies?
village-execute-receipt = You will execute { $name }.
# $count is how many are named in $actor.
village-execute-story = { $actor }, as Mayor, chose to execute { $target }.
village-imprison-hint = whom to lock up?
village-imprison-receipt = You will imprison { $name }.
# $count is how many are named in $actor.
village-imprison-story = { $actor }, as Mayor, chose to imprison { $target }.
village-pardon-hint = or set one free?
village-is-not-in-prison = { $name } is not in prison.
village-pardon-receipt = You will pardon { $name }.
# $count is how many are named in $actor.
village-pardon-story = { $actor }, as Mayor, chose to pardon { $target }.
village-arrest-hint = who goes to prison?
village-arrest-receipt = You will arrest { $name }.
# $count is how many are named in $actor.
village-arrest-story = { $actor }, as Sheriff, chose to arrest { $target }.
village-deputy-hint = who follows you?
village-deputy-receipt = { $name } will be your deputy.
# $count is how many are named in $actor.
village-deputy-story = { $actor } named { $target } as deputy.
village-is-a-drone = { $name } is a Drone.
village-is-in-prison = { $name } is in prison.

## Each role has a `-brief` for its card, and its page in /rules.

village-bodyguard-brief = Guard one player each turn. If Werewolves attack them, you take the attack in their place, and it may kill you.
village-bodyguard-rules =
    Each turn, you may **{ button-guard }** one other player. If Werewolves attack that player, they attack you instead.

    One attacker injures you, and two kill you, counting any who came for you anyway. The Doctor's medicine helps only if it was given to you.

    If you live, I tell you that you took an attack. The player whom you guarded is not told.

    You cannot stop an execution or an infection. If you guard a Werewolf, nothing happens, since Werewolves never hurt each other.

    You win with the citizens. This role is dealt only if the host asks for it.
# $count is how many are named in $actor.
village-intercepted-story = { $actor } took the attack that was meant for { $target }.
village-told-intercepted = Werewolves came for { $target }, and you took the attack.
village-guard-hint = whom to shield?
village-guard-receipt = You will guard { $name }.
# $count is how many are named in $actor.
village-guard-story = { $actor } guarded { $target }.
village-citizen-brief-vote = Each turn, pick whom you suspect. The top suspect is executed if a third of the village agrees.
village-citizen-brief = Each turn, pick whom you suspect. It matters, because the Mayor can only punish a suspect.
village-citizen-rules =
    You have no special power, but your voice matters.

    Each turn, use **{ button-suspect }** on a player that you do not trust. When the turn ends, everyone sees how many players suspect each name. Nobody sees who suspects whom, unless your village has open ballots.

    The Mayor can execute or imprison only players on that list. So talk to the others, and get the right names onto it!

    In some villages, `execution:vote` makes your suspicion a vote to execute.

    You win with the citizens, as most roles do.
village-has-other-dose = { $name } already has your other dose.
village-doctor-brief = Give medicine to two players each turn. It protects each of them from one attacking Werewolf.
village-doctor-rules =
    Each turn, give medicine to two different players, with **{ button-first-dose }** and **{ button-second-dose }**. You cannot pick yourself.

    Medicine protects them from Werewolves for that turn.
    - One Werewolf does them no harm.
    - Two Werewolves only injure them.
    - Three or more still kill them.

    Two doses help no more than one. Medicine does not stop an execution or a zombie's infection. You are never told if it helped.

    Take care with the Hunter, who shoots a Werewolf that attacks alone. If the Hunter has your medicine, that Werewolf gets away.

    You win with the citizens.
village-first-dose-hint = whom to protect?
village-first-dose-receipt = Your first dose goes to { $name }.
# $count is how many are named in $actor.
village-first-dose-story = { $actor } gave the first dose to { $target }.
village-second-dose-hint = and who else?
village-second-dose-receipt = Your second dose goes to { $name }.
# $count is how many are named in $actor.
village-second-dose-story = { $actor } gave the second dose to { $target }.
village-drone-brief = You are a zombie now. Infect one player each turn. If they are killed, they rise as a Drone too.
village-drone-rules =
    A **Drone** is a player who was killed while infected, and rose again as a zombie. Everyone can see that you are one. Your old role is gone.

    Press **{ board-button-my-card }** to see who your leader is, the Zombie Noble. Keep that secret! You can win only while the Noble is alive and out of prison.

    Each turn, **{ button-infect }** one player. You win when more than half of the living are Drones, not counting the Noble. You also win when everyone who can be infected is, or is a Drone.

    You can vote for a Mayor, but you cannot become one. If you die again, you stay dead.
village-escape-artist-brief-in-prison = Press **{ button-escape }**, and at dawn everyone in prison walks free.
village-escape-artist-brief = If you are ever in prison, you can press **{ button-escape }** to free everyone inside.
village-escape-artist-rules =
    You can open the prison from inside. When you are locked up, press **{ board-button-my-card }**, then **{ button-escape }**.

    When the turn ends, all the prisoners walk out with you. That includes any Werewolves, so think first! I do not say who opened the door.

    You can do this each time that you are locked up. If you change your mind, press **{ button-sit-out }**. Look for it under **{ button-more }**.

    While you are free, use **{ button-suspect }** on a player that you do not trust. You win with the citizens.
village-hunter-brief-with-doctor = If a Werewolf attacks you alone, you shoot them dead. That does not work in a turn when a Doctor gives you medicine.
village-hunter-brief = If a Werewolf attacks you alone, you shoot them dead.
village-hunter-rules =
    If one Werewolf attacks you alone, you kill that Werewolf and are not hurt. You do not have to press anything for this. The village is told only that they were found dead.

    If the Doctor gave you medicine that turn, nobody is hurt, not even the Werewolf.

    Two or more Werewolves can kill you like anyone else.

    Each turn, use **{ button-suspect }** on a player that you do not trust. You win with the citizens.
village-jester-brief = You are on nobody's side. Act guilty, so that the village suspects you.
village-jester-rules =
    You are on nobody's side. **You win if you are executed**, so act guilty! But do not overdo it, or the village will guess what you want.

    If it happens, I tell everyone that you have won. The game goes on for the others, and you are dead like anybody else.

    Prison is no win, and nor is being killed by Werewolves. If the game ends before you are executed, you lose.

    The Psychic reads you as a citizen, and you cannot be infected.

    This role is dealt only if the host asks for it.
village-jester-goal = You win only if you are executed.
village-medium-brief = You can talk with the dead. Press **{ button-messages }** to read their Graveyard, and to write there. Dead Werewolves may lie.
village-medium-rules =
    While you live, you can read and write in the **{ button-graveyard }**, where the dead talk. Press **{ board-button-my-card }**, then **{ button-messages }**.

    The dead know that the village has a Medium. They learn that it is you only if you write, since your name is on each message.

    A dead Psychic can tell you what they read. But a dead Werewolf can claim to be the Psychic!

    If you rise as a Drone, you no longer hear the dead.

    You win with the citizens. This role is dealt only if the host asks for it.
village-infect-hint = who is next?
village-infect-receipt = You will infect { $name }.
# $count is how many are named in $actor.
village-infect-story = { $actor } tried to infect { $target }.
village-noble-brief = Secretly infect one player each turn. If they are killed, they rise again as a Drone, a zombie on your side.
village-noble-rules =
    You lead the zombies. Each turn, **{ button-infect }** one player. They become a **carrier**: they do not know that they are infected, and they play on as before.

    When a carrier is killed, they rise again as a **Drone**, a zombie on your side. Drones infect players too.

    Even Werewolves can be infected. The Priest and a Jester cannot, and the Priest can cure the others. You are never told if an infection worked.

    You must be alive and out of prison to win. There are two ways:
    - More than half of the other living players are Drones.
    - Everyone alive who can be infected is a carrier or a Drone.
village-noble-noted = You have tried to infect
village-fact-infected = { $target } was infected.
village-bless-hint = who may be infected?
village-bless-receipt = You will bless { $name }.
village-bless-reveals = At dawn everyone learns that you are the Priest.
# $count is how many are named in $actor.
village-bless-story = { $actor } blessed { $target }.
village-priest-brief-without-zombies = This village has no zombies to cure. A blessing only shows everyone who you are, and then you can no longer suspect.
village-priest-brief-revealed = Bless a player to cure them of the zombie infection. Everyone knows who you are.
village-priest-brief = Bless a player to cure them of the zombie infection. Your first blessing shows everyone who you are, and then you can no longer suspect.
village-priest-rules =
    The zombies secretly infect players, and you can cure them. Each turn, you may **{ button-bless }** one player. If they are infected, the infection is gone.

    Everyone sees whom you blessed. Nobody learns if they were infected, not even you. They can be infected again later, and you cannot cure somebody who is already a zombie.

    {"*"}*Your first blessing tells everyone that you are the Priest.** From that turn on, you cannot use **{ button-suspect }**.

    You can never be infected. You win with the citizens.
village-fact-cured = The blessing rid { $target } of the infection.
village-psychic-brief-with-trickster = Read one player each turn. At dawn you learn their side, but a Trickster is a Werewolf who reads as a citizen.
village-psychic-brief = Read one player each turn. At dawn you learn which side they are on.
village-psychic-rules =
    Each turn, use **{ button-read }** on one player. When the turn ends, press **{ board-button-my-card }** to learn their side: werewolf, zombie or citizen.

    You learn only the side, not the role. The Doctor, for example, reads as a citizen. So do a Trickster and a Jester, if your village has them. You cannot see if somebody is infected.

    If you are killed that turn, you learn nothing. So think before you tell the village who you are!

    You win with the citizens.
village-told-reading = You read { $target }, who is a **{ $detail }**.
village-read-hint = whose side to learn?
village-read-receipt = You will read { $name }.
# $count is how many are named in $actor.
village-read-learned-story = { $actor }, the Psychic, learned that { $target } was a { $detail }.
# $count is how many are named in $actor.
village-read-story = { $actor } read { $target }.
village-trickster-brief = You are a Werewolf, but the Psychic reads you as a citizen.
village-trickster-rules =
    You are one of the Werewolves, in every way but one: the Psychic reads you as a **citizen**.

    You **{ button-attack }**, find the others and join a pack like any Werewolf. They learn only that you are one of them.

    The Hunter can still shoot you, and a Watcher can see whom you attack.

    You win with the Werewolves. This role is dealt only if the host asks for it.
village-watcher-brief = Watch one player each turn. At dawn you learn who used a power on them, but not which power.
village-watcher-rules =
    Each turn, **{ button-watch }** one other player. When the turn ends, press **{ board-button-my-card }** to learn who used a power on them.

    A power is any pick that a role, the Mayor or the Sheriff has. **{ button-suspect }**, **{ button-elect }** and a ghost's **{ button-guess }** do not count.

    You learn the names, but not what each did. If the player was injured, look for a Werewolf among the names. But one may be the Doctor!

    If you are killed that turn, you learn nothing.

    You win with the citizens. This role is dealt only if the host asks for it.
village-watcher-noted = Seen with somebody who was hurt
village-told-visitors = You watched { $target }, and saw { $others } use a power on them.
village-told-no-visitors = You watched { $target }, and nobody used a power on them.
village-watch-hint = who will get a visit?
village-watch-receipt = You will watch { $name }.
# $count is how many are named in $actor.
village-watch-story = { $actor } watched { $target }.
village-attack-hint = who is your prey?
village-attack-receipt = You will attack { $name }.
# $count is how many are named in $actor.
village-attack-story = { $actor } attacked { $target }.
village-werewolf-brief = Attack one player each turn. One Werewolf injures them, and two together kill.
village-werewolf-brief-alone = You do not know the other Werewolves, until one of you attacks another.
village-werewolf-brief-hunter = Beware: a Hunter kills a lone attacker.
village-werewolf-rules =
    You start alone. You do not know who the other Werewolves are.

    Each turn, **{ button-attack }** one player.
    - If you attack alone, they are injured. In some villages, a second injury kills.
    - If two of you attack the same player, that player dies.
    - If the Doctor has given them medicine, you need one more attacker.
    - If you attack another Werewolf, nobody is hurt, and you learn about each other. That is how you find your friends!

    Watch out for the Hunter, who can kill you if you attack alone.

    You win when the Werewolves who are not in prison outnumber all other living players.
