### What the bot says when a press or a message does not go as planned, and what it adds on sending.

not-saved = ⚠️ That was **not saved**, because I cannot write to my database. Nothing changed. Try again in a moment, and tell whoever runs this bot if it goes on.
went-wrong = ⚠️ Something went wrong on my side. `/card` and `/status` show what I have saved.
not-uploaded = ⚠️ I could not upload the file. Press the button to try again.
picture-not-drawn = ⚠️ I could not draw the pictures just now. Press the button to try again.
picture-caption = -# This is how the game went.
too-many-presses = That did not count, because I can take only { $count } presses a minute from you. Wait a minute and try again.
unknown-command = That is not one of my commands. Reload Discord, and type `/` to see them. If they are missing, another program has overwritten them: ask whoever runs this bot to stop it and restart me.
# After the name of a menu: "Team: pick 3 players".
menu-pick-several = pick { $count } players
board-moved-on = -# Play has moved on ↓
board-moved-to = -# This game has moved to { $channel }.
post-withheld = Discord's filters refused my message here. Use `/status` to see the board, or `/history` once the game is over.
post-malformed = I could not post my message here, because something went wrong on my side. Use `/status` to see the board, or `/history` once the game is over.

## In the place of names that Discord's filters refuse

stand-in-seat = Seat { $number }
stand-in-host = the host
stand-in-somebody = Somebody
