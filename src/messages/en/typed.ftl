### What people type. List all that your players would write for each, with commas
### between. Letter case and accents make no difference. Write {""} where your language has no such word.

# One line for each number, from 1 upwards.
typed-numbers =
    one
    two
    three
    four
    five
    six
    seven
    eight
    nine
    ten
    eleven
    twelve

## In `starts` and `time`

typed-time-monday = monday
typed-time-tuesday = tuesday
typed-time-wednesday = wednesday
typed-time-thursday = thursday
typed-time-friday = friday
typed-time-saturday = saturday
typed-time-sunday = sunday
typed-time-today = today
typed-time-tomorrow = tomorrow
typed-time-tonight = tonight
typed-time-next = next
typed-day-after-tomorrow = day after tomorrow
# Exactly twelve, in order.
typed-months = January, February, March, April, May, June, July, August, September, October, November, December
# As in "in 3 days".
typed-time-in = in
typed-time-days = day, days
typed-time-weeks = week, weeks
# After a number, as in "3 days later".
typed-days-later = days later
typed-weeks-later = weeks later
# Before a time.
typed-time-at = at
# After the hour.
typed-time-h = h, hrs, hours, o'clock
# After the hour, for half an hour later.
typed-half-past = {""}
typed-time-am = am
typed-time-pm = pm
# Of these four, the first word is also shown in suggestions.
typed-time-morning = morning, in the morning
typed-time-afternoon = afternoon, in the afternoon
typed-time-evening = evening, in the evening
typed-time-night = night
typed-time-noon = noon, midday
typed-time-midnight = midnight
# These are passed over.
typed-time-fillers = on, the, of, this, coming, st, nd, rd, th

## In `cast`. The names of the roles are in village-names.ftl.

# It leaves out one role, and may stand before or after it.
typed-cast-no = no, none, nor
# It leaves out one role, and always stands after it.
typed-cast-none-after = {""}
# These end an item, as a comma does.
typed-cast-comma = {""}
# It may leave out a whole list.
typed-cast-without = without, except, but
typed-cast-and = and
typed-cast-or = or
typed-cast-with = with
# These are passed over.
typed-cast-the = the, a, an, x
# These are refused, since "one more doctor" does not say how many there are to be.
typed-cast-more = add, plus, more, extra, another, remove, minus, fewer, less
typed-cast-usual = usual, default, standard, normal
typed-cast-surprise = surprise
typed-cast-classic = classic
typed-cast-everything = everything

## Elsewhere

# For `starts`, to cancel the day of the start.
typed-no-day = none, never, no, off, manual, manually
# For /rules: the words of a question that say nothing of its subject.
typed-rules-fillers = a, an, and, are, can, do, does, how, i, is, my, of, rule, rules, the, to, what, when, who, work, works
# For /rules: whole questions that lead to a game's first page.
typed-rules-overview = how to play, how do I play, rules, help
