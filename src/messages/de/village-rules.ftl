### A model's translation, which no native speaker has reviewed. The notes are in ../en/village-rules.ftl.

village-rules-overview =
    In eurem Dorf verstecken sich Werwölfe! Dies ist ein langsames Spiel für 9 bis 40 Leute, meist mit einer Runde pro Tag.

    Drück jede Runde **{ board-button-my-card }**. Dort stehen deine geheime Rolle und was du tun kannst. Triff dort deine Wahl. Dann redet, beschuldigt und blufft im Kanal.

    Das Ende einer Runde heißt **Tagesanbruch**. Alles Gewählte wirkt zugleich, und ich erzähle euch, was geschah.

    - Das **Dorf** gewinnt, wenn es alle Feinde tötet oder einsperrt.
    - Die **Werwölfe** gewinnen, wenn sie in der Überzahl sind.
    - Größere Dörfer haben auch **Zombies**. Sie gewinnen mit einer geheimen Infektion.

    Du gewinnst mit deiner Seite, auch wenn du tot bist. Mehr musst du zum Start nicht wissen!
village-topic-setup = Aufbau
village-rules-setup =
    Ich gebe allen eine geheime Rolle. Etwa jede dritte bis vierte Person ist ein Werwolf.

    Dazu gibt es einen Arzt und einen Seher. Die meisten Dörfer haben auch Jäger, Priester, Ausbrecher und Zombiefürst. Alle anderen sind Dorfbewohner. Der Host kann das ändern und Rollen wie den Narren ergänzen.

    Ein Dorfbewohner ist heimlich **Bürgermeister** und kann Verdächtige hinrichten oder einsperren. In den meisten größeren Dörfern ist ein anderer **Sheriff** und darf frei verhaften.

    Es gibt drei Seiten: Werwölfe, Zombies und das Dorf. Der Fürst führt die Zombies. Alle anderen üblichen Rollen gehören zum Dorf.

    Rollen bleiben beim Tod geheim, außer euer Host lässt sie aufdecken.

    {"*"}*{ board-button-players }** zeigt, welche Rollen dein Dorf hat.
village-topic-card = Die Karte
village-rules-card =
    Deine **Karte** siehst nur du. Öffne sie mit **{ board-button-my-card }**. Oben steht, was für dich neu ist.

    Wähl Namen in ihren Menüs. Zuerst kommt das Menü deiner Rolle, dann **{ button-suspect }**, soweit du sie hast. Du musst nicht alle nutzen.

    Jede Wahl wird sofort gespeichert, du musst nichts abschicken. Ändern kannst du sie bis **Tagesanbruch**, wenn die Runde endet.

    - Unter **{ button-messages }** liest und schreibst du privat.
    - Unter **{ button-more }** stehen deine ganze Rolle und alles, was du erfahren hast. Dort findest du auch **{ board-button-story-so-far }** zum Nachlesen und **{ button-my-record }** mit deinen Zügen.

    Du willst diese Runde nichts tun? Drück **{ button-more }** und dann **{ button-sit-out }**. So weiß ich, dass du noch da bist.
village-topic-prison = Gefängnis und Tod
village-rules-prison =
    {"*"}*Im Gefängnis** behältst du deine Rolle, erreichst aber nur andere Gefangene. Einen neuen Bürgermeister wählst du wie sonst. Sicher bist du dort nicht: Du kannst weiter angegriffen werden.

    Der Ausbrecher kann das Gefängnis von innen öffnen, dann kommen alle frei. In den meisten Dörfern kann auch der Bürgermeister mit **{ button-pardon }** jemanden freilassen.

    {"*"}*Wenn du tot bist**, kannst du jede Runde mit **{ button-guess }** raten, wer Werwolf ist. In den meisten Dörfern hören die Lebenden dann ein **Omen**: den häufigsten Tipp der Geister, wenn er mindestens zweimal kam. Am Ende zeige ich, wer am besten lag.

    Mit den anderen Toten redest du über **{ button-graveyard }** unter **{ button-messages }**. Bitte sprich mit den Lebenden nicht über das Spiel.

    Ob tot oder in Haft: Gewinnt deine Seite, gewinnst du mit.
village-topic-talk = Reden
village-rules-talk =
    Redet im Kanal, so viel ihr wollt. Privat schreibst du über **{ board-button-my-card }** und dann **{ button-messages }**.

    - **{ button-whisper }** geht von einer lebenden Person an eine andere, mit deinem Namen. In manchen Spielen gibt es das nicht.
    - **{ button-tell-the-pack }** geht von einem Werwolf an die Werwölfe, die er gefunden hat.
    - **{ button-graveyard }** geht von den Toten an alle Toten und an ein Medium.
    - **{ button-diary }** ist für deine Gedanken. Nach dem Spiel können es alle lesen. Mit letzten Worten wird dein neuester Eintrag bei deinem Tod gezeigt.
    - **{ button-mute }** verbirgt die Nachrichten einer Person vor dir. Sie erfährt davon nichts.

    Pro Runde kannst du { $messages } Nachrichten jeder Art senden, mit je bis zu { $characters } Zeichen.

    Wer moderiert und nicht mitspielt, kann lesen, was du schreibst. Wenn das passiert, sage ich es allen.
village-topic-dawn = Tagesanbruch
village-rules-dawn =
    {"*"}*Tagesanbruch** ist das Ende einer Runde. Alles Gewählte wirkt zugleich, es ist also egal, wer zuerst gewählt hat. Deine Wahl zählt auch, wenn du dabei getötet oder verhaftet wirst.

    Dann poste ich einen Bericht mit einem Bild des Dorfs. Darin steht, wer starb, wer verletzt wurde, wer ins Gefängnis kam und wer am meisten verdächtigt wird. Die Täter nenne ich nicht.

    Eine Verletzung heilt meist bis zum nächsten Morgen. In manchen Dörfern heilt sie nie, und die zweite tötet.

    {"*"}*{ board-button-players }** zeigt die Regeln deines Dorfs und alle Verdächtigen. **{ board-button-my-card }** zeigt, was nur du erfahren hast.

    Wann der nächste Tag anbricht, steht direkt unter dem Bericht.
village-topic-victory = Sieg
village-rules-victory =
    Am Ende jeder Runde prüfe ich, ob jemand gewonnen hat. **Frei** ist, wer lebt und nicht im Gefängnis sitzt.

    - Das **Dorf gewinnt**, wenn kein Werwolf und kein Zombiefürst frei ist.
    - Die **Werwölfe gewinnen**, wenn es mehr freie Werwölfe als andere Lebende gibt. Gleichstand reicht nicht.
    - Die **Zombies gewinnen** nur, solange ihr Fürst frei ist. Mehr als die Hälfte der anderen Lebenden müssen **Drohnen** sein, also infiziert gestorben und wieder aufgestanden. Sie gewinnen auch, wenn alle, die sich infizieren lassen, infiziert oder Drohnen sind.

    Du gewinnst mit deiner Seite, auch tot, in Haft oder abwesend. Drück beim Ergebnis **{ board-button-my-card }**, um zu sehen, ob du gewonnen hast.
village-topic-absence = Fehlen und Gehen
village-rules-absence =
    {"*"}*Eine Runde verpasst?** Kein Problem. Dann tust du in der Runde einfach nichts. Verpasst du drei in Folge, sage ich dem Dorf, dass du verstummt bist.

    {"*"}*Du verreist?** Nutz `/away`, dann erinnere ich dich nicht mehr. Pro Spiel kannst du bis zu zehn Runden fehlen. Bist du früher zurück, nutz `/away turns:0`.

    {"*"}*Du musst aufhören?** Nutz `/leave`. Das Spiel geht weiter, und jemand Neues kann deinen Platz übernehmen, mit deiner Rolle und deinem Wissen.

    {"*"}*Du willst in ein laufendes Spiel?** Drück **{ board-button-take-a-seat }**, wenn ein Platz frei ist, und warte auf das Ja des Hosts. Ist keiner frei, drück **{ board-button-wait-for-a-seat }**, und ich sage dir, wenn du dran bist.
village-topic-time = Die Dorfuhr
village-rules-time =
    Jede Runde endet bei **Tagesanbruch**, und der kann zu jeder Uhrzeit sein. Der Host wählt bei `/play village` einen `schedule`:

    - `weekdays` hat eine Runde pro Tag, Montag bis Freitag. Das ist das Übliche.
    - `daily` hat auch am Wochenende eine.
    - `minutes` hat kurze Runden, für ein Spiel an einem Abend.
    - `manual` hat keine Uhr. Drückt **{ board-button-bring-dawn }**, wenn alle bereit sind.

    Täglich bricht der Tag um 18:00 Uhr an, außer der Host setzt eine andere `time`. Es gilt die `timezone` des Hosts.

    Die Uhr beeilt sich nicht, wenn alle gewählt haben. Fehlt deine Wahl noch, erinnere ich dich rechtzeitig. Bin ich lange offline, bekommt ihr mehr Zeit.
village-topic-rule-sets = Regelsätze
village-rules-rule-sets =
    Es gibt zwei Arten zu spielen. Der Host wählt eine mit `rules` bei `/play village`.

    `standard` ist die übliche und gibt jeder Seite eine faire Chance. Jede Rolle kann **{ button-suspect }** nutzen. Werwölfe, die sich finden, sehen die Angriffe der anderen. Die Toten senden Omen, der Bürgermeister kann begnadigen, und wer im Amt das Dorf übergeht, wird abgesetzt.

    `original` bleibt nah an „The Village Premise“ (vulpinoid.blogspot.com), dem Entwurf, von dem dieses Spiel stammt. Nur manche Rollen können **{ button-suspect }** nutzen. Werwölfe sehen die Angriffe der anderen nie und gewinnen darum selten.

    {"*"}*{ board-button-players }** zeigt, welche Regeln dein Dorf hat.
village-topic-house-rules = Hausregeln
village-rules-house-rules =
    Eine **Hausregel** ändert eine Sache am Spiel. Der Host setzt sie bei `/play village` oder in der Lobby unter **{ board-button-settings }**:

    - `cast` ändert die Rollen, etwa `2 Ärzte, kein Zombiefürst, Narr`. Probier `surprise`!
    - `execution:vote` richtet hin, wen die meisten und mindestens ein Drittel der Lebenden verdächtigen.
    - `ballots:open` zeigt, wer wen verdächtigt.
    - `last-words:on` veröffentlicht den neuesten Tagebucheintrag der Toten.
    - `roles-on-death:shown` deckt beim Tod die Rolle auf.
    - `whispers:off` verbietet den Lebenden das Flüstern.

    {"*"}*{ board-button-settings }** erklärt diese und die übrigen, etwa `omens` und `injuries`. Fürs erste Spiel braucht ihr keine davon. **{ board-button-players }** zeigt, was in deinem Dorf gilt.
village-rules-hosting =
    { who-hosts }

    - `/host pause` hält die Uhr bis `/host resume` an.
    - `/host extend` verlängert diese Runde, und `/host end-turn` beendet sie.
    - `/host reschedule` ändert, wann Runden enden.
    - `/host unseat` macht einen Platz für jemand Neues frei. Nimmt ihn niemand, nutz `/host retire`.
    - `/host draw` beendet ein festgefahrenes Spiel.
    - `/host end` beendet das Spiel und deckt alle Rollen auf.

    Tipp `/host`, um den Rest zu sehen.

    { asking-the-table }
village-topic-pack = Das Rudel
village-rules-the-pack =
    Ein **Rudel** sind Werwölfe, die sich gefunden haben. Greift ein Werwolf einen anderen an, vereinen sich am Ende der Runde ihre Rudel. Alle im neuen Rudel erfahren alle Namen.

    {"*"}*{ board-button-my-card }** zeigt dir, wen die anderen im Rudel angreifen. Das steht direkt über **{ button-attack }**. Wählt dieselbe Person, um gemeinsam zu töten! **{ button-refresh }** zeigt den neuesten Stand.

    Um ihnen zu schreiben, drück **{ button-messages }** und dann **{ button-tell-the-pack }**.

    Im Gefängnis bleibst du im Rudel. Mit deinem Tod verlässt du es.

    Manche Dörfer spielen ohne Rudel, etwa nach dem Regelsatz `original`. Dort erfährst du nur den Namen des anderen Werwolfs.
village-mayor-rules =
    Bürgermeister ist ein Amt zusätzlich zu deiner Rolle. Der erste ist ein geheimer Dorfbewohner.

    Jede Runde darfst du mit **{ button-execute }** oder **{ button-imprison }** eine Person bestrafen, die das Dorf in der letzten Runde verdächtigt hat. In den meisten Dörfern kannst du stattdessen **{ button-pardon }** nutzen. Mit `execution:vote` kannst du nicht hinrichten.

    {"*"}*Wahlen**
    Stirbt der Bürgermeister, bestimmen die Lebenden mit **{ button-elect }** einen neuen. Du darfst für dich stimmen, aber nicht für Gefangene oder Drohnen.

    Wer die meisten Stimmen hat, bekommt das Amt, und alle erfahren es. Bei Gleichstand entscheidet das Los. Auch ein Werwolf kann gewinnen!

    Auch nach fünf Runden ohne Tod, Verhaftung oder Ausbruch wird gewählt. Ebenso bei `recall`: wenn zwei Runden in Folge jemand frei bleibt, den über die Hälfte verdächtigt.
village-sheriff-rules =
    Sheriff ist ein Amt zusätzlich zu deiner Rolle. Der erste ist ein Dorfbewohner, und niemand sonst weiß, wer. Kleine Dörfer haben oft keinen.

    Jede Runde darfst du mit **{ button-arrest }** eine Person festnehmen, auch wenn niemand sie verdächtigt. Am Ende der Runde kommt sie ins Gefängnis. Ich verrate nicht, wer sie dorthin geschickt hat.

    Unter **{ button-deputy }** bestimmst du, wer Sheriff wird, falls du stirbst. Die Person erfährt es erst dann. Deine Wahl gilt, bis du jemand anderen nimmst.

    Stirbst du ohne Nachfolge, hat das Dorf für den Rest des Spiels keinen Sheriff.
