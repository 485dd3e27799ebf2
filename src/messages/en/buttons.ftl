### The names of buttons. Other messages quote them, so a change here reaches every text.
### Keep them short: a phone shows about two buttons in a row. Discord takes 80 characters.

## On messages that the whole channel sees. Everybody at a table reads these in the game's language.

board-button-accept = Accept
board-button-add-practice-player = Add practice player
board-button-agree = Agree
board-button-approve = Approve
board-button-check-balance = Check balance
board-button-fill-the-table = Fill the table
board-button-join = Join
board-button-keep-it-open = Keep it open
board-button-leave = Leave
board-button-motions = Motions
board-button-my-card = My card
board-button-object = Object
board-button-play-again = Play again
board-button-players = Players
board-button-recap = Recap
board-button-remove-practice-player = Remove practice player
board-button-restore = Restore
board-button-resume = Resume
board-button-settings = Settings
board-button-start = Start
board-button-stop-waiting = Stop waiting
board-button-story-so-far = Story so far
board-button-switch-game = Switch game
board-button-take-a-seat = Take a seat
board-button-wait-for-a-seat = Wait for a seat
board-button-withdraw = Withdraw

## On cards, answers and DMs

button-as-usual = As usual
button-back = Back
button-back-to-my-card = Back to my card
button-confirm = Confirm
button-export-csv = Export CSV
button-export-json = Export JSON
button-hand-my-seat-over = Hand my seat over
button-just-try-the-game = Just try the game
button-mark-all-read = Mark all read
button-messages = Messages
button-more = More
button-mute = Mute
button-my-record = My record
button-newer = Newer
button-newer-notes = Newer notes
button-newest = Newest
button-next = Next
button-next-motion = Next motion
button-older = Older
button-older-notes = Older notes
button-post-in-channel = Post in channel
button-previous = Previous
button-refresh = Refresh
button-remove-words = Remove words
button-server-table = Server table
button-timeline = Timeline
button-type-a-city = Type a city
button-type-it = Type it
button-what-happened = What happened

## The Village. Most of these name a menu on a card, and stand in front of its question.

board-button-bring-dawn = Bring dawn
button-arrest = Arrest
button-attack = Attack
button-bless = Bless
button-deputy = Deputy
button-diary = Diary
button-elect = Elect
button-escape = Escape
button-execute = Execute
button-first-dose = First dose
button-graveyard = Graveyard
button-guard = Guard
button-guess = Guess
button-imprison = Imprison
button-infect = Infect
button-nobody = Nobody
button-pardon = Pardon
button-read = Read
button-second-dose = Second dose
button-sit-out = Sit this turn out
button-suspect = Suspect
button-tell-the-pack = Tell the pack
button-watch = Watch
button-whisper = Whisper

## Turning pages, and the pages of /help

button-earlier = Earlier
button-last = Last
button-later = Later
button-latest = Latest
button-older-picks = Older picks
button-the-roles = The roles
button-unmute = Unmute
button-help-playing = Playing
button-help-hosting = Hosting
button-help-moderating = Moderating
