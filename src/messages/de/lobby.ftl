### A model's translation, which no native speaker has reviewed. The notes are in ../en/lobby.ftl.

greeting = 👋 Hallo! Ich leite Spiele, in denen alle eine geheime Rolle haben.
greeting-how = Drück auf ein Spiel, um es hier zu öffnen, oder tipp `/play` in einem beliebigen Kanal. Wenn du allein bist, besetze ich die anderen Plätze.
lobby-opened = Die Lobby ist offen, und du bist Host. Drück **{ board-button-join }**, um selbst dabei zu sein.
next-game-open = Die nächste Partie { $title } ist offen. Drück **{ board-button-join }**, um dabei zu sein.
taken-by-own-lobby = Du hast in diesem Kanal schon eine Lobby. Schließ sie erst mit `/host end`, um eine neue zu öffnen.
taken-seated-in-lobby = Du hast schon einen Platz in der Lobby dieses Kanals. `/status` zeigt sie.
taken-by-lobby-moderator = In diesem Kanal gibt es schon eine Lobby. Drück dort **{ board-button-join }**, oder räum sie mit `/reset` ab.
taken-by-lobby = In diesem Kanal gibt es schon eine Lobby. Drück dort **{ board-button-join }**.
taken-by-own-game = Du hostest in diesem Kanal schon ein Spiel. Beende es erst mit `/host end`, um ein neues zu öffnen.
taken-playing = Du spielst in diesem Kanal schon mit. Drück **{ board-button-my-card }**, oder sieh dir mit `/status` die Tafel an.
taken-by-game-moderator = In diesem Kanal läuft schon ein Spiel. Nimm einen anderen Kanal oder einen Thread, oder räum es mit `/reset` ab.
taken-by-game = In diesem Kanal läuft schon ein Spiel. Nimm für dein eigenes einen anderen Kanal oder einen Thread.
server-is-full = Auf diesem Server sind { $count } Spiele offen, und mehr schaffe ich nicht. Beende erst eines oder nutz `/reset`.
you-host-the-most = Du hostest auf diesem Server schon { $count } offene Spiele, und mehr geht nicht. `/games` zeigt sie. Mach mit `/host end` oder `/host transfer` Platz.
they-host-the-most = Diese Person hostet auf diesem Server schon { $count } offene Spiele, und mehr geht nicht. Wähl jemand anderen.
zone-question =
    {"*"}*Was ist deine Zeitzone?**
    Eine Runde { $game } endet jeden Tag zur selben Zeit, also muss ich deine Uhr kennen. Wähl einen Ort mit deiner Uhrzeit, oder gib deine Stadt ein.
zone-question-unclear = { $typed } kann mehrere Zeitzonen meinen. Welche ist deine?
zone-question-unknown = Ich erkenne nicht, welche Zeitzone { $typed } ist. Wähl eine aus der Liste, oder gib eine größere Stadt in deiner Nähe ein.
zone-form-title = Deine Zeitzone
zone-form-label = Eine große Stadt in deiner Nähe
zone-pick = Wähl einen Ort
starts-help = Der Starttag, bis zu { $days } Tage voraus. Das Spiel beginnt dann von selbst bei Tagesanbruch
starts-needs-schedule = `starts` geht nur mit `schedule:weekdays` oder `daily`. Ändere den Zeitplan, oder lass `starts` weg.
starts-does-not-fit = Das Spiel beginnt zur Zeit des Tagesanbruchs, und `{ $time }` passt nicht zu { $typed }. Nenn Tag und Uhrzeit, etwa `starts:Freitag 19 Uhr`.
starts-unreadable = { $typed } ist kein Tag von { $first } bis { $last }. Wähl `starts` aus der Liste, oder tipp einen Tag wie `Freitag` oder `Freitag 19 Uhr`.
starts-unclear = { $typed } kann { $days } sein. Wähl `starts` aus der Liste.
starts-in-the-past = Dann läge der Start in der Vergangenheit. Wähl mit `starts` einen neuen Tag.
starts-at-night = Start ist um { $clock } Uhr, in der Nacht von { $evening } auf { $morning }.

lobby-hosted-by = -# Host: { $host } · `/rules`
starts-by-host = Es geht los, wenn der Host **{ board-button-start }** drückt.
starts-at = Los geht es am { $time } ({ $fromNow }).
goes-first = { $name } fängt an.
headcount = **Spieler: { $seated } von { $max }**
headcount-range = **Spieler: { $seated }** ({ $min } bis { $max } sind möglich)
lobby-needs-more =
    { $count ->
        [one] Drück **{ board-button-join }**, um dabei zu sein. Es fehlt noch { $count } Person.
       *[other] Drück **{ board-button-join }**, um dabei zu sein. Es fehlen noch { $count } Personen.
    }
lobby-can-begin = Es kann losgehen, sobald der Host **{ board-button-start }** drückt.
lobby-cannot-begin = Zum Start brauchen wir mehr Leute, oder der Host ändert die **{ board-button-settings }**.
double-tap-start = Willst du das Spiel starten?
double-tap-play-again = Willst du noch mal spielen?
double-tap-switch-game = Willst du zu einem anderen Spiel wechseln?
play-opens-another = `/play` öffnet eine neue.
join-too-late = Dieses Spiel hat schon begonnen.
role-at-start = Deine geheime Rolle bekommst du beim Start.
role-at-start-on = Deine geheime Rolle bekommst du beim Start, am { $time }.
already-seated = Du hast schon einen Platz.
joined = Du bist dabei, als { $name }.
barred = Du wurdest aus dieser Lobby entfernt und kannst ihr nicht wieder beitreten.
get-in-line = Drück **{ board-button-wait-for-a-seat }**, um dich anzustellen.
seat-came-free = { $name }, ein Platz ist frei geworden, und er gehört dir. Drück in der Lobby **{ board-button-leave }**, wenn du ihn nicht mehr willst.
rotated-in =
    { $count ->
        [one] { $names }, du hast einen Platz in der nächsten Partie { $game }.
       *[other] { $names }, ihr habt einen Platz in der nächsten Partie { $game }.
    }
rotated-out =
    { $count ->
        [one] { $names }, du setzt diesmal aus und stehst für die nächste an.
       *[other] { $names }, ihr setzt diesmal aus und steht für die nächste an.
    }
table-full-at = Dieser Tisch ist mit { $count } Personen voll. Der Host kann unter **{ board-button-settings }** Plätze hinzufügen.
table-full = Dieser Tisch ist voll. { $game } hat Platz für { $count } Personen.
usual-size-reached = Dieser Tisch hat schon die üblichen { $count } Spieler. **{ board-button-add-practice-player }** fügt noch einen hinzu.
practice-sat-down = { $name } hat Platz genommen.
practice-several-sat-down = { $count } Übungsspieler haben Platz genommen.
need-more =
    { $count ->
        [one] Es fehlt noch { $count } Person.
       *[other] Es fehlen noch { $count } Personen.
    }
enough-seated = Jetzt seid ihr { $seated }, also kannst du **{ board-button-start }** drücken.
practice-note = -# Die Übungsspieler spiele ich selbst. Ein Spiel mit ihnen zählt nicht für `/stats`.
no-practice-player = An diesem Tisch sitzt kein Übungsspieler.
practice-removed = Ich habe einen Übungsspieler entfernt.
first-player-absent = Die Person, die anfangen sollte, spielt nicht mit. Darum habe ich gelost.
not-started-remedy = Sobald ich dort posten kann, hilft dem Host `/host resume`. `/host move` in einem anderen Kanal geht auch.
host-can-press-start = Der Host kann **{ board-button-start }** drücken, wenn alle bereit sind.
you-keep-your-seat = Du behältst deinen Platz, und deine Karte kommt, wenn der Host startet.
not-started-short =
    { $count ->
        [one] { $title } hat nicht begonnen, weil noch { $count } Person fehlt.
       *[other] { $title } hat nicht begonnen, weil noch { $count } Personen fehlen.
    }
not-started-no-people = { $title } hat nicht begonnen, weil nur Übungsspieler am Tisch sitzen.
not-started-blocked = { $title } hat nicht begonnen, weil ich im Kanal nicht posten konnte.
not-started = { $title } hat nicht begonnen.
start-needs-more =
    { $count ->
        [one] Für { $game } fehlt noch { $count } Person. Warte, bis jemand **{ board-button-join }** drückt, oder drück **{ board-button-add-practice-player }**.
       *[other] Für { $game } fehlen noch { $count } Personen. Warte, bis jemand **{ board-button-join }** drückt, oder drück **{ board-button-add-practice-player }**.
    }
change-under-settings = Du kannst das auch unter **{ board-button-settings }** ändern.
dealing = Ich verteile jetzt die Karten. Viel Spaß!
start-without-you = Bisher sind nur Übungsspieler dabei. Ohne dich starten? Wenn du spielen willst, drück erst **{ board-button-join }**.
start-early = Die Leute haben sich für { $time } angemeldet. Trotzdem jetzt starten?

which-game = Welches Spiel?
no-other-game = Es gibt kein anderes Spiel, zu dem dieser Tisch wechseln kann.
only-those-who-played = Das kann nur, wer in diesem Spiel mitgespielt, darauf gewartet oder es gehostet hat. `/play` öffnet eine eigene Lobby.
next-lobby-already-open = Die nächste Lobby ist schon offen. Scroll nach unten, oder nutz `/status`.
next-game-is-yours = { $name } hat die nächste Partie { $title } geöffnet, und du bist Host.
next-lobby-invited = Die Lobby ist offen, und ich habe alle eingeladen, die zuletzt gespielt oder gewartet haben. Drück **{ board-button-join }**, um dabei zu sein. Titel und Regeln ändert der Host unter **{ board-button-settings }**.
next-lobby-opened = Die Lobby ist offen. Drück **{ board-button-join }**, um dabei zu sein.
next-lobby-you-host = Die nächste Lobby ist offen, mit denselben Leuten. Drück **{ board-button-start }**, wenn alle bereit sind.
next-lobby-same-players = Die nächste Lobby ist offen, mit denselben Leuten. Der Host drückt **{ board-button-start }**, wenn alle bereit sind.

title-label = Titel
title-help = Wie dieses Spiel heißen soll, etwa Winterliga
title-has-mention = Ein `title` darf keine Person, Rolle und keinen Kanal erwähnen. Schreib den Namen ohne @ oder #.
title-blank = In diesem `title` ist nichts zu sehen. Schreib ein paar Worte, oder lass ihn weg.
title-too-long = Dieser `title` ist zu lang. Er darf höchstens { $most } Zeichen haben.
title-none = Das Spiel hat keinen Titel.
title-is = Das Spiel heißt { $title }.
takes-a-number = `{ $option }` braucht eine ganze Zahl von { $range }.
takes-one-of = Für `{ $option }` geht { $range }.
setting-as-usual = wie üblich
settings-explained = Alle behalten ihren Platz, und ich sage ihnen, was du änderst.
settings-reschedule = -# Wann gespielt wird, änderst du mit `/host reschedule`.
settings-pick = Wähl, was du ändern willst
setting-is-usual = Zurzeit gilt das Übliche.
setting-is = Zurzeit gilt: **{ $value }**
setting-pick = Wähl eine Änderung
setting-unchanged = Nichts hat sich geändert.
setting-changed = ⚙️ { $name } hat eine Einstellung geändert.
too-many-seated = { $seated } Personen haben schon einen Platz, kleiner kann ich den Tisch also nicht machen. Erst muss jemand **{ board-button-leave }** drücken.
balance-busy = Ich prüfe gerade mehrere andere Spiele. Drück in einer Minute noch mal **{ board-button-check-balance }**.
balance-row = - **{ $side }:** { $percent } % der Siege, plus/minus { $margin }.
balance-played = Ich habe dieses Spiel { $games }-mal mit { $seats } Spielern und den Einstellungen dieser Lobby gespielt.
balance-other-size = -# Mit der jetzigen Anzahl kann es nicht starten, also habe ich eine passende genommen.
balance-caveat = **Das waren Computerspieler**, die nie reden oder bluffen. Nutz die Zahlen, um Einstellungen zu vergleichen. Menschen spielen anders.

double-tap-leave = Willst du die Lobby verlassen?
lobby-left-empty = Alle sind gegangen, also habe ich die Lobby geschlossen.
leave-question = Dieses Spiel verlassen?
has-left = { $name } hat das Spiel verlassen.
you-have-left = Du hast das Spiel verlassen. Danke fürs Mitspielen.
game-left-empty = Alle sind gegangen, also habe ich dieses Spiel beendet.
you-were-removed = Du wurdest aus { $title } in { $channel } entfernt. Ich schicke dir dafür keine Karten mehr.
not-in-lobby = Du bist nicht in dieser Lobby.
host-has-left = Der Host ist gegangen, also hostet jetzt { $name }.
leave-with-command = Das Spiel hat begonnen. Um es jetzt zu verlassen, nutz `/leave`.
you-left-lobby = Du hast die Lobby verlassen.
left-the-server = { $name } hat den Server verlassen.
you-host-now = { $name }, du bist jetzt Host. `/help` sagt dir, was ein Host tun kann.

double-tap-stop-waiting = Willst du deinen Platz auf der Warteliste aufgeben?
waiting-for-a-seat = Auf der Warteliste: { $names }
seated-in-this-game = Du hast in diesem Spiel schon einen Platz.
line-is-full = Es warten schon { $count } Leute, die Warteliste ist also voll. Mit `/play` kannst du in einem anderen Kanal ein weiteres Spiel öffnen.
place-in-line = Du bist Nummer { $place } auf der Warteliste.
seat-is-open-now = Gerade ist ein Platz frei. Drück **{ board-button-take-a-seat }**, um danach zu fragen.
line-in-lobby = Wer wartet, rückt nach, wenn jemand geht, oder kommt in den nächsten Spielen reihum dran.
line-in-game = Wer wartet, kommt in den nächsten Spielen reihum dran.
line-knows-secrets = Du kennst Geheimnisse dieses Spiels, darum lade ich dich zum nächsten ein.
line-in-season = Ich sage dir Bescheid, wenn ein Platz für dich frei wird, und lade dich zum nächsten Spiel ein.
seated-meanwhile = Du hast inzwischen einen Platz. Um ihn aufzugeben, drück in der Lobby **{ board-button-leave }**.
not-in-line = Du stehst für dieses Spiel nicht auf der Warteliste.
stopped-waiting = Du wartest nicht mehr auf einen Platz.
offer-lapsed = Die Zeit, den Platz in { $title } zu nehmen, ist abgelaufen. Zum nächsten Spiel lade ich dich trotzdem ein. Um dich für dieses wieder anzustellen, drück **{ board-button-wait-for-a-seat }** in { $channel }.
offer = { $name }, der Platz von { $former } ist frei, und du bist als Nächstes dran. Drück innerhalb einer Runde **{ board-button-take-a-seat }**.
claim-own-seat = { $name } möchte den alten Platz zurück.
claim = { $name } möchte den Platz von { $former }.
claim-any-player-approves = Wer mitspielt, kann **{ board-button-approve }** drücken.
claim-host-approves = Der Host kann **{ board-button-approve }** drücken.
claim-first-in-line = { $name } steht dafür ganz vorn auf der Warteliste.
seat-barred-by-reveal = Du hast die Geheimnisse dieses Spiels mit `/reveal` gesehen und kannst darum nicht mitspielen.
only-old-seat = Du hast in diesem Spiel schon gespielt und kannst nur deinen alten Platz nehmen. Der ist nicht frei.
no-seat-open = Gerade ist kein Platz frei.
no-longer-in-line = Du stehst nicht mehr auf der Warteliste. Nutz die Tafel in { $channel }.
asked-already = Du hast schon gefragt. Jetzt muss jemand **{ board-button-approve }** drücken.
asking-again = Du fragst wieder nach dem Platz. Sobald das genehmigt ist, drück **{ board-button-my-card }**.
too-many-asked = { $count } andere haben schon nach diesem Platz gefragt. Ist er nächste Runde noch frei, frag noch mal.
asked-for-seat = Ich habe für dich gefragt. Sobald das genehmigt ist, drück **{ board-button-my-card }**.
only-host-approves = Das darf nur der Host oder jemand aus der Moderation, der nicht mitspielt.
not-own-approval = Deinen eigenen Platz muss jemand anderes genehmigen.
request-withdrawn = Diese Anfrage wurde zurückgezogen.
seat-no-longer-open = Dieser Platz ist für die Person nicht mehr frei.
seat-returned = { $name } ist zurück auf dem alten Platz, genehmigt von { $approver }.
seat-taken = { $name } spielt jetzt auf dem Platz von { $former }, genehmigt von { $approver }.
press-card-to-begin = Drück **{ board-button-my-card }**, um loszulegen.
dm-seat-returned = 🪑 Du hast deinen Platz bei { $title } in { $channel } zurück.
dm-seat-taken = 🪑 Der Platz von { $former } gehört jetzt dir. Willkommen bei { $title } in { $channel }!
dm-card-comes-next = Gleich kommt deine geheime Karte. Zum Nachlesen drück dort **{ button-more }** und dann **{ board-button-story-so-far }**.
has-the-seat = { $name } hat den Platz.
