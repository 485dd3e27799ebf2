### A model's translation, which no native speaker has reviewed. The notes are in ../en/village-play.ftl.

village-summary = Ein langsames Werwolf-Spiel für 9 bis 40, mit einer Runde pro Tag
village-pitch = Unter euch verstecken sich Werwölfe. Jede Runde wählt ihr geheim, etwa wen ihr verdächtigt. Bei Tagesanbruch erzähle ich, was geschah, und ihr streitet hier, wer es war.
village-leaving = Das Spiel geht weiter, und die Wahl dieser Runde wird gelöscht. Lebt die Figur noch, kann jemand anderes den Platz übernehmen.
village-title = The Village

village-pick-not-counted = { $pick } (zählt wegen des Segens nicht)
village-progress = Bisher haben { $count } von { $living } Lebenden ihre Karte abgegeben.
village-is-yourself = Du kannst dich nicht selbst wählen.
village-is-out = { $name } ist ausgeschieden.
village-is-beyond-the-wall = Aus dem Gefängnis erreichst du nur Gefangene.
village-sit-out-question = Willst du diese Runde aussetzen? Das löscht alles, was du gewählt hast.
village-escape-receipt = Du öffnest bei Tagesanbruch das Gefängnis, außer du drückst **{ button-sit-out }** unter **{ button-more }**.
village-sit-out-receipt = Du wählst in dieser Runde nichts.
village-deputy-stays = { $name } erbt weiter den Stern.
village-picked-nobody = Deine Wahl bei „{ $pick }“: **{ button-nobody }**.
village-clears-pick = Die Wahl bei „{ $pick }“ entfällt.
village-no-seat = Du hast keinen Platz in diesem Dorf.
village-not-on-card = Das steht diese Runde nicht auf deiner Karte. Nutz eines ihrer Menüs.
village-pick-someone-else = Wähl jemand anderen.
village-nobody-to-pick = Bei { $pick } steht diese Runde niemand zur Wahl.
village-too-late = **Diese Runde ist vorbei, darum wurde nichts gespeichert.** Bitte wähl noch mal.

village-role-with-article = { $role }
village-you-are = ### { $emoji } Du bist { $role }
village-goal-lost = Der Zombiefürst ist fort, die Zombies können also nicht mehr gewinnen.
village-goal-werewolf = Du gewinnst, wenn die freien Werwölfe in der Überzahl sind.
village-goal-zombie = Du gewinnst, wenn der Fürst frei ist und alle infiziert oder die Drohnen in der Überzahl sind.
village-goal-citizen-with-zombies = Du gewinnst, wenn alle Werwölfe und der Zombiefürst tot oder in Haft sind.
village-goal-citizen = Du gewinnst, wenn alle Werwölfe tot oder in Haft sind.
village-mayor-suspected = 🎩 Du bist auch **Bürgermeister**, aber die Mehrheit verdächtigt dich und setzt dich bald ab.
village-mayor-warned = 🎩 Du bist auch **Bürgermeister**. Das Dorf setzt dich ab, wenn sein Hauptverdächtiger nach dieser Runde noch frei ist.
village-also-mayor = 🎩 Du bist auch **Bürgermeister**.
village-mayor-in-prison = Aus dem Gefängnis erreichst du nur andere Gefangene.
village-mayor-may-imprison-or-pardon = Pro Runde: eine verdächtige Person einsperren oder jemanden begnadigen.
village-mayor-may-imprison = Pro Runde darfst du eine verdächtige Person einsperren. Über Hinrichtungen stimmt das Dorf ab.
village-mayor-may-do-all = Pro Runde: eine verdächtige Person hinrichten oder einsperren, oder jemanden begnadigen.
village-mayor-has-no-suspects = Sobald es Verdächtige gibt, darfst du pro Runde eine Person davon hinrichten oder einsperren.
village-mayor-may-punish = Pro Runde darfst du eine verdächtige Person hinrichten oder einsperren.
village-sheriff-in-prison = ⭐ Du bist auch **Sheriff**, kannst aus dem Gefängnis aber niemanden verhaften.
village-also-sheriff = ⭐ Du bist auch **Sheriff**. Pro Runde darfst du eine Person verhaften.
village-sheriff-pick-deputy = Bestimm, wer dir nachfolgt, falls du stirbst.
village-sheriff-has-deputy = Stirbst du, übernimmt { $name }.
village-known-werewolves = Dir bekannte Werwölfe
village-known-zombies = Dir bekannte Zombies
village-known-citizens = Dir bekannte Dorfbewohner
village-card-no-seat = Du hast keinen Platz in diesem Dorf. Die Tafel sagt, wenn einer frei wird.
village-card-retired = Dieser Platz wurde aus dem Spiel genommen.
village-hope-citizen = Gewinnt das Dorf, gewinnst du mit.
village-hope-werewolf = Gewinnen die Werwölfe, gewinnst du mit.
village-hope-zombie = Gewinnen die Zombies, gewinnst du mit.
village-you-have-won = **Du hast gewonnen!**
village-hope-lost = Du kannst nicht mehr gewinnen.
village-dead-heading = ### 🪦 Du bist tot
village-your-role-was = Deine Rolle war { $role }.
village-dead-guess-omens = Tipp jede Runde auf einen Werwolf. Sind sich die meisten Geister einig, hören die Lebenden den Namen als Omen.
village-dead-guess = Tipp jede Runde auf einen Werwolf. Am Ende sehen wir, wer am besten lag.
village-dead-talk-medium = Unter **{ button-messages }** kannst du mit den anderen Toten und einem lebenden Medium reden. Bitte gib sonst nirgends Hinweise.
village-dead-talk = Unter **{ button-messages }** kannst du mit den anderen Toten reden. Bitte gib den Lebenden keine Hinweise.
village-dead-dm = -# Wenn du tippst, schicke ich dir den nächsten Bericht per DM.
village-you-were-shot = Du hast in Runde { $turn } allein den Jäger angegriffen und wurdest erschossen.
village-you-were-killed = Werwölfe haben dich in Runde { $turn } getötet.
village-prison-in-election = 🔒 Du bist **im Gefängnis**. Außer bei **{ button-elect }** erreichst du nur andere Gefangene.
village-prison = 🔒 Du bist **im Gefängnis** und erreichst nur andere Gefangene.
village-prison-pardon = Der Bürgermeister kann dich begnadigen.
village-prison-escape = Frei kommst du nur, wenn auch der Ausbrecher einsitzt und die Tür öffnet.
village-prison-for-good = In diesem Dorf kann niemand die Tür öffnen.
village-injured-heals = 🩹 Ein Werwolf hat dich **verletzt**. Das heilt bis Tagesanbruch, und du spielst normal.
village-injured-lasts = 🩹 Ein Werwolf hat dich **verletzt**. Noch eine Verletzung tötet dich.
village-you-are-away =
    { $count ->
        [one] 🧳 Du bist { $count } Runde abwesend. Wenn du zurück bist, nutz `/away turns:0`.
       *[other] 🧳 Du bist { $count } Runden abwesend. Wenn du zurück bist, nutz `/away turns:0`.
    }
village-your-noble = Dein Fürst
village-card-paused = Das Spiel ist pausiert, aber ich speichere deine Wahl trotzdem.
village-change-until-dawn = Bis Tagesanbruch kannst du dich umentscheiden.
village-dawn-is-at = Tagesanbruch ist um { $time }, { $fromNow }.
village-change-until = Noch änderbar bis { $time }, { $fromNow }.
village-task-escape-planned = **Dein Ausbruch in Runde { $turn } ist geplant.**
village-task-sitting-out = **Du setzt Runde { $turn } aus.**
village-task-done = **Du hast Runde { $turn } gespielt.**
village-task-escape = **Es ist Runde { $turn }.** Drück **{ button-escape }**, um bei Tagesanbruch alle Gefangenen zu befreien.
village-task-pick = **Triff deine Wahl für Runde { $turn }.**
village-task-nobody = **In Runde { $turn } steht niemand zur Wahl.** Drück **{ button-sit-out }**, damit ich weiß, dass du da bist.
village-pack-heading = 🐺 **Dein Rudel** (es sieht auch deinen Angriff)
village-pack-attacking =
    { $count ->
        [one] { $names } greift **{ $target }** an.
       *[other] { $names } greifen **{ $target }** an.
    }
village-pack-idle =
    { $count ->
        [one] { $names } hat noch kein Ziel.
       *[other] { $names } haben noch kein Ziel.
    }
village-pack-no-target = 🐺 Dein Rudel hat noch kein Ziel. **{ button-more }** zeigt das Rudel.
village-pack-targets = 🐺 Dein Rudel greift { $targets } an. **{ button-more }** zeigt, wer wen.
village-found-more = Du hast weitere **Werwölfe** gefunden.
village-catch-up = 📖 Zum Nachlesen drück **{ button-more }** und dann **{ board-button-story-so-far }**.
village-you-were-found-dead = Du wurdest in Runde { $turn } tot aufgefunden.
village-you-were-voted-out = Das Dorf hat in Runde { $turn } für deine Hinrichtung gestimmt.
village-you-were-executed = Der Bürgermeister hat dich in Runde { $turn } hinrichten lassen.
village-suspect-you =
    { $count ->
        [one] Eine Person verdächtigt dich.
       *[other] { $count } Personen verdächtigen dich.
    }
village-alert-risen = Du bist als Drohne wieder aufgestanden.
village-alert-paused = Das Spiel ist pausiert, aber deine Karte unten funktioniert weiter.
village-alert-turn = Runde { $turn } hat begonnen. Triff deine Wahl auf der Karte unten.
village-alert-guess = Auf deiner Karte unten kannst du auf einen Werwolf tippen.

village-whisper-noun = Flüstern
village-whisper-readers = Eine lebende Person liest es, mit deinem Namen daran.
village-pack-noun = Rudelnachricht
village-pack-readers = Die Werwölfe, die jetzt in deinem Rudel sind, lesen es.
village-graveyard-noun = Friedhofsnachricht
village-graveyard-readers-medium = Die Toten lesen es, auch wer später stirbt. Ein **Medium** liest mit, solange es lebt.
village-graveyard-readers = Die Toten lesen es, auch wer später stirbt. Drohnen nicht.
village-diary-noun = Tagebucheintrag
village-diary-readers-last-words = **Stirbst du, veröffentliche ich deinen neuesten Eintrag** als letzte Worte. Nach dem Spiel sehen alle jeden Eintrag im Rückblick.
village-diary-readers = Bis zum Spielende sieht es niemand sonst am Tisch. Dann sehen es **alle** im Rückblick.

village-board = **Runde { $turn }.** Drück **{ board-button-my-card }**, um zu spielen.
village-board-election = 🗳️ Die Lebenden wählen einen neuen Bürgermeister, mit **{ button-elect }** auf ihrer Karte.
village-board-open-seat = 🪑 Ein Platz ist frei. Drück **{ board-button-take-a-seat }**, um mitzuspielen.
village-board-stuck = -# Steckt das Spiel fest, beendet `/host draw` es unentschieden.
village-no-dawn-in-pause = In der Pause bricht kein Tag an, aber ihr könnt weiter eure Wahl treffen.
village-schedule-changes = Nach dieser Runde ändert sich der Zeitplan.
village-dawn-by-host = Wenn alle gespielt haben, drückt der Host **{ board-button-bring-dawn }**.
village-dawn-is = Tagesanbruch ist am { $time }.
village-place-free = 🏠 **Frei**
village-place-prison = 🔒 **Im Gefängnis**
village-place-dead = 🪦 **Tot**
village-place-retired = 🚪 **Weggezogen**
village-away-for =
    { $count ->
        [one] { $name } ({ $count } Runde)
       *[other] { $name } ({ $count } Runden)
    }
village-row-mayor = 🎩 **Bürgermeister:**
village-row-priest = 🕯️ **Priester:**
village-row-drones = 🧟 **Drohnen:**
village-row-injured = 🩹 **Verletzt:**
village-row-omen = 👻 **Vom Omen genannt:**
village-row-away = 🧳 **Abwesend:**
village-row-quiet = 💤 **Verstummt:**
village-row-leaving = 🚪 **Geht bei Tagesanbruch:**
village-row-open = 🪑 **Freie Plätze:**

village-withdrawn-extended = Der Tagesanbruch, der in zwei Minuten kommen sollte, ist abgesagt.
village-withdrawn-resumed = Das Spiel wurde kurz vor Tagesanbruch pausiert, darum ist er abgesagt.
village-withdrawn-outage = Ich war kurz vor Tagesanbruch offline, darum ist er abgesagt.
village-ending-drones = Es gibt mehr Drohnen als andere Lebende, und ihr Fürst ist frei.
village-ending-infected = Die Zombies haben heimlich alle infiziert, bei denen es ging, und ihr Fürst ist frei.
village-ending-werewolves = Es gibt mehr freie Werwölfe als andere Lebende. Sie müssen sich nicht länger verstecken.
village-ending-safe-from-zombies = Kein Werwolf ist mehr frei, und auch nicht der Zombiefürst, ohne den die Zombies nicht gewinnen können. Das Dorf kann wieder schlafen.
village-ending-safe = Kein Werwolf ist mehr frei. Das Dorf kann wieder schlafen.
village-ending-nobody-left = Die Gefahr ist vorbei, aber niemand aus dem Dorf hat es erlebt.
village-ending-draw = Das Spiel steckte fest und wurde unentschieden beendet.
village-reminder = ⏳ Der Tag bricht um { $time } an, { $fromNow }. Wenn du noch nicht gewählt hast, drück **{ board-button-my-card }**.
village-notice = ⏳ **In zwei Minuten bricht der Tag an**, um { $time }. Für eine letzte Wahl drück **{ board-button-my-card }**.
village-extended = Ihr habt in dieser Runde mehr Zeit. Tagesanbruch ist jetzt am { $time }.
village-rescheduled-from-dawn = Der neue Zeitplan gilt nach dieser Runde. Ihr Tagesanbruch bleibt, wie er ist.
village-clock-running = Die Dorfuhr läuft wieder.
village-outage = Ich war eine Weile offline, darum bekommt ihr mehr Zeit. Eure Wahl ist gespeichert, und Tagesanbruch ist jetzt am { $time }.
village-clock-corrected = Meine Uhr wurde verstellt. Eure Wahl ist gespeichert, und Tagesanbruch ist am { $time }.
village-turn-goes-on = Diese Runde läuft, bis wieder jemand **{ board-button-bring-dawn }** drückt.
village-is-back = { $name } ist zurück. Willkommen daheim!
village-is-away =
    { $count ->
        [one] 🧳 { $name } ist ab jetzt { $count } Runde abwesend.
       *[other] 🧳 { $name } ist ab jetzt { $count } Runden abwesend.
    }
village-is-retiring = 🚪 { $name } verlässt das Dorf beim nächsten Tagesanbruch für immer.
village-deserted = ⏸️ Seit drei Runden hat von den Lebenden niemand gewählt, darum habe ich das Spiel pausiert. Ihr könnt weiter wählen, und wer mitspielt, kann **{ board-button-resume }** drücken.
village-draw-news = Das Dorf legt die Mistgabeln nieder.
village-opening-heading = ## 🌙 Es wird Nacht im Dorf
village-opening-werewolves =
    { $count ->
        [one] 🐺 Jemand von euch ist heimlich ein **Werwolf** und greift nachts die anderen an.
       *[other] 🐺 { $count } von euch sind heimlich **Werwölfe** und greifen nachts die anderen an.
    }
village-opening-noble = 🧟 Jemand von euch ist der **Zombiefürst** und verbreitet eine geheime Infektion.
village-opening-extras = ✨ In diesem Dorf gibt es außerdem diese Rollen, die `/rules` erklärt: { $roles }.
village-opening-vote = 🎩 Der Rest sind Dorfbewohner, manche mit geheimen Fähigkeiten. Das Dorf stimmt über Hinrichtungen ab, und sein geheimer **Bürgermeister** kann Verdächtige einsperren.
village-opening-mayor = 🎩 Der Rest sind Dorfbewohner, manche mit geheimen Fähigkeiten. Jemand ist heimlich **Bürgermeister** und kann Verdächtige hinrichten oder einsperren.
village-opening-card = Deine Karte zeigt deine Rolle und was du geheim wählen kannst. Bei **Tagesanbruch** wirkt alles, und ich erzähle euch, was geschah.
village-won-alone = **{ $name }** hat als { $role } allein gewonnen.
village-stopped = Das Spiel wurde in Runde { $turn } abgebrochen.
village-it-took =
    { $count ->
        [one] Es dauerte { $count } Runde.
       *[other] Es dauerte { $count } Runden.
    }

village-event-retired =
    { $count ->
        [one] { $names } ist weggezogen.
       *[other] { $names } sind weggezogen.
    }
village-retired-rule = Wird ein Platz aus dem Spiel genommen, verlässt die Figur das Dorf für immer.
village-event-injured =
    { $count ->
        [one] { $names } wurde verletzt.
       *[other] { $names } wurden verletzt.
    }
village-injured-rule-heals = Das war ein Werwolf. Einer allein kann nicht töten, und die Wunde heilt bis zum nächsten Tagesanbruch.
village-injured-rule-lasts = Das war ein Werwolf. Ein Angriff tötet nicht, aber eine zweite Verletzung schon.
village-event-freed =
    { $count ->
        [one] { $names } ist aus dem Gefängnis ausgebrochen.
       *[other] { $names } sind aus dem Gefängnis ausgebrochen.
    }
village-freed-rule = Der Ausbrecher saß ein und hat allen darin die Tür geöffnet.
village-event-pardoned = Der Bürgermeister hat { $names } begnadigt und freigelassen.
village-pardoned-rule = Das kann der Bürgermeister tun, statt Verdächtige zu bestrafen.
village-event-imprisoned =
    { $count ->
        [one] { $names } kam ins Gefängnis.
       *[other] { $names } kamen ins Gefängnis.
    }
village-imprisoned-rule-sheriff = Der Bürgermeister kann Verdächtige einsperren, der Sheriff jede Person. Gefangene erreichen nur andere Gefangene.
village-imprisoned-rule = Der Bürgermeister kann Verdächtige einsperren. Gefangene erreichen nur andere Gefangene.
village-event-executed = { $names } wurde hingerichtet.
village-executed-rule-vote = Das war das Dorf. Wer am meisten verdächtigt wird, stirbt, wenn ein Drittel der Lebenden den Namen nennt.
village-executed-rule = Das war der Bürgermeister. Er darf jede Runde eine verdächtige Person hinrichten lassen.
village-event-found-dead =
    { $count ->
        [one] { $names } wurde tot aufgefunden.
       *[other] { $names } wurden tot aufgefunden.
    }
village-found-dead-rule = Werwölfe töten, wenn zwei dieselbe Person angreifen.
village-found-dead-rule-lasts = Werwölfe töten, wenn zwei zusammen angreifen, oder mit einer zweiten Verletzung.
village-found-dead-rule-hunter = Und ein Jäger tötet einen Werwolf, der ihn allein angreift.
village-event-risen =
    { $count ->
        [one] { $names } ist als Drohne wieder aufgestanden.
       *[other] { $names } sind als Drohnen wieder aufgestanden.
    }
village-risen-rule = Eine Drohne ist ein Zombie. Wer mit der geheimen Infektion stirbt, steht auf und spielt für den Zombiefürsten weiter.
village-vacancy-mayor-lost = Das Dorf hat seinen Bürgermeister verloren.
village-vacancy-no-valid-vote = Die Wahl blieb ohne Ergebnis, denn keine Stimme ging an jemanden, der noch frei ist.
village-vacancy-patience-lost = Das Dorf hat die Geduld verloren und den Bürgermeister abgesetzt, weil fünf Tage ohne Tod, Verhaftung, Ausbruch oder neuen Bürgermeister vergingen.
village-vacancy-recalled = Das Dorf hat den Bürgermeister abgesetzt. Zwei Runden in Folge blieb jemand frei, den die meisten von euch verdächtigten.
village-dawn-heading = 🌅 Der Morgen nach Runde { $turn }
village-digest-turn = Runde { $turn } ist vorbei.
village-no-harm = Niemandem ist etwas zugestoßen.
village-digest-blessed = { $name } wurde gesegnet.
village-was-elected = { $name } wurde zum Bürgermeister gewählt.
village-digest-election = Es wird neu gewählt.
village-new-mayor = 🎩 **{ $name }** hat die meisten Stimmen und ist jetzt Bürgermeister.
village-report-won-alone = { $emoji } **{ $name }** war { $role }, wollte genau das und hat allein gewonnen!
village-omen = 👻 Ein Omen: Die Geister zeigen auf **{ $name }**.
village-omen-rule = -# Die Toten tippen, wer Werwolf ist. Sie können sich irren, und tote Werwölfe lügen.
village-recall-warning = 🎩 Die meisten von euch haben jemanden verdächtigt, der frei blieb. Passiert das beim nächsten Tagesanbruch wieder, wird der Bürgermeister abgesetzt.
village-accusation =
    { $count ->
        [one] -# { $names } verdächtigte **{ $target }**.
       *[other] -# { $names } verdächtigten **{ $target }**.
    }
village-blessing = 🕯️ **{ $priest }** ist Priester und hat **{ $blessed }** gesegnet.
village-blessing-rule = -# Ein Segen heilt die geheime Zombie-Infektion, falls es eine gibt. Er zeigt auch allen, wer Priester ist.
village-gone-quiet = 💤 Von { $names } haben wir seit mindestens drei Runden nichts gehört.
village-no-suspects = 👀 Von den Lebenden wird niemand verdächtigt.
village-suspects = 👀 Das Dorf verdächtigt { $names }.
village-top-suspects = 👀 Das Dorf verdächtigt vor allem { $names }.
village-even-suspects = 👀 Das Dorf verdächtigt { $count } Personen, und keine sticht heraus.
village-suspects-rule-vote = -# Eine Hinrichtung braucht ein Drittel der Lebenden und keinen Gleichstand. **{ board-button-players }** zeigt alle Verdächtigen.
village-suspects-rule = -# Der Bürgermeister kann nur Verdächtige bestrafen. **{ board-button-players }** zeigt sie alle, mit ihren Stimmen.

village-extend-help = den Tagesanbruch verschieben, ohne Angabe um eine Runde
village-extend-hours-help = Zusätzliche Stunden
village-extend-minutes-help = Zusätzliche Minuten
village-extend-proposal = Sollen wir den nächsten Tagesanbruch um eine Runde verschieben?
village-extend-proposal-by = Sollen wir den nächsten Tagesanbruch um { $duration } verschieben?
village-extend-done = { $by } hat diese Runde verlängert.
village-end-turn-help = diese Runde beenden, damit der Tag anbricht
village-end-turn-question-notice = Diese Runde beenden? Alle bekommen noch zwei Minuten, dann bricht der Tag an.
village-end-turn-question = Diese Runde jetzt beenden? Der Tag bricht sofort an, mit allem, was bisher gewählt ist.
village-end-turn-proposal = Sollen wir diese Runde beenden, mit Tagesanbruch zwei Minuten später?
village-end-turn-note = Wer schon gewählt hat und nicht ablehnt, zählt als Zustimmung.
village-end-turn-notice = { $by } beendet diese Runde.
village-end-turn-done = { $by } hat die Runde beendet.
village-retire-help = einen freien Platz aus dem Spiel nehmen
village-retire-question = Den Platz von **{ $name }** aus dem Spiel nehmen? Er fällt beim nächsten Tagesanbruch für immer weg. Wer darauf sitzt, wird sofort entfernt.
village-retire-proposal = Sollen wir den freien Platz von **{ $name }** aus dem Spiel nehmen?
village-retire-done = { $by } hat einen Platz aus dem Spiel genommen.
village-draw-help = ein festgefahrenes Spiel unentschieden beenden
village-draw-not-stuck = Das Spiel steckt noch nicht fest. Ein Unentschieden geht nach fünf Tagen in Folge ohne Tod, Verhaftung, Ausbruch oder neuen Bürgermeister. Es geht auch nach drei Ausbrüchen oder Begnadigungen seit dem letzten Tod.
village-draw-question = Das Spiel unentschieden beenden und alle Rollen aufdecken?
village-draw-proposal = Sollen wir das Spiel unentschieden beenden und alle Rollen aufdecken?
village-draw-done = { $by } hat das Spiel für unentschieden erklärt.
village-away-help = Melde dich bei The Village für ein paar Runden ab
village-away-turns-help = Wie viele Runden, diese mitgezählt. Tipp 0, wenn du zurück bist
village-away-back = Willkommen zurück. Drück **{ board-button-my-card }**, um aufzuholen.
village-away-receipt = Die Tafel zeigt dich als abwesend. Du bekommst keine Erinnerungen, und deine Karte funktioniert weiter. Bist du früher zurück, nutz `/away turns:0`.
village-extend-no-deadline = Diese Runde hat keine Frist, die sich verlängern ließe. Sie dauert bis `/host end-turn`.
village-extend-too-long = Eine Runde lässt sich auf einmal um höchstens { $days } Tage verlängern. Für eine längere Pause nutz `/host pause`.
village-end-turn-barred = Du kannst den Tag nicht früher anbrechen lassen, weil du mitspielst oder jemand aus dem Spiel dich zum Host gemacht hat. Warte auf die Uhr, oder bitte den Tisch mit `/host reschedule schedule:manual`, ohne Uhr zu spielen.
village-end-turn-already = Diese Runde endet schon. Der Tag bricht gleich an.
village-retire-out = { $name } ist schon ausgeschieden.
village-retire-already = Der Platz von { $name } fällt beim nächsten Tagesanbruch ohnehin weg.
village-retire-not-open = Der Platz von { $name } ist nicht frei. Nur wer moderiert und nicht mitspielt, kann ihn aus dem Spiel nehmen.
village-retire-too-soon = Der Platz von { $name } ist noch keine ganze Runde frei. Lass Freiwilligen Zeit, ihn zu nehmen.
village-away-dead = Auf die Toten wartet niemand, also komm und geh, wie du willst.
village-away-not-away = Du bist nicht als abwesend eingetragen.
village-away-already =
    { $count ->
        [one] Du bist schon für { $count } Runde als abwesend eingetragen.
       *[other] Du bist schon für { $count } Runden als abwesend eingetragen.
    }
village-away-used-up = Du warst schon { $most } Runden abwesend, und mehr geht nicht. Kannst du nicht weiterspielen, gibt `/leave` deinen Platz frei.
village-away-left =
    { $count ->
        [one] Du kannst noch { $count } Runde fehlen. Gib höchstens so viele an.
       *[other] Du kannst noch { $count } Runden fehlen. Gib höchstens so viele an.
    }

village-morning-end =
    Dies ist der letzte Morgen unserer Geschichte.
    Die Sonne geht über einem Dorf auf, das nie mehr dasselbe sein wird.
    Nach diesem Morgen gibt es keine Geheimnisse mehr.
village-morning-risen =
    Der Totengräber lässt den Spaten fallen und rennt.
    Etwas kratzt am Friedhofstor.
    Ein Grab wurde umsonst geschaufelt.
    Langsame Schritte kommen vom Kirchhof herauf.
    Die Hunde bellen jemanden an, den sie einmal kannten.
    Die Beerdigung endet früh, und alle schreien.
village-morning-many-dead =
    Die Glocke läutet, und dann läutet sie noch einmal.
    Der Totengräber holt sich Hilfe.
    Dem Tischler gehen die Bretter aus.
    Der Bäcker zählt zweimal durch und backt weniger Brot.
    Zu viele Schornsteine bleiben heute kalt.
    Die Krähen waren noch nie so fett.
    Niemand fragt, wer fehlt. Man fragt, wer übrig ist.
village-morning-found-dead =
    Eine Tür steht offen, und niemand antwortet.
    Vor einer Tür steht noch die Milch.
    Am Brunnen drängen sich die Leute, und niemand spricht.
    Ein Schrei weckt das Dorf noch vor dem Hahn.
    Nicht jeder Fensterladen geht heute auf.
    Der Schäfer kommt ohne seine Schafe den Hang herab.
    In der Gasse liegt eine zerbrochene Laterne.
village-morning-executed =
    Eine Trommel ruft alle auf den Marktplatz.
    An der Rathaustür hängt ein neuer Aushang.
    Das Dorf hat angeklagt, und jemand hörte zu.
    Die Kinder müssen heute drinnen bleiben.
    Das Urteil wird noch vor dem Frühstück verlesen.
    Das Dorf hat seinen Willen, und niemandem geht es besser.
    Der Platz ist früh voll und schnell wieder leer.
village-morning-freed =
    Die Gefängnistür schwingt im Wind.
    Der Wärter wacht auf und findet die Schlüssel nicht.
    Im Gefängnis rührt niemand das Frühstück an.
village-morning-imprisoned =
    Ein Schlüssel dreht sich in der Gefängnistür.
    Es klopft an einer Tür, und es ist kein Freund.
    Der Wärter streut frisches Stroh.
    Jemand sieht den Sonnenaufgang durch Gitter.
    Ketten rasseln über den Marktplatz.
village-morning-injured =
    Im Schlamm sind Krallenspuren.
    Die ganze Nacht hat etwas geheult, gar nicht weit weg.
    Alle leben, aber nicht allen geht es gut.
    Dem Dorf geht das Verbandszeug aus.
    Am Gartenzaun hängt Fell.
    Beim Schlosser stehen die Leute Schlange.
    Niemand hat gut geschlafen, und manche noch schlechter.
village-morning-retired =
    Im ersten Licht rumpelt ein Karren aus dem Dorf.
    Am Anger steht ein Haus zum Verkauf.
village-morning-calm =
    Der Hahn kräht, und das Dorf wacht langsam auf.
    Über dem Mühlteich hebt sich der Nebel.
    Der Bäcker backt so viel Brot wie gestern.
    Der Totengräber schläft aus.
    Es ist ein schöner Morgen, und niemand traut ihm.
    In dieser Nacht ist nur das Feuer erloschen.
    Die Nachbarn grüßen und behalten einander dabei im Auge.
