### A model's translation, which no native speaker has reviewed. The notes are in ../en/village-setup.ftl.

village-schedule-help = Wie oft der Tag anbricht und eine Runde beendet
village-schedule-label = Zeitplan
village-time-label = Uhrzeit
village-timezone-label = Zeitzone
village-minutes-label = Minuten
village-time-help = Die Uhrzeit des Tagesanbruchs, etwa 18 Uhr
village-timezone-help = Eine Stadt in deiner Zeitzone. Ich merke sie mir für diesen Server
village-minutes-help = Wie viele Minuten eine Runde dauert, für ein Spiel an einem Abend
village-minutes-need-schedule = `minutes` geht nur mit `schedule:minutes`. Ändere den Zeitplan, oder lass `minutes` weg.
village-need-zone = Ich brauche deine Zeitzone, um zu wissen, wann der Tag anbricht. Ich merke sie mir für diesen Server.
village-time-needs-schedule = `time` geht nur mit `schedule:weekdays` oder `daily`. Ändere den Zeitplan, oder lass `time` weg.
village-need-minutes = Wie lang ist eine Runde? Zum Beispiel: `schedule:minutes minutes:5`.
village-choice-weekdays = Mo bis Fr
village-choice-daily = täglich
village-choice-minutes = Minuten
village-choice-manual = manuell
village-schedule-manual = Der Tag bricht an, wenn der Host es sagt.
village-schedule-minutes =
    { $count ->
        [one] Der Tag bricht jede Minute an.
       *[other] Der Tag bricht alle { $count } Minuten an.
    }
village-schedule-daily = Tagesanbruch ist täglich um { $time } Uhr, Zeitzone `{ $zone }`.
village-schedule-weekdays = Tagesanbruch ist Montag bis Freitag um { $time } Uhr, Zeitzone `{ $zone }`.
village-expect-turns = Mit { $seats } Spielern dauert es etwa { $fewest } bis { $most } Runden.
village-expect-weeks = Mit { $seats } Spielern dauert es etwa { $fewest } bis { $most } Wochen.
village-how-to-give-a-zone = Tipp eine große Stadt in deiner Nähe und wähl sie aus der Liste, etwa `timezone:Europe/Berlin`.
village-two-zones = `{ $option }` sagt `{ $second }`, aber `timezone` sagt `{ $zone }`. Lass eines davon weg.
village-time-in-zone = { $time } in `{ $zone }`
village-two-times = `starts` sagt { $said }, aber `time` sagt { $contradicted }. Das Spiel beginnt zur Zeit des Tagesanbruchs, also lass eines davon weg.
village-time-unreadable = { $typed } kann ich nicht als Uhrzeit lesen. Versuch `18:00` oder `18 Uhr`.
village-time-unclear = { $typed } kann { $choices } sein. Tipp ein, was du meinst.
village-zone-unreadable = Ich erkenne nicht, welche Zeitzone { $typed } ist.
village-zone-unclear = { $typed } kann mehrere Zeitzonen meinen:
village-zone-more = - und { $count } weitere
village-zone-pick-one = Trag die richtige bei `timezone` ein, oder tipp eine große Stadt in deiner Nähe und wähl sie aus der Liste.
village-time-reading = `{ $time }` für { $clock } Uhr
village-time-at-midnight = Mitternacht
village-time-at-noon = Mittag
village-time-after-midnight = nach Mitternacht
village-time-after-noon = nach Mittag

village-cast-label = Besetzung
village-cast-help = Änderungen an den üblichen Rollen, etwa „2 Ärzte, kein Zombiefürst, Narr“ oder „surprise“
village-cast-line = Die Besetzung ist `{ $cast }`.
village-cast-line-usual = Die Besetzung ist die übliche.
village-preset-surprise = ein paar zusätzliche Rollen, beim Austeilen ausgelost
village-preset-classic = Werwölfe gegen das Dorf, ohne Zombies
village-preset-everything = alle zusätzlichen Rollen, für ein großes Dorf
village-cast-has-citizens = Dorfbewohner bekommen die übrigen Plätze. Ändere stattdessen die anderen Rollen.
village-cast-has-drone = Niemand beginnt als Drohne. Für ein Dorf ohne Zombies schreib `kein Zombiefürst`.
village-cast-has-mayor = Jedes Dorf hat genau einen Bürgermeister, also lass ihn in der Besetzung weg.
village-cast-none = kein { $role }
village-role-count = { $count } { $role }
village-cast-unplayable = Diese Besetzung lässt sich nicht spielen.
village-cast-wrong-size = Diese Besetzung geht nicht mit { $seats } Spielern. { $why } Sie geht mit { $size }.
village-cast-werewolves-twice = Gib die Zahl der Werwölfe nur einmal an, entweder in `cast` oder in `werewolves`.
village-cast-preset-too-few = `{ $preset }` ist für mindestens { $fewest } Spieler gedacht.
village-cast-no-werewolf = Ein Dorf braucht mindestens einen Werwolf.
village-cast-too-many-tricksters = Ein Blender ist einer der Werwölfe, also kann es nicht mehr Blender als Werwölfe geben.
village-cast-too-many-werewolves = Weniger als die Hälfte der Spieler dürfen Werwölfe sein.
village-cast-too-few-seats = Die Plätze reichen nicht für alle Rollen und die Dorfbewohner für die Ämter.
village-cast-example = Schreib eine Besetzung wie `2 Ärzte, kein Zombiefürst, Narr`.
village-cast-not-a-total = Nenn für jede Rolle die gewünschte Gesamtzahl, ohne Plus oder Minus. { village-cast-example }
village-cast-two-numbers = Nenn für die Rolle { $role } nur eine Zahl. { village-cast-example }
village-cast-unclear = Ich weiß nicht, ob du die Rolle { $role } willst oder nicht. Schreib `{ $one }` oder `{ $none }`, und setz `kein` vor jede Rolle, die du weglässt.
village-cast-two-presets = Wähl entweder `{ $one }` oder `{ $other }`. Änderungen kannst du anhängen.
village-cast-no-role = Bei einer Angabe fehlt die Rolle. { village-cast-example }
village-cast-no-comma = Setz ein Komma zwischen zwei Rollen. { village-cast-example }
village-cast-preset-with-number = Eine Vorlage steht für sich, ohne Zahl. Änderungen können folgen, etwa `surprise, kein Narr`.
village-cast-unknown = „{ $word }“ kenne ich in einer Besetzung nicht.
village-cast-known = Ich kenne { $roles }. { village-cast-example }
village-cast-how-many = Wie viele { $roles } willst du? Setz die Zahl davor, etwa `{ $example }`.
village-cast-no-room = Kein Dorf hat Platz für so viele { $roles }.
village-cast-at-most = Ein Dorf kann höchstens { $roles } haben.
village-cast-role-twice = Diese Besetzung nennt die Rolle { $role } zweimal, mit verschiedenen Zahlen. Lass eine weg.
village-cast-dealt = Die Besetzung: { $roles }. Ein Dorfbewohner begann als geheimer Bürgermeister, ein anderer als geheimer Sheriff.
village-cast-dealt-no-sheriff = Die Besetzung: { $roles }. Ein Dorfbewohner begann als geheimer Bürgermeister, und es gibt keinen Sheriff.
village-surprises =
    { $count ->
        [one] { $count } Überraschung
       *[other] { $count } Überraschungen
    }
village-cast-for = Die Besetzung für { $seats }: { $roles }.
village-cast-for-no-sheriff = Die Besetzung für { $seats }: { $roles }, ohne Sheriff.

village-who-suspects = Nur diese Rollen können verdächtigen: { $roles }.
village-werewolves-did-not-fit =
    { $count ->
        [one] Der Host wollte { $count } Werwolf, aber das passte nicht zu diesem Dorf.
       *[other] Der Host wollte { $count } Werwölfe, aber das passte nicht zu diesem Dorf.
    }
village-rules-explain-roles = `/rules` erklärt jede Rolle.
village-by-rule-set = je nach Regelsatz
village-rule-set-decides = Über `{ $name }` entscheidet der Regelsatz.

village-rules-label = Regelsatz
village-rules-help = Nach welchen Regeln ihr spielt. Andere Optionen ändern einzelne davon
village-rules-line = Wir spielen nach dem Regelsatz `{ $rules }`.

village-suspicion-label = Verdacht
village-suspicion-help = Wer einen Verdacht äußern darf
village-suspicion-citizens-line = Verdächtigen kann nur, wer keine Fähigkeit hat, und ein unerkannter Priester.
village-suspicion-everyone-line = Jede Rolle kann verdächtigen.

village-pack-label = Rudel
village-pack-help = Ob Werwölfe, die sich kennen, die Angriffe der anderen sehen
village-pack-alone-line = Werwölfe sehen die Angriffe der anderen nie.
village-pack-shared-line = Werwölfe, die sich gefunden haben, sehen die Angriffe der anderen.

village-injuries-label = Verletzungen
village-injuries-help = Ob Verletzungen heilen oder die zweite tötet
village-injuries-heal-line = Verletzungen heilen.
village-injuries-lasting-line = Die zweite Verletzung tötet.

village-omens-label = Omen
village-omens-help = Ob jeder Morgen nennt, auf wen die meisten Geister tippen
village-omens-on-line = Ein Omen nennt, auf wen die meisten Geister tippen.
village-omens-off-line = Die Tipps der Toten bleiben geheim.

village-recall-label = Abwahl
village-recall-help = Ob ein Bürgermeister abgesetzt wird, der zweimal die Mehrheit übergeht
village-recall-on-line = Ein Bürgermeister, der zweimal die Mehrheit übergeht, wird abgesetzt.
village-recall-off-line = Der Bürgermeister darf das Dorf übergehen.

village-pardons-label = Begnadigung
village-pardons-help = Ob der Bürgermeister Gefangene freilassen kann
village-pardons-on-line = Der Bürgermeister kann Gefangene begnadigen.
village-pardons-off-line = Der Bürgermeister kann nicht begnadigen.

village-execution-label = Hinrichtung
village-execution-help = Ob der Bürgermeister oder ein Drittel des Dorfs hinrichtet
village-execution-mayor-line = Der Bürgermeister entscheidet, wer hingerichtet wird.
village-execution-vote-line = Wer am meisten verdächtigt wird, stirbt, wenn ein Drittel der Lebenden den Namen nennt.

village-ballots-label = Stimmzettel
village-ballots-help = Ob alle sehen, wer wen verdächtigt
village-ballots-secret-line = Niemand sieht, wer wen verdächtigt.
village-ballots-open-line = Alle sehen, wer wen verdächtigt.

village-last-words-label = Letzte Worte
village-last-words-help = Ob ich beim Tod den neuesten Tagebucheintrag veröffentliche
village-last-words-off-line = Tagebücher bleiben bis zum Ende geheim.
village-last-words-on-line = Der neueste Tagebucheintrag der Toten wird veröffentlicht.

village-roles-on-death-label = Rollen beim Tod
village-roles-on-death-help = Ob alle die Rolle sehen, wenn jemand stirbt
village-roles-on-death-hidden-line = Ein Tod deckt die Rolle nicht auf.
village-roles-on-death-shown-line = Ein Tod deckt die Rolle auf.

village-whispers-label = Flüstern
village-whispers-help = Ob sich die Lebenden privat schreiben können
village-whispers-on-line = Die Lebenden können einander zuflüstern.
village-whispers-off-line = Niemand kann flüstern.

village-werewolves-label = Werwölfe
village-werewolves-help = Wie viele Werwölfe, von einem Viertel bis zu einem Drittel der Spieler
village-werewolves-usual-line = Der Regelsatz entscheidet, wie viele Werwölfe es gibt.
village-werewolves-line =
    { $count ->
        [one] Der Host will { $count } Werwolf, oder so nah daran, wie es passt.
       *[other] Der Host will { $count } Werwölfe, oder so nah daran, wie es passt.
    }

village-choice-standard = Standard
village-choice-original = Original
village-choice-citizens = Dorfbewohner
village-choice-everyone = alle
village-choice-alone = allein
village-choice-shared = gemeinsam
village-choice-heal = heilen
village-choice-lasting = bleibend
village-choice-mayor = Bürgermeister
village-choice-vote = Abstimmung
village-choice-secret = geheim
village-choice-open = offen
village-choice-hidden = verdeckt
village-choice-shown = aufgedeckt
