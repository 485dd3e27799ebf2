### A model's translation, which no native speaker has reviewed. The notes are in ../en/village-recap.ftl.

village-reading-citizen = Dorfbewohner
village-reading-werewolf = Werwolf
village-reading-zombie = Zombie
village-reading-alone = Einzelgänger
village-guess-right = richtig
village-guess-wrong = falsch
village-citizens-win = Das Dorf gewinnt
village-werewolves-win = Werwölfe gewinnen
village-zombies-win = Zombies gewinnen
village-draw = Unentschieden
village-one-wins-alone = Ein Sieg im Alleingang
village-side-citizen = Dorfbewohner
village-side-werewolf = Werwölfe
village-side-zombie = Zombies
village-side-alone = Einzelgänger
village-mark-deputy = Nachfolge
village-mark-dead = tot
village-mark-retired = weggezogen
village-mark-in-prison = im Gefängnis
village-mark-infected = infiziert
village-mark-injured = verletzt

village-fact-role = { $actor } bekam die Rolle { $detail }.
village-fact-office = { $actor } begann als { $detail }.
village-fact-dawn = Der Tag brach an.
village-fact-escape = { $actor } wollte ausbrechen und alle Gefangenen mitnehmen.
village-sit-out-story =
    { $count ->
        [one] { $actor } setzte die Runde aus.
       *[other] { $actor } setzten die Runde aus.
    }
village-fact-leave = { $actor } ging, und der Platz wurde frei.
village-fact-take-seat = { $actor } nahm einen freien Platz ein.
village-fact-away =
    { $count ->
        [one] { $actor } meldete sich für { $count } Runde ab.
       *[other] { $actor } meldete sich für { $count } Runden ab.
    }
village-fact-back = { $actor } kam zurück.
village-met-story =
    { $count ->
        [one] { $actor } erkannte in { $target } einen anderen Werwolf.
       *[other] { $actor } erkannten in { $target } einen anderen Werwolf.
    }
village-fact-treated = Die Medizin hielt einen Angreifer von { $target } ab.
village-fact-injured = { $target } wurde verletzt.
village-fact-killed = **{ $target } wurde von Werwölfen getötet.**
village-fact-killed-by-hunter = **{ $target } wurde vom Jäger getötet.**
village-fact-condemned = Das Dorf stimmte für die Hinrichtung von { $target }.
village-fact-won-alone = **{ $target } gewann allein, als { $detail }.**
village-fact-pardoned = { $target } wurde begnadigt und kam frei.
village-fact-executed = **{ $target } wurde hingerichtet.**
village-fact-freed = { $target } verließ das Gefängnis.
village-fact-imprisoned = { $target } kam ins Gefängnis.
village-fact-risen = **{ $target } stand als Drohne wieder auf.**
village-fact-retired = { $target } zog weg.
village-fact-succeeded = { $target } wurde Sheriff.
village-fact-recalled = Das Dorf setzte { $target } als Bürgermeister ab.
village-fact-omen = Das Omen der Toten nannte { $target }.
village-fact-patience-lost = Das Dorf verlor die Geduld und rief eine Wahl aus.
village-told-werewolf = Du hast { $target } im Dunkeln getroffen. Ihr seid beide **Werwölfe**.
village-told-packmate = { $target } ist auch ein **Werwolf** und jetzt in deinem Rudel.
village-told-noble = Du bist als Drohne aufgestanden. Der **Zombiefürst** ist { $target }.
village-told-sheriff = Der Sheriff ist fort und hat dir den Stern vermacht. Du bist jetzt **Sheriff**.
village-told-ousted = Das Dorf hat die Geduld verloren, und du bist nicht mehr Bürgermeister.
village-told-recalled = Das Dorf hat dich abgesetzt, und du bist nicht mehr Bürgermeister.
village-told-guess = Du hast auf { $target } getippt.
village-fact-result = **{ $detail }.**
village-pending-escape = { $actor } wollte ausbrechen.
village-pending-sit-out-story =
    { $count ->
        [one] { $actor } wollte die Runde aussetzen.
       *[other] { $actor } wollten die Runde aussetzen.
    }
village-pending-pick-story =
    { $count ->
        [one] { $actor } wählte: { $target } ({ $pick }).
       *[other] { $actor } wählten: { $target } ({ $pick }).
    }
village-diary-line = 📓 **{ $name }** schrieb:
village-cast-heading = ### Die Besetzung
village-first-in-office = anfangs { $office }
village-turn-heading = ### Runde { $turn }
village-turn-heading-unfinished = ### Runde { $turn }, auf die kein Morgen folgte
village-nobody-stirred = Niemand rührte sich.
village-guesses-heading = ### Die Tipps der Toten
village-guess-score =
    { $count ->
        [one] { $right } von { $count } Tipp richtig
       *[other] { $right } von { $count } Tipps richtig
    }

village-turning-points = Wendepunkte
village-honours = Auszeichnungen
village-best-ghost = 👻 **Bester Geist:** { $names }, { $score }.
village-saving-dose =
    { $count ->
        [one] 💊 **Die rettende Dosis:** { $names } behandelte { $target } in Runde { $turn }.
       *[other] 💊 **Die rettende Dosis:** { $names } behandelten { $target } in Runde { $turn }.
    }
village-timely-dose =
    { $count ->
        [one] 💊 **Eine Dosis zur rechten Zeit:** { $names } behandelte { $target } in Runde { $turn }, und das hielt einen Angriff ab.
       *[other] 💊 **Eine Dosis zur rechten Zeit:** { $names } behandelten { $target } in Runde { $turn }, und das hielt einen Angriff ab.
    }
village-second-sight =
    { $count ->
        [one] 🔮 **Das zweite Gesicht:** { $names } durchschaute { $times } Werwölfe.
       *[other] 🔮 **Das zweite Gesicht:** { $names } durchschauten { $times } Werwölfe.
    }
village-sharpest-eye =
    { $count ->
        [one] 👀 **Schärfstes Auge:** { $names } verdächtigte { $times } einen Werwolf.
       *[other] 👀 **Schärfstes Auge:** { $names } verdächtigten { $times } einen Werwolf.
    }
village-most-wronged = 🐑 **Sündenbock:** { $names }, unschuldig und { $times } verdächtigt.
village-twice = zweimal
village-times = { $times }-mal
village-point-killed = { $name } ({ $role }) wurde von Werwölfen getötet.
village-point-shot = { $name } ({ $role }) wurde vom Jäger getötet.
village-point-executed = { $name } ({ $role }) wurde hingerichtet.
village-point-imprisoned = { $name } ({ $role }) kam ins Gefängnis.
village-point-retired = { $name } ({ $role }) zog weg.
village-point-elected = { $name } ({ $role }) wurde zum Bürgermeister gewählt.
village-point-freed = { $name } ({ $role }) verließ das Gefängnis.
village-point-with-lead = - **Runde { $turn }, { $lead }:** { $story }
village-point = - **Runde { $turn }:** { $story }
village-lead-last-blow = der letzte Schlag
village-lead-first-death = der erste Tod
village-lead-win-alone = ein Sieg im Alleingang
village-lead-first-werewolf = der erste Werwolf gefasst
village-lead-first-drone = die erste Drohne
village-lead-escape = der Ausbruch
village-point-others =
    { $count ->
        [one] Ebenso { $count } weitere Person.
       *[other] Ebenso { $count } weitere Personen.
    }
village-point-mayor = Bürgermeister war { $name }.
village-point-rose = { $name } stand als Drohne wieder auf.

village-key-suspected = verdächtigt
village-picture-title = Das Dorf
village-picture-living = { $count } von { $all } leben
village-key-count-arrested = { $count } in Haft
village-key-count-injured = { $count } verletzt
village-key-count-risen =
    { $count ->
        [one] { $count } Drohne
       *[other] { $count } Drohnen
    }
village-key-count-grave = { $count } tot
village-key-count-retired = { $count } fort
village-key-count-elected = { $count } im Amt
village-key-attacked = angegriffen
village-key-dosed = Medizin
village-key-injured = verletzt
village-key-killed = getötet
village-key-shot = erschossen
village-key-executed = hingerichtet
village-key-infected = infiziert
village-key-blessed = gesegnet
village-key-risen = auferstanden
village-key-arrested = verhaftet
village-key-freed = befreit
village-key-elected = gewählt
village-key-retired = weggezogen
village-key-replaced = ersetzt
village-key-prison = in Haft
village-key-drone = Drohne
village-key-carrier = Keimträger
village-key-free = am Ende frei
village-picture-fates =
    { $count ->
        [one] { $count } Runde, und wer wann fiel
       *[other] { $count } Runden, und wer wann fiel
    }
village-picture-timeline =
    { $count ->
        [one] Was in { $count } Runde wirklich geschah
       *[other] Was in { $count } Runden wirklich geschah
    }
village-picture-sheet = { $seats } · Bild { $sheet } von { $sheets }
village-picture-turn = Runde { $turn }
village-picture-turns = Runden { $first } bis { $last }
village-picture-seats = Plätze { $first } bis { $last }
village-picture-columns = je { $count } ab Runde

village-alt-glance = Das Dorf nach Runde { $turn }. { $living }.
village-alt-free = Frei
village-alt-free-drones = Freie Drohnen
village-alt-in-prison = Im Gefängnis
village-alt-out-of-game = Ausgeschieden
village-alt-timeline =
    { $count ->
        [one] { $headline }. Eine Zeitleiste für { $players } über { $count } Runde, mit Angriffen, Medizin, Infektionen und Verhaftungen.
       *[other] { $headline }. Eine Zeitleiste für { $players } über { $count } Runden, mit Angriffen, Medizin, Infektionen und Verhaftungen.
    }
village-alt-sheet = { $turns }, Bild { $sheet } von { $sheets }. Eine Zeitleiste für { $players }, mit Angriffen, Medizin, Infektionen und Verhaftungen.
village-alt-see-recap = Der Rückblick erzählt dasselbe in Worten.
village-alt-fates =
    { $count ->
        [one] { $headline }. Eine kurze Zeitleiste: wie lange { $players } in { $count } Runde durchhielten, nach Seiten.
       *[other] { $headline }. Eine kurze Zeitleiste: wie lange { $players } in { $count } Runden durchhielten, nach Seiten.
    }
village-alt-out-of-play = Ausgeschieden
village-alt-fell-on = { $name } Runde { $turn }
village-alt-list = { $title }: { $entries }.
