### At the table of any game: the board, cards, DMs, private messages and the result.

## The board

board-hosted-by = { $title } · hosted by { $host }
board-waiting = { $count } waiting for a seat
board-card-hint = -# **{ board-button-my-card }** shows your role, only to you.
# $count is how many they are.
board-lookers = -# { $names } looked at the secrets with `/reveal`.
board-paused = ⏸️ **The game is paused.**
resume-by-anybody = Any player can press **{ board-button-resume }**.
resume-by-host = To go on, use `/host resume`. If you are a player, I will ask the others first.
status-blocked = ⚠️ I could not post in this channel. Once that is fixed, use `/host resume`.

## Cards and moves

game-in-channel = { $title } in { $channel }
card-hand-over = 🪑 No time for this game? Press **{ button-more }**, and then **{ button-hand-my-seat-over }**.
card-being-dealt = I am dealing the cards, which takes a few seconds. Press **{ board-button-my-card }** in a moment.
notes-heading = **Your private notes**
notes-none = You have no private notes yet.
move-in-pause = The game is paused, so that did not count.
pick-made = You picked { $pick }.
pick-to-confirm = Press **{ button-confirm }** to make it final. If time runs out first, your latest pick counts.
pick-double-tap = That looked like a double tap. Is your pick { $pick }? Press **{ button-confirm }**, or pick again.
pick-was-changed = You have changed your pick to { $pick }, so that did nothing. Press **{ button-confirm }** under your latest pick, or pick again.
card-opened-in-pause = ⏸️ The game is paused. Open your card again once it goes on.
card-opened-not-saved = ⚠️ I could not save that you opened your card. Please open it again in a moment.
for-example = For example: { $example }
no-game-anywhere = You are not in any game. To open one, use `/play` in a server.
no-game-here-or-elsewhere = There is no game in this channel, and you are not playing anywhere else. `/play` opens one.
which-of-your-games = Which of your games?

## DMs. A lock screen shows only how they begin.

dm-welcome = You have joined **{ $title }** in { $channel }. Your secret card will come here.
dm-how-to-stop = -# `/me dms` turns these DMs off.
dm-link-report = Read the report
dm-reminder = ⏰ Have you made your move in { $title }? If not, press **{ board-button-my-card }** now. { $channel }
dm-times-changed = 🕰️ The times of **{ $title }** in { $channel } have changed.
dm-unread = 💬 You have something to read in { $title }. Press **{ button-messages }**. { $channel }
dm-offer = 🪑 A seat is open in { $title }, and you are first in line. Press **{ board-button-take-a-seat }** within a turn. { $channel }
dm-result = 🏁 { $title } is over. { $headline }.
dm-link-result = See the result
dm-invitation = 🌱 The next game of { $title } is open, hosted by { $host }. To play, press **{ board-button-join }** in { $channel }.
dm-link-lobby = Go to the lobby
dms-quarantined = -# Discord does not let me DM you for now, so watch the channel and use **{ board-button-my-card }**.
dms-on = DMs are **on**. I will send you your cards and reminders.
dms-off = DMs are **off**, even for games that you host. To see your card, press **{ board-button-my-card }** or use `/card`.
dms-closed = -# I could not DM you, but **{ board-button-my-card }** has everything you need. To get DMs, allow them from this server and use `/me dms`.

## Presses that did nothing

counted-once = I got that already, and counted it only once.
from-before-restore = I have been restored from a backup since that message, so it no longer works. Use the latest board, `/card` or `/status`.
double-tap-confirm = Do you want to go ahead?
double-tap-press = Do you want to press **{ $button }**?
record-damaged = The record of that game is damaged.
nothing-until-confirm = -# Nothing changes until you press **{ button-confirm }**.
question-expired = That question was answered already or is too old, so this press did nothing. If you still mean it, start again.
unknown-button = I do not know that button, so nothing changed. `/status` shows the board.
double-tap = That looked like a double tap, so I have done nothing yet.
too-often = That has been done { $count } times in { $minutes } minutes, and I do not want to flood the channel. Try again at { $time }.
backed-up = My messages to this channel are not getting through, so I cannot do that now. `/status` shows the board.
still-posting = I am still posting the end of earlier games here. Try again in a few seconds.
only-in-a-server = That works in a server, not in DMs.
text-kept = Here is what you wrote, so that you can copy it:
unknown-game = I do not know that game. Type `/play` to see the games that I know.
no-game-here = There is no game in this channel. `/play` opens one.
game-is-elsewhere = That game is in { $channel }. Use the board there.
status-lobby = The game has not started yet. Cards are dealt when the host presses **{ board-button-start }**.
status-running = That game has already started. Press **{ board-button-my-card }** on the board, or use `/status`.
status-suspended = Something went wrong on my side, so I have suspended this game. The host can try `/host resume`, and a moderator can clear it with `/reset`.
status-reset = That game was reset. A moderator can bring it back with `/reset undo:True`.
status-finished = That game is over. `/history` has its story, and `/play` opens a new one.
status-closed = That lobby has closed. `/play` opens a new one.
not-playing = You are not playing in this game. `/status` shows the board.
name-without-seat = { $name } (no seat)
command-not-in-game = That command is not part of { $game }.
no-such-player = Nobody at this table is called { $typed }. Pick a name from the list.
others = { $count } others
which-player = { $typed } could be { $names }. Pick a name from the list.
may-not-read = I cannot show you this game. You were not in it, and you cannot read the channel where it was played.
only-host = Only the host or a moderator can do that.
only-moderator-of-first-channel = Only a moderator can do that. You need Manage Messages in the channel where this game started.
only-moderator = Only a moderator can do that. You need Manage Messages in the game's channel.
bot-lacks = I need { $permissions } here to run a game. Ask a server admin to allow that in this channel's settings, then try again.
only-host-or-player = Only the host, a moderator or a player of this game can do that.

## Permissions, as Discord's own settings call them in your language

permission-view-channel = View Channel
permission-send-in-threads = Send Messages in Threads
permission-send = Send Messages
permission-connect = Connect
permission-attach-files = Attach Files
bot-not-in-server = I cannot post here, because only my commands were added to this server, without the `bot` scope. Ask somebody with Manage Server to add me with [this link]({ $link }), then try again.
bot-not-in-thread = I am not in this private thread, so I cannot post here. Mention { $bot } in a message here to add me, then try again.

## Names

# For a person whose name shows nothing.
nameless-player = Player
# The practice players are named after birds. Give at least 40 short names, with commas between.
practice-names =
    Wren, Finch, Heron, Plover, Linnet, Curlew, Swift, Dunlin, Pipit, Kestrel, Avocet, Bittern, Crane,
    Dipper, Egret, Fulmar, Gannet, Hoopoe, Ibis, Jackdaw, Kite, Lapwing, Magpie, Nuthatch, Osprey, Puffin,
    Quail, Rook, Siskin, Teal, Umbrette, Vireo, Wagtail, Whimbrel, Bunting, Chough, Dotterel, Eider,
    Godwit, Harrier, Oriole, Petrel

## Private messages

message-from-you = You
# Above a message. $kind is such as "whisper", and $turn such as "turn 3".
message-heading = { $from } · { $kind } · { $turn }
message-heading-to = { $from } · { $kind } to { $to } · { $turn }
message-heading-to-you = { $from } · { $kind } to you · { $turn }
# $unit is such as "Turn", for a language that would not write it in lower case.
# $lowerCase is the same in lower case.
message-turn = { $lowerCase } { $number }
unread-many = 💬 You have **{ $count } or more unread messages**.
unread =
    { $count ->
        [one] 💬 You have **{ $count } unread message**.
       *[other] 💬 You have **{ $count } unread messages**.
    }
inbox-empty = You have no messages yet.
inbox-more-unread = -# You have more unread messages. Press **{ button-older }** to see them.
reply-to = Reply to { $name }
mute-explained = If you mute somebody, you no longer see their messages. They are not told. If you unmute them, you see what they wrote meanwhile.
written-by = ### Written by { $name }
written-nothing = They have written nothing.
game-has-no-talk = { $game } has no private messages.
last-words = 📓 The last words of { $name }:
all-read = Everything is marked as read.
pick-another-person = Pick another person from the menu.
muted = { $name } is muted.
unmuted = { $name } is no longer muted.
cannot-write-there = You cannot write there now. **{ button-messages }** on your card shows whom you can write to.
sent-enough = You can send { $count } of these a turn, and you have. You can send more next turn.
pick-one-reader = Pick exactly one player to write to.
reader-gone = You cannot write to that player any more.
form-message = Message
form-to-name = To { $name }
form-moderators-read = -# A moderator who is not playing can read it.
form-to = To
form-or-to = Or to
form-pick-player = Pick a player
message-too-long = It is too long. It has { $length } characters, and I can take { $most }.
message-too-many-lines = It has too many lines. I can take { $most }.
not-sent = ⚠️ I did not send that.
diary-too-late = Turn { $turn } is over, so its diary entry can no longer be changed.
message-blank = There was nothing visible in it.
diary-deleted = I have deleted your diary entry for turn { $turn }.
diary-saved = ✅ I have saved your diary entry for turn { $turn }.
message-sent = ✅ I have sent your message.
message-sent-to = ✅ I have sent your message to { $name }.

## The result

result-call = 🏁 **{ $headline }.** { $title } is over.
you-won = 🏆 **You won!**
you-lost = **You lost this time.**
many-won = 🏆 { $count } players won. Press **{ board-button-my-card }** to see whether you did.
# $count is how many they are.
well-played = 🏆 Well played, **{ $names }**. You won!
evening-entry = { $name } { $won } of { $played }
evening-score = -# **Wins this evening, after { $games } games:** { $scores }
