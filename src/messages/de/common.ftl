### A model's translation, which no native speaker has reviewed. The notes are in ../en/common.ftl.

between-sentences = {" "}
and-more = { $count } weitere
seconds =
    { $count ->
        [one] { $count } Sekunde
       *[other] { $count } Sekunden
    }
turn = Runde
numbered-turn = { $unit } { $number }
labelled = { $label }: { $value }
range = { $min } bis { $max }
range-open = { $min } oder mehr
field-help-with-usual = { $help }; sonst { $usual }
choice-on = an
choice-off = aus

how-to-start = Drück **{ board-button-start }**, wenn alle bereit sind, oder wähl mit `/host reschedule starts:` einen anderen Tag.
host-can-start = Der Host kann **{ board-button-start }** drücken, wenn alle bereit sind, oder mit `/host reschedule starts:` einen anderen Tag wählen.
thread-hint = Falls Discord diesen Thread in der Pause schließt, schreib etwas hinein, um ihn wieder zu öffnen.
game-is-gone = Dieses Spiel gibt es nicht mehr. `/play` öffnet ein neues.

who-hosts = **Host** ist, wer das Spiel geöffnet hat. Der Host sieht keine Geheimnisse. Die Moderation des Kanals darf alles, was der Host darf.
asking-the-table = Auch wer mitspielt, kann diese Befehle nutzen. Dann bitte ich die anderen, **{ board-button-agree }** oder **{ board-button-object }** zu drücken, und niemand sieht, wer was drückt. Das ist ein **Antrag**. Auch ein Host, der mitspielt, muss meist fragen.

pick-players =
    { $count ->
        [one] Wähl eine Person.
       *[other] Wähl { $count } verschiedene Personen.
    }
not-on-the-list = Das steht nicht auf der Liste.
text-is-blank = Der Text ist leer. Schreib ein paar Worte.
text-too-long = Das ist zu lang. Es sind { $length } Zeichen, und ich nehme höchstens { $most }.

usual-leaving = Das beendet das Spiel und deckt alle Rollen auf.
usual-card-alert = Deine Karte ist da. Lies sie, wo niemand mitlesen kann.
usual-nudge = { $names }: Der Tisch wartet. Auf der Tafel steht, was zu tun ist.
saved = Gespeichert.
cannot-now = Das geht gerade nicht. Auf der Tafel steht, wie es weitergeht.
moved-on = Das Spiel ist schon weiter. Schau auf die neueste Tafel.
fact-by = von { $name }
fact-on = gegen { $name }
the-deal = Die Verteilung
fact-pending = { $fact } (noch offen)

between-items = ,{" "}
nobody = niemand
no-winner = Niemand gewinnt
reset-no-winner = Zurückgesetzt, niemand gewinnt
role-that-was = { $role } (war { $was })

mentioned-channel = #Kanal
mentioned-role = @Rolle
mentioned-person = @jemand

zone-as-written = Die Abweichung wie geschrieben
zone-as-computers-mean = Was Computer unter diesem Namen verstehen

at-random = per Zufall
game-is-over = Das Spiel ist vorbei.
this-game-is-over = Dieses Spiel ist vorbei.
game-is-paused = Das Spiel ist pausiert.
waiting-for = -# Wir warten auf { $names }.
no-seat-follow-along = Du hast keinen Platz in diesem Spiel. Du kannst auf der Tafel zuschauen.
thanks-for-playing = Das Spiel ist vorbei. Danke fürs Mitspielen!
topic-overview = Überblick
topic-setting-up = Vorbereitung
topic-hosting = Hosten

name-with-note = { $name } ({ $note })
bold-labelled = **{ $label }:** { $value }
in-quotes = „{ $text }“
as-sentence = { $words }.
between-holders = , dann{" "}
did-you-mean = Meinst du { $choices }?
players = { $count } Spieler
minutes =
    { $count ->
        [one] { $count } Minute
       *[other] { $count } Minuten
    }
hours =
    { $count ->
        [one] { $count } Stunde
       *[other] { $count } Stunden
    }
