### What hosts and moderators do, questions to the table, and games that stop.

## Hosting

double-tap-restore = Do you want to bring that game back?
order-too-late = The game has moved on, so I did nothing. Look at the latest board.
moved-on-since = The game has moved on since you asked.
already-paused = The game is already paused. To go on, use `/host resume`.
not-paused = The game is not paused.
already-left = { $name } has already left.
already-host = { $name } is already the host.
channel-is-taken = This channel already has a game. Go to a free channel and type `/host move` there.
game-was-reset = The game has been reset.
would-you-host = { $name }, would you host { $title }? If so, press **{ board-button-accept }**.
dm-game-moved = Your game of { $title } has moved. Play on in { $channel }.
others-have-a-say = The other players have a say in this.
resume-first = The game is paused. Use `/host resume` first.
done-and-told = Done. I have told the table.
still-deciding = The others are still deciding on your earlier question.
asked-the-others = The others have to agree, so I have asked them.
can-take-it-back = You can take it back until they have decided.
end-question-decided = End this game and show everyone the roles? The result so far will count.
end-question = End this game and show everyone the roles? Nobody wins.
close-lobby-question = Close this lobby?
closed-the-lobby = { $name } closed the lobby.
lobby-closed = The lobby is closed.
ended-the-game = { $name } has ended the game with `{ $command }`.
game-ended = The game is over, and everyone can see the roles.
order-moved-on = The game has moved on since you asked, so I did nothing.
used-command = { $name } used `{ $command }`.
done = Done.
not-part-of = `{ $command }` is not part of { $game }.
option-not-part-of = `{ $option }` is not part of { $game }. Leave it out.
option-required = In { $game }, `{ $option }` cannot be left out.
option-takes = In { $game }, `{ $option }` takes { $range }.
paused-clock = { $name } has paused the game. The clock is stopped, but you can still make your picks.
paused-game = { $name } has paused the game. Nobody can play until it resumes.
pause-receipt = The game is paused. To go on, use `/host resume`.
resumed = { $name } has resumed the game.
resume-receipt = The game is going again.
posting-last-result = The last game here is over. I am posting its result now.
no-game-to-move = You have no game to move in this server.
unknown-game-to-move = I do not know that game. Pick one from the list under `game`.
which-game-to-move = You could move more than one game. Pick it with `/host move game:`.
moved-but-suspended = The game is here now, but it is still suspended. Try `/host resume`, or clear it with `/reset`.
moved-here = { $name } has moved { $title } to this channel.
move-receipt = The game is here now, just as it was.
same-schedule = That is the schedule already. Fill in the options that you want to change.
reschedule-question = Change the schedule to this?
start-has-passed = That start time has passed since you asked. Pick a new day with `starts`.
rescheduled = { $name } has changed the schedule.
starts-after-start = The game has started. Leave `starts` out.
offer-taken-back = { $name } has taken back the offer, so the host stays the same.
host-stays = The host stays the same.
hosts-on-accept = { $name } hosts as soon as they press **{ board-button-accept }**.
asked-to-host = { $giver } has asked { $name } to be the host.
is-host-now = { $name } is the host now.
made-host = { $giver } has made { $name } the host.
offer-not-yours = That offer is not open to you, so the host stays the same.
you-are-host = You are the host now. `/help` says what a host can do.
unseat-question = Remove { $name } from the game?
unseat-bars = They will not be able to join this lobby again.
unseated = { $by } has removed { $name } from the game.
unseat-receipt = I have removed { $name } from the game.

## Questions to the table, which are called motions

propose-command = Shall we use `{ $command }`?
propose-end = Shall we end the game and show every role?
propose-reset = Shall we clear this game away without a result?
propose-pause = Shall we pause the game?
propose-resume = Shall we resume the game?
propose-unseat = Shall we remove { $name } from the game?
propose-host = Shall we make { $name } the host?
propose-asking-to-host = Shall we ask { $name } to be the host?
propose-move = Shall we move the game to { $channel }?
propose-reschedule = Shall we change the schedule?
motion-preview = This is how it would look if you agreed right now.
motion = 🗳️ { $name } asks the table: { $question }
motion-waits = I will count the answers when the game resumes.
motion-rule-drastic = Answer by { $time }. It happens then if somebody else agrees and nobody objects.
motion-rule-silence = Answer by { $time }. It happens then if more of you agree than object, or if nobody answers.
motion-rule = Answer by { $time }. It happens then if more of you agree than object.
motion-how-drastic = -# Press **{ board-button-agree }** or **{ board-button-object }**. Nobody sees who pressed. It happens at once if two thirds of you agree.
motion-how = -# Press **{ board-button-agree }** or **{ board-button-object }**. Nobody sees who pressed. It happens at once if more than half of you agree.
motions-on-board = Press **{ board-button-motions }** to see and answer each question to the table.
double-tap-agree = Do you want to agree?
motion-is-closed = That question has closed already. `/status` shows any that are still open.
motion-is-yours = You asked for this yourself, so only the others need to answer.
motion-left-to-players = You do not object, so the players will decide. To do it at once, use the command yourself.
you-agree = You **agree**. Nobody sees your answer, and you can change it until the question closes.
you-object = You **object**. Nobody sees your answer, and you can change it until the question closes.
motion-about-you = This is about your own seat, so the others decide it.
motion-out-of-play = You are out of play, so the others decide this.
motion-not-yours = Only the person who asked can take it back. If you are against it, press **{ board-button-object }**.
you-withdrew = You have taken your question back.
no-motions = Nothing is waiting for an answer any more.
motion-has-closed = 🗳️ This question to the table has closed.
motion-passed = The table said yes.
motion-failed = The table said no, so nothing changes.
motion-withdrawn = That question was taken back.
motion-lapsed = That no longer needs an answer.

## Moderating

reset-question = Clear this channel's game? No secrets are shown now, and a moderator can bring it back for seven days.
reset-question-roles = After that, `/history` will show its roles, but no diaries.
was-reset-by = { $name } has reset this channel's game.
reset-receipt = The channel is clear. `/reset undo:True` brings the game back.
nothing-to-restore = No game has been reset in this channel in the last seven days.
restored-already = That game is back already.
too-late-to-restore = That game can no longer be brought back.
brought-back = { $name } has brought the game back.
dm-brought-back = A moderator has brought your game back, so it is not over after all.
lobby-is-back = The lobby is back.
game-is-back = The game is back, and it is paused. To go on, use `/host resume`.
saved-copy-damaged = My saved copy of that game is damaged, so it cannot go on. A moderator can clear it with `/reset`, or whoever runs this bot can restore a backup.
start-day-passed = The day for the start has passed.
reset-notice = No secret was shown. A moderator can bring it back until { $time }.
dm-reset = It is over, unless a moderator brings it back.
no-secrets-yet = The game has not started, so there are no secrets yet.
reveal-barred-host = A player made you the host, so I cannot show you this game's secrets.
reveal-barred-player = You are a player in this game, so I cannot show you its secrets.
reveal-by-ending = `/host end` asks the table to end the game and show everyone.
of-last-game = (last game)
reveal-player-or-table = I can show one player's secrets only to you. Leave out either `player` or `to:table`.
reveal-no-record = { $game } has no private messages, and I never show who made a secret move. Leave `player` out to see the roles.
reveal-question = See this game's secrets?
reveal-player-question = See what { $name } has picked and written?
reveal-is-told = I will tell the table that you looked.
reveal-is-told-and-bars = I will tell the table that you looked, and you can never take a seat in this game.
looked = { $name } has looked at the secrets with `/reveal`, as a moderator.
looked-at-last = { $name } has looked at the secrets of the last game of { $title } with `/reveal`, as a moderator.
record-of = ### The record of { $name }
use-reveal = Use `/reveal` for that.
eyes-only = For your eyes only
nothing-yet = Nothing has happened yet.
remove-only-when-over = You are a player in this game, so you can remove words only once it is over.
remove-the-title = The title
remove-whose = Whose words should go? I can remove one player's diary, triggers and name, or the game's title.
remove-pick = Remove the words of
pick-a-person = Pick a person from the menu.
remove-player-question = Remove the diary, triggers and name of { $name } from the recap, its pictures and the exports?
remove-title-question = Remove this game's title from the recap, its pictures and the exports?
remove-is-final = This cannot be undone, and the recap will say that something was removed.
remove-forgotten = That player asked me to forget them, so their words are gone already.
removed-title = { $name } has removed the title, as a moderator.
removed-words = { $name } has removed a player's name and words, as a moderator. That player is now called { $player }.
remove-receipt = Those words are removed. You will need to delete any messages that are already on Discord yourself.

## Forgetting somebody

player-in-seat = Player in seat { $number }
forgotten-player-in-seat = Forgotten player { $number }
forgotten-player = Forgotten player
forgotten-host = a forgotten host
forget-question = Shall I forget you in every server? I will remove your name and Discord ID from all your games and the statistics. I will also delete any diaries and triggers that you wrote. If you are in a game now, you keep your seat until it is over. This cannot be undone.
forgotten =
    { $count ->
        [one] You are gone from { $count } finished game and from the statistics, and your diaries are deleted.
       *[other] You are gone from { $count } finished games and from the statistics, and your diaries are deleted.
    }
being-forgotten =
    { $count ->
        [one] I am taking you out of { $count } finished game and the statistics, and deleting your diaries. That can take a few minutes. You do not need to do anything more.
       *[other] I am taking you out of { $count } finished games and the statistics, and deleting your diaries. That can take a few minutes. You do not need to do anything more.
    }
forget-open-games = If a game of yours is still open or can be brought back, I will take you out of it when it is over. Messages already posted on Discord stay as they are.

## Games that cannot go on

remedy-gone = Its channel is gone. Type `/host move` in a free channel to carry on there.
remedy-forbidden = I am no longer allowed to post there. Give me View Channel and Send Messages again, then type `/host resume` there. If it is a thread, unlock it and mention me in it first. You can also type `/host move` in another channel.
remedy-failing = Discord has refused my messages there for a day. Type `/host resume` there to try again, or `/host move` in another channel.
paused-by-blockage = I could not post here for a while, so I paused the game.
blocked-lobby = Your game of { $title } in { $channel } is on hold.
blocked-game = Your game of { $title } in { $channel } is paused.
blocked-result = Your game of { $title } in { $channel } is over, but I could not post the result. `/history` has it.
blocked-result-remedy = Type `/host resume` in that channel, and I will try again.
suspended =
    I have suspended the game in { $channel }, because something went wrong on my side. Nothing has been shown or deleted.
    The host can try `/host resume`, and a moderator can clear the channel with `/reset`. If nobody does anything, I will clear it away after { $days } days.
    -# Whoever runs this bot will find the cause in its log, under `{ $gameId }`.
suspended-too-long = This game has been suspended for { $days } days, so I have closed it.
stays-open = The game stays open.
unused-too-long = Nobody has touched this game for { $days } days, so I have closed it.
unused-warning = Nobody has touched { $title } for weeks, so I will close it on { $time }.
unused-remedy = To go on, make a move or press **{ board-button-keep-it-open }**.
unused-remedy-there = To go on, make a move or press **{ board-button-keep-it-open }** in { $channel }.
lobby-unused = Nobody started the game, so I closed the lobby.
game-unused = Nobody has played for a long while, so I have ended this game.
restored-from-backup = ⏪ I have been restored from a backup, so this game has gone back to { $time }. Everything after that is lost, and the older buttons no longer work.
restored-and-over = ⏪ I have been restored from a backup, so I have lost everything after { $time }. This game has ended since then, and it stays over. You can start another with `/play`.
carry-on-below = Carry on from the board below.
