### A model's translation, which no native speaker has reviewed. The notes are in ../en/mission-vote.ftl.

board-button-yes = Ja
board-button-no = Nein
board-button-pass = Erfolg
board-button-fail = Sabotage
board-button-team = Team
mission-fail-is-barred = Helfer können nur { board-button-pass } spielen. Das hat niemand gesehen. Bitte drück **{ board-button-pass }**.
mission-title = Mission Vote

mission-approved = Angenommen
mission-rejected = Abgelehnt
mission-succeeded = Gelungen
mission-failed = Gescheitert
mission-no-guess = Kein Tipp
mission-right-guess = Richtig getippt
mission-wrong-guess = Falsch getippt
mission-teams-rejected = Gescheitert: drei Teams abgelehnt
mission-slip-counts = { $passes }× { board-button-pass }, { $fails }× { board-button-fail }
mission-helpers = Helfer
mission-blockers = Saboteure
mission-helper = Helfer
mission-informant = Informant
mission-blocker = Saboteur
mission-helpers-win = Die Helfer gewinnen
mission-blockers-win = Die Saboteure gewinnen
mission-summary = 5 bis 10 Leute im Sprachkanal, 20 bis 45 Minuten
mission-pitch = Etwa eine halbe Stunde lang redet ihr, stellt Teams auf und stimmt ab, wer auf Mission geht. Einige wollen heimlich, dass die Missionen scheitern. Die anderen müssen herausfinden, wer.
mission-leaving = Das beendet das Spiel und deckt alle Rollen auf. Niemand gewinnt, außer es ist schon entschieden.
mission-turn-name = Mission

mission-first-proposer-help = Wer das erste Team vorschlägt
mission-seats-label = Plätze
mission-seats-help = Wie viele höchstens am Tisch sitzen. Der Rest wechselt sich ab
mission-seats-line = Bis zu { $seats } können gleichzeitig spielen.
mission-informant-label = Informant
mission-informant-help = Ob ein Helfer die Saboteure kennt, die ihn am Ende erraten dürfen
mission-informant-on-line = Ein Helfer ist der Informant. Er kennt die Saboteure und darf nicht auffliegen.
mission-informant-off-line = Alle kennen nur ihre eigene Rolle.
mission-last-mission-label = Letzte Mission
mission-last-mission-help = Ob ihr zu fünft nach einem 2:0 die dritte Mission spielt
mission-last-mission-play = spielen
mission-last-mission-skip = auslassen
mission-last-mission-skip-line = Zu fünft endet das Spiel, sobald eine Seite zwei Missionen hat.
mission-last-mission-play-line = Zu fünft werden immer alle drei Missionen gespielt.
mission-size-published = Mit { $seats } Spielern: { $blockers } Saboteure, Teamgrößen { $teams }.
mission-size-our-own = Mit { $seats } Spielern, nach meinen eigenen Regeln: { $blockers } Saboteure, Teamgrößen { $teams }.

mission-to-propose = **{ $name }**, du bist dran. Wähl { $size } Personen für Mission { $mission }.
mission-slips-reminder = **{ $team }**, wir warten noch auf die Mission. Prüft unter **{ board-button-my-card }**, ob euer Zettel abgegeben ist.
mission-to-guess = 🔎 **Tippt alle, wer der Informant ist.** Die Helfer haben ihre Missionen, aber die Saboteure gewinnen noch, wenn sie den Informanten finden.
mission-cut-short-decided = Das Spiel braucht alle, darum endet es hier. Eine Seite hat schon zwei Missionen und gewinnt.
mission-cut-short-undecided = Das Spiel braucht alle, darum endet es hier. Noch hat keine Seite gewonnen, also gewinnt niemand.
mission-dealt = { $helpers } von euch sind **Helfer** und wollen, dass die Missionen gelingen. { $blockers } sind heimlich **Saboteure** und wollen sie scheitern lassen. Wer { $needed } der { $missions } Missionen holt, gewinnt. **{ board-button-my-card }** zeigt dir deine Rolle.
mission-dealt-informant = Ein Helfer ist der **Informant** und kennt die Saboteure. Erraten sie ihn am Ende, gewinnen sie doch noch.
mission-dealt-order = -# In dieser Reihenfolge stellt ihr Teams auf: { $order }
mission-voted-yes = Dafür: { $names }
mission-voted-no = Dagegen: { $names }
mission-team-approved = 👍 **{ $team }**, ihr geht auf Mission. Drückt geheim **{ board-button-pass }** oder **{ board-button-fail }**.
mission-team-rejected = 👎 { $name } hat { $team } vorgeschlagen, und der Tisch sagt **Nein**. Das ist Ablehnung { $rejections }. Nach { $most } scheitert die Mission.
mission-why-nobody-went = Drei Teams in Folge wurden abgelehnt, also ging niemand los.
mission-why-succeeded = Alle im Team haben { board-button-pass } gespielt.
mission-why-failed = Das Team spielte { $passes }× { board-button-pass } und { $fails }× { board-button-fail }. Einmal { board-button-fail } genügt, und das können nur Saboteure spielen.
mission-nudge-team = { $names }, der Tisch wartet auf dein Team. Wähl es im Menü **{ board-button-team }**.
mission-nudge-vote = { $names }: Es ist Zeit abzustimmen. Bitte **{ board-button-yes }** oder **{ board-button-no }** drücken.
mission-nudge-slip = { $names }: Wer noch keinen Zettel abgegeben hat, drückt **{ board-button-pass }** oder **{ board-button-fail }**.

mission-none-finished = Keine Mission wurde beendet.
mission-score =
    { $count ->
        [one] { $marks } { $successes } von { $count } Mission gelungen.
       *[other] { $marks } { $successes } von { $count } Missionen gelungen.
    }
mission-guess-was-right = 🔎 Aber die Saboteure haben auf **{ $name }** als Informanten getippt und lagen richtig!
mission-guess-was-wrong = 🔎 Die Saboteure haben auf **{ $name }** als Informanten getippt und lagen falsch.
mission-guess-not-made = 🔎 Die Saboteure haben nicht rechtzeitig auf den Informanten getippt.
mission-guess-not-reached = Das Spiel endete, bevor die Saboteure auf den Informanten tippen konnten.
mission-guess-heading = ### Wer ist der Informant?
mission-guess-prompt = Wählt alle geheim einen Namen im Menü **{ board-button-guess-menu }**. Nur die Stimmen der Saboteure zählen, und der häufigste Name ist ihr Tipp.
mission-guess-time = Ihr habt **{ $time }** Zeit.
mission-result-succeeded = ✅ **Mission { $mission } ist gelungen.**
mission-result-failed = ❌ **Mission { $mission } ist gescheitert.**
mission-decided-but-guess = Die Helfer haben genug Missionen. Nach der letzten suchen die Saboteure den Informanten.
mission-decided = Damit ist das Spiel entschieden, aber die letzte Mission wird immer gespielt.
mission-record-rejected = -# Drei Teams wurden abgelehnt.
mission-record-team = -# Team: { $team }
mission-record-team-and-votes = -# Team: { $team }. Dagegen: { $names }
mission-paused-proposing = **{ $name }** stellt das nächste Team auf.
mission-paused-voting = { $name } schlägt **{ $team }** vor.
mission-paused-slips = **{ $team }** sind auf Mission.
mission-last-chance = ⚠️ Zwei Teams wurden abgelehnt. Beim dritten scheitert die Mission.
mission-next-proposer = -# Bei Ablehnung ist { $name } dran.
mission-role-hint = 🔑 Deine Rolle siehst du unter **{ board-button-my-card }**.
mission-proposing-heading = ### Mission { $mission }: Team aufstellen
mission-proposing-prompt = **{ $name }**, wähl { $size } Personen im Menü **{ board-button-team }**. Du darfst dich selbst nehmen.
mission-voting-heading = ### Mission { $mission }: Abstimmung
mission-voting-prompt = { $name } schlägt **{ $team }** vor. Traut ihr ihnen? Redet darüber und drückt **{ board-button-yes }** oder **{ board-button-no }**.
mission-slips-heading = ### Mission { $mission }: Gelingt sie?
mission-slips-prompt = **{ $team }**, drückt **{ board-button-pass }**, um zu helfen, oder **{ board-button-fail }**, um sie zu verderben. Diese geheime Wahl ist euer Zettel.

mission-card-helper-heading = ### Du bist Helfer
mission-card-helper = Du gewinnst, wenn { $needed } der { $missions } Missionen gelingen. { $blockers } Saboteure wollen das heimlich verhindern, also halte sie aus den Teams. Im Team hilfst du immer.
mission-card-helper-informant = Ein Helfer, der Informant, kennt die Saboteure. Erraten sie ihn, verlierst du.
mission-card-informant-heading = ### Du bist Informant
mission-card-informant = Du bist Helfer und gewinnst, wenn { $needed } der { $missions } Missionen gelingen. Im Team hilfst du immer.
mission-card-informant-knows = Die Saboteure sind **{ $names }**. Halte sie aus den Teams, aber verrate dich nicht! Tippen sie am Ende auf dich, gewinnen sie.
mission-card-blocker-heading = ### Du bist Saboteur
mission-card-blocker = Du gewinnst, wenn { $needed } der { $missions } Missionen scheitern. Im Team darfst du heimlich sabotieren.
mission-card-blocker-knows = Auf deiner Seite: **{ $names }**. Ein Helfer, der Informant, kennt euch alle. Gelingen die Missionen, gewinnt ihr trotzdem, wenn ihr ihn erratet.
mission-card-blocker-alone = Es gibt { $blockers } Saboteure, aber ihr kennt einander nicht.
mission-card-secret = -# Behalte diese Karte bis zum Spielende für dich.
mission-your-pick = Dein Tipp ist **{ $name }**.
mission-your-vote = Deine Stimme ist **{ $vote }**.
mission-your-slip = Dein Zettel ist **{ $slip }**.
mission-card-your-turn = **Du bist dran.** Wähl im Menü **{ board-button-team }** { $size } Personen für Mission { $mission }.
mission-card-proposing = { $name } stellt ein Team für Mission { $mission } auf. Danach stimmst du ab.
mission-card-voting = Sollen **{ $team }** auf Mission { $mission } gehen?
mission-card-press-vote = Drück **{ board-button-yes }** oder **{ board-button-no }**.
mission-card-others-on-mission = { $team } sind auf Mission { $mission }. Warte auf das Ergebnis.
mission-card-on-mission = **{ $team }** sind auf Mission { $mission }.
mission-card-press-slip = Drück **{ board-button-pass }**, um zu helfen, oder **{ board-button-fail }**, um sie zu verderben. Diese geheime Wahl ist dein Zettel.
mission-card-guess = Tipp, wer der **Informant** ist. Alle tippen, aber nur die Tipps der Saboteure zählen.
mission-alert-slip = Du bist im Team für Mission { $mission }. Drück hier { board-button-pass } oder { board-button-fail }.
mission-alert-role = Deine Rolle ist da. Lies sie, wo niemand mitlesen kann.

mission-last-vote = Das war die letzte Stimme.
mission-vote-can-change = Du kannst sie ändern, bis die letzte da ist.
mission-slip-receipt = Dein Zettel ist **{ $slip }**. Niemand erfährt, dass er von dir war.
mission-guess-receipt = Dein Tipp ist **{ $name }**. Du kannst ihn ändern, bis alle getippt haben.
mission-team-receipt = Du hast { $team } vorgeschlagen. Stimm jetzt mit den anderen darüber ab.
mission-refuse-team = Wähl im Menü **{ board-button-team }** { $size } Personen von diesem Tisch.
mission-refuse-not-your-turn = Du bist nicht dran. { $name } stellt dieses Team auf. Danach stimmst du ab.
mission-refuse-no-team = Es gibt noch kein Team. Warte, bis { $name } eines aufstellt.
mission-refuse-voting = Der Tisch stimmt über { $team } ab. Drück **{ board-button-yes }** oder **{ board-button-no }**.
mission-refuse-on-mission = Du bist jetzt auf Mission. Drück **{ board-button-pass }** oder **{ board-button-fail }**.
mission-refuse-not-on-team = Du bist nicht in diesem Team. Nur { $team } drücken { board-button-pass } oder { board-button-fail }, also warte auf das Ergebnis.
mission-refuse-guess = Wähl im Menü **{ board-button-guess-menu }** jemand anderen als dich selbst.
mission-late-vote = Diese Abstimmung ist vorbei. Auf der neuesten Tafel steht, wie es weitergeht.
mission-late-slip = Diese Mission ist vorbei. Auf der neuesten Tafel steht, wie es weitergeht.
mission-late-team = Dieses Team steht schon fest. Auf der neuesten Tafel steht, wie es weitergeht.

mission-fact-informant = { $name } war Informant.
mission-fact-role = { $name } war { $role }.
mission-fact-proposal = { $name } schlug ein Team vor.
mission-fact-team-member = { $name } wählte { $target }.
mission-fact-vote = { $name } stimmte mit { $vote }.
mission-fact-no-guess = Die Saboteure tippten auf niemanden als Informanten.
mission-fact-right-guess = Die Saboteure tippten richtig auf { $name } als Informanten.
mission-fact-wrong-guess = Die Saboteure tippten falsch auf { $name } als Informanten.
mission-fact-left = { $name } ging, und damit endete das Spiel.
mission-recap-table = ### Der Tisch
mission-recap-proposal = { $name } schlug { $team } vor.
mission-recap-vote-unfinished = -# Das Spiel endete vor dem Ende der Abstimmung.

mission-rules-overview =
    Ihr seid fünf bis zehn und schickt Teams auf Missionen. Die meisten sind geheime **Helfer** und wollen, dass sie gelingen. Einige sind geheime **Saboteure** und wollen, dass sie scheitern.

    1. Eine Person stellt ein Team auf.
    2. Alle stimmen mit **{ board-button-yes }** oder **{ board-button-no }** darüber ab.
    3. Sagt die Mehrheit { board-button-yes }, spielen alle im Team geheim **{ board-button-pass }** oder **{ board-button-fail }**. Einmal { board-button-fail } lässt die Mission scheitern.

    Gelingen die meisten Missionen, gewinnen die Helfer. Sonst gewinnen die Saboteure.

    Ein Spiel dauert 20 bis 45 Minuten, am besten im Sprachkanal. Ihr dürft alles sagen, auch lügen. Es ist nur ein Spiel!

    {"*"}*{ board-button-my-card }** zeigt dir deine Rolle. Zeig sie niemandem.
mission-rules-setting-up =
    Ihr braucht fünf bis zehn Leute. Alle drücken **{ board-button-join }**, dann drückt der Host **{ board-button-start }**.

    Zu wenige? Mit **{ board-button-fill-the-table }** holt der Host Übungsspieler dazu, die ich spiele. Wer vor dem Start **{ board-button-join }** drückt, ersetzt einen davon.

    Ich verteile die Rollen zufällig. Du erfährst nur deine eigene, außer ihr spielt mit Informant.

    Zu fünft gibt es drei Missionen, Teamgrößen: **2**, **3** und **2**. Ab sechs gibt es fünf Missionen, nach meinen eigenen Regeln. Die Lobby zeigt, wie viele Saboteure es gibt und wie groß jedes Team ist.
mission-topic-teams = Teams und Abstimmung
mission-rules-teams =
    Wenn du dran bist, wähl Personen im Menü **{ board-button-team }**. Du darfst dich selbst nehmen.

    Dann stimmen alle mit **{ board-button-yes }** oder **{ board-button-no }** ab. Du kannst deine Stimme ändern, bis alle abgestimmt haben. Danach sehen alle, wer wie gestimmt hat.

    Stimmt mehr als die Hälfte mit { board-button-yes }, geht das Team auf Mission. Sonst ist es abgelehnt, und die nächste Person stellt eines auf.

    Vorsicht! **Nach drei Ablehnungen scheitert die Mission.** Bei jeder Mission wird neu gezählt.
mission-topic-slips = Zettel
mission-rules-slips =
    Auf einer Mission drückst du geheim **{ board-button-pass }** oder **{ board-button-fail }**. Diese geheime Wahl ist dein **Zettel**.

    Helfer müssen { board-button-pass } spielen. Saboteure dürfen beides. Du kannst deinen Zettel ändern, bis das ganze Team gespielt hat.

    Dann sehen alle nur die Summen, etwa „2× { board-button-pass }, 1× { board-button-fail }“. Ich verrate nie, wer welchen Zettel gespielt hat, auch nicht nach dem Spiel.

    Die Mission gelingt nur, wenn auf jedem Zettel { board-button-pass } steht.
mission-topic-winning = Gewinnen und Gehen
mission-rules-winning =
    Zu fünft gewinnt die Seite, die zwei der drei Missionen holt. Die letzte spielt ihr auch nach einem 2:0, außer der Host hat `last-mission:skip` gewählt.

    Ab sechs gewinnt sofort, wer zuerst drei Missionen hat.

    Dann decke ich alle Rollen auf. Drück beim Ergebnis **{ board-button-my-card }**, um zu sehen, ob du gewonnen hast.

    Wenn du gehen musst, nutz `/leave`. Das beendet das Spiel für alle. Niemand gewinnt, außer es ist schon entschieden.
mission-rules-helper =
    Du willst, dass die Missionen gelingen. Die meisten anderen sind auch Helfer, aber du weißt nicht, wer. Ihr gewinnt zusammen, wenn die meisten Missionen gelingen.

    Auf einer Mission musst du **{ board-button-pass }** spielen. Scheitert also eine Mission zu zweit, ist die andere Person Saboteur. Jetzt müssen dir die anderen nur noch glauben!

    Stimm mit **{ board-button-no }**, wenn du einem Team nicht traust. Aber Vorsicht: Nach drei Ablehnungen in Folge scheitert die Mission.
mission-rules-blocker =
    Du willst, dass die Missionen scheitern. Die anderen Saboteure kennst du nur, wenn ihr mit Informant spielt. Ihr gewinnt zusammen, wenn die meisten Missionen scheitern.

    Auf einer Mission wählst du geheim **{ board-button-pass }** oder **{ board-button-fail }**. Einmal { board-button-fail } lässt sie scheitern. Mit { board-button-pass } trauen dir die anderen vielleicht beim nächsten Mal.

    Eine Mission kannst du auch verderben, ohne dabei zu sein. Bring die anderen einfach dazu, drei Teams in Folge abzulehnen.
mission-rules-informant =
    Der Host fügt diese Rolle mit `informant:on` hinzu. Dann kennen die Saboteure einander, und ein Helfer, der **Informant**, kennt sie auch.

    Der Informant spielt für die Helfer, muss aber unerkannt bleiben. Holen die Helfer ihre Missionen, dürfen die Saboteure einmal tippen, wer er ist. Liegen sie richtig, gewinnen sie.

    Alle wählen binnen zwei Minuten geheim einen Namen. Nur die Stimmen der Saboteure zählen. Der häufigste Name ist ihr Tipp, und bei Gleichstand lose ich.
mission-rules-hosting =
    { who-hosts }

    - `/host pause` hält das Spiel bis `/host resume` an.
    - `/host unseat` entfernt jemanden. Das beendet das Spiel.
    - `/host end` beendet das Spiel und deckt alle Rollen auf.
    - `/host transfer` bittet jemand anderen zu hosten.
    - `/host move` holt das Spiel in einen anderen Kanal.

    { asking-the-table }

board-button-guess-menu = Informant
