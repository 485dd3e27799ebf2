### A model's translation, which no native speaker has reviewed. The notes are in ../en/after-hours.ftl.

board-button-call-check-in = Zwischenstopp
board-button-call-vote = Abstimmung
board-button-next-round = Nächste Runde
board-button-not-yet = Noch nicht
button-trigger = Signal
button-write-my-own = Selbst schreiben
after-hours-ballot-check-in = Zwischenstopp
after-hours-ballot-vote = Abstimmung
after-hours-title = After Hours

after-hours-role-detective = Detektiv
after-hours-role-leader = Anführer
after-hours-role-follower = Mitläufer
after-hours-checked-no-guess = Der Detektiv hat diesmal **nicht getippt**.
after-hours-checked-wrong-guess = Der Detektiv hat beim Anführer **falsch getippt**.
after-hours-checked-right-guess = Der Detektiv hat **richtig** getippt!
after-hours-ending-leader-named = Der Detektiv hat den Anführer enttarnt.
after-hours-ending-out-of-guesses = Der Detektiv hat zweimal falsch getippt.
after-hours-ending-detective-caught = Die Abstimmung hat den Detektiv erwischt.
after-hours-ending-out-of-votes = Zwei Abstimmungen haben den Detektiv verfehlt.
after-hours-ending-out-of-time = Die Zeit ist abgelaufen.
after-hours-detective-wins = Der Detektiv gewinnt
after-hours-group-wins = Die Gruppe gewinnt
after-hours-no-guess = kein Tipp
after-hours-wrong-guess = falsch getippt
after-hours-right-guess = richtig getippt
after-hours-tie = Gleichstand
after-hours-winner-and-reason = { $winner }. { $reason }
after-hours-group = Gruppe
after-hours-no-role = Keine Rolle
after-hours-mark-left = gegangen
after-hours-match-score = Endstand: Gruppe { $group }, Detektive { $detectives }
after-hours-called-check-in = { $name } hat einen Zwischenstopp ausgerufen.
after-hours-called-vote = { $name } hat eine Abstimmung ausgerufen.
after-hours-summary = Ein Partyspiel für 4 bis 12, mit Video oder nur mit Ton
after-hours-pitch = Ihr plaudert, und alle machen heimlich eine Person nach, den Anführer. Jemand ist Detektiv und muss den Anführer finden, ohne selbst aufzufliegen.
after-hours-leaving = Die anderen beginnen diese Runde neu, und das Match wird eine Runde kürzer. Mit weniger als vier Leuten endet es.
after-hours-turn-name = Runde
after-hours-nudge = { $names }: Der Tisch wartet. Bitte **{ board-button-my-card }** drücken.

after-hours-medium-label = Medium
after-hours-medium-help = Ob ihr euch sehen oder nur hören könnt
after-hours-medium-video = Video
after-hours-medium-voice = nur Ton
after-hours-medium-voice-line = Ihr spielt nur mit Ton und macht Geräusche nach. Niemand braucht eine Kamera.
after-hours-medium-video-line = Ihr macht Gesten nach und müsst euch darum sehen können.
after-hours-trigger-label = Signal
after-hours-trigger-help = Ob der Anführer das geheime Signal wählt oder ich es auslose (schneller)
after-hours-trigger-picked = gewählt
after-hours-trigger-drawn = ausgelost
after-hours-trigger-drawn-line = Ich lose das geheime Signal für euch aus.
after-hours-trigger-picked-line = Der Anführer wählt das geheime Signal.
after-hours-round-seconds-label = Sekunden pro Runde
after-hours-round-seconds-help = Wie viele Sekunden eine Runde dauert
after-hours-round-seconds-line = Eine Runde dauert { $seconds } Sekunden.
after-hours-trigger-seconds-label = Sekunden fürs Signal
after-hours-trigger-seconds-help = Sekunden, um das geheime Signal zu wählen
after-hours-trigger-seconds-line = Ihr habt { $seconds } Sekunden, um ein geheimes Signal zu wählen.

after-hours-redeal-help = diese Runde neu austeilen
after-hours-redeal-question = Diese Runde verwerfen und neu austeilen?
after-hours-redeal-proposal = Sollen wir diese Runde neu austeilen?
after-hours-redeal-announcement = { $name } lässt neu austeilen.
after-hours-this-match-is-over = Dieses Match ist vorbei.
after-hours-redeal-too-late = Diese Runde ist schon vorbei. Neue Karten gibt es mit **{ board-button-next-round }**.

after-hours-dealt = **Runde { $round } von { $rounds }** beginnt. Drückt alle **{ board-button-my-card }**, um eure Rolle zu sehen.
after-hours-dealt-first = Die Rollen wechseln jede Runde. Wer die meisten Runden gewinnt, gewinnt das Match.
after-hours-briefing = Das Signal steht fest. Drückt alle noch mal **{ board-button-my-card }**, um zu sehen, was zu tun ist.
after-hours-went-on = Wir haben zwei Minuten gewartet und machen ohne **{ $names }** weiter. Mit **{ board-button-my-card }** geht es zurück ins Spiel.
after-hours-clock-started = **Die Uhr läuft.** Plaudert los!
after-hours-time-up-voice = ⏰ **Die Zeit ist um.** Keine Geräusche mehr.
after-hours-time-up-video = ⏰ **Die Zeit ist um.** Keine Gesten mehr.
after-hours-answer-now-voice = Keine Geräusche mehr. Antwortet auf der Tafel.
after-hours-answer-now-video = Keine Gesten mehr. Antwortet auf der Tafel.
after-hours-check-in-over = Der Zwischenstopp ist vorbei.
after-hours-vote-tied = Es gab **Gleichstand**, also wurde niemand erwischt.
after-hours-vote-caught = **{ $name }** hat die meisten Stimmen und ist der Detektiv!
after-hours-vote-missed = **{ $name }** hat die meisten Stimmen, ist aber nicht der Detektiv.
after-hours-back-to-play = Die Uhr läuft wieder. Weiter geht's!
after-hours-void = Runde { $round } beginnt neu mit neuen Rollen, also vergesst die alten Karten.
after-hours-shortened = Mit einer Person weniger dauert das Match jetzt { $rounds } Runden.
after-hours-too-few = After Hours braucht mindestens { $least } Leute, darum endet das Match hier.
after-hours-outage = Ich war kurz offline und habe die Runde pausiert. Es ging keine Zeit verloren. Wer mitspielt, kann **{ board-button-resume }** drücken.
after-hours-roles-were = **{ $detective }** war Detektiv, und **{ $leader }** war Anführer.
after-hours-trigger-was = Das Signal war: { $trigger }
after-hours-none-finished = Keine Runde wurde beendet.
after-hours-roles-of-round = -# Das waren die Rollen von Runde { $round }.
after-hours-most-rounds-win = **Wer die meisten Runden gewonnen hat, gewinnt.**
after-hours-score-line =
    { $count ->
        [one] -# **{ $count } Runde:** { $names }
       *[other] -# **{ $count } Runden:** { $names }
    }

after-hours-the-match-is-over = Das Match ist vorbei.
after-hours-round-of = -# Runde { $round } von { $rounds }
after-hours-roles-heading = ## Öffne deine Karte
after-hours-roles-prompt = Drück **{ board-button-my-card }**, um deine Rolle zu sehen und ein Signal zu wählen. Das Signal ist das geheime Zeichen der Runde.
after-hours-trigger-heading = ## Wählt alle ein Signal
after-hours-trigger-prompt = Das geht unter **{ board-button-my-card }**. Nur die Wahl des Anführers zählt.
after-hours-time-to-pick = Ihr habt **{ $time }** Zeit.
after-hours-briefing-heading = ## Öffne deine Karte noch mal
after-hours-briefing-prompt = Drück **{ board-button-my-card }**, um zu sehen, was zu tun ist.
after-hours-lead-in-heading = ## Macht euch bereit
after-hours-time-to-start = Die Uhr startet in **{ $time }**.
after-hours-play-prompt = Alle dürfen die Uhr anhalten. Beim **Zwischenstopp** darf der Detektiv auf den Anführer tippen. Bei der **Abstimmung** sucht ihr den Detektiv.
after-hours-tries-left =
    -# Der Detektiv hat noch { $guesses } { $guesses ->
        [one] Tipp
       *[other] Tipps
    }, die Gruppe noch { $votes } { $votes ->
        [one] Abstimmung
       *[other] Abstimmungen
    }.
after-hours-between-prompt = Wenn der Tisch bereit ist, drückt jemand **{ board-button-next-round }**.
after-hours-check-in-question = **Wer ist der Anführer?** Drück einen Namen oder **{ board-button-not-yet }**, dann **{ button-confirm }**. Nur die Antwort des Detektivs zählt.
after-hours-vote-question = **Wer ist der Detektiv?** Drück einen Namen, dann **{ button-confirm }**.
after-hours-clock-paused-at = -# Die Uhr der Runde steht bei { $time }.
after-hours-confirmed = -# Bisher bestätigt: { $answers } von { $players }
after-hours-time-to-answer = Ihr habt **{ $time }** zum Antworten.
after-hours-paused-with = Pausiert, noch { $time }
after-hours-time-left = Noch { $time }

after-hours-title-detective = Du bist Detektiv
after-hours-title-leader = Du bist Anführer
after-hours-title-follower = Du bist Mitläufer
after-hours-first-words-detective = Du musst den Anführer finden.
after-hours-first-words-leader = Die anderen machen dich nach.
after-hours-first-words-follower = Du machst den Anführer nach.
after-hours-picking-video = Ein Signal ist ein geheimes Zeichen, etwa ein Husten. Es heißt „Macht meine nächste Geste nach“. Alle wählen eines, aber nur das des Anführers zählt.
after-hours-picking-voice = Ein Signal ist ein geheimes Zeichen, etwa eine Floskel. Es heißt „Macht mein nächstes Geräusch nach“. Alle wählen eines, aber nur das des Anführers zählt.
after-hours-job-video-detective = Plaudere und schau, wer mit den Gesten anfängt. Mach sie zur Tarnung nach. Du gewinnst, wenn du rechtzeitig beim Zwischenstopp den Anführer nennst. Du hast zwei Tipps.
after-hours-job-video-leader = Plaudere. Gib ab und zu das Signal und mach eine Geste vor. Du gewinnst, wenn eine Abstimmung den Detektiv erwischt oder wenn er dich nicht rechtzeitig findet.
after-hours-job-video-follower = Plaudere. Gibt der Anführer das Signal, mach seine nächste Geste nach. Du gewinnst, wenn eine Abstimmung den Detektiv erwischt oder er den Anführer nicht findet.
after-hours-job-voice-detective = Plaudere und hör hin, wer mit Geräuschen wie Summen anfängt. Mach sie zur Tarnung nach. Du gewinnst, wenn du rechtzeitig beim Zwischenstopp den Anführer nennst. Du hast zwei Tipps.
after-hours-job-voice-leader = Plaudere. Gib ab und zu das Signal und mach ein Geräusch vor, etwa ein Summen. Du gewinnst, wenn eine Abstimmung den Detektiv erwischt oder wenn er dich nicht rechtzeitig findet.
after-hours-job-voice-follower = Plaudere. Gibt der Anführer das Signal, mach sein nächstes Geräusch nach, etwa ein Summen. Du gewinnst, wenn eine Abstimmung den Detektiv erwischt oder er den Anführer nicht findet.
after-hours-during-call-video = Jetzt macht niemand Gesten. Geht die Runde weiter, läuft die Uhr dort weiter, wo sie stand.
after-hours-during-call-voice = Jetzt macht niemand Geräusche nach. Geht die Runde weiter, läuft die Uhr dort weiter, wo sie stand.
after-hours-unknown-trigger-video = schau und hör genau hin
after-hours-unknown-trigger-voice = hör ganz genau hin
after-hours-no-seat = Du hast keinen Platz in diesem Match. Du kannst auf der Tafel zuschauen.
after-hours-paused = Das Match ist pausiert.
after-hours-you-won-round = **Du hast Runde { $round } gewonnen!**
after-hours-you-lost-round = **Du hast Runde { $round } verloren.**
after-hours-your-role-was = Deine Rolle war **{ $role }**.
after-hours-card-leader = Anführer: { $name }
after-hours-no-pick-yet = noch keine
after-hours-trigger-is = Signal: { $trigger }
after-hours-card-secret = -# Halte diese Karte geheim.
after-hours-what-a-trigger-is = Das Signal ist das geheime Zeichen des Anführers für „Jetzt nachmachen“.
after-hours-leader-unknown = unbekannt
after-hours-leader-you = du
after-hours-card-time-to-come = ⏱️ Sobald alle Karten offen sind, hast du noch **{ $time }**.
after-hours-card-time-left = ⏱️ Restzeit beim Öffnen: **{ $time }**.
after-hours-step-open = Drück **{ board-button-my-card }**, damit der Tisch weitermachen kann.
after-hours-step-pick = **Wähl unten ein Signal.**
after-hours-step-wait = Warte jetzt auf die anderen.
after-hours-step-briefing = Die Uhr startet, sobald alle ihre Karte gelesen haben.
after-hours-step-lead-in = Mach dich bereit. Die Uhr startet gleich.
after-hours-step-play = Auf der Tafel kannst du einen Zwischenstopp oder eine Abstimmung ausrufen.
after-hours-step-answered = Deine Antwort ist da. Warte auf das Ergebnis.
after-hours-step-unconfirmed = Du hast deine Wahl noch nicht bestätigt. Läuft vorher die Zeit ab, zählt sie trotzdem.
after-hours-step-unanswered = Du hast noch nicht geantwortet. Nutz die Buttons auf der Tafel.
after-hours-step-between = Drück auf der Tafel **{ board-button-next-round }**, wenn alle bereit sind.
after-hours-step-over = Das Match ist vorbei. Danke fürs Mitspielen!
after-hours-card-pick = Deine Wahl: { $trigger }

after-hours-trigger-receipt = ✅ Gespeichert. Du kannst es noch ändern.
after-hours-check-in-receipt = Du hast einen Zwischenstopp ausgerufen. Die Uhr steht. Gib jetzt auf der Tafel deine eigene Antwort.
after-hours-vote-receipt = Du hast eine Abstimmung ausgerufen. Die Uhr steht. Gib jetzt auf der Tafel deine eigene Antwort.
after-hours-answer-receipt = Deine Antwort ist da. Das Ergebnis kommt, sobald alle bestätigt haben.
after-hours-next-round-receipt = Die nächste Runde hat begonnen. Drück **{ board-button-my-card }**, um deine Rolle zu sehen.
after-hours-open-receipt = Du bist mitgezählt.
after-hours-refuse-left = Du hast dieses Match verlassen, darfst aber gern zuschauen.
after-hours-refuse-open = Auf deiner Karte steht nichts Neues, aber du kannst sie jederzeit nachlesen.
after-hours-refuse-clock-stopped = Ausrufen kannst du nur, während die Uhr läuft. Warte, bis sie startet.
after-hours-refuse-next-round = Diese Runde läuft noch. Die nächste kann beginnen, sobald sie ein Ergebnis hat.
after-hours-late-trigger = Die Zeit zum Wählen ist um, darum wurde dieses Signal nicht gespeichert. **{ board-button-my-card }** zeigt, wie es weitergeht.
after-hours-late-call = Das Spiel ist seit dieser Tafel weitergegangen. Nutz die neueste.
after-hours-late-answer = Diese Frage ist vorbei, darum ist nichts passiert. Falls die Zeit ablief, hat deine letzte Wahl gezählt.
after-hours-late-next-round = Diese Runde hat schon begonnen. Schau auf die neueste Tafel.
after-hours-refuse-trigger = Wähl eines im Menü **{ button-trigger }**, oder drück **{ button-write-my-own }**.
after-hours-refuse-round-over = Diese Runde ist vorbei. Drück **{ board-button-next-round }**, wenn ihr bereit seid.
after-hours-refuse-no-calls-left = Du hast die Uhr in dieser Runde schon { $count }-mal angehalten. Die anderen dürfen noch, und du wieder in der nächsten Runde.
after-hours-refuse-called-already = Du hast die Uhr schon angehalten.
after-hours-refuse-called-first = Jemand anderes war schneller.
after-hours-wait-for-result = Warte auf das Ergebnis.
after-hours-answer-on-board = Antworte auf der neuesten Tafel.
after-hours-refuse-no-call = Gerade gibt es nichts zu beantworten.
after-hours-refuse-answered = Deine Antwort ist schon da und lässt sich nicht ändern. Warte auf das Ergebnis.
after-hours-refuse-yourself = Du kannst dich nicht selbst wählen. Drück einen anderen Namen.
after-hours-refuse-other = Wähl eine der anderen Personen in dieser Runde.

after-hours-fact-deal = Runde { $round } wurde ausgeteilt.
after-hours-fact-trigger-removed = Das Signal wurde entfernt.
after-hours-fact-vote-tied = { $name } rief eine Abstimmung aus. Es gab Gleichstand.
after-hours-fact-vote = { $name } rief eine Abstimmung aus. { $target } bekam die meisten Stimmen.
after-hours-fact-void = Diese Runde wurde verworfen.
after-hours-fact-left = { $name } verließ das Match.
after-hours-recap-redeals =
    { $count ->
        [one] Es wurde neu ausgeteilt.
       *[other] Es wurde { $count }-mal neu ausgeteilt.
    }
after-hours-recap-idle-check-ins =
    { $count ->
        [one] -# Dazu { $count } Zwischenstopp ohne Tipp.
       *[other] -# Dazu { $count } Zwischenstopps ohne Tipp.
    }
after-hours-recap-cut-short = Das Match endete vor dem Ende dieser Runde.

after-hours-act =
    { $medium ->
        [voice] Geräusche
       *[video] Gesten
    }
after-hours-rules-overview =
    Ein Plauderspiel für 4 bis 12 Leute. { $medium ->
        [voice] Ihr müsst euch nur hören.
       *[video] Ihr müsst euch sehen und hören, oder ihr wählt `medium:voice`.
    }

    Beim Plaudern gibt ein versteckter **Anführer** ein geheimes **Signal**, etwa das Wort „ehrlich“. Danach macht er kleine { after-hours-act } vor, und die **Mitläufer** machen sie nach.

    Eine Person ist heimlich **Detektiv** und kennt weder Anführer noch Signal. Alle anderen sind die Gruppe.

    - Der Detektiv gewinnt die Runde, wenn er den Anführer nennt oder zwei Abstimmungen danebengehen.
    - Die Gruppe gewinnt, wenn sie den Detektiv herauswählt, wenn er zweimal falsch tippt oder wenn die Zeit abläuft.

    {"*"}*{ board-button-my-card }** zeigt dir deine Rolle. Halte sie geheim, und verrate den Anführer nicht!
after-hours-rules-round =
    1. **Sieh deine Rolle an.** Drück **{ board-button-my-card }**. Die Rollen sind jede Runde neu, auch dieselbe kann wiederkommen.
    { $drawn ->
        [yes] 2. **Lies das Signal.** Ein **Signal** ist ein geheimes Zeichen für „Jetzt nachmachen“. Ich lose eines aus, und alle außer dem Detektiv sehen es.
            3. **Mach dich bereit.** Wir starten, sobald alle nachgesehen haben.
       *[no] 2. **Wähl ein Signal.** Ein **Signal** ist ein geheimes Zeichen für „Jetzt nachmachen“. Alle wählen eines, damit niemand auffällt. Nur das des Anführers zählt.
            3. **Sieh noch mal nach.** Drück erneut **{ board-button-my-card }**, wenn ich es sage. Alle außer dem Detektiv sehen jetzt das Signal.
    }
    4. **Plaudert.** Die Uhr läuft, meist zwei Minuten. Der Anführer gibt das Signal, wann er will, und macht { after-hours-act } vor. Die Mitläufer machen sie einmal nach, das Signal aber nie.

    Läuft die Zeit ab, verliert der Detektiv, und alle anderen gewinnen. Auf eine ungeöffnete Karte warten wir höchstens zwei Minuten.
after-hours-rules-detective =
    Du spielst allein, und niemand weiß, wer du bist. { $medium ->
        [voice] Die anderen machen die Geräusche eines versteckten Anführers nach. Hör hin, wer anfängt!
       *[video] Die anderen machen die Gesten eines versteckten Anführers nach. Schau, wer sich zuerst bewegt!
    } Du darfst mitmachen, um nicht aufzufallen.
after-hours-rules-detective-picks = Wähl am Anfang wie alle ein geheimes Signal. Deines zählt nicht.
after-hours-rules-detective-guesses =
    Um auf den Anführer zu tippen, drück **{ board-button-call-check-in }**. Das hält die Uhr an und fragt alle nach einem Namen, aber nur deine Antwort zählt. Du darfst auch tippen, wenn jemand anderes den Stopp ausruft. Du hast zwei Tipps, und **{ board-button-not-yet }** kostet nichts.

    Du gewinnst, wenn du den Anführer nennst, bevor die Zeit abläuft. Du gewinnst auch, wenn die anderen zweimal abstimmen und dich nicht finden.
after-hours-rules-leader =
    { $drawn ->
        [yes] Du gibst das **Signal**, ein geheimes Zeichen für „Jetzt nachmachen“. Drück **{ board-button-my-card }**, um es zu sehen.
       *[no] Du wählst das **Signal**, ein geheimes Zeichen für „Jetzt nachmachen“. Drück **{ board-button-my-card }** und wähl eines im Menü, oder drück **{ button-write-my-own }**.
    }

    Solange die Uhr läuft, gib dein Signal, wann du willst. { $medium ->
        [voice] Mach dann ein natürliches Geräusch, etwa ein Summen oder Husten.
       *[video] Mach dann eine natürliche Geste, reib dir zum Beispiel die Nase.
    } Die Mitläufer kennen dich und machen dich nach.

    Eine Person ist Detektiv, und du weißt nicht, wer. Sie darf nicht merken, dass alles von dir ausgeht!

    Du gewinnst mit den Mitläufern, wenn ihr den Detektiv herauswählt, wenn er zweimal falsch tippt oder wenn die Zeit abläuft.
after-hours-rules-follower =
    {"*"}*{ board-button-my-card }** zeigt dir, wer Anführer ist. Bevor die Uhr startet, steht dort auch sein geheimes **Signal**.{ $drawn ->
        [yes] {""}
       *[no] {" "}Du wählst auch eines, aber nur, damit der Anführer nicht auffällt.
    }

    { $medium ->
        [voice] Gibt der Anführer das Signal, mach sein nächstes Geräusch einmal nach und rede weiter. Wiederhol nicht das Signal, und sei nicht zu schnell!
       *[video] Gibt der Anführer das Signal, mach seine nächste Geste einmal nach und rede weiter. Wiederhol nicht das Signal, und starr ihn nicht an!
    }

    Wer spät oder falsch nachmacht, könnte der Detektiv sein. Drück **{ board-button-call-vote }**, wenn du sicher bist. Nach zwei Fehlversuchen ist die Runde verloren.

    Du gewinnst mit dem Anführer, wenn ihr den Detektiv herauswählt, wenn er zweimal falsch tippt oder wenn die Zeit abläuft.
after-hours-topic-round = Eine Runde
after-hours-topic-calls = Die Uhr anhalten
after-hours-rules-calls =
    Alle dürfen die Uhr bis zu dreimal pro Runde anhalten. So lange gibt es keine Signale.

    {"*"}*{ board-button-call-check-in }**
    Beim **Zwischenstopp** darf der Detektiv auf den Anführer tippen. Alle wählen geheim eine Person oder **{ board-button-not-yet }**, aber nur die Antwort des Detektivs zählt. Ein richtiger Tipp gewinnt die Runde, zwei falsche verlieren sie. **{ board-button-not-yet }** kostet nichts.

    {"*"}*{ board-button-call-vote }**
    Bei der **Abstimmung** wählen alle geheim, wen sie für den Detektiv halten. Bekommt er die meisten Stimmen, gewinnen alle anderen. Trifft es jemand anderen oder gibt es Gleichstand, geht sie daneben. Nach zwei Fehlversuchen gewinnt der Detektiv.
after-hours-topic-answers = Geheime Antworten
after-hours-rules-answers =
    Hält jemand die Uhr für einen Tipp oder eine Abstimmung an, antworten alle geheim.

    Drück deine Antwort und dann **{ button-confirm }**. Danach kannst du sie nicht mehr ändern. Dich selbst kannst du nicht wählen.

    Alle sehen, wie viele geantwortet haben. Deine Antwort sieht nie jemand, auch die Moderation nicht.

    Du hast zwei Minuten. Vergisst du zu bestätigen, zählt deine letzte Wahl. Wählst du nichts, gibst du keinen Tipp und keine Stimme ab.
after-hours-topic-match = Das Match
after-hours-rules-match =
    Ein Match hat so viele Runden, wie ihr Leute seid. Nach jeder Runde decke ich die Rollen auf, und jemand drückt **{ board-button-next-round }**.

    Wer die meisten Runden gewinnt, gewinnt das Match. Bei Gleichstand teilt ihr den Sieg. Drück beim Ergebnis **{ board-button-my-card }**, um zu sehen, ob du gewonnen hast.

    Hat jemand aus Versehen ein Geheimnis gesehen? `/host redeal` beginnt die Runde mit neuen Rollen neu.

    Wenn du gehen musst, nutz `/leave`. Die Runde beginnt ohne dich neu, und das Match wird eine Runde kürzer. Mit weniger als vier Leuten endet es.

    Für längere oder kürzere Runden setz `round-seconds` bei `/play after-hours`.
after-hours-rules-hosting =
    { who-hosts }

    - `/host pause` hält das Spiel bis `/host resume` an.
    - `/host redeal` beginnt diese Runde neu.
    - `/host unseat` entfernt jemanden.
    - `/host end` beendet das Match. Fertige Runden zählen.
    - `/host transfer` bittet jemand anderen zu hosten.
    - `/host move` holt das Spiel in einen anderen Kanal.

    { asking-the-table }
