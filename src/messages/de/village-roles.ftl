### A model's translation, which no native speaker has reviewed. The notes are in ../en/village-roles.ftl.

village-suspect-hint = wer ist es wohl?
village-suspect-receipt = Du verdächtigst { $name }.
village-suspect-while-blessing = Das zählt nicht, solange du auch jemanden segnest.
village-suspect-is-open = Bei Tagesanbruch sehen das alle.
village-suspect-is-open-vote = Das ist eine Stimme für die Hinrichtung, und bei Tagesanbruch sehen sie alle.
village-suspect-is-vote = Das ist eine Stimme für die Hinrichtung.
village-suspect-story =
    { $count ->
        [one] { $actor } verdächtigte { $target }.
       *[other] { $actor } verdächtigten { $target }.
    }
village-elect-hint = wer soll ins Amt?
village-elect-receipt = Du stimmst für { $name }.
village-elect-story =
    { $count ->
        [one] { $actor } stimmte bei der Wahl für { $target }.
       *[other] { $actor } stimmten bei der Wahl für { $target }.
    }
village-guess-hint = wer ist Werwolf?
village-guess-receipt = Du tippst, dass { $name } ein Werwolf ist.
village-guess-judged-story =
    { $count ->
        [one] Aus dem Grab tippte { $actor } auf { $target }, und das war { $detail }.
       *[other] Aus dem Grab tippten { $actor } auf { $target }, und das war { $detail }.
    }
village-guess-story =
    { $count ->
        [one] Aus dem Grab tippte { $actor } auf { $target }.
       *[other] Aus dem Grab tippten { $actor } auf { $target }.
    }

village-is-no-suspect = Letzte Runde hat niemand { $name } verdächtigt.
village-execute-hint = wer muss sterben?
village-execute-receipt = Du lässt { $name } hinrichten.
village-execute-story = { $actor } wollte als Bürgermeister { $target } hinrichten lassen.
village-imprison-hint = wer kommt in Haft?
village-imprison-receipt = Du lässt { $name } einsperren.
village-imprison-story = { $actor } wollte als Bürgermeister { $target } einsperren.
village-pardon-hint = oder wer darf raus?
village-is-not-in-prison = { $name } ist nicht im Gefängnis.
village-pardon-receipt = Du begnadigst { $name }.
village-pardon-story = { $actor } wollte als Bürgermeister { $target } begnadigen.
village-arrest-hint = wer kommt in Haft?
village-arrest-receipt = Du verhaftest { $name }.
village-arrest-story = { $actor } wollte als Sheriff { $target } verhaften.
village-deputy-hint = wer erbt den Stern?
village-deputy-receipt = { $name } erbt deinen Stern.
village-deputy-story = { $actor } sah { $target } als Sheriff vor.
village-is-a-drone = { $name } ist eine Drohne.
village-is-in-prison = { $name } ist im Gefängnis.

village-bodyguard-brief = Bewache jede Runde eine Person. Greifen Werwölfe sie an, trifft es dich an ihrer Stelle, und das kann dich töten.
village-bodyguard-rules =
    Jede Runde darfst du mit **{ button-guard }** eine andere Person schützen. Greifen Werwölfe sie an, trifft es stattdessen dich.

    Ein Angreifer verletzt dich, zwei töten dich. Wer ohnehin zu dir wollte, zählt mit. Die Medizin des Arztes hilft nur, wenn du sie bekommen hast.

    Überlebst du, sage ich dir, dass du einen Angriff abgefangen hast. Die bewachte Person erfährt es nicht.

    Hinrichtung und Infektion kannst du nicht verhindern. Bewachst du einen Werwolf, passiert nichts, denn Werwölfe tun einander nichts.

    Du gewinnst mit dem Dorf. Diese Rolle gibt es nur auf Wunsch des Hosts.
village-intercepted-story = { $actor } fing den Angriff auf { $target } ab.
village-told-intercepted = Werwölfe wollten zu { $target }, und du hast den Angriff abgefangen.
village-guard-hint = wen schützt du?
village-guard-receipt = Du bewachst { $name }.
village-guard-story = { $actor } bewachte { $target }.
village-citizen-brief-vote = Wähl jede Runde, wen du verdächtigst. Wer vorn liegt, wird hingerichtet, wenn ein Drittel des Dorfs zustimmt.
village-citizen-brief = Wähl jede Runde, wen du verdächtigst. Das zählt, denn der Bürgermeister kann nur Verdächtige bestrafen.
village-citizen-rules =
    Du hast keine besondere Fähigkeit, aber deine Stimme zählt.

    Wähl jede Runde unter **{ button-suspect }** eine Person, der du nicht traust. Am Ende der Runde sehen alle, wie oft jeder Name verdächtigt wird. Wer wen verdächtigt, sieht niemand, außer dein Dorf stimmt offen ab.

    Der Bürgermeister kann nur Leute von dieser Liste hinrichten oder einsperren. Rede also mit den anderen und bring die richtigen Namen darauf!

    In manchen Dörfern macht `execution:vote` deinen Verdacht zu einer Stimme für die Hinrichtung.

    Du gewinnst mit dem Dorf, wie die meisten Rollen.
village-has-other-dose = { $name } bekommt schon deine andere Dosis.
village-doctor-brief = Gib jede Runde zwei Personen Medizin. Jede Dosis wehrt einen einzelnen Werwolf ab.
village-doctor-rules =
    Gib jede Runde mit **{ button-first-dose }** und **{ button-second-dose }** zwei verschiedenen Personen Medizin. Dich selbst kannst du nicht wählen.

    Die Medizin schützt in dieser Runde vor Werwölfen.
    - Ein Werwolf richtet nichts aus.
    - Zwei Werwölfe verletzen nur.
    - Drei oder mehr töten trotzdem.

    Zwei Dosen helfen nicht mehr als eine. Gegen Hinrichtung oder Infektion hilft Medizin nicht. Du erfährst nie, ob sie geholfen hat.

    Vorsicht beim Jäger: Er erschießt einen Werwolf, der allein angreift. Hat er deine Medizin, entkommt dieser Werwolf.

    Du gewinnst mit dem Dorf.
village-first-dose-hint = wen schützt du?
village-first-dose-receipt = Deine erste Dosis geht an { $name }.
village-first-dose-story =
    { $count ->
        [one] { $actor } gab { $target } die erste Dosis.
       *[other] { $actor } gaben { $target } die erste Dosis.
    }
village-second-dose-hint = und wen noch?
village-second-dose-receipt = Deine zweite Dosis geht an { $name }.
village-second-dose-story =
    { $count ->
        [one] { $actor } gab { $target } die zweite Dosis.
       *[other] { $actor } gaben { $target } die zweite Dosis.
    }
village-drone-brief = Du bist jetzt ein Zombie. Infiziere jede Runde eine Person. Wird sie getötet, steht sie auch als Drohne auf.
village-drone-rules =
    Eine **Drohne** ist jemand, der infiziert getötet wurde und als Zombie wieder aufstand. Alle sehen, dass du eine bist. Deine alte Rolle ist weg.

    {"*"}*{ board-button-my-card }** zeigt dir euren Anführer, den Zombiefürsten. Halte das geheim! Ihr gewinnt nur, solange er lebt und nicht im Gefängnis ist.

    Wähl jede Runde unter **{ button-infect }** eine Person. Ihr gewinnt, wenn mehr als die Hälfte der Lebenden Drohnen sind, den Fürsten nicht mitgezählt. Ihr gewinnt auch, wenn alle, die sich infizieren lassen, infiziert oder Drohnen sind.

    Du darfst einen Bürgermeister wählen, aber keiner werden. Stirbst du noch einmal, bleibst du tot.
village-escape-artist-brief-in-prison = Drück **{ button-escape }**, und bei Tagesanbruch kommen alle Gefangenen frei.
village-escape-artist-brief = Landest du im Gefängnis, kannst du mit **{ button-escape }** alle darin befreien.
village-escape-artist-rules =
    Du kannst das Gefängnis von innen öffnen. Wenn du einsitzt, drück **{ board-button-my-card }** und dann **{ button-escape }**.

    Am Ende der Runde gehen alle Gefangenen mit dir hinaus. Das gilt auch für Werwölfe, also überleg es dir! Ich verrate nicht, wer die Tür geöffnet hat.

    Das geht jedes Mal, wenn du einsitzt. Überlegst du es dir anders, drück **{ button-sit-out }**. Das findest du unter **{ button-more }**.

    Solange du frei bist, wähl unter **{ button-suspect }** eine Person, der du nicht traust. Du gewinnst mit dem Dorf.
village-hunter-brief-with-doctor = Greift dich ein Werwolf allein an, erschießt du ihn. Das klappt nicht, wenn dir in der Runde ein Arzt Medizin gibt.
village-hunter-brief = Greift dich ein Werwolf allein an, erschießt du ihn.
village-hunter-rules =
    Greift dich ein Werwolf allein an, tötest du ihn und bleibst unverletzt. Dafür musst du nichts drücken. Das Dorf erfährt nur, dass er tot aufgefunden wurde.

    Hat dir der Arzt in dieser Runde Medizin gegeben, passiert niemandem etwas, auch dem Werwolf nicht.

    Zwei oder mehr Werwölfe können dich töten wie alle anderen.

    Wähl jede Runde unter **{ button-suspect }** eine Person, der du nicht traust. Du gewinnst mit dem Dorf.
village-jester-brief = Du stehst auf keiner Seite. Benimm dich so, dass das Dorf dich verdächtigt.
village-jester-rules =
    Du stehst auf keiner Seite. **Du gewinnst, wenn du hingerichtet wirst**, also mach dich verdächtig! Übertreib aber nicht, sonst ahnt das Dorf, was du willst.

    Klappt es, sage ich allen, dass du gewonnen hast. Für die anderen geht das Spiel weiter, und du bist tot wie andere auch.

    Gefängnis ist kein Sieg, und der Tod durch Werwölfe auch nicht. Endet das Spiel vor deiner Hinrichtung, verlierst du.

    Der Seher hält dich für einen Dorfbewohner, und du kannst nicht infiziert werden.

    Diese Rolle gibt es nur auf Wunsch des Hosts.
village-jester-goal = Du gewinnst nur, wenn du hingerichtet wirst.
village-medium-brief = Du kannst mit den Toten reden. Unter **{ button-messages }** liest und schreibst du auf ihrem Friedhof. Tote Werwölfe können lügen.
village-medium-rules =
    Solange du lebst, kannst du auf dem **{ button-graveyard }** lesen und schreiben, wo die Toten reden. Drück **{ board-button-my-card }** und dann **{ button-messages }**.

    Die Toten wissen, dass das Dorf ein Medium hat. Dass du es bist, erfahren sie erst, wenn du schreibst, denn dein Name steht an jeder Nachricht.

    Ein toter Seher kann dir sagen, was er gesehen hat. Aber ein toter Werwolf kann sich als Seher ausgeben!

    Stehst du als Drohne auf, hörst du die Toten nicht mehr.

    Du gewinnst mit dem Dorf. Diese Rolle gibt es nur auf Wunsch des Hosts.
village-infect-hint = wen trifft es?
village-infect-receipt = Du infizierst { $name }.
village-infect-story =
    { $count ->
        [one] { $actor } versuchte, { $target } zu infizieren.
       *[other] { $actor } versuchten, { $target } zu infizieren.
    }
village-noble-brief = Infiziere jede Runde heimlich eine Person. Wird sie getötet, steht sie als Drohne auf, als Zombie auf deiner Seite.
village-noble-rules =
    Du führst die Zombies an. Wähl jede Runde unter **{ button-infect }** eine Person. Sie ist dann **infiziert**, weiß davon aber nichts und spielt weiter wie bisher.

    Wer infiziert getötet wird, steht als **Drohne** wieder auf, als Zombie auf deiner Seite. Auch Drohnen infizieren.

    Selbst Werwölfe lassen sich infizieren. Priester und Narr nicht, und der Priester kann die anderen heilen. Du erfährst nie, ob eine Infektion geklappt hat.

    Zum Sieg musst du leben und frei sein. Es gibt zwei Wege:
    - Mehr als die Hälfte der anderen Lebenden sind Drohnen.
    - Alle Lebenden, die sich infizieren lassen, sind infiziert oder Drohnen.
village-noble-noted = Bisherige Ziele
village-fact-infected = { $target } wurde infiziert.
village-bless-hint = wer ist infiziert?
village-bless-receipt = Du segnest { $name }.
village-bless-reveals = Bei Tagesanbruch erfahren alle, dass du Priester bist.
village-bless-story = { $actor } segnete { $target }.
village-priest-brief-without-zombies = Dieses Dorf hat keine Zombies. Ein Segen zeigt nur allen, wer du bist, und danach kannst du nicht mehr verdächtigen.
village-priest-brief-revealed = Segne eine Person, um sie von der Zombie-Infektion zu heilen. Alle wissen, wer du bist.
village-priest-brief = Segne eine Person, um sie von der Zombie-Infektion zu heilen. Dein erster Segen enttarnt dich, und danach kannst du nicht mehr verdächtigen.
village-priest-rules =
    Die Zombies infizieren heimlich, und du kannst heilen. Jede Runde darfst du unter **{ button-bless }** eine Person wählen. Ist sie infiziert, verschwindet die Infektion.

    Alle sehen, wen du gesegnet hast. Ob die Person infiziert war, erfährt niemand, auch du nicht. Sie kann später neu infiziert werden. Wer schon Zombie ist, lässt sich nicht heilen.

    {"*"}*Dein erster Segen verrät allen, dass du Priester bist.** Ab dieser Runde kannst du **{ button-suspect }** nicht mehr nutzen.

    Du kannst nie infiziert werden. Du gewinnst mit dem Dorf.
village-fact-cured = Der Segen befreite { $target } von der Infektion.
village-psychic-brief-with-trickster = Durchschaue jede Runde eine Person. Bei Tagesanbruch erfährst du ihre Seite. Ein Blender ist aber ein Werwolf, der wie ein Dorfbewohner wirkt.
village-psychic-brief = Durchschaue jede Runde eine Person. Bei Tagesanbruch erfährst du, auf welcher Seite sie steht.
village-psychic-rules =
    Wähl jede Runde unter **{ button-read }** eine Person. Nach der Runde zeigt dir **{ board-button-my-card }** ihre Seite: Werwolf, Zombie oder Dorfbewohner.

    Du erfährst nur die Seite, nicht die Rolle. Der Arzt etwa erscheint als Dorfbewohner. Blender und Narr auch, falls dein Dorf sie hat. Ob jemand infiziert ist, siehst du nicht.

    Wirst du in dieser Runde getötet, erfährst du nichts. Überleg also gut, bevor du dem Dorf sagst, wer du bist!

    Du gewinnst mit dem Dorf.
village-told-reading = Du hast { $target } durchschaut: **{ $detail }**.
village-read-hint = wen prüfst du?
village-read-receipt = Du durchschaust { $name }.
village-read-learned-story =
    { $count ->
        [one] { $actor } (Seher) erkannte { $target } als { $detail }.
       *[other] { $actor } (Seher) erkannten { $target } als { $detail }.
    }
village-read-story =
    { $count ->
        [one] { $actor } durchschaute { $target }.
       *[other] { $actor } durchschauten { $target }.
    }
village-trickster-brief = Du bist ein Werwolf, aber der Seher hält dich für einen Dorfbewohner.
village-trickster-rules =
    Du bist ein Werwolf wie die anderen, mit einer Ausnahme: Der Seher hält dich für einen **Dorfbewohner**.

    Du nutzt **{ button-attack }**, findest die anderen und kommst ins Rudel wie jeder Werwolf. Sie erfahren nur, dass du zu ihnen gehörst.

    Der Jäger kann dich trotzdem erschießen, und ein Beobachter kann sehen, wen du angreifst.

    Du gewinnst mit den Werwölfen. Diese Rolle gibt es nur auf Wunsch des Hosts.
village-watcher-brief = Beobachte jede Runde eine Person. Bei Tagesanbruch erfährst du, wer eine Fähigkeit auf sie angewandt hat, aber nicht welche.
village-watcher-rules =
    Wähl jede Runde unter **{ button-watch }** eine andere Person. Nach der Runde zeigt dir **{ board-button-my-card }**, wer eine Fähigkeit auf sie angewandt hat.

    Als Fähigkeit gilt jede Wahl einer Rolle, des Bürgermeisters oder des Sheriffs. **{ button-suspect }**, **{ button-elect }** und das **{ button-guess }** der Geister zählen nicht.

    Du erfährst die Namen, aber nicht, wer was getan hat. Wurde die Person verletzt, such unter ihnen nach einem Werwolf. Es kann aber auch der Arzt dabei sein!

    Wirst du in dieser Runde getötet, erfährst du nichts.

    Du gewinnst mit dem Dorf. Diese Rolle gibt es nur auf Wunsch des Hosts.
village-watcher-noted = Bei einem Opfer gesehen
village-told-visitors = Du hast { $target } beobachtet. Eine Fähigkeit kam von { $others }.
village-told-no-visitors = Du hast { $target } beobachtet, und niemand hat dort eine Fähigkeit angewandt.
village-watch-hint = wer kriegt Besuch?
village-watch-receipt = Du beobachtest { $name }.
village-watch-story =
    { $count ->
        [one] { $actor } beobachtete { $target }.
       *[other] { $actor } beobachteten { $target }.
    }
village-attack-hint = wer ist die Beute?
village-attack-receipt = Du greifst { $name } an.
village-attack-story =
    { $count ->
        [one] { $actor } griff { $target } an.
       *[other] { $actor } griffen { $target } an.
    }
village-werewolf-brief = Greif jede Runde eine Person an. Ein Werwolf verletzt, zwei zusammen töten.
village-werewolf-brief-alone = Andere Werwölfe erkennst du, wenn einer den anderen angreift.
village-werewolf-brief-hunter = Achtung: Ein Jäger tötet Einzelangreifer.
village-werewolf-rules =
    Du beginnst allein. Du weißt nicht, wer die anderen Werwölfe sind.

    Wähl jede Runde unter **{ button-attack }** eine Person.
    - Greifst du allein an, wird sie verletzt. In manchen Dörfern tötet die zweite Verletzung.
    - Greift ihr zu zweit dieselbe Person an, stirbt sie.
    - Hat sie Medizin vom Arzt, braucht ihr einen Angreifer mehr.
    - Greifst du einen anderen Werwolf an, passiert nichts, und ihr erkennt einander. So findest du deine Freunde!

    Hüte dich vor dem Jäger: Er kann dich töten, wenn du allein angreifst.

    Ihr gewinnt, wenn es mehr freie Werwölfe gibt als andere Lebende.
