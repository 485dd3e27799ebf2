### A model's translation, which no native speaker has reviewed. The notes are in ../en/records.ftl.

story-is-sealed = Dieses Spiel ist nicht beendet, seine Geschichte bleibt also geheim.
records-deleted = Nachrichten und Protokolle werden sieben Tage nach dem Spielende gelöscht. Den Rückblick findest du weiter in `/history`.
card-after-reset = Dieses Spiel wurde zurückgesetzt.
card-after-end = Dieses Spiel ist vorbei. { $headline }.
records-kept = -# Deine Nachrichten und dein Protokoll kannst du nach dem Ende noch sieben Tage lesen.
jump-from = { $chapter } · springen zu…
jump-to-part = Zu einem anderen Teil springen…
history-empty = In keinem Kanal, den du lesen kannst, wurde bisher ein Spiel beendet. `/play` öffnet eines.
history-recap = Rückblick { $number }
history-heading = ## Beendete Spiele
history-note = -# Ein Rückblick erzählt, was wirklich geschah.
held-seat-before = -# { $former } spielte vor { $name } auf diesem Platz.
words-were-removed = -# Die Moderation hat Texte aus diesem Spiel entfernt.
export-ready = Hier ist das ganze Spiel.
page-of = Seite { $number } von { $count }
page-and-part-of = Seite { $number } von { $count }, Teil { $part } von { $parts }
drawing-timelines = Ich zeichne die Zeitleiste, in { $count } Bildern.
drawing-timeline = Ich zeichne die Zeitleiste.

game-has-no-record = In { $game } erfährt nie jemand, von wem ein geheimer Zug kam. Darum gibt es kein Protokoll.
record-left = Die Person ist gegangen, ihre Wahl wurde gelöscht
record-seat-taken = Jemand Neues hat den Platz übernommen
record-replaced = { $move } (ersetzt oder gelöscht)
record-nothing = nichts abgegeben
record-counted = **{ $turn }**, so gezählt: { $moves }
record-so-far = **{ $turn }**, bisher: { $moves }
record-at-end = **{ $turn }**, am Ende: { $moves }

game-has-no-story = Für { $game } gibt es keine Zusammenfassung. Die Nachrichten im Kanal erzählen alles.
story-of = -# Was bei { $title } bisher geschah
story-begins-late = -# Frühere Runden stehen nur im Kanal.
story-goes-on = -# Drück **{ button-later }**, um weiterzulesen.
story-ends = -# Seitdem ist nichts passiert.

history-unreadable = Ein Spiel, das ich nicht mehr lesen kann
history-practice = Übung
history-entry = **{ $title }**: { $headline } ({ $about })
won-of = { $name }: { $won } von { $played } gewonnen
stats-of = Die Bilanz von { $name } auf diesem Server
stats-empty = Es gibt noch keine Spiele zu zählen.
stats-what-counts = Jede Runde eines Matches zählt als ein Spiel. Spiele mit Übungsspielern oder ohne Ergebnis zählen nicht.
standings-posted = Ich habe die Rangliste in diesem Kanal gepostet.
standings-too-soon = Ich habe gerade erst in diesem Kanal gepostet. Versuch es in einer Minute wieder.
standings-failed = Ich konnte in diesem Kanal nicht posten. Wenn das so bleibt, frag einen Server-Admin, ob ich hier Nachrichten senden darf.
standings-not-here = Du darfst in diesem Kanal nicht schreiben, darum poste ich sie hier nicht. Versuch es in einem anderen.
standings-posted-by = Gepostet von { $name }.
standings-basis = Gezählt werden die letzten { $count } beendeten Spiele.
standings-of-game = ## { $game }: die Rangliste dieses Servers
standings-heading = ## Die Rangliste dieses Servers
