### A model's translation, which no native speaker has reviewed. The notes are in ../en/delivery.ftl.

not-saved = ⚠️ Das wurde **nicht gespeichert**, weil ich nicht in meine Datenbank schreiben kann. Nichts hat sich geändert. Versuch es gleich noch mal. Wenn es so bleibt, sag der Person Bescheid, die diesen Bot betreibt.
went-wrong = ⚠️ Bei mir ist etwas schiefgegangen. `/card` und `/status` zeigen, was ich gespeichert habe.
not-uploaded = ⚠️ Ich konnte die Datei nicht hochladen. Drück den Button noch einmal.
picture-not-drawn = ⚠️ Ich konnte die Bilder gerade nicht zeichnen. Drück den Button noch einmal.
picture-caption = -# So ist das Spiel gelaufen.
too-many-presses = Das hat nicht gezählt, denn ich nehme von dir nur { $count } Eingaben pro Minute an. Warte eine Minute und versuch es dann noch mal.
unknown-command = Das ist keiner meiner Befehle. Lade Discord neu und tipp `/`, um sie zu sehen. Fehlen sie, hat ein anderes Programm sie überschrieben: Bitte die Person, die diesen Bot betreibt, es zu beenden und mich neu zu starten.
menu-pick-several = wähl { $count } Personen
board-moved-on = -# Weiter geht es unten ↓
board-moved-to = -# Dieses Spiel ist nach { $channel } umgezogen.
post-withheld = Discords Filter haben meine Nachricht hier abgelehnt. `/status` zeigt die Tafel, und nach dem Spiel hilft `/history`.
post-malformed = Ich konnte meine Nachricht hier nicht posten, weil bei mir etwas schiefging. `/status` zeigt die Tafel, und nach dem Spiel hilft `/history`.

stand-in-seat = Platz { $number }
stand-in-host = der Host
stand-in-somebody = Jemand
