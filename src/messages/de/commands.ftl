### A model's translation, which no native speaker has reviewed. The notes are in ../en/commands.ftl.

help-playing =
    Ich leite Spiele, in denen alle eine geheime Rolle haben.

    Such dir mit `/games` eines aus und drück **{ board-button-join }**. Läuft es schon, drück **{ board-button-wait-for-a-seat }**. Mit `/play` öffnest du ein eigenes.

    Sobald das Spiel läuft, drück **{ board-button-my-card }** oder nutz `/card`. Dort stehen deine Rolle und was du tun kannst. Nur du siehst das.

    Unsicher? `/rules` erklärt das Spiel, und `/status` zeigt den Stand.

    Du brauchst eine Pause? Nutz `/host pause`, dann frage ich die anderen. Wenn du gehen musst, nutz `/leave`.

    Mit `/me` wählst du deine Sprache, stellst meine DMs ab oder löschst deine Daten.
help-hosting =
    Mit `/play` öffnest du ein Spiel und bist sein Host. Drück **{ board-button-join }**, wenn du selbst spielen willst, und **{ board-button-start }**, wenn alle da sind.

    Zu wenige Leute? **{ board-button-add-practice-player }** setzt jemanden dazu, den ich spiele, und **{ board-button-fill-the-table }** genug für ein übliches Spiel. Wer an einen vollen Tisch kommt, ersetzt einen davon.

    `/host pause` hält das Spiel bis `/host resume` an, und `/host end` beendet es. Tipp `/host`, um den Rest zu sehen.

    Als Host siehst du keine Geheimnisse, und ich sage allen, was du tust. Spielst du mit, frage ich bei den meisten Dingen erst die anderen.
help-moderating =
    Du moderierst ein Spiel, wenn du in dem Kanal, in dem es begann, „Nachrichten verwalten“ darfst. Du kannst alles, was der Host kann.

    `/reveal` zeigt dir die Rollen und was wirklich geschah. Mit `player` liest du die Züge und Nachrichten einer Person. Ich sage allen, dass du nachgesehen hast, und du kannst dort nie mehr mitspielen.

    {"*"}*{ button-remove-words }**, dort oder im Rückblick, löscht einen beleidigenden Namen, Titel oder Text.

    `/reset` räumt das Spiel aus einem Kanal. Sieben Tage lang kannst du das rückgängig machen.

    Hast du selbst mitgespielt, hast du dort keine Sonderrechte.

    Wer `/play` nutzen darf, legst du unter Servereinstellungen › Integrationen fest.

games-none = In keinem Kanal, den du sehen kannst, ist ein Spiel offen. `/play` öffnet eines.
games-suspended = - Ein angehaltenes Spiel in { $channel }
games-entry = - **{ $title }** in { $channel }, Host: { $host }
games-you-are-in = Du bist dabei.
games-heading =
    { $count ->
        [one] ## { $count } offenes Spiel
       *[other] ## { $count } offene Spiele
    }
games-lobby = In der Lobby sind { $count } von { $most } Plätzen besetzt.
games-started = Es läuft.
games-paused = Es ist pausiert.
games-open-seats =
    { $count ->
        [one] { $count } Platz ist frei.
       *[other] { $count } Plätze sind frei.
    }

rules-not-found = Zu „{ $typed }“ habe ich keine Regeln. Wähl ein `topic` aus der Liste.
rules-at-this-table = **An diesem Tisch**
rules-other-topics = Etwas anderes lesen
rules-catalogue = Diese Spiele leite ich.

command-card = Sieh dir deine geheime Karte an, nur für dich
command-games = Zeig die offenen Spiele dieses Servers
command-help = So spielst, hostest und moderierst du
option-help-topic = Wobei du Hilfe brauchst. Ohne Angabe geht es ums Spielen
choice-help-playing = Spielen
choice-help-hosting = Hosten
choice-help-moderating = Moderieren
command-history = Lies und exportiere die beendeten Spiele dieses Servers
command-host = Leite das Spiel als Host, oder frag den Tisch, wenn du mitspielst
command-host-pause = Pausiere das Spiel
command-host-resume = Spielt nach einer Pause weiter
command-host-end = Beende das Spiel und deck die Rollen auf
command-host-unseat = Entferne jemanden aus dem Spiel
command-host-transfer = Bitte jemanden, Host zu werden, oder nenn dich selbst
option-host-to = Der neue Host
command-host-move = Hol ein Spiel in diesen Kanal
option-host-game = Welches Spiel, falls du mehrere hast
command-host-reschedule = Ändere, wann Runden enden. Was du weglässt, bleibt gleich
host-is-a-bot = Host muss ein Mensch sein, kein Bot.
unknown-host-command = Diesen Teil von `/host` kenne ich nicht.
channel-gone = einem gelöschten oder archivierten Kanal
channel-hidden = einem Kanal, den ich nicht mehr sehe
command-leave = Verlass das Spiel in diesem Kanal
command-me = Deine Einstellungen und Daten
command-me-dms = Stell Karten und Erinnerungen per DM aus oder an
option-me-dms = Lass das weg, um zwischen an und aus zu wechseln
command-me-forget = Entferne deinen Namen und deine Discord-ID aus deinen Spielen
command-play = Öffne ein neues Spiel in diesem Kanal
command-reset = Moderation: Räum das Spiel dieses Kanals ab, ohne Geheimnisse zu zeigen
option-reset-undo = Hol das Spiel zurück, das hier zuletzt zurückgesetzt wurde
option-reveal-player = Lies die Züge und privaten Nachrichten einer Person, oder entferne ihre Texte
command-reveal = Moderation: Sieh die Geheimnisse des Spiels, oder beende es und zeig sie
option-reveal-to = Mit table endet das Spiel und alle sehen alles. Sonst siehst nur du die Geheimnisse
choice-me = mir
choice-table = dem Tisch
command-rules = Lies die Regeln eines Spiels oder einer Rolle
option-rules-game = Welches Spiel. Ohne Angabe das in diesem Kanal
option-rules-topic = Eine Rolle, ein Teil der Regeln oder ein Suchwort
command-stats = Sieh, wie oft jemand auf diesem Server gewonnen hat
option-stats-player = Wessen Siege. Ohne Angabe siehst du deine eigenen
option-stats-table = Zeig stattdessen die Rangliste dieses Servers
option-stats-game = Zähl nur dieses Spiel
stats-player-or-table = Die Rangliste zeigt schon alle. Lass entweder `player` oder `table` weg.
command-status = Sieh den Spielstand, nur für dich
today = Heute
tomorrow = Morgen
day-is-today = { $day } (heute)
day-is-tomorrow = { $day } (morgen)
option-is-a-bot = `{ $option }` muss ein Mensch sein, der mitspielt.
command-for-games = Für { $games }

player-help = Der Name der Person am Tisch
