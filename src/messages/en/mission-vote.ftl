### Mission Vote. Write `$name`, `$team` and the like so that they need no case, article or gender.

## Buttons and menus

board-button-yes = Yes
board-button-no = No
board-button-pass = Pass
board-button-fail = Fail
board-button-team = Team
mission-fail-is-barred = A Helper can only play { board-button-pass }. Nobody saw that. Please press **{ board-button-pass }**.
mission-title = Mission Vote

## Names

mission-approved = Approved
mission-rejected = Rejected
mission-succeeded = Succeeded
mission-failed = Failed
mission-no-guess = No guess
mission-right-guess = Right guess
mission-wrong-guess = Wrong guess
mission-teams-rejected = Failed: three teams rejected
mission-slip-counts = { $passes } { board-button-pass }, { $fails } { board-button-fail }
mission-helpers = Helpers
mission-blockers = Blockers
mission-helper = Helper
mission-informant = Informant
mission-blocker = Blocker
mission-helpers-win = Helpers win
mission-blockers-win = Blockers win
# At most 100 characters.
mission-summary = 5 to 10 players on voice, 20 to 45 minutes
mission-pitch = You talk, pick teams and vote on them, to send them on missions for about half an hour. Some of you secretly want the missions to fail, and the others have to work out who.
mission-leaving = That ends the game and shows every role. Nobody wins, unless the game is decided already.
mission-turn-name = Mission

## Options of /play. Discord takes 100 characters for a help text and what happens if it is left out.

mission-first-proposer-help = Who proposes the first team
mission-seats-label = Seats
mission-seats-help = The most players at the table, with the rest taking turns
mission-seats-line = Up to { $seats } can play at a time.
mission-informant-label = Informant
mission-informant-help = Whether one Helper knows the Blockers, who then get to guess who it is
mission-informant-on-line = One Helper is the Informant, who knows the Blockers and must not be found out.
mission-informant-off-line = Everyone knows only their own role.
mission-last-mission-label = Last mission
mission-last-mission-help = Whether five players play the third mission after 2–0
mission-last-mission-play = play
mission-last-mission-skip = skip
mission-last-mission-skip-line = A game of five ends as soon as one side has two missions.
mission-last-mission-play-line = A game of five always has all three missions.
mission-size-published = With { $seats } players: { $blockers } Blockers, and teams of { $teams }.
mission-size-our-own = With { $seats } players, by my own rules: { $blockers } Blockers, and teams of { $teams }.

## Announcements

mission-to-propose = **{ $name }**, it is your turn. Pick a team of { $size } for mission { $mission }.
mission-slips-reminder = **{ $team }**, we are still waiting for the mission. Press **{ board-button-my-card }** to check that your slip is in.
mission-to-guess = 🔎 **Everyone, pick who you think is the Informant.** The Helpers have their missions, but the Blockers still win if they find the Informant.
mission-cut-short-decided = The game needs all of its players, so it ends here. One side has won two missions already, so that side wins.
mission-cut-short-undecided = The game needs all of its players, so it ends here. No side has won yet, so nobody wins.
mission-dealt = { $helpers } of you are **Helpers**, who want the missions to succeed. { $blockers } are secretly **Blockers**, who want them to fail. The side that gets { $needed } of the { $missions } missions wins. Press **{ board-button-my-card }** to see which you are.
mission-dealt-informant = One Helper is the **Informant**, who knows the Blockers. If the Blockers guess who that is at the end, they win after all.
mission-dealt-order = -# You take turns to pick a team, in this order: { $order }
mission-voted-yes = Voted yes: { $names }
mission-voted-no = Voted no: { $names }
mission-team-approved = 👍 **{ $team }**, you go on the mission. Secretly press **{ board-button-pass }** or **{ board-button-fail }**.
mission-team-rejected = 👎 { $name } picked { $team }, and the table said **no**. That is rejection { $rejections }. After { $most }, the mission fails.
mission-why-nobody-went = Three teams in a row were rejected, so nobody went.
mission-why-succeeded = Everyone on the team played { board-button-pass }.
mission-why-failed = The team played { $passes } { board-button-pass } and { $fails } { board-button-fail }. One { board-button-fail } is enough, and only a Blocker can play it.
mission-nudge-team = { $names }, the table is waiting for your team. Pick it from the **{ board-button-team }** menu.
mission-nudge-vote = { $names }, the table is waiting for your vote. Press **{ board-button-yes }** or **{ board-button-no }**.
mission-nudge-slip = { $names }, if your slip is not in yet, press **{ board-button-pass }** or **{ board-button-fail }**.

## The board

mission-none-finished = No mission was finished.
mission-score =
    { $count ->
        [one] { $marks } { $successes } of { $count } mission succeeded.
       *[other] { $marks } { $successes } of { $count } missions succeeded.
    }
mission-guess-was-right = 🔎 But the Blockers guessed that **{ $name }** was the Informant, and they were right!
mission-guess-was-wrong = 🔎 The Blockers guessed that **{ $name }** was the Informant, and they were wrong.
mission-guess-not-made = 🔎 The Blockers made no guess at the Informant in time.
mission-guess-not-reached = The game ended before the Blockers could guess who the Informant was.
mission-guess-heading = ### Who is the Informant?
mission-guess-prompt = Everyone, secretly pick a name from the **{ board-button-guess-menu }** menu. Only the Blockers' picks count, and the name that most of them pick is their guess.
mission-guess-time = You have **{ $time }** to pick.
mission-result-succeeded = ✅ **Mission { $mission } succeeded.**
mission-result-failed = ❌ **Mission { $mission } failed.**
mission-decided-but-guess = The Helpers have enough missions. After the last one, the Blockers try to find the Informant.
mission-decided = That decides the game, but the last mission is always played.
mission-record-rejected = -# Three teams were rejected.
mission-record-team = -# Team: { $team }
mission-record-team-and-votes = -# Team: { $team }. Voted no: { $names }
mission-paused-proposing = **{ $name }** picks the next team.
mission-paused-voting = { $name } picked **{ $team }**.
mission-paused-slips = **{ $team }** are on the mission.
mission-last-chance = ⚠️ Two teams were rejected. If this one is too, the mission fails.
mission-next-proposer = -# If it is rejected, { $name } picks the next team.
mission-role-hint = 🔑 To see your role, press **{ board-button-my-card }**.
mission-proposing-heading = ### Mission { $mission }: pick a team
mission-proposing-prompt = **{ $name }**, choose { $size } players from the **{ board-button-team }** menu. You may include yourself.
mission-voting-heading = ### Mission { $mission }: vote on the team
mission-voting-prompt = { $name } picked **{ $team }**. Do you trust them? Talk it over, and press **{ board-button-yes }** or **{ board-button-no }**.
mission-slips-heading = ### Mission { $mission }: pass or fail
mission-slips-prompt = **{ $team }**, press **{ board-button-pass }** to help the mission, or **{ board-button-fail }** to ruin it. That secret choice is your slip.

## Cards

mission-card-helper-heading = ### You are a Helper
mission-card-helper = You win if { $needed } of the { $missions } missions succeed. { $blockers } Blockers secretly want them to fail, so keep them off the teams. On a team, you always help.
mission-card-helper-informant = One Helper, the Informant, knows the Blockers. If the Blockers guess who that is, you lose.
mission-card-informant-heading = ### You are the Informant
mission-card-informant = You are a Helper, and win if { $needed } of the { $missions } missions succeed. On a team, you always help.
mission-card-informant-knows = The Blockers are **{ $names }**. Keep them off the teams, but do not show what you know! If they guess at the end that you are the Informant, they win.
mission-card-blocker-heading = ### You are a Blocker
mission-card-blocker = You win if { $needed } of the { $missions } missions fail. On a team, you may secretly ruin the mission.
mission-card-blocker-knows = On your side: **{ $names }**. One Helper, the Informant, knows who you all are. If the missions succeed, you still win by guessing who that is.
mission-card-blocker-alone = There are { $blockers } Blockers, but you do not know each other.
mission-card-secret = -# Keep this card to yourself until the game ends.
mission-your-pick = Your pick is **{ $name }**.
mission-your-vote = Your vote is **{ $vote }**.
mission-your-slip = Your slip is **{ $slip }**.
mission-card-your-turn = **It is your turn.** Pick { $size } players for mission { $mission } from the **{ board-button-team }** menu.
mission-card-proposing = { $name } is picking a team for mission { $mission }. You vote on it next.
mission-card-voting = Should **{ $team }** go on mission { $mission }?
mission-card-press-vote = Press **{ board-button-yes }** or **{ board-button-no }**.
mission-card-others-on-mission = { $team } are on mission { $mission }. Wait for the result.
mission-card-on-mission = **{ $team }** are on mission { $mission }.
mission-card-press-slip = Press **{ board-button-pass }** to help it, or **{ board-button-fail }** to ruin it. That secret choice is your slip.
mission-card-guess = Pick who you think is the **Informant**. Everyone picks, but only the Blockers' picks count.
mission-alert-slip = You are on the team for mission { $mission }. Press { board-button-pass } or { board-button-fail } here.
mission-alert-role = Your role is here. Read it where nobody can see.

## Answers to a press

mission-last-vote = That was the last vote.
mission-vote-can-change = You can change it until the last one is in.
mission-slip-receipt = Your slip is **{ $slip }**. Nobody will be told that it was yours.
mission-guess-receipt = Your pick is **{ $name }**. You can change it until everyone has picked.
mission-team-receipt = You picked { $team }. Now vote on it with everyone else.
mission-refuse-team = Pick { $size } players at this table from the **{ board-button-team }** menu.
mission-refuse-not-your-turn = It is not your turn. { $name } picks this team. You vote on it next.
mission-refuse-no-team = There is no team yet. Wait for { $name } to pick one.
mission-refuse-voting = The table is voting on { $team }. Press **{ board-button-yes }** or **{ board-button-no }**.
mission-refuse-on-mission = You are on the mission now. Press **{ board-button-pass }** or **{ board-button-fail }**.
mission-refuse-not-on-team = You are not on this team. Only { $team } press { board-button-pass } or { board-button-fail }, so wait for the result.
mission-refuse-guess = Pick another player than yourself from the **{ board-button-guess-menu }** menu.
mission-late-vote = That vote is over. See the latest board for what is next.
mission-late-slip = That mission is over. See the latest board for what is next.
mission-late-team = That team has already been picked. See the latest board for what is next.

## The recap

mission-fact-informant = { $name } was the Informant.
mission-fact-role = { $name } was a { $role }.
mission-fact-proposal = { $name } proposed a team.
mission-fact-team-member = { $name } picked { $target }.
mission-fact-vote = { $name } voted { $vote }.
mission-fact-no-guess = The Blockers made no guess at the Informant.
mission-fact-right-guess = The Blockers guessed right that { $name } was the Informant.
mission-fact-wrong-guess = The Blockers guessed wrongly that { $name } was the Informant.
mission-fact-left = { $name } left, which ended the game.
mission-recap-table = ### The table
mission-recap-proposal = { $name } picked { $team }.
mission-recap-vote-unfinished = -# The game ended before the vote did.

## /rules. Each page has to fit on a phone.

mission-rules-overview =
    Five to ten of you send teams on missions. Most of you are secret **Helpers**, who want the missions to succeed. A few are secret **Blockers**, who want them to fail.
    
    1. One player picks a team.
    2. Everyone votes **{ board-button-yes }** or **{ board-button-no }** on that team.
    3. If most say { board-button-yes }, each player on the team secretly plays **{ board-button-pass }** or **{ board-button-fail }**. One { board-button-fail } is enough to fail the mission.
    
    The Helpers win if most of the missions succeed. If not, the Blockers win.
    
    A game takes 20 to 45 minutes, and is best on voice. You may say anything, even a lie. It is only a game!
    
    Press **{ board-button-my-card }** to see your role. Do not show it to anyone.
mission-rules-setting-up =
    You need five to ten players. Everyone presses **{ board-button-join }**, and then the host presses **{ board-button-start }**.
    
    Too few people? The host can press **{ board-button-fill-the-table }** to add practice players, which I play. A friend who presses **{ board-button-join }** before the start takes the place of one.
    
    I give out the roles at random. You learn only your own, unless you play with an Informant.
    
    Five players have three missions, with teams of **2**, **3** and **2**. Six or more have five missions, by my own rules. The lobby shows how many Blockers there are, and how large each team is.
mission-topic-teams = Teams and votes
mission-rules-teams =
    When it is your turn, pick players from the **{ board-button-team }** menu. You may pick yourself.
    
    Then everyone votes **{ board-button-yes }** or **{ board-button-no }**. You can change your vote until everyone has voted. After that, everyone sees how each player voted.
    
    If more than half vote { board-button-yes }, the team goes on the mission. If not, the team is rejected, and the next player picks a team.
    
    Be careful! **After three rejections, the mission fails.** The count of rejections starts again with each mission.
mission-topic-slips = Slips
mission-rules-slips =
    When you go on a mission, you secretly press **{ board-button-pass }** or **{ board-button-fail }**. That secret choice is your **slip**.
    
    A Helper must play { board-button-pass }. A Blocker can play either. You can change your slip until the whole team has played.
    
    Then everyone sees only the totals, such as "2 { board-button-pass }, 1 { board-button-fail }". I never say who played which slip, even after the game.
    
    The mission succeeds only if every slip is a { board-button-pass }.
mission-topic-winning = Winning and leaving
mission-rules-winning =
    With five players, the side that gets two of the three missions wins. You play the last mission even after 2–0, unless the host chose `last-mission:skip`.
    
    With six or more, the first side to get three missions wins at once.
    
    Then I show everyone's role. Press **{ board-button-my-card }** on the result to see if you won.
    
    If you have to go, use `/leave`. That ends the game for everyone. Nobody wins, unless the game is decided already.
mission-rules-helper =
    You want the missions to succeed. Most players are Helpers too, but you do not know who. You win together if most of the missions succeed.
    
    On a mission, you must play **{ board-button-pass }**. So if you go with one other player and the mission fails, that player is a Blocker. Now make the others believe you!
    
    Vote **{ board-button-no }** on a team that you do not trust. But be careful: if three teams in a row are rejected, the mission fails.
mission-rules-blocker =
    You want the missions to fail. You do not know the other Blockers, unless you play with an Informant. You win together if most of the missions fail.

    On a mission, you secretly choose **{ board-button-pass }** or **{ board-button-fail }**. One { board-button-fail } is enough to fail the mission. A { board-button-pass } may make the others trust you next time.

    You can also fail a mission without going on it. Just talk the others into rejecting three teams in a row.
mission-rules-informant =
    The host can add this role with `informant:on`. The Blockers then know each other, and one Helper, the **Informant**, knows them too.
    
    The Informant plays for the Helpers, but has to stay hidden. If the Helpers get their missions, the Blockers have one guess at who the Informant is. A right guess wins them the game.
    
    For that guess, everyone secretly picks a name within two minutes. Only the Blockers' picks count. The name that most of them pick is their guess, and I settle a tie by lot.
mission-rules-hosting =
    { who-hosts }
    
    - `/host pause` stops the game until `/host resume`.
    - `/host unseat` takes a player out. That ends the game.
    - `/host end` ends the game and shows every role.
    - `/host transfer` asks somebody else to host.
    - `/host move` brings the game to another channel.
    
    { asking-the-table }

## The menu for the last guess

board-button-guess-menu = Informant
