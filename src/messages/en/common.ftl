### Words that every game shares.

# What stands between two sentences on one line.
between-sentences = {" "}
# The end of a list that was cut short: "Ana, Ben and 3 more". The "and" is added for you.
and-more = { $count } more
seconds =
    { $count ->
        [one] { $count } second
       *[other] { $count } seconds
    }
turn = Turn
# A turn, round or mission with its number, such as "Round 2".
numbered-turn = { $unit } { $number }
labelled = { $label }: { $value }
range = { $min } to { $max }
range-open = { $min } or more
# The description of a command's option. Discord takes 100 characters in all, so keep this one short.
field-help-with-usual = { $help }; { $usual } if left out
choice-on = on
choice-off = off

how-to-start = Press **{ board-button-start }** when everyone is ready, or pick another day with `/host reschedule starts:`.
host-can-start = The host can press **{ board-button-start }** when everyone is ready, or pick another day with `/host reschedule starts:`.
thread-hint = If Discord closes this thread during the pause, post in it to open it again.
game-is-gone = That game is no longer here. `/play` opens a new one.

## The start and the end of each game's Hosting page in /rules

who-hosts = The **host** is the person who opened the game. Hosting shows them no secrets. A moderator of the channel can do all that the host can.
asking-the-table = Any player can use these commands too. I then ask the others to press **{ board-button-agree }** or **{ board-button-object }**, and nobody sees who pressed what. This is called a **motion**. A host who plays must also ask for most things.

## Answers to a move, in any game

pick-players =
    { $count ->
        [one] Pick one player.
       *[other] Pick { $count } different players.
    }
not-on-the-list = That is not on the list.
text-is-blank = That text is blank. Write a few words.
text-too-long = That is too long. It has { $length } characters, and I can take { $most }.

## For a game that has no words of its own for these

usual-leaving = That ends the game and shows every role.
usual-card-alert = Your card is here. Read it where nobody can see.
usual-nudge = { $names }, the table is waiting for you. The board says what to do.
saved = Saved.
cannot-now = You cannot do that just now. The board says what is next.
moved-on = The game has moved on. Look at the latest board.
fact-by = by { $name }
fact-on = on { $name }
the-deal = The deal
fact-pending = { $fact } (pending)

## Results

# What stands between the items of a list that has no "and".
between-items = ,{" "}
nobody = nobody
no-winner = No winner
reset-no-winner = Reset, with no winner
role-that-was = { $role } (was { $was })

## In the place of a mention that somebody typed into a form

mentioned-channel = #channel
mentioned-role = @role
mentioned-person = @someone

## Two readings of a time zone such as Etc/GMT+3

zone-as-written = The offset as written
zone-as-computers-mean = What computers mean by that name

## Said by more than one game

at-random = at random
game-is-over = The game is over.
this-game-is-over = This game is over.
game-is-paused = The game is paused.
waiting-for = -# We are waiting for { $names }.
no-seat-follow-along = You have no seat in this game. Follow along on the board.
thanks-for-playing = The game is over. Thanks for playing!
topic-overview = Overview
topic-setting-up = Setting up
topic-hosting = Hosting

## Small parts of other messages

name-with-note = { $name } ({ $note })
bold-labelled = **{ $label }:** { $value }
# Around what somebody typed.
in-quotes = "{ $text }"
as-sentence = { $words }.
# Between those who held one seat, one after the other.
between-holders = , then{" "}
did-you-mean = Did you mean { $choices }?
players =
    { $count ->
        [one] { $count } player
       *[other] { $count } players
    }
minutes =
    { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }
hours =
    { $count ->
        [one] { $count } hour
       *[other] { $count } hours
    }
