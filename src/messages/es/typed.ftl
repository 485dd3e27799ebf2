### A model's translation, which no native speaker has reviewed. The notes are in ../en/typed.ftl.

typed-numbers =
    uno, un, una
    dos
    tres
    cuatro
    cinco
    seis
    siete
    ocho
    nueve
    diez
    once
    doce

typed-time-monday = lunes, lun
typed-time-tuesday = martes
typed-time-wednesday = miércoles, mié
typed-time-thursday = jueves, jue
typed-time-friday = viernes, vie
typed-time-saturday = sábado, sáb
typed-time-sunday = domingo, dom
typed-time-today = hoy, esta mañana
typed-time-tomorrow = mañana
typed-time-tonight = esta noche
typed-time-next = próximo, próxima, que viene, siguiente
typed-day-after-tomorrow = pasado mañana
typed-months = enero, febrero, marzo, abril, mayo, junio, julio, agosto, septiembre, octubre, noviembre, diciembre
typed-time-in = en, dentro de
typed-time-days = día, días
typed-time-weeks = semana, semanas
typed-days-later = días después, días más tarde
typed-weeks-later = semana después, semanas después
typed-time-at = a las, a la, sobre las, hacia las
typed-time-h = h, hs, hrs, hora, horas, en punto
typed-half-past = y media
typed-time-am = am
typed-time-pm = pm
typed-time-morning = de la mañana, por la mañana, en la mañana, madrugada, de la madrugada
typed-time-afternoon = tarde, de la tarde, por la tarde, en la tarde, a la tarde
typed-time-evening = anochecer, al anochecer
typed-time-night = noche, de la noche, por la noche, en la noche, a la noche
typed-time-noon = mediodía, al mediodía, del mediodía
typed-time-midnight = medianoche, a medianoche, a la medianoche
typed-time-fillers = el, la, las, de, del, este, esta, para

typed-cast-no = sin, no, ni, ningún, ninguno, ninguna
typed-cast-none-after = {""}
typed-cast-comma = {""}
typed-cast-without = excepto, salvo
typed-cast-and = y, e
typed-cast-or = o, u
typed-cast-with = con
typed-cast-the = el, la, los, las, al, x
typed-cast-more = más, extra, otro, otra, otros, otras, adicional, añadir, añade, agregar, agrega, quitar, quita, menos
typed-cast-usual = habitual, normal, estándar, usual, por defecto
typed-cast-surprise = sorpresa
typed-cast-classic = clásico, clásica
typed-cast-everything = todo, todos, completo

typed-no-day = ninguno, ninguna, nunca, no, manual, manualmente
typed-rules-fillers = el, la, los, las, un, una, y, de, del, al, a, en, es, son, se, mi, yo, qué, cómo, cuándo, quién, puedo, puede, hace, hago, regla, reglas, funciona, funcionan
typed-rules-overview = cómo se juega, cómo jugar, cómo juego, reglas, ayuda, instrucciones
