### A model's translation, which no native speaker has reviewed. The notes are in ../en/table.ftl.

board-hosted-by = { $title } · Host: { $host }
board-waiting = { $count } auf der Warteliste
board-card-hint = -# **{ board-button-my-card }** zeigt nur dir deine Rolle.
board-lookers =
    { $count ->
        [one] -# { $names } hat mit `/reveal` die Geheimnisse gesehen.
       *[other] -# { $names } haben mit `/reveal` die Geheimnisse gesehen.
    }
board-paused = ⏸️ **Das Spiel ist pausiert.**
resume-by-anybody = Wer mitspielt, kann **{ board-button-resume }** drücken.
resume-by-host = Weiter geht es mit `/host resume`. Wenn du mitspielst, frage ich erst die anderen.
status-blocked = ⚠️ Ich konnte in diesem Kanal nicht posten. Sobald das behoben ist, nutz `/host resume`.

game-in-channel = { $title } in { $channel }
card-hand-over = 🪑 Keine Zeit für dieses Spiel? Drück **{ button-more }** und dann **{ button-hand-my-seat-over }**.
card-being-dealt = Ich verteile die Karten, das dauert ein paar Sekunden. Drück gleich **{ board-button-my-card }**.
notes-heading = **Deine privaten Notizen**
notes-none = Du hast noch keine privaten Notizen.
move-in-pause = Das Spiel ist pausiert, darum hat das nicht gezählt.
pick-made = Deine Wahl ist { $pick }.
pick-to-confirm = Drück **{ button-confirm }**, um sie festzulegen. Läuft vorher die Zeit ab, zählt deine letzte Wahl.
pick-double-tap = Das sah nach einem Doppeltipp aus. Ist deine Wahl { $pick }? Drück **{ button-confirm }**, oder wähl neu.
pick-was-changed = Du hast deine Wahl auf { $pick } geändert, darum ist nichts passiert. Drück **{ button-confirm }** unter deiner letzten Wahl, oder wähl neu.
card-opened-in-pause = ⏸️ Das Spiel ist pausiert. Öffne deine Karte noch mal, wenn es weitergeht.
card-opened-not-saved = ⚠️ Ich konnte nicht speichern, dass du deine Karte geöffnet hast. Bitte öffne sie gleich noch mal.
for-example = Zum Beispiel: { $example }
no-game-anywhere = Du bist in keinem Spiel. Mit `/play` auf einem Server öffnest du eines.
no-game-here-or-elsewhere = In diesem Kanal gibt es kein Spiel, und du spielst auch sonst nirgends mit. `/play` öffnet eines.
which-of-your-games = Welches deiner Spiele?

dm-welcome = Du spielst bei **{ $title }** in { $channel } mit. Deine geheime Karte kommt hierher.
dm-how-to-stop = -# `/me dms` stellt diese DMs ab.
dm-link-report = Bericht lesen
dm-reminder = ⏰ Hast du bei { $title } schon gewählt? Wenn nicht, drück jetzt **{ board-button-my-card }**. { $channel }
dm-times-changed = 🕰️ Die Zeiten von **{ $title }** in { $channel } haben sich geändert.
dm-unread = 💬 Bei { $title } gibt es etwas für dich zu lesen. Drück **{ button-messages }**. { $channel }
dm-offer = 🪑 Bei { $title } ist ein Platz frei, und du bist als Nächstes dran. Drück innerhalb einer Runde **{ board-button-take-a-seat }**. { $channel }
dm-result = 🏁 { $title } ist vorbei. { $headline }.
dm-link-result = Ergebnis ansehen
dm-invitation = 🌱 Die nächste Partie { $title } ist offen, Host ist { $host }. Drück **{ board-button-join }** in { $channel }, um dabei zu sein.
dm-link-lobby = Zur Lobby
dms-quarantined = -# Discord lässt mich dir vorerst keine DMs schicken. Behalte den Kanal im Blick und nutz **{ board-button-my-card }**.
dms-on = DMs sind **an**. Ich schicke dir deine Karten und Erinnerungen.
dms-off = DMs sind **aus**, auch für Spiele, die du hostest. Deine Karte siehst du mit **{ board-button-my-card }** oder `/card`.
dms-closed = -# Ich konnte dir keine DM schicken, aber unter **{ board-button-my-card }** steht alles Nötige. Wenn du DMs willst, erlaube sie für diesen Server und nutz `/me dms`.

counted-once = Das hatte ich schon bekommen und habe es nur einmal gezählt.
from-before-restore = Seit dieser Nachricht wurde ich aus einem Backup wiederhergestellt, darum funktioniert sie nicht mehr. Nutz die neueste Tafel, `/card` oder `/status`.
double-tap-confirm = Willst du das wirklich?
double-tap-press = Willst du **{ $button }** drücken?
record-damaged = Die Aufzeichnung dieses Spiels ist beschädigt.
nothing-until-confirm = -# Nichts ändert sich, bis du **{ button-confirm }** drückst.
question-expired = Diese Frage ist schon beantwortet oder zu alt, darum ist nichts passiert. Wenn du es noch willst, fang von vorn an.
unknown-button = Diesen Button kenne ich nicht, darum hat sich nichts geändert. `/status` zeigt die Tafel.
double-tap = Das sah nach einem Doppeltipp aus, darum habe ich noch nichts getan.
too-often = Das ist in { $minutes } Minuten schon { $count }-mal passiert, und ich will den Kanal nicht überfluten. Versuch es um { $time } wieder.
backed-up = Meine Nachrichten kommen in diesem Kanal nicht an, darum geht das gerade nicht. `/status` zeigt die Tafel.
still-posting = Ich poste hier noch das Ende früherer Spiele. Versuch es in ein paar Sekunden wieder.
only-in-a-server = Das geht nur auf einem Server, nicht in DMs.
text-kept = Hier ist dein Text zum Kopieren:
unknown-game = Dieses Spiel kenne ich nicht. Tipp `/play`, um meine Spiele zu sehen.
no-game-here = In diesem Kanal gibt es kein Spiel. `/play` öffnet eines.
game-is-elsewhere = Dieses Spiel ist in { $channel }. Nutz die Tafel dort.
status-lobby = Das Spiel hat noch nicht begonnen. Karten gibt es, wenn der Host **{ board-button-start }** drückt.
status-running = Dieses Spiel hat schon begonnen. Drück auf der Tafel **{ board-button-my-card }**, oder nutz `/status`.
status-suspended = Bei mir ist etwas schiefgegangen, darum habe ich dieses Spiel angehalten. Der Host kann `/host resume` versuchen, und die Moderation kann es mit `/reset` abräumen.
status-reset = Dieses Spiel wurde zurückgesetzt. Die Moderation kann es mit `/reset undo:True` zurückholen.
status-finished = Dieses Spiel ist vorbei. `/history` erzählt, wie es lief, und `/play` öffnet ein neues.
status-closed = Diese Lobby ist geschlossen. `/play` öffnet eine neue.
not-playing = Du spielst in diesem Spiel nicht mit. `/status` zeigt die Tafel.
name-without-seat = { $name } (ohne Platz)
command-not-in-game = Dieser Befehl gehört nicht zu { $game }.
no-such-player = An diesem Tisch heißt niemand { $typed }. Wähl einen Namen aus der Liste.
others = { $count } weitere
which-player = { $typed } kann { $names } sein. Wähl einen Namen aus der Liste.
may-not-read = Dieses Spiel kann ich dir nicht zeigen. Du warst nicht dabei und kannst den Kanal nicht lesen, in dem es lief.
only-host = Das darf nur der Host oder die Moderation.
only-moderator-of-first-channel = Das darf nur die Moderation. Du brauchst „Nachrichten verwalten“ in dem Kanal, in dem dieses Spiel begann.
only-moderator = Das darf nur die Moderation. Du brauchst „Nachrichten verwalten“ im Kanal des Spiels.
bot-lacks = Für ein Spiel brauche ich hier { $permissions }. Bitte einen Server-Admin, das in den Kanaleinstellungen zu erlauben, und versuch es dann noch mal.
only-host-or-player = Das darf nur der Host, die Moderation oder wer in diesem Spiel mitspielt.

permission-view-channel = Kanal anzeigen
permission-send-in-threads = Nachrichten in Threads senden
permission-send = Nachrichten senden
permission-connect = Verbinden
permission-attach-files = Dateien anhängen
bot-not-in-server = Ich kann hier nicht posten, weil nur meine Befehle zu diesem Server hinzugefügt wurden, ohne den Scope `bot`. Bitte jemanden mit „Server verwalten“, mich über [diesen Link]({ $link }) hinzuzufügen, und versuch es dann noch mal.
bot-not-in-thread = Ich bin nicht in diesem privaten Thread und kann hier nicht posten. Erwähne { $bot } hier in einer Nachricht, um mich hinzuzufügen, und versuch es dann noch mal.

nameless-player = Spieler
practice-names =
    Amsel, Fink, Reiher, Meise, Lerche, Star, Spatz, Drossel, Falke, Kranich, Elster, Dohle, Kiebitz,
    Zeisig, Gimpel, Pirol, Kleiber, Specht, Möwe, Schwalbe, Wachtel, Eule, Kauz, Uhu, Storch, Ibis,
    Milan, Sperber, Habicht, Bussard, Häher, Ammer, Schnepfe, Taube, Schwan, Fasan, Rabe, Girlitz,
    Stieglitz, Kuckuck, Tölpel, Pelikan

message-from-you = Du
message-heading = { $from } · { $kind } · { $turn }
message-heading-to = { $from } · { $kind } an { $to } · { $turn }
message-heading-to-you = { $from } · { $kind } an dich · { $turn }
message-turn = { $unit } { $number }
unread-many = 💬 Du hast **mindestens { $count } ungelesene Nachrichten**.
unread =
    { $count ->
        [one] 💬 Du hast **{ $count } ungelesene Nachricht**.
       *[other] 💬 Du hast **{ $count } ungelesene Nachrichten**.
    }
inbox-empty = Du hast noch keine Nachrichten.
inbox-more-unread = -# Du hast weitere ungelesene Nachrichten. Drück **{ button-older }**, um sie zu sehen.
reply-to = Antwort an { $name }
mute-explained = Wenn du jemanden stummschaltest, siehst du die Nachrichten dieser Person nicht mehr. Sie erfährt davon nichts. Hebst du das auf, siehst du auch, was sie inzwischen geschrieben hat.
written-by = ### Geschrieben von { $name }
written-nothing = Diese Person hat nichts geschrieben.
game-has-no-talk = In { $game } gibt es keine privaten Nachrichten.
last-words = 📓 Die letzten Worte von { $name }:
all-read = Alles ist als gelesen markiert.
pick-another-person = Wähl eine andere Person aus dem Menü.
muted = { $name } ist stummgeschaltet.
unmuted = { $name } ist nicht mehr stummgeschaltet.
cannot-write-there = Dorthin kannst du gerade nicht schreiben. **{ button-messages }** auf deiner Karte zeigt, wem du schreiben kannst.
sent-enough = Davon kannst du { $count } pro Runde senden, und die hast du verbraucht. Nächste Runde geht es weiter.
pick-one-reader = Wähl genau eine Person, der du schreiben willst.
reader-gone = Dieser Person kannst du nicht mehr schreiben.
form-message = Nachricht
form-to-name = An { $name }
form-moderators-read = -# Wer moderiert und nicht mitspielt, kann das lesen.
form-to = An
form-or-to = Oder an
form-pick-player = Wähl eine Person
message-too-long = Es ist zu lang. Es sind { $length } Zeichen, und ich nehme höchstens { $most }.
message-too-many-lines = Es hat zu viele Zeilen. Ich nehme höchstens { $most }.
not-sent = ⚠️ Das habe ich nicht gesendet.
diary-too-late = Runde { $turn } ist vorbei, ihr Tagebucheintrag lässt sich also nicht mehr ändern.
message-blank = Es stand nichts Sichtbares darin.
diary-deleted = Ich habe deinen Tagebucheintrag für Runde { $turn } gelöscht.
diary-saved = ✅ Ich habe deinen Tagebucheintrag für Runde { $turn } gespeichert.
message-sent = ✅ Ich habe deine Nachricht gesendet.
message-sent-to = ✅ Ich habe deine Nachricht an { $name } gesendet.

result-call = 🏁 **{ $headline }.** { $title } ist vorbei.
you-won = 🏆 **Du hast gewonnen!**
you-lost = **Diesmal hast du verloren.**
many-won = 🏆 { $count } Leute haben gewonnen. Drück **{ board-button-my-card }**, um zu sehen, ob du dabei bist.
well-played =
    { $count ->
        [one] 🏆 Gut gespielt, **{ $names }**. Du hast gewonnen!
       *[other] 🏆 Gut gespielt, **{ $names }**. Ihr habt gewonnen!
    }
evening-entry = { $name } { $won } von { $played }
evening-score = -# **Siege heute Abend, nach { $games } Spielen:** { $scores }
