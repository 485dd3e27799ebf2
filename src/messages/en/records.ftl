### What can be read afterwards: recaps, records, the story so far and statistics.

## Recaps

story-is-sealed = That game has not finished, so its story stays sealed.
records-deleted = A game's messages and records are deleted seven days after its end. You can still read its recap in `/history`.
card-after-reset = That game was reset.
card-after-end = That game is over. { $headline }.
records-kept = -# You can read your messages and your record for seven days after the end.
jump-from = { $chapter } · jump to…
jump-to-part = Jump to another part…
history-empty = No game has finished yet in a channel that you can read. `/play` opens one.
history-recap = Recap { $number }
history-heading = ## Finished games
history-note = -# A recap tells what really happened.
held-seat-before = -# { $former } played this seat before { $name } did.
words-were-removed = -# A moderator has removed some words from this game.
export-ready = Here is the whole game.
page-of = Page { $number } of { $count }
page-and-part-of = Page { $number } of { $count }, part { $part } of { $parts }
drawing-timelines = I am drawing the timeline, in { $count } pictures.
drawing-timeline = I am drawing the timeline.

## A player's record of picks

game-has-no-record = In { $game }, nobody is ever told who made a secret move, so there is no record.
record-left = The player left, which cleared the picks
record-seat-taken = A new player took the seat
record-replaced = { $move } (replaced or cleared)
record-nothing = nothing handed in
record-counted = **{ $turn }**, as it counted: { $moves }
record-so-far = **{ $turn }**, so far: { $moves }
record-at-end = **{ $turn }**, at the end: { $moves }

## Story so far

game-has-no-story = { $game } has no story so far. The messages in its channel tell it all.
story-of = -# The story so far of { $title }
story-begins-late = -# Earlier turns are only in the channel.
story-goes-on = -# Press **{ button-later }** to read on.
story-ends = -# Nothing has happened since.

## Statistics

history-unreadable = A game that I can no longer read
history-practice = practice
history-entry = **{ $title }**: { $headline } ({ $about })
won-of = { $name }: won { $won } of { $played }
stats-of = The record of { $name } in this server
stats-empty = There are no games to count yet.
stats-what-counts = Each round of a match counts as one game. Games with practice players or without a result do not count.
standings-posted = I have posted the table in this channel.
standings-too-soon = I have only just posted in this channel. Try again in a minute.
standings-failed = I could not post in this channel. If that goes on, ask a server admin whether I may send messages here.
standings-not-here = You cannot write in this channel, so I will not post it here. Try another.
standings-posted-by = Posted by { $name }.
standings-basis = This counts the last { $count } finished games.
standings-of-game = ## { $game }: the players of this server
standings-heading = ## The players of this server
