### A model's translation, which no native speaker has reviewed. The notes are in ../en/village-play.ftl.

village-summary = Un juego lento para 9 a 40, con un turno al día
village-pitch = Hay Hombres Lobo ocultos entre ustedes, y cada turno hacen unas jugadas secretas, como decir de quién sospechan. Al amanecer cuento a la aldea qué pasó, y aquí discuten quién fue.
village-leaving = La partida sigue. El asiento pierde sus jugadas del turno y, si su personaje vive, puede ocuparlo otra persona.
village-title = The Village

village-pick-not-counted = { $pick } (no cuenta, por la bendición)
village-progress =
    { $count ->
        [one] Por ahora, { $count } de { $living } jugadores vivos ha entregado su carta.
       *[other] Por ahora, { $count } de { $living } jugadores vivos han entregado su carta.
    }
village-is-yourself = No puedes elegirte a ti.
village-is-out = { $name } está fuera de la partida.
village-is-beyond-the-wall = Desde la cárcel solo puedes elegir a otros presos.
village-sit-out-question = ¿Quieres pasar este turno? Se borrarán las jugadas que guardaste.
village-escape-receipt = Abrirás la cárcel al amanecer, salvo que pulses **{ button-sit-out }** en **{ button-more }**.
village-sit-out-receipt = Este turno no haces ninguna jugada.
village-deputy-stays = { $name } sigue siendo tu relevo.
village-picked-nobody = Elegiste **{ button-nobody }** en { $pick }.
village-clears-pick = Eso borra tu jugada de { $pick }.
village-no-seat = No tienes asiento en esta aldea.
village-not-on-card = Eso no está en tu carta este turno. Usa uno de los menús que muestra.
village-pick-someone-else = Elige a otra persona.
village-nobody-to-pick = Este turno no hay a quién elegir en { $pick }.
village-too-late = **Ese turno terminó, así que no se guardó nada.** Elige de nuevo, por favor.

village-role-with-article = { $role }
village-you-are = ### { $emoji } Eres { $role }
village-goal-lost = El Noble Zombi ya no está, así que los zombis no pueden ganar.
village-goal-werewolf = Ganas cuando los Hombres Lobo libres son más que todos los demás.
village-goal-zombie = Ganas si el Noble está libre y hay mayoría de Siervos o todo el mundo está infectado.
village-goal-citizen-with-zombies = Ganas cuando todos los Hombres Lobo y el Noble Zombi estén muertos o presos.
village-goal-citizen = Ganas cuando todos los Hombres Lobo estén muertos o presos.
village-mayor-suspected = 🎩 También eres **Alcalde**, pero la mayoría de la aldea sospecha de ti y está por destituirte.
village-mayor-warned = 🎩 También eres **Alcalde**, y la aldea te destituirá si su principal sospechoso sigue libre tras este turno.
village-also-mayor = 🎩 También eres **Alcalde**.
village-mayor-in-prison = Desde la cárcel solo puedes elegir a otros presos.
village-mayor-may-imprison-or-pardon = Cada turno puedes encarcelar a un sospechoso o indultar a un preso.
village-mayor-may-imprison = Cada turno puedes encarcelar a un sospechoso. Las ejecuciones las vota la aldea.
village-mayor-may-do-all = Cada turno puedes ejecutar o encarcelar a un sospechoso, o indultar a un preso.
village-mayor-has-no-suspects = Cuando haya sospechosos, podrás ejecutar o encarcelar a uno por turno.
village-mayor-may-punish = Cada turno puedes ejecutar o encarcelar a un sospechoso.
village-sheriff-in-prison = ⭐ También eres **Sheriff**, pero desde la cárcel no puedes arrestar.
village-also-sheriff = ⭐ También eres **Sheriff**. Puedes arrestar a alguien cada turno.
village-sheriff-pick-deputy = Elige un relevo que te suceda si mueres.
village-sheriff-has-deputy = Tu relevo, { $name }, te sucederá si mueres.
village-known-werewolves = Hombres Lobo que conoces
village-known-zombies = Zombis que conoces
village-known-citizens = Aldeanos que conoces
village-card-no-seat = No tienes asiento en esta aldea. El tablero avisa cuando hay uno libre.
village-card-retired = Este asiento se retiró de la partida.
village-hope-citizen = Aún ganas si ganan los aldeanos.
village-hope-werewolf = Aún ganas si ganan los Hombres Lobo.
village-hope-zombie = Aún ganas si ganan los zombis.
village-you-have-won = **¡Ganaste!**
village-hope-lost = Ya no puedes ganar.
village-dead-heading = ### 🪦 Has muerto
village-your-role-was = Tu rol era { $role }.
village-dead-guess-omens = Cada turno, adivina quién es Hombre Lobo. Si la mayoría de los fantasmas coincide, los vivos lo oyen como presagio.
village-dead-guess = Cada turno, adivina quién es Hombre Lobo. Al final veremos quién acertó más.
village-dead-talk-medium = En **{ button-messages }** puedes hablar con los muertos y con el Médium, si vive. No des pistas en otro lugar, por favor.
village-dead-talk = En **{ button-messages }** puedes hablar con los muertos, pero no des pistas a los vivos, por favor.
village-dead-dm = -# Si señalas a alguien, te envío el próximo amanecer por MD.
village-you-were-shot = Atacaste a solas al Cazador en el turno { $turn }, y te disparó.
village-you-were-killed = Los Hombres Lobo te mataron en el turno { $turn }.
village-prison-in-election = 🔒 Estás **en la cárcel**. Solo puedes elegir a otros presos, salvo en **{ button-elect }**.
village-prison = 🔒 Estás **en la cárcel**, así que solo puedes elegir a otros presos.
village-prison-pardon = El Alcalde puede indultarte.
village-prison-escape = Solo saldrás si encierran también al Escapista y abre la puerta.
village-prison-for-good = Nadie en esta aldea puede abrir la puerta.
village-injured-heals = 🩹 Un Hombre Lobo te **hirió**. Sanarás al amanecer, y juegas como siempre.
village-injured-lasts = 🩹 Un Hombre Lobo te **hirió**. Otra herida te matará.
village-you-are-away =
    { $count ->
        [one] 🧳 Estás ausente por { $count } turno. Si ya volviste, usa `/away turns:0`.
       *[other] 🧳 Estás ausente por { $count } turnos. Si ya volviste, usa `/away turns:0`.
    }
village-your-noble = Tu Noble
village-card-paused = La partida está en pausa, pero sigo guardando tus jugadas.
village-change-until-dawn = Puedes cambiar de idea hasta el amanecer.
village-dawn-is-at = Amanecer: { $time }, { $fromNow }.
village-change-until = Plazo para cambiar de idea: { $time }, { $fromNow }.
village-task-escape-planned = **Tu fuga del turno { $turn } está planeada.**
village-task-sitting-out = **Pasas el turno { $turn }.**
village-task-done = **Ya jugaste el turno { $turn }.**
village-task-escape = **Es el turno { $turn }.** Pulsa **{ button-escape }** para liberar a todos los presos al amanecer.
village-task-pick = **Haz tus jugadas del turno { $turn }.**
village-task-nobody = **No tienes a quién elegir en el turno { $turn }.** Pulsa **{ button-sit-out }** para que sepa que sigues aquí.
village-pack-heading = 🐺 **Tu manada**, que también ve tu ataque
village-pack-attacking =
    { $count ->
        [one] { $names } ataca a **{ $target }**.
       *[other] { $names } atacan a **{ $target }**.
    }
village-pack-idle =
    { $count ->
        [one] { $names } aún no tiene presa.
       *[other] { $names } aún no tienen presa.
    }
village-pack-no-target = 🐺 Tu manada aún no tiene presa. En **{ button-more }** ves quiénes la forman.
village-pack-targets = 🐺 Tu manada ataca a { $targets }. En **{ button-more }** ves quién ataca.
village-found-more = Encontraste más **Hombres Lobo**.
village-catch-up = 📖 Para ponerte al día, pulsa **{ button-more }** y luego **{ board-button-story-so-far }**.
village-you-were-found-dead = Te encontraron sin vida en el turno { $turn }.
village-you-were-voted-out = La aldea votó tu ejecución en el turno { $turn }.
village-you-were-executed = El Alcalde te ejecutó en el turno { $turn }.
village-suspect-you =
    { $count ->
        [one] Una persona sospecha de ti.
       *[other] { $count } personas sospechan de ti.
    }
village-alert-risen = Te levantaste como Siervo.
village-alert-paused = La partida está en pausa, pero tu carta, aquí abajo, sigue funcionando.
village-alert-turn = Empezó el turno { $turn }. Haz tus jugadas en tu carta, aquí abajo.
village-alert-guess = Puedes adivinar quién es Hombre Lobo en tu carta, aquí abajo.

village-whisper-noun = susurro
village-whisper-readers = Lo lee una persona viva, y lleva tu nombre.
village-pack-noun = mensaje de manada
village-pack-readers = Lo leen los Hombres Lobo que están ahora en tu manada.
village-graveyard-noun = mensaje del cementerio
village-graveyard-readers-medium = Lo leen los muertos y quienes mueran después. También el **Médium**, mientras viva.
village-graveyard-readers = Lo leen los muertos y quienes mueran después. Los Siervos no.
village-diary-noun = entrada de diario
village-diary-readers-last-words = **Si mueres, publico tu última entrada** como tus últimas palabras. Al terminar la partida, todos las ven todas en el resumen.
village-diary-readers = Ningún otro jugador la ve hasta que termine la partida. Entonces la ven **todos**, en el resumen.

village-board = **Turno { $turn }.** Pulsa **{ board-button-my-card }** para jugar.
village-board-election = 🗳️ Los vivos eligen nuevo Alcalde, con **{ button-elect }** en sus cartas.
village-board-open-seat = 🪑 Hay un asiento libre. Pulsa **{ board-button-take-a-seat }** para jugar.
village-board-stuck = -# Si la partida se estanca, `/host draw` puede terminarla en empate.
village-no-dawn-in-pause = Durante la pausa no amanece, pero aún puedes hacer tus jugadas.
village-schedule-changes = El horario cambia después de este turno.
village-dawn-by-host = Cuando todos hayan jugado, el anfitrión pulsa **{ board-button-bring-dawn }**.
village-dawn-is = Amanecer: { $time }.
village-place-free = 🏠 **Libres**
village-place-prison = 🔒 **En la cárcel**
village-place-dead = 🪦 **En el cementerio**
village-place-retired = 🚪 **Se mudaron**
village-away-for =
    { $count ->
        [one] { $name } ({ $count } turno)
       *[other] { $name } ({ $count } turnos)
    }
village-row-mayor = 🎩 **Alcalde:**
village-row-priest = 🕯️ **Sacerdote:**
village-row-drones = 🧟 **Siervos:**
village-row-injured = 🩹 **Con heridas:**
village-row-omen = 👻 **El presagio señala a:**
village-row-away = 🧳 **Ausentes:**
village-row-quiet = 💤 **Sin dar señales:**
village-row-leaving = 🚪 **Se van al amanecer:**
village-row-open = 🪑 **Asientos libres:**

village-withdrawn-extended = Se cancela el amanecer que iba a llegar en dos minutos.
village-withdrawn-resumed = La partida se pausó justo antes del amanecer, así que ese amanecer se cancela.
village-withdrawn-outage = Me desconecté justo antes del amanecer, así que ese amanecer se cancela.
village-ending-drones = Hay más Siervos que otros jugadores, y su Noble está libre.
village-ending-infected = Los zombis infectaron en secreto a todos los que podían, y su Noble está libre.
village-ending-werewolves = Hay más Hombres Lobo libres que otros jugadores, así que ya no necesitan esconderse.
village-ending-safe-from-zombies = Ya no queda libre ningún Hombre Lobo, ni el Noble Zombi, sin el cual los zombis no pueden ganar. La aldea puede volver a dormir.
village-ending-safe = Ya no queda libre ningún Hombre Lobo. La aldea puede volver a dormir.
village-ending-nobody-left = El peligro pasó, pero ningún aldeano vivió para verlo.
village-ending-draw = La partida se estancó, así que se declaró empate.
village-reminder = ⏳ Amanecer: { $time }, { $fromNow }. Si aún no hiciste tus jugadas, pulsa **{ board-button-my-card }**.
village-notice = ⏳ **Amanece en dos minutos** ({ $time }). Pulsa **{ board-button-my-card }** para hacer tus últimas jugadas.
village-extended = Este turno tienen más tiempo. Nuevo amanecer: { $time }.
village-rescheduled-from-dawn = El nuevo horario empieza después de este turno, cuyo amanecer no cambia.
village-clock-running = El reloj de la aldea vuelve a correr.
village-outage = Estuve un rato sin conexión, así que tienen más tiempo. Sus jugadas están a salvo. Nuevo amanecer: { $time }.
village-clock-corrected = Cambiaron la hora de mi reloj. Sus jugadas están a salvo. Amanecer: { $time }.
village-turn-goes-on = Este turno sigue hasta que alguien vuelva a pulsar **{ board-button-bring-dawn }**.
village-is-back = { $name } volvió. ¡Qué gusto tenerte en casa!
village-is-away =
    { $count ->
        [one] 🧳 { $name } se ausenta por { $count } turno: el actual.
       *[other] 🧳 { $name } se ausenta por { $count } turnos, contando este.
    }
village-is-retiring = 🚪 { $name } dejará la aldea para siempre en el próximo amanecer.
village-deserted = ⏸️ Hace tres turnos que ningún vivo juega, así que pausé la partida. Aún pueden hacer sus jugadas, y cualquier jugador puede pulsar **{ board-button-resume }**.
village-draw-news = La aldea apaga sus antorchas.
village-opening-heading = ## 🌙 Cae la noche en la aldea
village-opening-werewolves =
    { $count ->
        [one] 🐺 Alguien de ustedes es en secreto un **Hombre Lobo**, que ataca a los demás de noche.
       *[other] 🐺 { $count } de ustedes son en secreto **Hombres Lobo**, que atacan a los demás de noche.
    }
village-opening-noble = 🧟 Alguien de ustedes es el **Noble Zombi**, que propaga una infección secreta.
village-opening-extras = ✨ Esta aldea tiene además estos roles, explicados en `/rules`: { $roles }.
village-opening-vote = 🎩 El resto son aldeanos, algunos con poderes secretos. La aldea vota las ejecuciones, y su **Alcalde** secreto puede encarcelar a un sospechoso.
village-opening-mayor = 🎩 El resto son aldeanos, algunos con poderes secretos. Uno es en secreto el **Alcalde**, que puede ejecutar o encarcelar a un sospechoso.
village-opening-card = Tu carta muestra tu rol y tus jugadas secretas. Al **amanecer** todas las jugadas surten efecto, y cuento lo que pasó.
village-won-alone = **{ $name }** ganó en solitario, como { $role }.
village-stopped = La partida se detuvo en el turno { $turn }.
village-it-took =
    { $count ->
        [one] Duró { $count } turno.
       *[other] Duró { $count } turnos.
    }

village-event-retired =
    { $count ->
        [one] { $names } se mudó.
       *[other] { $names } se mudaron.
    }
village-retired-rule = Si se retira un asiento, su personaje deja la aldea para siempre.
village-event-injured =
    { $count ->
        [one] { $names } sufrió heridas.
       *[other] { $names } sufrieron heridas.
    }
village-injured-rule-heals = Fue un Hombre Lobo. Uno solo no puede matar, y la herida sana para el próximo amanecer.
village-injured-rule-lasts = Fue un Hombre Lobo. Un ataque no mata, pero una segunda herida sí.
village-event-freed =
    { $count ->
        [one] { $names } escapó de la cárcel.
       *[other] { $names } escaparon de la cárcel.
    }
village-freed-rule = El Escapista estaba preso, y abrió la puerta a todos los de dentro.
village-event-pardoned = El Alcalde indultó a { $names }, que vuelve a ser libre.
village-pardoned-rule = El Alcalde puede hacer eso en vez de castigar a un sospechoso.
village-event-imprisoned =
    { $count ->
        [one] { $names } fue a la cárcel.
       *[other] { $names } fueron a la cárcel.
    }
village-imprisoned-rule-sheriff = El Alcalde puede encarcelar a un sospechoso, y el Sheriff secreto, a cualquiera. Los presos solo pueden elegir a otros presos.
village-imprisoned-rule = El Alcalde puede encarcelar a un sospechoso. Los presos solo pueden elegir a otros presos.
village-event-executed = Ejecutaron a { $names }.
village-executed-rule-vote = Fue la aldea. Se ejecuta al principal sospechoso si lo señala un tercio de los vivos.
village-executed-rule = Fue el Alcalde. Cada turno puede ejecutar a uno de los sospechosos de la aldea.
village-event-found-dead =
    { $count ->
        [one] { $names } apareció sin vida.
       *[other] { $names } aparecieron sin vida.
    }
village-found-dead-rule = Los Hombres Lobo matan cuando dos atacan a la misma persona.
village-found-dead-rule-lasts = Los Hombres Lobo matan cuando dos atacan juntos, o con una segunda herida.
village-found-dead-rule-hunter = Y el aldeano que es Cazador mata al Hombre Lobo que lo ataca a solas.
village-event-risen =
    { $count ->
        [one] { $names } se levantó como Siervo.
       *[other] { $names } se levantaron como Siervos.
    }
village-risen-rule = Un Siervo es un zombi. Quien muere con la infección secreta se levanta y sigue jugando para el Noble Zombi.
village-vacancy-mayor-lost = La aldea se quedó sin Alcalde.
village-vacancy-no-valid-vote = Nadie ganó las elecciones, porque ningún voto fue para alguien que siga libre.
village-vacancy-patience-lost = La aldea perdió la paciencia y destituyó a su Alcalde, tras cinco amaneceres sin muertes, arrestos, fugas ni nuevo Alcalde.
village-vacancy-recalled = La aldea destituyó a su Alcalde. Dos turnos seguidos, siguió libre alguien de quien sospechaba la mayoría.
village-dawn-heading = 🌅 Amanecer del turno { $turn }
village-digest-turn = Terminó el turno { $turn }.
village-no-harm = Nadie sufrió daño.
village-digest-blessed = { $name } recibió una bendición.
village-was-elected = { $name } ganó la alcaldía.
village-digest-election = Habrá elecciones.
village-new-mayor = 🎩 **{ $name }** recibió más votos y asume la alcaldía.
village-report-won-alone = { $emoji } **{ $name }** tenía el rol de { $role } y buscaba justo eso: ¡gana en solitario!
village-omen = 👻 Un presagio: los fantasmas señalan a **{ $name }**.
village-omen-rule = -# Los muertos intentan adivinar quién es Hombre Lobo. Pueden equivocarse, y los Hombres Lobo muertos mienten.
village-recall-warning = 🎩 La mayoría sospechó de alguien que sigue libre. Si se repite en el próximo amanecer, se destituye al Alcalde.
village-accusation =
    { $count ->
        [one] -# { $names } sospechó de **{ $target }**.
       *[other] -# { $names } sospecharon de **{ $target }**.
    }
village-blessing = 🕯️ **{ $priest }**, como Sacerdote, bendijo a **{ $blessed }**.
village-blessing-rule = -# La bendición cura la infección zombi secreta, si la hay. También revela a todos quién es el Sacerdote.
village-gone-quiet = 💤 No sabemos nada de { $names } desde hace tres turnos o más.
village-no-suspects = 👀 No hay sospechosos con vida.
village-suspects = 👀 La aldea sospecha de { $names }.
village-top-suspects = 👀 La aldea sospecha sobre todo de { $names }.
village-even-suspects = 👀 La aldea sospecha de { $count } personas, y ninguna destaca.
village-suspects-rule-vote = -# Una ejecución requiere un tercio de los vivos, sin empate. Pulsa **{ board-button-players }** para ver a todos los sospechosos.
village-suspects-rule = -# El Alcalde solo puede castigar a un sospechoso. Pulsa **{ board-button-players }** para verlos a todos y cuántos señalaron a cada uno.

village-extend-help = retrasa el próximo amanecer un turno, o lo que indiques
village-extend-hours-help = Horas que añadir
village-extend-minutes-help = Minutos que añadir
village-extend-proposal = ¿Retrasamos un turno el próximo amanecer?
village-extend-proposal-by = ¿Retrasamos { $duration } el próximo amanecer?
village-extend-done = { $by } dio más tiempo a este turno.
village-end-turn-help = termina este turno para que amanezca
village-end-turn-question-notice = ¿Terminar este turno? Todos tendrán dos minutos más, y luego amanecerá.
village-end-turn-question = ¿Terminar ya este turno? Amanecerá de inmediato, con las jugadas guardadas hasta ahora.
village-end-turn-proposal = ¿Terminamos este turno, y que amanezca dos minutos después?
village-end-turn-note = Si ya hiciste tus jugadas, te cuento a favor, salvo que votes en contra.
village-end-turn-notice = { $by } va a terminar este turno.
village-end-turn-done = { $by } terminó el turno.
village-retire-help = retira de la partida un asiento libre
village-retire-question = ¿Retirar el asiento de **{ $name }**? Quedará fuera de juego para siempre en el próximo amanecer. Si alguien lo ocupa, sale de la partida ahora.
village-retire-proposal = ¿Retiramos de la partida el asiento libre de **{ $name }**?
village-retire-done = { $by } retiró un asiento.
village-draw-help = declara empate si la partida se estanca
village-draw-not-stuck = La partida aún no está estancada. Puedes declarar empate tras cinco amaneceres seguidos sin muertes, arrestos, fugas ni nuevo Alcalde. También tras tres fugas o indultos desde la última muerte.
village-draw-question = ¿Terminar la partida en empate y mostrar todos los roles?
village-draw-proposal = ¿Terminamos la partida en empate y mostramos todos los roles?
village-draw-done = { $by } declaró un empate.
village-away-help = Avisa en The Village de que faltarás unos turnos
village-away-turns-help = Cuántos turnos, contando este. Escribe 0 si ya volviste
village-away-back = Qué bueno que volviste. Pulsa **{ board-button-my-card }** para ponerte al día.
village-away-receipt = El tablero muestra que estás ausente. No recibirás recordatorios, y tu carta sigue funcionando. Si vuelves antes, usa `/away turns:0`.
village-extend-no-deadline = Este turno no tiene plazo que ampliar. Dura hasta `/host end-turn`.
village-extend-too-long = Un turno se puede alargar hasta { $days } días cada vez. Para un descanso más largo, usa `/host pause`.
village-end-turn-barred = No puedes adelantar el amanecer, porque juegas o porque un jugador te puso a cargo. Espera al reloj, o propón a la mesa jugar sin él con `/host reschedule schedule:manual`.
village-end-turn-already = Este turno ya está terminando. Pronto amanecerá.
village-retire-out = { $name } ya está fuera de juego.
village-retire-already = El asiento de { $name } ya se retira en el próximo amanecer.
village-retire-not-open = El asiento de { $name } no está libre. Solo puede retirarlo un moderador que no juegue.
village-retire-too-soon = El asiento de { $name } aún no lleva libre un turno entero. Da tiempo a que alguien lo ocupe.
village-away-dead = Nadie espera a los muertos, así que ve y ven cuando quieras.
village-away-not-away = No figuras como ausente.
village-away-already =
    { $count ->
        [one] Ya figuras como ausente por { $count } turno.
       *[other] Ya figuras como ausente por { $count } turnos.
    }
village-away-used-up = Ya te ausentaste { $most } turnos, que es el límite. Si no puedes seguir, `/leave` deja tu asiento libre para otra persona.
village-away-left =
    { $count ->
        [one] Puedes ausentarte { $count } turno más. Pide esa cantidad o menos.
       *[other] Puedes ausentarte { $count } turnos más. Pide esa cantidad o menos.
    }

village-morning-end =
    Este es el último amanecer de nuestra historia.
    El sol sale sobre una aldea que nunca volverá a ser la misma.
    Después de esta mañana, ya no habrá secretos.
village-morning-risen =
    El sepulturero suelta la pala y echa a correr.
    Algo araña la reja del cementerio.
    Una tumba se cavó para nada.
    Unos pasos lentos suben por el camino del camposanto.
    Los perros le ladran a alguien que antes conocían.
    El funeral termina antes de tiempo, entre gritos.
village-morning-many-dead =
    Dobla la campana, y luego vuelve a doblar.
    El sepulturero manda a buscar ayuda.
    El carpintero se quedó sin tablas.
    El panadero cuenta dos veces a los vecinos y hornea menos pan.
    Hay demasiadas chimeneas frías esta mañana.
    Los cuervos nunca estuvieron tan gordos.
    El mercado abre tarde, y la mitad de los puestos vende tela negra.
    Nadie pregunta quién falta. Preguntan quién queda.
    Hoy hace falta más de un viaje al camposanto.
village-morning-found-dead =
    Hay una puerta abierta, y nadie responde.
    La leche sigue esperando en un umbral.
    Hay un gentío junto al pozo, y nadie habla.
    Un grito despierta a la aldea antes que el gallo.
    No todas las ventanas se abren esta mañana.
    El pastor baja corriendo la colina, sin sus ovejas.
    Hay un farol roto en el callejón.
village-morning-executed =
    Un tambor llama a todos a la plaza.
    Hay un aviso nuevo en la puerta de la alcaldía.
    La aldea señaló, y alguien estaba escuchando.
    Esta mañana no dejan salir a los niños.
    La sentencia se lee antes del desayuno.
    La aldea se salió con la suya, y nadie se siente mejor.
    La plaza se llena temprano y se vacía deprisa.
village-morning-freed =
    La puerta de la cárcel se mece con el viento.
    El carcelero despierta y no encuentra las llaves.
    Nadie toca el desayuno de la cárcel.
village-morning-imprisoned =
    Una llave gira en la puerta de la cárcel.
    Llaman a una puerta, y no es un amigo.
    El carcelero pone paja fresca.
    Alguien ve salir el sol entre barrotes.
    Suenan cadenas por la plaza.
village-morning-injured =
    Hay marcas de garras en el barro.
    Algo aulló toda la noche, y no muy lejos.
    Todos siguen vivos, pero no todos están bien.
    En la aldea empiezan a faltar vendas.
    Hay mechones de pelo en la cerca del huerto.
    El cerrajero tiene una larga fila de clientes.
    Nadie durmió bien, y algunos durmieron peor.
village-morning-retired =
    Una carreta sale traqueteando de la aldea con la primera luz.
    Hay una casa en venta frente a la plaza.
village-morning-calm =
    Canta el gallo, y la aldea despierta sin prisa.
    La niebla se levanta del estanque del molino.
    El panadero hornea tanto pan como ayer.
    El sepulturero duerme hasta tarde.
    Hace una mañana espléndida, y nadie se fía.
    Lo único que murió esta noche fue el fuego.
    Los vecinos se dan los buenos días, mirándose de reojo.
