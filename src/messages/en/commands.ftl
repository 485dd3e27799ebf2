### The slash commands. Their names and the names of their options stay English.

## /help

help-playing =
    I run games in which everyone has a secret role.

    Use `/games` to find one, and press **{ board-button-join }**. If it has started, press **{ board-button-wait-for-a-seat }**. You can also open your own with `/play`.

    Once the game starts, press **{ board-button-my-card }** or use `/card`. It shows your role and what you can do. Only you can see it.

    Lost? `/rules` explains the game, and `/status` shows how it stands.

    Need a break? Use `/host pause`, and I ask the others if they agree. If you have to go, use `/leave`.

    `/me` lets you choose your language, turn off my DMs or delete your data.
help-hosting =
    Use `/play` to open a game. That makes you its host. Press **{ board-button-join }** if you want to play too, and **{ board-button-start }** when everyone is in.

    Too few people? **{ board-button-add-practice-player }** adds one that I play, and **{ board-button-fill-the-table }** adds enough for a usual game. If the table is full, a friend who joins takes the place of one.

    `/host pause` stops the game until `/host resume`, and `/host end` ends it. Type `/host` to see the rest.

    Hosting shows you no secrets, and I tell the players what you do. If you play too, I first ask them to agree to most things.
help-moderating =
    You are a moderator if you have Manage Messages in the channel where a game started. You can do all that the game's host can.

    `/reveal` shows you the roles and what really happened. Add `player` to read the picks and messages of one player. I tell everyone that you looked, and you can never join that game.

    {"*"}*{ button-remove-words }**, there or on a finished game's recap, deletes a rude name, title or text.

    `/reset` clears the game from a channel. You can undo it for seven days.

    If you have played in a game, you are like any other player there.

    To limit who can use `/play`, go to Server Settings › Integrations.

## /games

games-none = No game is open in a channel that you can see. `/play` opens one.
games-suspended = - A suspended game in { $channel }
games-entry = - **{ $title }** in { $channel }, hosted by { $host }
games-you-are-in = You are in it.
games-heading =
    { $count ->
        [one] ## { $count } open game
       *[other] ## { $count } open games
    }
games-lobby = The lobby has { $count } of { $most } seats taken.
games-started = It has started.
games-paused = It is paused.
games-open-seats =
    { $count ->
        [one] It has { $count } open seat.
       *[other] It has { $count } open seats.
    }

## /rules

rules-not-found = I have no rules about "{ $typed }". Pick a `topic` from the list.
rules-at-this-table = **At this table**
rules-other-topics = Read about something else
rules-catalogue = I referee these games.

## What Discord shows as a command is typed. Each has at most 100 characters.

command-card = See your secret card, privately
command-games = List this server's open games
command-help = How to play, host and moderate
option-help-topic = What you need help with. Leave it out for help with playing
choice-help-playing = playing
choice-help-hosting = hosting
choice-help-moderating = moderating
command-history = Read and export the finished games of this server
command-host = Run the game as its host, or ask the table as a player
command-host-pause = Pause the game
command-host-resume = Carry on after a pause
command-host-end = Stop the game and show the roles
command-host-unseat = Remove a player from the game
command-host-transfer = Ask somebody to be the host, or name yourself
option-host-to = The new host
command-host-move = Bring a game to this channel
option-host-game = Which game, if you have more than one
command-host-reschedule = Change when turns end. What you leave out stays as it is
host-is-a-bot = The host has to be a person, not a bot.
unknown-host-command = I do not know that part of `/host`.
channel-gone = a deleted or archived channel
channel-hidden = a channel that I can no longer see
command-leave = Leave the game in this channel
command-me = Your own settings and data
command-me-dms = Turn cards and reminders by DM off or on
option-me-dms = Leave this out to switch between on and off
command-me-forget = Remove your name and Discord ID from your games
command-play = Open a new game in this channel
command-reset = Moderators: clear this channel's game without showing its secrets
option-reset-undo = Bring back the last game that was reset here
option-reveal-player = Read their picks and private messages, or remove their words
command-reveal = Moderators: see the game's secrets, or end it and show them
option-reveal-to = Pick table to end the game and show everyone. Otherwise only you see the secrets
choice-me = me
choice-table = table
command-rules = Read the rules of a game or a role
option-rules-game = Which game. Leave it out for the one in this channel
option-rules-topic = A role, a part of the rules, or a word to look for
command-stats = See how often a player has won in this server
option-stats-player = Which player. Leave it out to see your own wins
option-stats-table = Show the ranking of all players in this server instead
option-stats-game = Count only this game
stats-player-or-table = The ranking already shows every player. Leave out either `player` or `table`.
command-status = See how the game is going, privately
today = Today
tomorrow = Tomorrow
day-is-today = { $day } (today)
day-is-tomorrow = { $day } (tomorrow)
option-is-a-bot = `{ $option }` has to be a person who will play.
command-for-games = For { $games }

## For an option that names a player

player-help = Their name at the table
