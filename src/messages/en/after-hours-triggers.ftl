### The triggers that After Hours suggests, one to a line, with at most 80 characters.
### Do not translate them: list what is ordinary in your language, and as many as the English has.

# Each can pass for ordinary conversation, yet is plain to somebody who is waiting for it.
after-hours-triggers-spoken =
    Say "honestly"
    Say "to be fair"
    Say "by the way"
    Say "that reminds me"
    Say "good point"
    Say "hang on"
    Say "apparently"
    Say "I suppose so"
    Say "fair enough"
    Say "no way"
    Say "the other day"
    Say "you know what"
    Name a colour
    Name an animal
    Name a city or a country
    Name a day of the week
    Mention something to eat
    Mention the weather
    Mention a film or a show
    Mention one of your relatives
    Say a number bigger than ten
    Ask somebody a question by name
    Pay somebody a compliment
    Apologise for something small
    Say the same word twice in a row
    Ask somebody to repeat themselves

# Each shows in a head-and-shoulders picture and needs no prop.
after-hours-triggers-on-camera =
    Lean in towards the others
    Lean right back in your seat
    Look up at the ceiling
    Glance over your shoulder
    Raise both eyebrows
    Tilt your head to one side
    Nod slowly three times
    Shake your head while smiling
    Rest your chin on your hand
    Cover your mouth as you laugh
    Shrug with both shoulders
    Roll your shoulders back
    Stretch your neck
    Stifle a yawn
    Take a deep, visible breath
    Close your eyes for two seconds
    Squint as if reading small print
    Rub your hands together
    Straighten your collar
    Give a thumbs up
    Count something on your fingers
    Sit up very straight

# Each is a sound that people make on a call without meaning anything by it.
after-hours-triggers-heard =
    Cough once
    Clear your throat
    Hum a few notes
    Sigh out loud
    Yawn out loud
    Laugh in the middle of a sentence
    Say a long "hmm"
    Start a sentence with "um"
    Click your tongue
    Say "ooh"
    Gasp in surprise
    Whisper a word
    Say one word very slowly
    Stop in the middle of a sentence
    Ask if the others can hear you
    Answer with "mm-hmm"
