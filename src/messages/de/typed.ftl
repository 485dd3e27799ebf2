### A model's translation, which no native speaker has reviewed. The notes are in ../en/typed.ftl.

typed-numbers =
    eins, ein, eine, einen, einem, einer
    zwei
    drei
    vier
    fünf
    sechs
    sieben
    acht
    neun
    zehn
    elf
    zwölf

typed-time-monday = montag, montags, mo
typed-time-tuesday = dienstag, dienstags, di
typed-time-wednesday = mittwoch, mittwochs, mi
typed-time-thursday = donnerstag, donnerstags, do
typed-time-friday = freitag, freitags, fr
typed-time-saturday = samstag, samstags, sonnabend, sa
typed-time-sunday = sonntag, sonntags, so
typed-time-today = heute
typed-time-tomorrow = morgen
typed-time-tonight = {""}
typed-time-next = nächsten, nächster, nächste
typed-day-after-tomorrow = übermorgen
typed-months = Januar, Februar, März, April, Mai, Juni, Juli, August, September, Oktober, November, Dezember
typed-time-in = in
typed-time-days = tag, tage, tagen
typed-time-weeks = woche, wochen
typed-days-later = tage später
typed-weeks-later = woche später, wochen später
typed-time-at = um, gegen, ab
typed-time-h = uhr, h
typed-half-past = {""}
typed-time-am = {""}
typed-time-pm = {""}
typed-time-morning = morgens, früh, vormittag, vormittags, am morgen
typed-time-afternoon = nachmittag, nachmittags
typed-time-evening = abend, abends
typed-time-night = nacht, nachts, in der nacht
typed-time-noon = mittag, mittags
typed-time-midnight = mitternacht
typed-time-fillers = am, den, der, dem, diesen, dieser, kommenden, kommender

typed-cast-no = kein, keine, keinen, nicht, nein
typed-cast-none-after = {""}
typed-cast-comma = {""}
typed-cast-without = ohne, außer
typed-cast-and = und, sowie
typed-cast-or = oder
typed-cast-with = mit
typed-cast-the = der, die, das, den, dem, x, mal
typed-cast-more = plus, mehr, extra, zusätzlich, zusätzlicher, zusätzlichen, noch, weiterer, weiteren, weitere, minus, weniger
typed-cast-usual = üblich, standard, normal
typed-cast-surprise = überraschung, zufall
typed-cast-classic = klassisch, klassik
typed-cast-everything = alles

typed-no-day = keiner, kein, nie, nein, aus, manuell
typed-rules-fillers = der, die, das, den, dem, ein, eine, und, ist, sind, kann, ich, mein, meine, man, wie, was, wer, wann, regel, regeln, macht, funktioniert, geht
typed-rules-overview = wie spielt man, wie geht das, regeln, hilfe, anleitung
