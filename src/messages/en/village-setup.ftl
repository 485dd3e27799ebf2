### The Village: its options. A `-help` describes a command's option, and has 100 characters with what happens if it is left out.

## The schedule

village-schedule-help = How often dawn comes and ends a turn
village-schedule-label = Schedule
village-time-label = Time
village-timezone-label = Timezone
village-minutes-label = Minutes
village-time-help = The time of dawn, such as 6pm
village-timezone-help = A city in your time zone. I remember it for this server
village-minutes-help = How many minutes a turn lasts, for a game in one evening
village-minutes-need-schedule = `minutes` works only with `schedule:minutes`. Change the schedule, or leave `minutes` out.
village-need-zone = I need your time zone, to know when dawn is. I will remember it for this server.
village-time-needs-schedule = `time` works only with `schedule:weekdays` or `daily`. Change the schedule, or leave `time` out.
village-need-minutes = How long is a turn? For example: `schedule:minutes minutes:5`.
village-choice-weekdays = weekdays
village-choice-daily = daily
village-choice-minutes = minutes
village-choice-manual = manual
village-schedule-manual = Dawn comes when the host says so.
village-schedule-minutes =
    { $count ->
        [one] Dawn comes every minute.
       *[other] Dawn comes every { $count } minutes.
    }
village-schedule-daily = Dawn comes every day at { $time }, `{ $zone }` time.
village-schedule-weekdays = Dawn comes Monday to Friday at { $time }, `{ $zone }` time.
village-expect-turns = With { $seats } players, expect { $fewest } to { $most } turns.
village-expect-weeks = With { $seats } players, expect { $fewest } to { $most } weeks.
village-how-to-give-a-zone = Type a large city near you and pick it from the list, as in `timezone:Europe/London`.
village-two-zones = `{ $option }` says `{ $second }`, but `timezone` says `{ $zone }`. Leave one of them out.
village-time-in-zone = { $time } in `{ $zone }`
village-two-times = `starts` says { $said }, but `time` says { $contradicted }. The game starts at the time of dawn, so leave one of them out.
village-time-unreadable = I cannot read { $typed } as a time of day. Try `18:00` or `6pm`.
village-time-unclear = { $typed } could be { $choices }. Type the one that you mean.
village-zone-unreadable = I cannot tell which time zone { $typed } is.
village-zone-unclear = { $typed } could mean more than one time zone:
village-zone-more = - and { $count } more
village-zone-pick-one = Put the one that you mean into `timezone`, or type a large city near you and pick it from the list.
# $time is what to type, such as 7pm.
# $clock is the same as 19:00, for those who do not know am and pm.
village-time-reading = `{ $time }`
village-time-at-midnight = midnight
village-time-at-noon = noon
village-time-after-midnight = after midnight
village-time-after-noon = after noon

## The cast

village-cast-label = Cast
village-cast-help = Changes to the usual roles, such as "2 doctors, no zombie noble, jester" or "surprise"
village-cast-line = The cast is `{ $cast }`.
village-cast-line-usual = The cast is the usual one.
village-preset-surprise = a few extra roles, drawn at the deal
village-preset-classic = Werewolves against citizens, with no zombies
village-preset-everything = all the extra roles, for a large village
village-cast-has-citizens = Citizens take the seats that are left, so change the other roles instead.
village-cast-has-drone = Nobody starts as a Drone. For a village without zombies, write `no zombie noble`.
village-cast-has-mayor = Every village has one Mayor, so leave the Mayor out of the cast.
# This one and the next are read back from `cast`, so use the words of typed.ftl.
village-cast-none = no { $role }
village-role-count = { $count } { $role }
village-cast-unplayable = That cast cannot be played.
village-cast-wrong-size = This cast does not work with { $seats } players. { $why } It works with { $size }.
village-cast-werewolves-twice = Give the number of Werewolves once, either in `cast` or in `werewolves`.
village-cast-preset-too-few = `{ $preset }` is made for { $fewest } players or more.
village-cast-no-werewolf = A village needs at least one Werewolf.
village-cast-too-many-tricksters = A Trickster is one of the Werewolves, so there cannot be more Tricksters than Werewolves.
village-cast-too-many-werewolves = Werewolves have to be fewer than half of the players.
village-cast-too-few-seats = There are too few seats for all its roles, and for Citizens to hold the offices.
village-cast-example = Write a cast such as `2 doctors, no zombie noble, jester`.
village-cast-not-a-total = Give each role the whole number that you want in all, with no plus or minus. { village-cast-example }
village-cast-two-numbers = Give the { $role } one number. { village-cast-example }
village-cast-unclear = I cannot tell if you want the { $role } or not. Write `{ $one }` or `{ $none }`, and put `no` before each role that you leave out.
village-cast-two-presets = Choose either `{ $one }` or `{ $other }`. You can add changes to it.
village-cast-no-role = Something there has no role with it. { village-cast-example }
village-cast-no-comma = Put a comma between one role and the next. { village-cast-example }
village-cast-preset-with-number = A preset stands by itself, with no number. Changes can follow it, as in `surprise, no jester`.
village-cast-unknown = I do not know "{ $word }" in a cast.
village-cast-known = I know { $roles }. { village-cast-example }
village-cast-how-many = How many { $roles } do you want? Put the number first, as in `{ $example }`.
village-cast-no-room = No village has room for that many { $roles }.
village-cast-at-most = A village can have at most { $roles }.
village-cast-role-twice = That cast names the { $role } twice, with different numbers. Leave one out.
village-cast-dealt = The cast: { $roles }. One Citizen began as the secret Mayor, and another as the secret Sheriff.
village-cast-dealt-no-sheriff = The cast: { $roles }. One Citizen began as the secret Mayor, and there is no Sheriff.
village-surprises =
    { $count ->
        [one] { $count } surprise
       *[other] { $count } surprises
    }
village-cast-for = The cast for { $seats }: { $roles }.
village-cast-for-no-sheriff = The cast for { $seats }: { $roles }, and no Sheriff.

## House rules. Each `-line` tells the players of one choice.

village-who-suspects = Only these roles can suspect: { $roles }.
village-werewolves-did-not-fit =
    { $count ->
        [one] The host asked for { $count } Werewolf, which did not fit this village.
       *[other] The host asked for { $count } Werewolves, which did not fit this village.
    }
village-rules-explain-roles = `/rules` explains each role.
village-by-rule-set = set by the rules
village-rule-set-decides = The rule set decides about `{ $name }`.

village-rules-label = Rules
village-rules-help = Which rules to play by. Other options can change single rules
village-rules-line = We play by the `{ $rules }` rules.

village-suspicion-label = Suspicion
village-suspicion-help = Who can name a suspect
village-suspicion-citizens-line = Only players with no pick of their own and a hidden Priest can suspect.
village-suspicion-everyone-line = Every role can suspect.

village-pack-label = Pack
village-pack-help = Pick shared to let Werewolves who have met see each other's attacks
village-pack-alone-line = Werewolves never see each other's attacks.
village-pack-shared-line = Werewolves who have found each other see each other's attacks.

village-injuries-label = Injuries
village-injuries-help = Pick lasting to make a second injury kill
village-injuries-heal-line = Injuries heal.
village-injuries-lasting-line = A second injury kills.

village-omens-label = Omens
village-omens-help = Whether each dawn names the player whom most ghosts guessed
village-omens-on-line = Omens name the player whom most ghosts guess.
village-omens-off-line = The guesses of the dead stay secret.

village-recall-label = Recall
village-recall-help = Whether a Mayor who twice defies most of the village is thrown out
village-recall-on-line = A Mayor who twice defies most of the village is thrown out.
village-recall-off-line = The Mayor may defy the village.

village-pardons-label = Pardons
village-pardons-help = Whether the Mayor can set a prisoner free
village-pardons-on-line = The Mayor can pardon a prisoner.
village-pardons-off-line = The Mayor cannot pardon.

village-execution-label = Execution
village-execution-help = Pick vote to execute the top suspect if a third name them
village-execution-mayor-line = The Mayor decides who is executed.
village-execution-vote-line = The top suspect is executed if a third of the living name them.

village-ballots-label = Ballots
village-ballots-help = Pick open to show who suspects whom
village-ballots-secret-line = Nobody sees who suspects whom.
village-ballots-open-line = Everyone sees who suspects whom.

village-last-words-label = Last words
village-last-words-help = Whether I publish a player's latest diary entry when they die
village-last-words-off-line = Diaries stay secret until the end.
village-last-words-on-line = A dead player's latest diary entry is published.

village-roles-on-death-label = Roles on death
village-roles-on-death-help = Whether everyone sees the role of a player who dies
village-roles-on-death-hidden-line = A death does not show the role.
village-roles-on-death-shown-line = A death shows the role.

village-whispers-label = Whispers
village-whispers-help = Whether living players can write to each other privately
village-whispers-on-line = The living can whisper to each other.
village-whispers-off-line = Nobody can whisper.

village-werewolves-label = Werewolves
village-werewolves-help = How many Werewolves, from a quarter to a third of the players
village-werewolves-usual-line = The rule set decides how many Werewolves there are.
village-werewolves-line =
    { $count ->
        [one] The host wants { $count } Werewolf, or as near to that as fits.
       *[other] The host wants { $count } Werewolves, or as near to that as fits.
    }

## The choices of those rules, in a word or two

village-choice-standard = standard
village-choice-original = original
village-choice-citizens = citizens
village-choice-everyone = everyone
village-choice-alone = alone
village-choice-shared = shared
village-choice-heal = heal
village-choice-lasting = lasting
village-choice-mayor = mayor
village-choice-vote = vote
village-choice-secret = secret
village-choice-open = open
village-choice-hidden = hidden
village-choice-shown = shown
