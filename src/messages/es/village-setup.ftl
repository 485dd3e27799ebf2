### A model's translation, which no native speaker has reviewed. The notes are in ../en/village-setup.ftl.

village-schedule-help = Cada cuánto amanece y termina un turno
village-schedule-label = Horario
village-time-label = Hora
village-timezone-label = Zona horaria
village-minutes-label = Minutos
village-time-help = La hora del amanecer, como 18:00
village-timezone-help = Una ciudad de tu zona horaria. La recuerdo para este servidor
village-minutes-help = Cuántos minutos dura un turno, para jugar en una sola sesión
village-minutes-need-schedule = `minutes` solo funciona con `schedule:minutes`. Cambia el horario u omite `minutes`.
village-need-zone = Necesito tu zona horaria para saber cuándo amanece. La recordaré para este servidor.
village-time-needs-schedule = `time` solo funciona con `schedule:weekdays` o `daily`. Cambia el horario u omite `time`.
village-need-minutes = ¿Cuánto dura un turno? Por ejemplo: `schedule:minutes minutes:5`.
village-choice-weekdays = entre semana
village-choice-daily = a diario
village-choice-minutes = minutos
village-choice-manual = manual
village-schedule-manual = Amanece cuando lo diga el anfitrión.
village-schedule-minutes =
    { $count ->
        [one] Amanece cada minuto.
       *[other] Amanece cada { $count } minutos.
    }
village-schedule-daily = Amanece todos los días a las { $time }, hora de `{ $zone }`.
village-schedule-weekdays = Amanece de lunes a viernes a las { $time }, hora de `{ $zone }`.
village-expect-turns = Con { $seats } jugadores, suele durar de { $fewest } a { $most } turnos.
village-expect-weeks = Con { $seats } jugadores, suele durar de { $fewest } a { $most } semanas.
village-how-to-give-a-zone = Escribe una ciudad grande cercana y elígela de la lista, como en `timezone:Europe/Madrid`.
village-two-zones = `{ $option }` dice `{ $second }`, pero `timezone` dice `{ $zone }`. Omite uno de los dos.
village-time-in-zone = { $time } en `{ $zone }`
village-two-times = `starts` dice { $said }, pero `time` dice { $contradicted }. La partida empieza a la hora del amanecer, así que omite uno de los dos.
village-time-unreadable = No entiendo { $typed } como hora. Prueba con `18:00` o `6pm`.
village-time-unclear = { $typed } puede ser { $choices }. Escribe la que quieras decir.
village-zone-unreadable = No sé qué zona horaria es { $typed }.
village-zone-unclear = { $typed } puede referirse a varias zonas horarias:
village-zone-more = - y { $count } más
village-zone-pick-one = Pon la que quieras en `timezone`, o escribe una ciudad grande cercana y elígela de la lista.
village-time-reading = `{ $time }` ({ $clock })
village-time-at-midnight = medianoche
village-time-at-noon = mediodía
village-time-after-midnight = pasada la medianoche
village-time-after-noon = pasado el mediodía

village-cast-label = Reparto
village-cast-help = Cambios en los roles, como «2 médicos, sin noble zombi, bufón» o «sorpresa»
village-cast-line = El reparto es `{ $cast }`.
village-cast-line-usual = El reparto es el habitual.
village-preset-surprise = algunos roles extra, sorteados al repartir
village-preset-classic = Hombres Lobo contra aldeanos, sin zombis
village-preset-everything = todos los roles extra, para una aldea grande
village-cast-has-citizens = Los Aldeanos ocupan los asientos que sobran, así que cambia los otros roles.
village-cast-has-drone = Nadie empieza como Siervo. Para una aldea sin zombis, escribe `sin noble zombi`.
village-cast-has-mayor = Toda aldea tiene un Alcalde, así que no lo pongas en el reparto.
village-cast-none = sin { $role }
village-role-count = { $count } { $role }
village-cast-unplayable = Con ese reparto no se puede jugar.
village-cast-wrong-size = Este reparto no funciona con { $seats } jugadores. { $why } Funciona con { $size }.
village-cast-werewolves-twice = Indica el número de Hombres Lobo una sola vez, en `cast` o en `werewolves`.
village-cast-preset-too-few = `{ $preset }` está pensado para { $fewest } jugadores o más.
village-cast-no-werewolf = Una aldea necesita al menos un Hombre Lobo.
village-cast-too-many-tricksters = El Embaucador es uno de los Hombres Lobo, así que no puede haber más Embaucadores que Hombres Lobo.
village-cast-too-many-werewolves = Los Hombres Lobo tienen que ser menos de la mitad de los jugadores.
village-cast-too-few-seats = Faltan asientos para todos sus roles y para los Aldeanos que ocupan los cargos.
village-cast-example = Escribe un reparto como `2 médicos, sin noble zombi, bufón`.
village-cast-not-a-total = Indica el total que quieres de cada rol, sin sumar ni restar. { village-cast-example }
village-cast-two-numbers = Pon un solo número para el rol de { $role }. { village-cast-example }
village-cast-unclear = No sé si quieres el rol de { $role } o no. Escribe `{ $one }` o `{ $none }`, y pon `sin` delante de cada rol que dejes fuera.
village-cast-two-presets = Elige `{ $one }` o `{ $other }`. Después puedes añadirle cambios.
village-cast-no-role = Hay algo ahí que no va con ningún rol. { village-cast-example }
village-cast-no-comma = Pon una coma entre un rol y el siguiente. { village-cast-example }
village-cast-preset-with-number = Un reparto predefinido va solo, sin número. Después pueden ir cambios, como en `sorpresa, sin bufón`.
village-cast-unknown = No entiendo «{ $word }» en un reparto.
village-cast-known = Conozco estos roles: { $roles }. { village-cast-example }
village-cast-how-many = ¿Cuántos { $roles } quieres? Pon el número delante, como en `{ $example }`.
village-cast-no-room = En ninguna aldea caben tantos { $roles }.
village-cast-at-most = Una aldea puede tener como máximo { $roles }.
village-cast-role-twice = Ese reparto nombra dos veces el rol de { $role }, con números distintos. Quita uno.
village-cast-dealt = El reparto: { $roles }. Un Aldeano empezó como Alcalde secreto, y otro como Sheriff secreto.
village-cast-dealt-no-sheriff = El reparto: { $roles }. Un Aldeano empezó como Alcalde secreto, y no hay Sheriff.
village-surprises =
    { $count ->
        [one] { $count } sorpresa
       *[other] { $count } sorpresas
    }
village-cast-for = El reparto para { $seats }: { $roles }.
village-cast-for-no-sheriff = El reparto para { $seats }: { $roles }, sin Sheriff.

village-who-suspects = Solo pueden sospechar estos roles: { $roles }.
village-werewolves-did-not-fit =
    { $count ->
        [one] El anfitrión pidió { $count } Hombre Lobo, pero ese número no encajaba en esta aldea.
       *[other] El anfitrión pidió { $count } Hombres Lobo, pero ese número no encajaba en esta aldea.
    }
village-rules-explain-roles = `/rules` explica cada rol.
village-by-rule-set = según las reglas
village-rule-set-decides = `{ $name }` depende de las reglas elegidas.

village-rules-label = Reglas
village-rules-help = Con qué reglas jugar. Otras opciones cambian reglas sueltas
village-rules-line = Jugamos con las reglas `{ $rules }`.

village-suspicion-label = Sospechas
village-suspicion-help = Quién puede señalar a un sospechoso
village-suspicion-citizens-line = Solo pueden sospechar quienes no tienen jugada propia y el Sacerdote oculto.
village-suspicion-everyone-line = Todos los roles pueden sospechar.

village-pack-label = Manada
village-pack-help = Si los Hombres Lobo que se conocen ven los ataques de los otros
village-pack-alone-line = Los Hombres Lobo nunca ven los ataques de los otros.
village-pack-shared-line = Los Hombres Lobo que se han encontrado ven los ataques de los otros.

village-injuries-label = Heridas
village-injuries-help = Elige duraderas para que la segunda herida mate
village-injuries-heal-line = Las heridas sanan.
village-injuries-lasting-line = La segunda herida mata.

village-omens-label = Presagios
village-omens-help = Si cada amanecer dice a quién señalaron más fantasmas
village-omens-on-line = Los presagios dicen a quién señalan más fantasmas.
village-omens-off-line = Lo que señalan los muertos queda en secreto.

village-recall-label = Destitución
village-recall-help = Si se destituye al Alcalde que desafía dos veces a la mayoría
village-recall-on-line = Se destituye al Alcalde que desafía dos veces a la mayoría de la aldea.
village-recall-off-line = El Alcalde puede desafiar a la aldea.

village-pardons-label = Indultos
village-pardons-help = Si el Alcalde puede liberar a un preso
village-pardons-on-line = El Alcalde puede indultar a un preso.
village-pardons-off-line = El Alcalde no puede indultar.

village-execution-label = Ejecución
village-execution-help = Con votación, muere el más sospechoso si lo señala un tercio
village-execution-mayor-line = El Alcalde decide a quién se ejecuta.
village-execution-vote-line = Se ejecuta al principal sospechoso si lo señala un tercio de los vivos.

village-ballots-label = Voto
village-ballots-help = Elige público para mostrar quién sospecha de quién
village-ballots-secret-line = Nadie ve quién sospecha de quién.
village-ballots-open-line = Todos ven quién sospecha de quién.

village-last-words-label = Últimas palabras
village-last-words-help = Si publico la última entrada del diario de quien muere
village-last-words-off-line = Los diarios son secretos hasta el final.
village-last-words-on-line = Se publica la última entrada del diario de quien muere.

village-roles-on-death-label = Roles al morir
village-roles-on-death-help = Si todos ven el rol de quien muere
village-roles-on-death-hidden-line = Al morir no se muestra el rol.
village-roles-on-death-shown-line = Al morir se muestra el rol.

village-whispers-label = Susurros
village-whispers-help = Si los vivos pueden escribirse en privado
village-whispers-on-line = Los vivos pueden susurrarse.
village-whispers-off-line = Nadie puede susurrar.

village-werewolves-label = Hombres Lobo
village-werewolves-help = Cuántos Hombres Lobo, de un cuarto a un tercio de los jugadores
village-werewolves-usual-line = Las reglas elegidas deciden cuántos Hombres Lobo hay.
village-werewolves-line =
    { $count ->
        [one] El anfitrión quiere { $count } Hombre Lobo, o el número más cercano posible.
       *[other] El anfitrión quiere { $count } Hombres Lobo, o el número más cercano posible.
    }

village-choice-standard = estándar
village-choice-original = originales
village-choice-citizens = aldeanos
village-choice-everyone = todos
village-choice-alone = a solas
village-choice-shared = compartida
village-choice-heal = sanan
village-choice-lasting = duraderas
village-choice-mayor = alcalde
village-choice-vote = votación
village-choice-secret = secreto
village-choice-open = público
village-choice-hidden = ocultos
village-choice-shown = visibles
