### The Village: its recap, its private notes and its pictures.

## Names. Exports always use the English ones.

village-reading-citizen = citizen
village-reading-werewolf = werewolf
village-reading-zombie = zombie
village-reading-alone = loner
village-guess-right = right
village-guess-wrong = wrong
village-citizens-win = Citizens win
village-werewolves-win = Werewolves win
village-zombies-win = Zombies win
village-draw = Draw
village-one-wins-alone = One player wins alone
village-side-citizen = Citizens
village-side-werewolf = Werewolves
village-side-zombie = Zombies
village-side-alone = On their own
village-mark-deputy = Deputy
village-mark-dead = dead
village-mark-retired = retired
village-mark-in-prison = in prison
village-mark-infected = infected
village-mark-injured = injured

## What happened, turn by turn

village-fact-role = { $actor } was dealt the role of { $detail }.
village-fact-office = { $actor } began as { $detail }.
village-fact-dawn = Dawn broke.
village-fact-escape = { $actor } chose to escape, and to take every prisoner along.
# $count is how many are named in $actor.
village-sit-out-story = { $actor } sat the turn out.
village-fact-leave = { $actor } left, and the seat fell open.
village-fact-take-seat = { $actor } took an open seat.
village-fact-away =
    { $count ->
        [one] { $actor } went away for { $count } turn.
       *[other] { $actor } went away for { $count } turns.
    }
village-fact-back = { $actor } came back.
# $count is how many are named in $actor.
village-met-story = { $actor } found a fellow Werewolf in { $target }.
village-fact-treated = The medicine held off an attacker for { $target }.
village-fact-injured = { $target } was injured.
village-fact-killed = **{ $target } was killed by Werewolves.**
village-fact-killed-by-hunter = **{ $target } was killed by the Hunter.**
village-fact-condemned = The village voted to execute { $target }.
village-fact-won-alone = **{ $target } won alone, as the { $detail }.**
village-fact-pardoned = { $target } was pardoned, and left prison.
village-fact-executed = **{ $target } was executed.**
village-fact-freed = { $target } walked out of prison.
village-fact-imprisoned = { $target } went to prison.
village-fact-risen = **{ $target } rose as a Drone.**
village-fact-retired = { $target } moved away.
village-fact-succeeded = { $target } became Sheriff.
village-fact-recalled = The village threw { $target } out of the Mayor's office.
village-fact-omen = The omen of the dead named { $target }.
village-fact-patience-lost = The village lost patience and called an election.
village-told-werewolf = You met { $target } in the dark. You are both **Werewolves**.
village-told-packmate = { $target } is a **Werewolf** too, and has joined your pack.
village-told-noble = You rose as a Drone. The **Zombie Noble** is { $target }.
village-told-sheriff = The Sheriff is gone and chose you to take over. You are the **Sheriff** now.
village-told-ousted = The village lost patience, and you are no longer the Mayor.
village-told-recalled = The village has thrown you out, and you are no longer the Mayor.
village-told-guess = You guessed { $target }.
village-fact-result = **{ $detail }.**
village-pending-escape = { $actor } chose to escape.
# $count is how many are named in $actor.
village-pending-sit-out-story = { $actor } chose to sit the turn out.
# $count is how many are named in $actor.
village-pending-pick-story = { $actor } picked { $target } for { $pick }.
village-diary-line = 📓 **{ $name }** wrote:
village-cast-heading = ### The cast
village-first-in-office = first { $office }
village-turn-heading = ### Turn { $turn }
village-turn-heading-unfinished = ### Turn { $turn }, which never saw its dawn
village-nobody-stirred = Nobody stirred.
village-guesses-heading = ### The guesses of the dead
village-guess-score =
    { $count ->
        [one] { $right } right of { $count } guess
       *[other] { $right } right of { $count } guesses
    }

## Turning points and honours

village-turning-points = Turning points
village-honours = Honours
village-best-ghost = 👻 **Best ghost:** { $names }, with { $score }.
# $count is how many are named, here and in the next three.
village-saving-dose = 💊 **The dose that saved a life:** { $names } treated { $target } on turn { $turn }.
# $count
village-timely-dose = 💊 **A timely dose:** { $names } treated { $target } on turn { $turn }, and it held off an attack.
# $count
village-second-sight = 🔮 **Second sight:** { $names } read { $times } Werewolves.
# $count
village-sharpest-eye = 👀 **Sharpest eye:** { $names } suspected a Werewolf { $times }.
village-most-wronged = 🐑 **Most wronged:** { $names }, innocent and suspected { $times }.
village-twice = twice
village-times = { $times } times
village-point-killed = { $name }, { $role }, was killed by Werewolves.
village-point-shot = { $name }, { $role }, was killed by the Hunter.
village-point-executed = { $name }, { $role }, was executed.
village-point-imprisoned = { $name }, { $role }, went to prison.
village-point-retired = { $name }, { $role }, moved away.
village-point-elected = { $name }, { $role }, was elected Mayor.
village-point-freed = { $name }, { $role }, walked out of prison.
village-point-with-lead = - **Turn { $turn }, { $lead }:** { $story }
village-point = - **Turn { $turn }:** { $story }
village-lead-last-blow = the last blow
village-lead-first-death = the first death
village-lead-win-alone = a win alone
village-lead-first-werewolf = the first Werewolf caught
village-lead-first-drone = the first Drone
village-lead-escape = the escape
village-point-others =
    { $count ->
        [one] So did { $count } other.
       *[other] So did { $count } others.
    }
village-point-mayor = The Mayor was { $name }.
village-point-rose = { $name } rose as a Drone.

## Pictures. A title has room for 20 letters, the line below it for 36, and each `-key-` for 12.

village-key-suspected = suspected
village-picture-title = The village
village-picture-living = { $count } of { $all } are alive
village-key-count-arrested = { $count } in prison
village-key-count-injured = { $count } injured
village-key-count-risen =
    { $count ->
        [one] { $count } Drone
       *[other] { $count } Drones
    }
village-key-count-grave = { $count } dead
village-key-count-retired = { $count } gone
village-key-count-elected = { $count } Mayor
village-key-attacked = attacked
village-key-dosed = medicine
village-key-injured = injured
village-key-killed = killed
village-key-shot = Hunter’s kill
village-key-executed = executed
village-key-infected = infected
village-key-blessed = blessed
village-key-risen = rose again
village-key-arrested = arrested
village-key-freed = freed
village-key-elected = elected
village-key-retired = retired
village-key-replaced = replaced
village-key-prison = in prison
village-key-drone = a Drone
village-key-carrier = a carrier
village-key-free = free at end
village-picture-fates =
    { $count ->
        [one] { $count } turn, and who fell on which
       *[other] { $count } turns, and who fell on which
    }
village-picture-timeline =
    { $count ->
        [one] What really happened, over { $count } turn
       *[other] What really happened, over { $count } turns
    }
village-picture-sheet = { $seats } · picture { $sheet } of { $sheets }
village-picture-turn = Turn { $turn }
village-picture-turns = Turns { $first } to { $last }
village-picture-seats = Seats { $first } to { $last }
village-picture-columns = { $count } turns from

## What a screen reader says of the pictures

village-alt-glance = The village after turn { $turn }. { $living }.
village-alt-free = Free
village-alt-free-drones = Free Drones
village-alt-in-prison = In prison
village-alt-out-of-game = Out of the game
village-alt-timeline =
    { $count ->
        [one] { $headline }. A timeline of { $players } over { $count } turn, marking attacks, doses, infections and arrests.
       *[other] { $headline }. A timeline of { $players } over { $count } turns, marking attacks, doses, infections and arrests.
    }
village-alt-sheet = { $turns }, picture { $sheet } of { $sheets }. A timeline of { $players }, marking attacks, doses, infections and arrests.
village-alt-see-recap = The recap tells the same story in words.
village-alt-fates =
    { $count ->
        [one] { $headline }. A timeline in brief: how long each of { $players } lasted in { $count } turn, by side.
       *[other] { $headline }. A timeline in brief: how long each of { $players } lasted in { $count } turns, by side.
    }
village-alt-out-of-play = Out of play
village-alt-fell-on = { $name } turn { $turn }
village-alt-list = { $title }: { $entries }.
