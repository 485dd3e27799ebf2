### A model's translation, which no native speaker has reviewed. The notes are in ../en/after-hours-triggers.ftl.

after-hours-triggers-spoken =
    Sag „ehrlich gesagt“
    Sag „na ja“
    Sag „übrigens“
    Sag „keine Ahnung“
    Sag „stimmt schon“
    Sag „warte mal“
    Sag „anscheinend“
    Sag „auf jeden Fall“
    Sag „im Prinzip“
    Sag „echt jetzt?“
    Sag „neulich“
    Sag „quasi“
    Nenn eine Farbe
    Nenn ein Tier
    Nenn eine Stadt oder ein Land
    Nenn einen Wochentag
    Erwähne etwas zu essen
    Erwähne das Wetter
    Erwähne einen Film oder eine Serie
    Erwähne die Bahn
    Nenn eine Zahl über zehn
    Sprich jemanden mit Namen an
    Mach jemandem ein Kompliment
    Entschuldige dich für eine Kleinigkeit
    Beende einen Satz mit „oder?“
    Frag „Wie bitte?“

after-hours-triggers-on-camera =
    Beug dich zu den anderen vor
    Lehn dich ganz zurück
    Schau zur Decke
    Schau über deine Schulter
    Zieh beide Augenbrauen hoch
    Leg den Kopf schief
    Nick dreimal langsam
    Schüttle lächelnd den Kopf
    Stütz das Kinn auf die Hand
    Halt dir beim Lachen den Mund zu
    Zuck mit den Schultern
    Lass die Schultern kreisen
    Dehn deinen Nacken
    Unterdrück ein Gähnen
    Atme sichtbar tief ein
    Schließ zwei Sekunden die Augen
    Kneif die Augen zusammen
    Reib dir die Hände
    Richte deinen Kragen
    Streck den Daumen hoch
    Zähl etwas an den Fingern ab
    Setz dich kerzengerade hin

after-hours-triggers-heard =
    Huste einmal
    Räuspere dich
    Summ ein paar Töne
    Seufz laut
    Gähn hörbar
    Lach mitten im Satz
    Sag ein langes „hmm“
    Beginn einen Satz mit „ähm“
    Schnalz mit der Zunge
    Sag „oha“
    Sag „puh“
    Flüstere ein Wort
    Sag ein Wort ganz langsam
    Brich mitten im Satz ab
    Frag, ob man dich hört
    Antworte mit „mhm“
