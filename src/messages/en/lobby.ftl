### Before a game, and the comings and goings of its players.

## Opening a lobby

greeting = 👋 Hello! I run games in which everyone has a secret role.
greeting-how = Press a game to open it here, or type `/play` in any channel. If you are alone, I can fill the other seats.
lobby-opened = The lobby is open, and you are the host. Press **{ board-button-join }** to play too.
next-game-open = The next game of { $title } is open. Press **{ board-button-join }** to play.
taken-by-own-lobby = You already have a lobby in this channel. To open a new one, close it first with `/host end`.
taken-seated-in-lobby = You already have a seat in the lobby in this channel. `/status` shows it.
taken-by-lobby-moderator = There is already a lobby in this channel. Press **{ board-button-join }** on it to play, or clear it with `/reset`.
taken-by-lobby = There is already a lobby in this channel. Press **{ board-button-join }** on it to play.
taken-by-own-game = You are already hosting a game in this channel. To open a new one, end it first with `/host end`.
taken-playing = You are already playing a game in this channel. Press **{ board-button-my-card }**, or use `/status` to see the board.
taken-by-game-moderator = There is already a game in this channel. Use another channel or a thread, or clear this one with `/reset`.
taken-by-game = There is already a game in this channel. To open your own, use another channel or a thread.
server-is-full = This server has { $count } open games, and I cannot run more. Finish or `/reset` one first.
you-host-the-most = You already host { $count } open games in this server, and that is the limit. `/games` lists them. To make room, use `/host end` or `/host transfer` on one.
they-host-the-most = They already host { $count } open games in this server, and that is the limit. Pick somebody else.
zone-question =
    {"*"}*What is your time zone?**
    A turn of { $game } ends at the same time each day, so I need to know your clock. Pick a place that has the same time as you, or type your city.
zone-question-unclear = { $typed } could mean more than one time zone. Which is yours?
zone-question-unknown = I cannot tell which time zone { $typed } is. Pick one from the list, or type a larger city near you.
zone-form-title = Your time zone
zone-form-label = A large city near you
zone-pick = Pick a place
starts-help = The day to start, up to { $days } days ahead. The game then starts by itself, at the time of dawn
starts-needs-schedule = `starts` works only with `schedule:weekdays` or `daily`. Change the schedule, or leave `starts` out.
starts-does-not-fit = The game starts at the time of dawn, and `{ $time }` does not fit { $typed }. Give the day and its hour, as in `starts:Friday 7pm`.
starts-unreadable = { $typed } is not a day from { $first } to { $last }. Pick `starts` from the list, or type a day such as `Friday` or `Friday 7pm`.
starts-unclear = { $typed } could be { $days }. Pick `starts` from the list.
starts-in-the-past = That would put the start in the past. Pick a new day with `starts`.
# $time is such as 1am.
# $clock is the same as 01:00.
starts-at-night = The start is at { $time }, in the night from { $evening } to { $morning }.

## The lobby

lobby-hosted-by = -# Hosted by { $host } · `/rules`
starts-by-host = It starts when the host presses **{ board-button-start }**.
starts-at = It starts { $time } ({ $fromNow }).
goes-first = { $name } goes first.
headcount = **Players: { $seated } of { $max }**
headcount-range = **Players: { $seated }** ({ $min } to { $max } can play)
lobby-needs-more =
    { $count ->
        [one] Press **{ board-button-join }** to play. We need { $count } more player.
       *[other] Press **{ board-button-join }** to play. We need { $count } more players.
    }
lobby-can-begin = We can begin when the host presses **{ board-button-start }**.
lobby-cannot-begin = To begin, we need more players, or the host can change the **{ board-button-settings }**.
double-tap-start = Do you want to start the game?
double-tap-play-again = Do you want to play again?
double-tap-switch-game = Do you want to switch to another game?
play-opens-another = `/play` opens a new one.
join-too-late = That game has already started.
role-at-start = You get your secret role when the game starts.
role-at-start-on = You get your secret role when the game starts, on { $time }.
already-seated = You already have a seat.
joined = You are in, as { $name }.
barred = You were removed from this lobby, so you cannot join it again.
get-in-line = Press **{ board-button-wait-for-a-seat }** to get in line.
seat-came-free = { $name }, a seat came free, and it is yours. Press **{ board-button-leave }** on the lobby if you no longer want it.
# $count is how many they are.
rotated-in = { $names }, you have a seat in the next game of { $game }.
# $count is how many they are.
rotated-out = { $names }, you sit this one out, and are in line for the next.
table-full-at = This table is full, with { $count } players. The host can add seats under **{ board-button-settings }**.
table-full = This table is full. { $game } has room for { $count } players.
usual-size-reached = This table has its usual { $count } players already. **{ board-button-add-practice-player }** adds one more.
practice-sat-down = { $name } has sat down.
practice-several-sat-down = { $count } practice players have sat down.
need-more =
    { $count ->
        [one] We need { $count } more player.
       *[other] We need { $count } more players.
    }
enough-seated = That makes { $seated }, so you can press **{ board-button-start }**.
practice-note = -# I play the practice players myself. A game with them does not count in `/stats`.
no-practice-player = There is no practice player at this table.
practice-removed = I have removed a practice player.
first-player-absent = The player who was to go first is not in the game, so I have picked somebody at random.
not-started-remedy = Once I can post there, the host can use `/host resume`. `/host move` in another channel works too.
host-can-press-start = The host can press **{ board-button-start }** when everyone is ready.
you-keep-your-seat = You keep your seat, and your card comes when the host starts it.
not-started-short =
    { $count ->
        [one] { $title } has not started, because it needs { $count } more player.
       *[other] { $title } has not started, because it needs { $count } more players.
    }
not-started-no-people = { $title } has not started, because only practice players are seated.
not-started-blocked = { $title } has not started, because I could not post in its channel.
not-started = { $title } has not started.
start-needs-more =
    { $count ->
        [one] { $game } needs { $count } more player. Wait for them to **{ board-button-join }**, or press **{ board-button-add-practice-player }**.
       *[other] { $game } needs { $count } more players. Wait for them to **{ board-button-join }**, or press **{ board-button-add-practice-player }**.
    }
change-under-settings = You can also change it under **{ board-button-settings }**.
dealing = I am dealing the cards now. Enjoy it!
start-without-you = Only practice players have joined. Start without you? To play, press **{ board-button-join }** first.
start-early = People have signed up for { $time }. Start now instead?

## The next game

which-game = Which game?
no-other-game = There is no other game to switch this table to.
only-those-who-played = Only somebody who played in that game, waited for it or hosted it can do that. `/play` opens a lobby of your own.
next-lobby-already-open = The next lobby is open already. Scroll down to it, or use `/status`.
next-game-is-yours = { $name } has opened the next game of { $title }, and you are its host.
next-lobby-invited = The lobby is open, and I have invited the last players and all who waited. Press **{ board-button-join }** to play. The host can change the title and the rules under **{ board-button-settings }**.
next-lobby-opened = The lobby is open. Press **{ board-button-join }** to play.
next-lobby-you-host = The next lobby is open, with the same players. Press **{ board-button-start }** when everyone is ready.
next-lobby-same-players = The next lobby is open, with the same players. The host presses **{ board-button-start }** when everyone is ready.

## Settings

title-label = Title
title-help = What to call this game, such as Winter League
title-has-mention = A `title` cannot mention a person, a role or a channel. Type the name without its @ or #.
title-blank = There is nothing visible in that `title`. Type a few words, or leave it out.
title-too-long = That `title` is too long. Keep it within { $most } characters.
title-none = The game has no title.
title-is = The game is called { $title }.
takes-a-number = `{ $option }` takes a whole number from { $range }.
takes-one-of = `{ $option }` takes { $range }.
setting-as-usual = as usual
settings-explained = Everybody keeps their seat, and I tell them what you change.
settings-reschedule = -# To change when it is played, use `/host reschedule`.
settings-pick = Pick what to change
setting-is-usual = It is as usual now.
setting-is = It is now: **{ $value }**
setting-pick = Pick a change
setting-unchanged = Nothing has changed.
setting-changed = ⚙️ { $name } has changed a setting.
too-many-seated = { $seated } players have a seat already, so I cannot make the table smaller than that. Somebody has to press **{ board-button-leave }** first.
balance-busy = I am checking several other games just now. Press **{ board-button-check-balance }** again in a minute.
balance-row = - **{ $side }** won { $percent }%, give or take { $margin }.
balance-played = I played this game { $games } times with { $seats } players, using this lobby's settings.
balance-other-size = -# It cannot start with the number seated now, so I chose one that works.
balance-caveat = **These were computer players**, who never talk or bluff. Use the figures to compare settings. People will play differently.

## Leaving

double-tap-leave = Do you want to leave the lobby?
lobby-left-empty = Everyone has left, so I closed the lobby.
leave-question = Leave this game?
has-left = { $name } has left the game.
you-have-left = You have left the game. Thank you for playing.
game-left-empty = Everyone has left, so I have ended this game.
you-were-removed = You have been removed from { $title } in { $channel }. I will send you no more cards for it.
not-in-lobby = You are not in this lobby.
host-has-left = The host has left, so { $name } hosts now.
leave-with-command = The game has started. To leave it now, use `/leave`.
you-left-lobby = You have left the lobby.
left-the-server = { $name } has left the server.
you-host-now = { $name }, you host now. `/help` says what a host can do.

## Waiting for a seat

double-tap-stop-waiting = Do you want to give up your place in line?
waiting-for-a-seat = Waiting for a seat: { $names }
seated-in-this-game = You already have a seat in this game.
line-is-full = { $count } people are waiting already, so the line is full. You can open another game with `/play` in another channel.
place-in-line = You are number { $place } in line.
seat-is-open-now = A seat is open now. Press **{ board-button-take-a-seat }** to ask for it.
line-in-lobby = People in line get a seat when somebody leaves, or take turns in the next games.
line-in-game = People in line take turns in the next games.
line-knows-secrets = You know some of this game's secrets, so I will invite you to the next one.
line-in-season = I will tell you when a seat opens for you, and invite you to the next game.
seated-meanwhile = You have a seat now. To give it up, press **{ board-button-leave }** on the lobby.
not-in-line = You are not in line for that game.
stopped-waiting = You are no longer waiting for a seat.
offer-lapsed = The time to take the seat in { $title } has run out. You are still invited to the next game. To get back in line for this one, press **{ board-button-wait-for-a-seat }** in { $channel }.
offer = { $name }, the seat of { $former } is open, and you are first in line. Press **{ board-button-take-a-seat }** within a turn.
claim-own-seat = { $name } asks for their seat back.
claim = { $name } asks for the seat of { $former }.
claim-any-player-approves = Any player can press **{ board-button-approve }**.
claim-host-approves = The host can press **{ board-button-approve }**.
claim-first-in-line = { $name } is first in line for it.
seat-barred-by-reveal = You have seen this game's secrets with `/reveal`, so you cannot take a seat in it.
only-old-seat = You have played in this game, so you can only take your old seat. That seat is not open.
no-seat-open = No seat is open just now.
no-longer-in-line = You are no longer in line. Use the board in { $channel }.
asked-already = You have asked already. Now somebody has to press **{ board-button-approve }**.
asking-again = You are asking for the seat again. Once it is approved, press **{ board-button-my-card }**.
too-many-asked = { $count } others have already asked for that seat. If it is still open next turn, ask again.
asked-for-seat = I have asked for you. Once it is approved, press **{ board-button-my-card }**.
only-host-approves = Only the host, or a moderator who does not play, can do that.
not-own-approval = Somebody else has to approve your own seat.
request-withdrawn = They have taken that request back.
seat-no-longer-open = That seat is no longer open to them.
seat-returned = { $name } is back in their seat, approved by { $approver }.
seat-taken = { $name } now plays the seat of { $former }, approved by { $approver }.
press-card-to-begin = Press **{ board-button-my-card }** to begin.
dm-seat-returned = 🪑 You have your seat back in { $title } in { $channel }.
dm-seat-taken = 🪑 The seat of { $former } is yours now. Welcome to { $title } in { $channel }!
dm-card-comes-next = Your secret card comes next. To catch up, press **{ button-more }** on it, and then **{ board-button-story-so-far }**.
has-the-seat = { $name } has the seat.
