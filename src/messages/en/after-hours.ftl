### After Hours. `$medium` is "video" or "voice".

## Buttons and menus

board-button-call-check-in = Call check-in
board-button-call-vote = Call vote
board-button-next-round = Next round
board-button-not-yet = Not yet
button-trigger = Trigger
button-write-my-own = Write my own
after-hours-ballot-check-in = Check-in
after-hours-ballot-vote = Group vote
after-hours-title = After Hours

## Names

after-hours-role-detective = Detective
after-hours-role-leader = Leader
after-hours-role-follower = Follower
after-hours-checked-no-guess = The Detective made **no guess** this time.
after-hours-checked-wrong-guess = The Detective made a **wrong guess** at the Leader.
after-hours-checked-right-guess = The Detective guessed **right**!
after-hours-ending-leader-named = The Detective named the Leader.
after-hours-ending-out-of-guesses = The Detective guessed wrong twice.
after-hours-ending-detective-caught = The vote caught the Detective.
after-hours-ending-out-of-votes = Two votes failed to catch the Detective.
after-hours-ending-out-of-time = The clock ran out.
after-hours-detective-wins = Detective wins
after-hours-group-wins = Group wins
after-hours-no-guess = no guess
after-hours-wrong-guess = wrong guess
after-hours-right-guess = right guess
after-hours-tie = tie
after-hours-winner-and-reason = { $winner }. { $reason }
after-hours-group = Group
after-hours-no-role = No role
after-hours-mark-left = left
after-hours-match-score = Match over: Group { $group }, Detectives { $detectives }
after-hours-called-check-in = { $name } called a check-in.
after-hours-called-vote = { $name } called a vote.
# At most 100 characters.
after-hours-summary = A party game for 4 to 12, on video or on voice
after-hours-pitch = You chat, while everyone secretly copies one player, the Leader. One of you is the Detective, who has to spot the Leader without being found out.
after-hours-leaving = The others start this round again, and the match gets one round shorter. With fewer than four players, it ends.
after-hours-turn-name = Round
after-hours-nudge = { $names }, the table is waiting for you. Press **{ board-button-my-card }**.

## Options of /play. Discord takes 100 characters for a help text and what happens if it is left out.

after-hours-medium-label = Medium
after-hours-medium-help = Whether you can see each other, or only hear each other
after-hours-medium-video = video
after-hours-medium-voice = voice
after-hours-medium-voice-line = You play by voice, and copy sounds. Nobody needs a camera.
after-hours-medium-video-line = You copy gestures, so you need to see each other.
after-hours-trigger-label = Trigger
after-hours-trigger-help = Whether the Leader picks the secret signal, or I draw it, which is quicker
after-hours-trigger-picked = picked
after-hours-trigger-drawn = drawn
after-hours-trigger-drawn-line = I draw the secret signal for you.
after-hours-trigger-picked-line = The Leader picks the secret signal.
after-hours-round-seconds-label = Round seconds
after-hours-round-seconds-help = How many seconds a round lasts
after-hours-round-seconds-line = A round lasts { $seconds } seconds.
after-hours-trigger-seconds-label = Trigger seconds
after-hours-trigger-seconds-help = Seconds to choose the trigger, which is the secret signal
after-hours-trigger-seconds-line = You have { $seconds } seconds to pick a secret signal.

## /host redeal

after-hours-redeal-help = deal this round again
after-hours-redeal-question = Throw this round away and deal it again?
after-hours-redeal-proposal = Shall we deal this round again?
after-hours-redeal-announcement = { $name } has asked for a new deal.
after-hours-this-match-is-over = This match is over.
after-hours-redeal-too-late = That round is already over. Press **{ board-button-next-round }** for new cards.

## Announcements

after-hours-dealt = **Round { $round } of { $rounds }** begins. Everyone, press **{ board-button-my-card }** to see your role.
after-hours-dealt-first = Roles change each round, and whoever wins the most rounds wins the match.
after-hours-briefing = The trigger is set. Everyone, press **{ board-button-my-card }** again to see what to do.
after-hours-went-on = We have waited two minutes, so we go on without **{ $names }**. To join in again, press **{ board-button-my-card }**.
after-hours-clock-started = **The clock is running.** Start chatting!
after-hours-time-up-voice = ⏰ **Time is up.** Stop making sounds.
after-hours-time-up-video = ⏰ **Time is up.** Stop making gestures.
after-hours-answer-now-voice = Stop making sounds, and answer on the board.
after-hours-answer-now-video = Stop making gestures, and answer on the board.
after-hours-check-in-over = The check-in is over.
after-hours-vote-tied = The vote was a **tie**, so it caught nobody.
after-hours-vote-caught = **{ $name }** got the most votes, and is the Detective!
after-hours-vote-missed = **{ $name }** got the most votes, but is not the Detective.
after-hours-back-to-play = The clock is running again. Carry on!
after-hours-void = Round { $round } starts again with new roles, so forget the old cards.
after-hours-shortened = With one player fewer, the match is now { $rounds } rounds long.
after-hours-too-few = After Hours needs at least { $least } players, so the match ends here.
after-hours-outage = I was offline for a moment, so I have paused the round. No time was lost. Any player can press **{ board-button-resume }**.
after-hours-roles-were = **{ $detective }** was the Detective, and **{ $leader }** was the Leader.
after-hours-trigger-was = The trigger was: { $trigger }
after-hours-none-finished = No round was finished.
after-hours-roles-of-round = -# Those were the roles of round { $round }.
after-hours-most-rounds-win = **Whoever won the most rounds wins.**
after-hours-score-line =
    { $count ->
        [one] -# **{ $count } round:** { $names }
       *[other] -# **{ $count } rounds:** { $names }
    }

## The board. Keep it very short: the players are watching each other.

after-hours-the-match-is-over = The match is over.
after-hours-round-of = -# Round { $round } of { $rounds }
after-hours-roles-heading = ## Open your card
after-hours-roles-prompt = Press **{ board-button-my-card }** to see your role, and to pick a trigger. A trigger is the secret signal of the round.
after-hours-trigger-heading = ## Everyone, pick a trigger
after-hours-trigger-prompt = Do it on **{ board-button-my-card }**. Only the Leader's pick counts.
after-hours-time-to-pick = You have **{ $time }** to pick.
after-hours-briefing-heading = ## Open your card again
after-hours-briefing-prompt = Press **{ board-button-my-card }** to see what to do.
after-hours-lead-in-heading = ## Get ready
after-hours-time-to-start = The clock starts in **{ $time }**.
after-hours-play-prompt = Anyone can stop the clock. In a **check-in**, the Detective may guess the Leader. In a **vote**, you try to catch the Detective.
after-hours-tries-left =
    -# The Detective has { $guesses ->
        [one] { $guesses } guess
       *[other] { $guesses } guesses
    } left, and the group has { $votes ->
        [one] { $votes } vote
       *[other] { $votes } votes
    }.
after-hours-between-prompt = Any player can press **{ board-button-next-round }** when the table is ready.
after-hours-check-in-question = **Who is the Leader?** Press a name or **{ board-button-not-yet }**, and then **{ button-confirm }**. Only the Detective's answer counts.
after-hours-vote-question = **Who is the Detective?** Press a name, and then **{ button-confirm }**.
after-hours-clock-paused-at = -# The round's clock is paused at { $time }.
after-hours-confirmed = -# Confirmed so far: { $answers } of { $players }
after-hours-time-to-answer = You have **{ $time }** to answer.
after-hours-paused-with = Paused with { $time } left
after-hours-time-left = { $time } left

## Cards. Screens are on camera, so the texts of the three roles must be about equally long.

after-hours-title-detective = You are the Detective
after-hours-title-leader = You are the Leader
after-hours-title-follower = You are a Follower
after-hours-first-words-detective = You have to find the Leader.
after-hours-first-words-leader = The others will copy you.
after-hours-first-words-follower = You will copy the Leader.
after-hours-picking-video = A trigger is a secret signal, such as a cough, that means "copy my next gesture". Everyone picks one, but only the Leader's counts.
after-hours-picking-voice = A trigger is a secret signal, such as a phrase, that means "copy my next sound". Everyone picks one, but only the Leader's counts.
after-hours-job-video-detective = Chat, and watch who starts the gestures. Copy them to stay hidden. You win if you name the Leader in a check-in before time runs out. You have two guesses.
after-hours-job-video-leader = Chat. Now and then give the trigger, and make a gesture for the others to copy. You win if a vote catches the Detective, or if they do not find you in time.
after-hours-job-video-follower = Chat. When the Leader gives the trigger, copy the gesture that follows it. You win if a vote catches the Detective, or if they do not find the Leader in time.
after-hours-job-voice-detective = Chat, and listen for who starts each sound, such as a hum. Copy it to stay hidden. You win if you name the Leader in a check-in before time runs out. You have two guesses.
after-hours-job-voice-leader = Chat. Now and then give the trigger, and make a sound for the others to copy, such as a hum. You win if a vote catches the Detective, or if they do not find you in time.
after-hours-job-voice-follower = Chat. When the Leader gives the trigger, copy their next sound, such as a hum. You win if a vote catches the Detective, or if they do not find the Leader in time.
after-hours-during-call-video = Nobody makes gestures now. If the round goes on, the clock starts again where it stopped.
after-hours-during-call-voice = Nobody copies sounds now. If the round goes on, the clock starts again where it stopped.
after-hours-unknown-trigger-video = watch and listen for it
after-hours-unknown-trigger-voice = listen for it
after-hours-no-seat = You have no seat in this match. Follow along on the board.
after-hours-paused = The match is paused.
after-hours-you-won-round = **You won round { $round }!**
after-hours-you-lost-round = **You lost round { $round }.**
after-hours-your-role-was = Your role was **{ $role }**.
after-hours-card-leader = Leader: { $name }
after-hours-no-pick-yet = none yet
after-hours-trigger-is = Trigger: { $trigger }
after-hours-card-secret = -# Keep this card secret.
after-hours-what-a-trigger-is = The trigger is the Leader's secret signal for "copy me now".
after-hours-leader-unknown = unknown
after-hours-leader-you = you
after-hours-card-time-to-come = ⏱️ Once every card is open, you have **{ $time }** more.
after-hours-card-time-left = ⏱️ **{ $time }** left when you opened this.
after-hours-step-open = Press **{ board-button-my-card }**, so that the table can go on.
after-hours-step-pick = **Pick a trigger below.**
after-hours-step-wait = Now wait for the others.
after-hours-step-briefing = The clock starts once everyone has read their card.
after-hours-step-lead-in = Get ready. The clock is about to start.
after-hours-step-play = You can call a check-in or a vote on the board.
after-hours-step-answered = Your answer is in. Wait for the result.
after-hours-step-unconfirmed = You have not confirmed your pick yet. If time runs out first, it still counts.
after-hours-step-unanswered = You have not answered yet. Use the buttons on the board.
after-hours-step-between = Press **{ board-button-next-round }** on the board when all are ready.
after-hours-step-over = The match is over. Thanks for playing!
after-hours-card-pick = Your pick: { $trigger }

## Answers to a press

after-hours-trigger-receipt = ✅ Saved. You can still change it.
after-hours-check-in-receipt = You called a check-in. The clock is paused. Now give your own answer on the board.
after-hours-vote-receipt = You called a vote. The clock is paused. Now give your own answer on the board.
after-hours-answer-receipt = Your answer is in. The result comes once everyone has confirmed.
after-hours-next-round-receipt = The next round has begun. Press **{ board-button-my-card }** to see your role.
after-hours-open-receipt = You are counted in.
after-hours-refuse-left = You have left this match, but you are welcome to watch.
after-hours-refuse-open = There is nothing new on your card, but you can reread it at any time.
after-hours-refuse-clock-stopped = You can only call while the clock is running. Wait for it to start.
after-hours-refuse-next-round = This round is still going. The next one can start once it has a result.
after-hours-late-trigger = The time to pick is over, so that trigger was not saved. Press **{ board-button-my-card }** to see what is next.
after-hours-late-call = The game has moved on since that board. Use the latest one.
after-hours-late-answer = That call is over, so this press did nothing. If time ran out, your latest pick counted.
after-hours-late-next-round = That round has begun already. See the latest board.
after-hours-refuse-trigger = Pick one from the **{ button-trigger }** menu, or press **{ button-write-my-own }**.
after-hours-refuse-round-over = That round is over. Press **{ board-button-next-round }** when you are ready.
after-hours-refuse-no-calls-left = You have made your { $count } calls for this round. The others can still call, and you can again next round.
after-hours-refuse-called-already = You have called already.
after-hours-refuse-called-first = Someone else called first.
after-hours-wait-for-result = Wait for the result.
after-hours-answer-on-board = Answer it on the latest board.
after-hours-refuse-no-call = There is no call to answer just now.
after-hours-refuse-answered = Your answer is in already, and it cannot be changed. Wait for the result.
after-hours-refuse-yourself = You cannot pick yourself. Press another name.
after-hours-refuse-other = Pick one of the other players in this round.

## The recap

after-hours-fact-deal = Round { $round } was dealt.
after-hours-fact-trigger-removed = The trigger has been removed.
after-hours-fact-vote-tied = { $name } called a vote. It was a tie.
after-hours-fact-vote = { $name } called a vote. { $target } got the most votes.
after-hours-fact-void = This round was thrown out.
after-hours-fact-left = { $name } left the match.
after-hours-recap-redeals =
    { $count ->
        [one] It was dealt again.
       *[other] It was dealt again { $count } times.
    }
after-hours-recap-idle-check-ins =
    { $count ->
        [one] -# Also { $count } check-in with no guess.
       *[other] -# Also { $count } check-ins with no guess.
    }
after-hours-recap-cut-short = The match ended before this round did.

## /rules. Each page has to fit on a phone. Any of these may choose by `$medium` and by `$drawn`.

# What the Leader makes and the others copy.
after-hours-act =
    { $medium ->
        [voice] sound
       *[video] gesture
    }
after-hours-rules-overview =
    This is a game of small talk for 4 to 12 players. { $medium ->
        [voice] You only need to hear each other.
       *[video] You need to see and hear each other, or choose `medium:voice`.
    }

    While you chat, a hidden **Leader** gives a secret signal, such as saying "honestly". We call it the **trigger**. The Leader then makes a small { after-hours-act }, and the **Followers** copy it.

    One player is secretly the **Detective**, who knows neither the Leader nor the signal. Everyone else is the group.

    - The Detective wins the round by naming the Leader, or when two of the group's votes fail.
    - The group wins by voting out the Detective. It also wins after two wrong guesses, or when time runs out.

    Press **{ board-button-my-card }** to see your role. Keep it secret, and do not give the Leader away!
# $medium is "video" or "voice".
after-hours-rules-round =
    1. **See your role.** Press **{ board-button-my-card }**. Roles are new each round, and you may get the same one again.
    { $drawn ->
        [yes]
            2. **Read the trigger.** A **trigger** is a secret signal that means "copy my next { after-hours-act }". I draw one, and everyone but the Detective sees it.
            3. **Get ready.** We start once everyone has looked.
       *[no]
            2. **Pick a trigger.** A **trigger** is a secret signal that means "copy my next { after-hours-act }". Everyone picks one, so that nobody stands out. Only the Leader's trigger counts.
            3. **Look again.** When I tell you, press **{ board-button-my-card }** once more. Everyone but the Detective now sees the trigger.
    }
    4. **Chat.** The clock starts, usually with two minutes. At any time, the Leader gives the trigger and makes a { after-hours-act }. Each Follower copies the { after-hours-act } once, but never the trigger.

    If time runs out, the Detective loses and everyone else wins. We wait two minutes at most for somebody to open their card.
after-hours-rules-detective =
    You play alone, and nobody knows who you are. { $medium ->
        [voice] The others are copying the sounds of a hidden Leader. Listen for who starts them!
       *[video] The others are copying the gestures of a hidden Leader. Watch who moves first!
    } You may copy them too, so that you do not stand out.
after-hours-rules-detective-picks = At the start, pick a secret signal like everyone else. Yours does not count.
after-hours-rules-detective-guesses =
    To guess the Leader, press **{ board-button-call-check-in }**. A check-in stops the clock and asks everyone for a name, but only your answer counts. You can also guess when somebody else calls one. You have two guesses, and **{ board-button-not-yet }** costs nothing.

    You win if you name the Leader before time runs out. You also win if the others vote twice and do not find you.
after-hours-rules-leader =
    { $drawn ->
        [yes] You give the **trigger**. That is a secret signal that means "copy my next { after-hours-act }". Press **{ board-button-my-card }** to see it.
       *[no] You choose the **trigger**. That is a secret signal that means "copy my next { after-hours-act }". Press **{ board-button-my-card }**, and pick one from the menu or press **{ button-write-my-own }**.
    }

    While the clock runs, give your signal whenever you like. { $medium ->
        [voice] Then make one natural sound, like a hum or a cough.
       *[video] Then make one natural gesture, like rubbing your nose.
    } The Followers know who you are, and they copy you.

    One player is the Detective, and you do not know who. Do not let them notice that it all starts with you!

    You win with the Followers if you vote out the Detective, if the Detective guesses wrong twice, or if time runs out.
after-hours-rules-follower =
    Press **{ board-button-my-card }** to see who the Leader is. Before the clock starts, it also shows the Leader's secret signal, which we call the **trigger**.{ $drawn ->
        [yes] {""}
       *[no] {" "}You pick one too, but only so that the Leader does not stand out.
    }

    { $medium ->
        [voice] When the Leader gives the signal, copy their next sound once and keep talking. Do not repeat the signal, and do not copy too quickly!
       *[video] When the Leader gives the signal, copy their next gesture once and keep talking. Do not repeat the signal, and do not stare at the Leader!
    }

    Somebody who copies late or wrongly may be the Detective. Press **{ board-button-call-vote }** when you are sure. Two failed votes lose the round.

    You win with the Leader if you vote out the Detective, if the Detective guesses wrong twice, or if time runs out.
after-hours-topic-round = A round
after-hours-topic-calls = Calls
after-hours-rules-calls =
    Anyone can stop the clock with a call, up to three times a round. All signals stop until the call is over.
    
    { "" }**{ board-button-call-check-in }**
    A **check-in** lets the Detective guess the Leader. Everyone secretly picks a player or **{ board-button-not-yet }**, but only the Detective's answer counts. A right guess wins the round. Two wrong guesses lose it. **{ board-button-not-yet }** costs nothing.
    
    { "" }**{ board-button-call-vote }**
    In a **vote**, everyone secretly picks who they think is the Detective. If the Detective gets the most votes, everyone else wins. If another player does, or there is a tie, the vote fails. After two failed votes, the Detective wins.
after-hours-topic-answers = Sealed answers
after-hours-rules-answers =
    When somebody stops the clock for a guess or a vote, everyone answers in secret.
    
    Press your answer, and then press **{ button-confirm }**. That seals it, so you cannot change it any more. You cannot pick yourself.
    
    Everyone sees how many players have answered. Nobody ever sees your answer, not even a moderator.
    
    You have two minutes. If you forget to confirm, your last pick counts. If you pick nothing, you make no guess and give no vote.
after-hours-topic-match = The match
after-hours-rules-match =
    A match has as many rounds as there are players. After each round I show the roles, and anyone can press **{ board-button-next-round }**.
    
    Whoever wins the most rounds wins the match. Players who tie share the win. Press **{ board-button-my-card }** on the result to see if you won.
    
    Did somebody see a secret by accident? `/host redeal` starts the round again with new roles.
    
    If you have to go, use `/leave`. The round starts again without you, and the match is one round shorter. It ends if fewer than four players are left.
    
    For longer or shorter rounds, set `round-seconds` when you use `/play after-hours`.
after-hours-rules-hosting =
    { who-hosts }
    
    - `/host pause` stops the game until `/host resume`.
    - `/host redeal` starts this round again.
    - `/host unseat` takes a player out.
    - `/host end` ends the match. Finished rounds still count.
    - `/host transfer` asks somebody else to host.
    - `/host move` brings the game to another channel.
    
    { asking-the-table }
