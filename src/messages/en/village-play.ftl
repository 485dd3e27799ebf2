### The Village: what its players read while they play.

# At most 100 characters.
village-summary = A slow game for 9 to 40, with one turn a day
village-pitch = Werewolves hide among you, and each turn you make a few secret picks, such as whom you suspect. At dawn I tell the village what happened, and you argue here about who did it.
village-leaving = The game goes on, and the picks of this turn are cleared. If the player is alive, somebody else can take the seat.
village-title = The Village

## Making picks

village-pick-not-counted = { $pick } (not counted, because of the blessing)
village-progress = So far, { $count } of { $living } living players have handed in their cards.
village-is-yourself = You cannot pick yourself.
village-is-out = { $name } is out of the game.
village-is-beyond-the-wall = From prison you can reach only prisoners.
village-sit-out-question = Do you want to sit this turn out? That clears the picks that you have saved.
village-escape-receipt = You will open the prison at dawn, unless you press **{ button-sit-out }** under **{ button-more }**.
village-sit-out-receipt = You make no picks this turn.
village-deputy-stays = { $name } stays your deputy.
village-picked-nobody = You picked **{ button-nobody }** for { $pick }.
village-clears-pick = That clears your pick for { $pick }.
village-no-seat = You have no seat in this village.
village-not-on-card = That is not on your card this turn. Use one of the menus that it shows.
village-pick-someone-else = Pick someone else.
village-nobody-to-pick = There is nobody to pick for { $pick } this turn.
village-too-late = **That turn is over, so nothing was saved.** Please pick again.

## The card. It has to fit a phone's screen, so keep these short.

# $article is "the" where the village has only one. Leave it out if your language would need a gender.
village-role-with-article =
    { $article ->
        [the] the { $role }
        [an] an { $role }
       *[a] a { $role }
    }
village-you-are = ### { $emoji } You are { $role }
village-goal-lost = The Zombie Noble is gone, so the zombies can no longer win.
village-goal-werewolf = You win when the free Werewolves outnumber everyone else.
village-goal-zombie = You win when Drones outnumber the others, or all are infected, while the Noble is free.
village-goal-citizen-with-zombies = You win when all Werewolves and the Zombie Noble are dead or in prison.
village-goal-citizen = You win when all Werewolves are dead or in prison.
village-mayor-suspected = 🎩 You are also the **Mayor**, but most of the village suspects you, and is about to throw you out.
village-mayor-warned = 🎩 You are also the **Mayor**, and the village throws you out if its top suspect is still free after this turn.
village-also-mayor = 🎩 You are also the **Mayor**.
village-mayor-in-prison = From prison, you can only reach other prisoners.
village-mayor-may-imprison-or-pardon = Each turn you may imprison one suspect, or pardon a prisoner.
village-mayor-may-imprison = You may imprison one suspect each turn. The village votes on executions.
village-mayor-may-do-all = Each turn you may execute or imprison one suspect, or pardon a prisoner.
village-mayor-has-no-suspects = Once the village has suspects, you may execute or imprison one each turn.
village-mayor-may-punish = You may execute or imprison one suspect each turn.
village-sheriff-in-prison = ⭐ You are also the **Sheriff**, but you cannot arrest anyone from prison.
village-also-sheriff = ⭐ You are also the **Sheriff**. You may arrest one player each turn.
village-sheriff-pick-deputy = Pick a deputy to take over if you die.
village-sheriff-has-deputy = Your deputy, { $name }, takes over if you die.
village-known-werewolves = Werewolves you know of
village-known-zombies = Zombies you know of
village-known-citizens = Citizens you know of
village-card-no-seat = You have no seat in this village. The board says when one is open.
village-card-retired = This seat has been taken out of the game.
village-hope-citizen = You still win if the citizens do.
village-hope-werewolf = You still win if the Werewolves do.
village-hope-zombie = You still win if the zombies do.
village-you-have-won = **You have won!**
village-hope-lost = You can no longer win.
village-dead-heading = ### 🪦 You are dead
village-your-role-was = Your role was { $role }.
village-dead-guess-omens = Guess a Werewolf each turn. If most ghosts agree on a name, the living hear it as an omen.
village-dead-guess = Guess a Werewolf each turn. At the end, we see who guessed best.
village-dead-talk-medium = You can talk to the other dead, and any living Medium, under **{ button-messages }**. Please give no hints anywhere else.
village-dead-talk = You can talk to the other dead under **{ button-messages }**, but please give the living no hints.
village-dead-dm = -# I send you the next dawn by DM if you guess.
village-you-were-shot = You attacked the Hunter alone on turn { $turn }, and were shot.
village-you-were-killed = Werewolves killed you on turn { $turn }.
village-prison-in-election = 🔒 You are **in prison**. You can only pick other prisoners, except with **{ button-elect }**.
village-prison = 🔒 You are **in prison**, so you can only pick other prisoners.
village-prison-pardon = The Mayor can pardon you.
village-prison-escape = You get out only if the Escape Artist is locked up too, and opens the door.
village-prison-for-good = Nobody in this village can open the door.
village-injured-heals = 🩹 A Werewolf **injured** you. It heals by dawn, and you play as usual.
village-injured-lasts = 🩹 A Werewolf **injured** you. Another injury will kill you.
village-you-are-away =
    { $count ->
        [one] 🧳 You are away for { $count } turn. If you are back, use `/away turns:0`.
       *[other] 🧳 You are away for { $count } turns. If you are back, use `/away turns:0`.
    }
village-your-noble = Your Noble
village-card-paused = The game is paused, but I still save your picks.
village-change-until-dawn = You can change your mind until dawn.
village-dawn-is-at = Dawn is at { $time }, { $fromNow }.
village-change-until = You can change your mind until { $time }, { $fromNow }.
village-task-escape-planned = **Your escape on turn { $turn } is planned.**
village-task-sitting-out = **You are sitting turn { $turn } out.**
village-task-done = **You have played turn { $turn }.**
village-task-escape = **It is turn { $turn }.** Press **{ button-escape }** to free every prisoner at dawn.
village-task-pick = **Make your picks for turn { $turn }.**
village-task-nobody = **You have nobody to pick on turn { $turn }.** Press **{ button-sit-out }**, so that I know you are here.
village-pack-heading = 🐺 **Your pack**, who see your attack too
village-pack-attacking =
    { $count ->
        [one] { $names } is attacking **{ $target }**.
       *[other] { $names } are attacking **{ $target }**.
    }
village-pack-idle =
    { $count ->
        [one] { $names } has no target yet.
       *[other] { $names } have no target yet.
    }
village-pack-no-target = 🐺 Your pack has no target yet. **{ button-more }** lists the pack.
village-pack-targets = 🐺 Your pack is attacking { $targets }. **{ button-more }** says who.
village-found-more = You have found more **Werewolves**.
village-catch-up = 📖 To catch up, press **{ button-more }** and then **{ board-button-story-so-far }**.
village-you-were-found-dead = You were found dead on turn { $turn }.
village-you-were-voted-out = The village voted to execute you on turn { $turn }.
village-you-were-executed = The Mayor executed you on turn { $turn }.
village-suspect-you =
    { $count ->
        [one] One player suspects you.
       *[other] { $count } players suspect you.
    }
village-alert-risen = You have risen again as a Drone.
village-alert-paused = The game is paused, but your card below still works.
village-alert-turn = Turn { $turn } has begun. Make your picks on your card below.
village-alert-guess = You can guess a Werewolf on your card below.

## Private messages. A `-noun` stands inside other sentences.

village-whisper-noun = whisper
village-whisper-readers = One living player reads it, with your name on it.
village-pack-noun = pack message
village-pack-readers = The Werewolves who are in your pack now read it.
village-graveyard-noun = graveyard message
village-graveyard-readers-medium = The dead read it, and so do those who die later. So does a **Medium**, for as long as they live.
village-graveyard-readers = The dead read it, and so do those who die later. Drones do not.
village-diary-noun = diary entry
village-diary-readers-last-words = **If you die, I publish your latest entry** as your last words. When the game ends, everyone sees them all in the recap.
village-diary-readers = No other player sees it until the game ends. Then **everyone** does, in the recap.

## The board, and Players

village-board = **Turn { $turn }.** Press **{ board-button-my-card }** to play.
village-board-election = 🗳️ The living vote for a new Mayor, with **{ button-elect }** on their cards.
village-board-open-seat = 🪑 A seat is open. Press **{ board-button-take-a-seat }** to play.
village-board-stuck = -# If the game is stuck, `/host draw` can end it in a draw.
village-no-dawn-in-pause = There is no dawn during the pause, but you can still make your picks.
village-schedule-changes = The schedule changes after this turn.
village-dawn-by-host = When all have played, the host presses **{ board-button-bring-dawn }**.
village-dawn-is = Dawn is { $time }.
village-place-free = 🏠 **Free**
village-place-prison = 🔒 **In prison**
village-place-dead = 🪦 **Dead**
village-place-retired = 🚪 **Moved away**
village-away-for =
    { $count ->
        [one] { $name } ({ $count } turn)
       *[other] { $name } ({ $count } turns)
    }
village-row-mayor = 🎩 **Mayor:**
village-row-priest = 🕯️ **Priest:**
village-row-drones = 🧟 **Drones:**
village-row-injured = 🩹 **Injured:**
village-row-omen = 👻 **Named by the omen:**
village-row-away = 🧳 **Away:**
village-row-quiet = 💤 **Gone quiet:**
village-row-leaving = 🚪 **Leaving at dawn:**
village-row-open = 🪑 **Open seats:**

## Announcements

village-withdrawn-extended = The dawn that was coming in two minutes is called off.
village-withdrawn-resumed = The game was paused just before dawn, so that dawn is called off.
village-withdrawn-outage = I was offline just before dawn, so that dawn is called off.
village-ending-drones = There are more Drones than other players, and their Noble is free.
village-ending-infected = The zombies have secretly infected everyone they could, and their Noble is free.
village-ending-werewolves = There are more free Werewolves than other players, so they need not hide any longer.
village-ending-safe-from-zombies = No Werewolf is free any more, and nor is the Zombie Noble, without whom the zombies cannot win. The village can sleep again.
village-ending-safe = No Werewolf is free any more. The village can sleep again.
village-ending-nobody-left = The danger is over, but no citizen lived to see it.
village-ending-draw = The game was stuck, so it was called a draw.
village-reminder = ⏳ Dawn comes at { $time }, { $fromNow }. If you have not made your picks yet, press **{ board-button-my-card }**.
village-notice = ⏳ **Dawn comes in two minutes**, at { $time }. Press **{ board-button-my-card }** for any last picks.
village-extended = You have more time this turn. Dawn is now { $time }.
village-rescheduled-from-dawn = The new schedule starts after this turn, whose dawn stays as it is.
village-clock-running = The village clock is running again.
village-outage = I was offline for a while, so you get extra time. Your picks are safe, and dawn is now { $time }.
village-clock-corrected = My clock has been changed. Your picks are safe, and dawn is { $time }.
village-turn-goes-on = This turn goes on until somebody presses **{ board-button-bring-dawn }** again.
village-is-back = { $name } is back. Welcome home!
village-is-away =
    { $count ->
        [one] 🧳 { $name } is away for { $count } turn, starting with this one.
       *[other] 🧳 { $name } is away for { $count } turns, starting with this one.
    }
village-is-retiring = 🚪 { $name } will leave the village for good at the next dawn.
village-deserted = ⏸️ Nobody alive has made a pick for three turns, so I have paused the game. You can still make your picks, and any player can press **{ board-button-resume }**.
village-draw-news = The village lays down its pitchforks.
village-opening-heading = ## 🌙 Night falls on the village
village-opening-werewolves =
    { $count ->
        [one] 🐺 One of you is secretly a **Werewolf**, who attacks the others at night.
       *[other] 🐺 { $count } of you are secretly **Werewolves**, who attack the others at night.
    }
village-opening-noble = 🧟 One of you is the **Zombie Noble**, who spreads a secret infection.
village-opening-extras = ✨ This village also has these roles, which `/rules` explains: { $roles }.
village-opening-vote = 🎩 The rest are citizens, some with secret powers. The village votes on executions, and its secret **Mayor** can lock up a suspect.
village-opening-mayor = 🎩 The rest are citizens, some with secret powers. One is secretly the **Mayor**, who can execute or lock up a suspect.
village-opening-card = Your card shows your role and your secret picks. At **dawn** all picks take effect, and I tell you what happened.
village-won-alone = **{ $name }** won alone, as the { $role }.
village-stopped = The game was stopped on turn { $turn }.
village-it-took =
    { $count ->
        [one] It took { $count } turn.
       *[other] It took { $count } turns.
    }

## The report of a dawn. A `-rule` follows its event in small print, the first time.

village-event-retired =
    { $count ->
        [one] { $names } has moved away.
       *[other] { $names } have moved away.
    }
village-retired-rule = A seat that is taken out of the game leaves the village for good.
village-event-injured =
    { $count ->
        [one] { $names } was injured.
       *[other] { $names } were injured.
    }
village-injured-rule-heals = A Werewolf did this. One Werewolf alone cannot kill, and the wound heals by the next dawn.
village-injured-rule-lasts = A Werewolf did this. One attack does not kill, but a second injury does.
# $count is how many they are.
village-event-freed = { $names } escaped from prison.
village-freed-rule = The Escape Artist was locked up, and opened the door for everyone inside.
village-event-pardoned = The Mayor pardoned { $names }, who is free again.
village-pardoned-rule = The Mayor can do that instead of punishing a suspect.
village-event-imprisoned =
    { $count ->
        [one] { $names } was sent to prison.
       *[other] { $names } were sent to prison.
    }
village-imprisoned-rule-sheriff = The Mayor can lock up a suspect, and the secret Sheriff anyone. Prisoners can only pick other prisoners.
village-imprisoned-rule = The Mayor can lock up a suspect. Prisoners can only pick other prisoners.
village-event-executed = { $names } was executed.
village-executed-rule-vote = The village did this. The top suspect is executed if a third of the living name them.
village-executed-rule = The Mayor did this. Each turn, the Mayor may execute one of the village's suspects.
village-event-found-dead =
    { $count ->
        [one] { $names } was found dead.
       *[other] { $names } were found dead.
    }
village-found-dead-rule = Werewolves kill when two attack the same player.
village-found-dead-rule-lasts = Werewolves kill when two attack together, or with a second injury.
village-found-dead-rule-hunter = And a citizen who is a Hunter kills a Werewolf who attacks alone.
village-event-risen =
    { $count ->
        [one] { $names } rose again as a Drone.
       *[other] { $names } rose again as Drones.
    }
village-risen-rule = A Drone is a zombie. Whoever dies with the secret zombie infection gets up, and plays on for the Zombie Noble.
village-vacancy-mayor-lost = The village has lost its Mayor.
village-vacancy-no-valid-vote = The election had no winner, because no vote was for a player who is still free.
village-vacancy-patience-lost = The village has lost patience and thrown its Mayor out, because five dawns passed with no death, arrest, escape or new Mayor.
village-vacancy-recalled = The village has thrown its Mayor out. For two turns running, somebody whom most of you suspected stayed free.
village-dawn-heading = 🌅 Dawn of turn { $turn }
village-digest-turn = Turn { $turn } is over.
village-no-harm = Nobody came to any harm.
village-digest-blessed = { $name } was blessed.
village-was-elected = { $name } was elected Mayor.
village-digest-election = There will be an election.
village-new-mayor = 🎩 **{ $name }** got the most votes, and is the new Mayor.
village-report-won-alone = { $emoji } **{ $name }** was the { $role }, who wanted just that, and has won alone!
village-omen = 👻 An omen: the ghosts point at **{ $name }**.
village-omen-rule = -# The dead guess who is a Werewolf. They can be wrong, and dead Werewolves lie.
village-recall-warning = 🎩 Most of you suspected somebody who has stayed free. If that happens again at the next dawn, the Mayor is thrown out.
# $count is how many they are.
village-accusation = -# { $names } suspected **{ $target }**.
village-blessing = 🕯️ **{ $priest }**, the Priest, blessed **{ $blessed }**.
village-blessing-rule = -# A blessing cures the secret zombie infection, if there is one. It also shows everyone who the Priest is.
village-gone-quiet = 💤 We have not heard from { $names } for three turns or more.
village-no-suspects = 👀 Nobody alive is suspected.
village-suspects = 👀 The village suspects { $names }.
village-top-suspects = 👀 The village most suspects { $names }.
village-even-suspects = 👀 The village suspects { $count } players, and nobody stands out.
village-suspects-rule-vote = -# An execution takes a third of the living, and no tie. Press **{ board-button-players }** to see every suspect.
village-suspects-rule = -# The Mayor can only punish a suspect. Press **{ board-button-players }** to see them all, and how many picked each.

## The commands of a host, and /away. A `-help` has at most 85 characters. A `-proposal` asks the table.

village-extend-help = delay the next dawn, by one turn unless you say how long
village-extend-hours-help = Hours to add
village-extend-minutes-help = Minutes to add
village-extend-proposal = Shall we delay the next dawn by one turn?
village-extend-proposal-by = Shall we delay the next dawn by { $duration }?
village-extend-done = { $by } has given this turn more time.
village-end-turn-help = end this turn, so that dawn comes
village-end-turn-question-notice = End this turn? Everyone gets two more minutes, and then dawn comes.
village-end-turn-question = End this turn now? Dawn comes at once, with the picks that are saved so far.
village-end-turn-proposal = Shall we end this turn, with dawn two minutes later?
village-end-turn-note = Once you have made your picks, I count you as agreeing unless you object.
village-end-turn-notice = { $by } is ending this turn.
village-end-turn-done = { $by } has ended the turn.
village-retire-help = take an open seat out of play
village-retire-question = Retire the seat of **{ $name }**? It leaves play for good at the next dawn. Anybody who sits in it is removed from the game now.
village-retire-proposal = Shall we take the open seat of **{ $name }** out of play?
village-retire-done = { $by } has retired a seat.
village-draw-help = call a draw when the game is stuck
village-draw-not-stuck = The game is not stuck yet. You can call a draw after five dawns in a row with no death, arrest, escape or new Mayor. You can also call one after three escapes or pardons since the last death.
village-draw-question = End the game in a draw and show every role?
village-draw-proposal = Shall we end the game in a draw and show every role?
village-draw-done = { $by } has called a draw.
village-away-help = Tell The Village that you will miss some turns
village-away-turns-help = How many turns, counting this one. Type 0 if you are back
village-away-back = Welcome back. Press **{ board-button-my-card }** to catch up.
village-away-receipt = The board shows that you are away. You get no reminders, and your card still works. If you are back early, use `/away turns:0`.
village-extend-no-deadline = This turn has no deadline to extend. It lasts until `/host end-turn`.
village-extend-too-long = A turn can be extended by up to { $days } days at a time. For a longer break, use `/host pause`.
village-end-turn-barred = You cannot bring dawn early, because you are playing or a player made you the host. Wait for the clock, or ask the table to play without one with `/host reschedule schedule:manual`.
village-end-turn-already = This turn is ending already. Dawn is on its way.
village-retire-out = { $name } is already out of play.
village-retire-already = { $name }'s seat already leaves play at the next dawn.
village-retire-not-open = { $name }'s seat is not open. Only a moderator who does not play can retire it.
village-retire-too-soon = { $name }'s seat has not been open for a whole turn yet. Give a volunteer time to take it.
village-away-dead = Nobody waits for the dead, so come and go as you like.
village-away-not-away = You are not marked as away.
village-away-already =
    { $count ->
        [one] You are marked as away for { $count } turn already.
       *[other] You are marked as away for { $count } turns already.
    }
village-away-used-up = You have already been away for { $most } turns, and that is the limit. If you cannot play on, `/leave` opens your seat for a volunteer.
village-away-left =
    { $count ->
        [one] You can be away for { $count } more turn. Ask for that many or fewer.
       *[other] You can be away for { $count } more turns. Ask for that many or fewer.
    }

## The first line of a report, by the gravest thing that happened. The lines of a kind take turns, so a
## language may have more or fewer. None may hint at more than the report says.

village-morning-end =
    This is the last dawn of our story.
    The sun rises on a village that will never be the same.
    After this morning, there are no more secrets.
village-morning-risen =
    The gravedigger drops the spade and runs.
    Something is scratching at the graveyard gate.
    One grave was dug for nothing.
    Slow footsteps come up the lane from the churchyard.
    The dogs bark at somebody they used to know.
    The funeral ends early, and everybody screams.
village-morning-many-dead =
    The bell tolls, and then it tolls again.
    The gravedigger sends for help.
    The carpenter has run out of planks.
    The baker counts heads twice, and bakes fewer loaves.
    Too many chimneys are cold this morning.
    The crows have never been so fat.
    The market opens late, and half of it is selling black cloth.
    Nobody asks who is missing. They ask who is left.
    It takes more than one trip to the churchyard today.
village-morning-found-dead =
    A door hangs open, and nobody answers.
    The milk is still standing on one doorstep.
    There is a crowd by the well, and nobody is talking.
    A scream wakes the village before the rooster can.
    Not every shutter opens this morning.
    The shepherd comes running down the hill without the sheep.
    A lantern lies broken in the lane.
village-morning-executed =
    A drum calls everybody to the square.
    There is a new notice on the door of the town hall.
    The village pointed, and somebody was listening.
    The children are kept indoors this morning.
    The sentence is read out before breakfast.
    The village has had its way, and nobody feels better.
    The square is full early, and it empties fast.
village-morning-freed =
    The prison door swings in the wind.
    The jailer wakes up and cannot find the keys.
    Nobody touches the prison breakfast.
village-morning-imprisoned =
    A key turns in the prison door.
    There is a knock at a door, and it is not a friend.
    The jailer puts out fresh straw.
    Somebody sees the sunrise through bars.
    Chains rattle across the square.
village-morning-injured =
    There are claw marks in the mud.
    Something howled all night, and not far away.
    Everybody is alive, but not everybody is well.
    The village is running low on bandages.
    There is fur on the garden fence.
    The locksmith has a long line of customers.
    Nobody slept well, and some slept worse.
village-morning-retired =
    A cart rattles out of the village at first light.
    There is a house for sale on the green.
village-morning-calm =
    The rooster crows, and the village wakes up slowly.
    Mist lifts off the millpond.
    The baker bakes as many loaves as yesterday.
    The gravedigger sleeps late.
    It is a fine morning, and nobody trusts it.
    The only thing that died in the night was the fire.
    The neighbours say good morning, and watch each other say it.
