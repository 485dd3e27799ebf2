### A model's translation, which no native speaker has reviewed. The notes are in ../en/village-recap.ftl.

village-reading-citizen = aldeano
village-reading-werewolf = hombre lobo
village-reading-zombie = zombi
village-reading-alone = sin bando
village-guess-right = acierto
village-guess-wrong = error
village-citizens-win = Ganan los aldeanos
village-werewolves-win = Ganan los Lobos
village-zombies-win = Ganan los zombis
village-draw = Empate
village-one-wins-alone = Victoria individual
village-side-citizen = Aldeanos
village-side-werewolf = Hombres Lobo
village-side-zombie = Zombis
village-side-alone = Sin bando
village-mark-deputy = Relevo
village-mark-dead = murió
village-mark-retired = se mudó
village-mark-in-prison = en la cárcel
village-mark-infected = con infección
village-mark-injured = con heridas

village-fact-role = { $actor } recibió el rol de { $detail }.
village-fact-office = { $actor } empezó como { $detail }.
village-fact-dawn = Amaneció.
village-fact-escape = { $actor } decidió escapar y llevarse a todos los presos.
village-sit-out-story =
    { $count ->
        [one] { $actor } pasó el turno.
       *[other] { $actor } pasaron el turno.
    }
village-fact-leave = { $actor } se fue, y su asiento quedó libre.
village-fact-take-seat = { $actor } ocupó un asiento libre.
village-fact-away =
    { $count ->
        [one] { $actor } se ausentó por { $count } turno.
       *[other] { $actor } se ausentó por { $count } turnos.
    }
village-fact-back = { $actor } volvió.
village-met-story =
    { $count ->
        [one] { $actor } descubrió que { $target } también era Hombre Lobo.
       *[other] { $actor } descubrieron que { $target } también era Hombre Lobo.
    }
village-fact-treated = La medicina protegió a { $target } de un atacante.
village-fact-injured = { $target } sufrió una herida.
village-fact-killed = **Los Hombres Lobo mataron a { $target }.**
village-fact-killed-by-hunter = **El Cazador mató a { $target }.**
village-fact-condemned = La aldea votó ejecutar a { $target }.
village-fact-won-alone = **{ $target } ganó en solitario, como { $detail }.**
village-fact-pardoned = { $target } recibió el indulto y salió de la cárcel.
village-fact-executed = **Ejecutaron a { $target }.**
village-fact-freed = { $target } salió de la cárcel.
village-fact-imprisoned = { $target } fue a la cárcel.
village-fact-risen = **{ $target } se levantó como Siervo.**
village-fact-retired = { $target } se mudó.
village-fact-succeeded = { $target } pasó a ser Sheriff.
village-fact-recalled = La aldea echó a { $target } de la alcaldía.
village-fact-omen = El presagio de los muertos señaló a { $target }.
village-fact-patience-lost = La aldea perdió la paciencia y convocó elecciones.
village-told-werewolf = Te encontraste con { $target } en la oscuridad. Es **Hombre Lobo**, como tú.
village-told-packmate = { $target } también es **Hombre Lobo**, y se unió a tu manada.
village-told-noble = Te levantaste como Siervo. El **Noble Zombi** es { $target }.
village-told-sheriff = El Sheriff ya no está, y te eligió como relevo. Ahora eres **Sheriff**.
village-told-ousted = La aldea perdió la paciencia, y ya no eres Alcalde.
village-told-recalled = La aldea te destituyó, y ya no eres Alcalde.
village-told-guess = Señalaste a { $target }.
village-fact-result = **{ $detail }.**
village-pending-escape = { $actor } decidió escapar.
village-pending-sit-out-story =
    { $count ->
        [one] { $actor } decidió pasar el turno.
       *[other] { $actor } decidieron pasar el turno.
    }
village-pending-pick-story =
    { $count ->
        [one] { $actor } eligió a { $target } en { $pick }.
       *[other] { $actor } eligieron a { $target } en { $pick }.
    }
village-diary-line = 📓 **{ $name }** escribió:
village-cast-heading = ### El reparto
village-first-in-office = { $office } inicial
village-turn-heading = ### Turno { $turn }
village-turn-heading-unfinished = ### Turno { $turn }, sin amanecer
village-nobody-stirred = Nadie se movió.
village-guesses-heading = ### Aciertos de los muertos
village-guess-score =
    { $count ->
        [one] { $right } de { $count } intento en el blanco
       *[other] { $right } de { $count } intentos en el blanco
    }

village-turning-points = Momentos clave
village-honours = Menciones de honor
village-best-ghost = 👻 **Mejor fantasma:** { $names }, con { $score }.
village-saving-dose =
    { $count ->
        [one] 💊 **La dosis que salvó una vida:** { $names } atendió a { $target } en el turno { $turn }.
       *[other] 💊 **La dosis que salvó una vida:** { $names } atendieron a { $target } en el turno { $turn }.
    }
village-timely-dose =
    { $count ->
        [one] 💊 **Una dosis a tiempo:** { $names } atendió a { $target } en el turno { $turn }, y eso frenó un ataque.
       *[other] 💊 **Una dosis a tiempo:** { $names } atendieron a { $target } en el turno { $turn }, y eso frenó un ataque.
    }
village-second-sight =
    { $count ->
        [one] 🔮 **Sexto sentido:** { $names } descubrió a { $times } Hombres Lobo.
       *[other] 🔮 **Sexto sentido:** { $names } descubrieron a { $times } Hombres Lobo.
    }
village-sharpest-eye =
    { $count ->
        [one] 👀 **Ojo de lince:** { $names } sospechó de un Hombre Lobo { $times }.
       *[other] 👀 **Ojo de lince:** { $names } sospecharon de un Hombre Lobo { $times }.
    }
village-most-wronged = 🐑 **La mayor injusticia:** se sospechó { $times } de { $names } sin razón.
village-twice = dos veces
village-times = { $times } veces
village-point-killed = { $name } ({ $role }) murió a manos de los Hombres Lobo.
village-point-shot = { $name } ({ $role }) murió a manos del Cazador.
village-point-executed = { $name } ({ $role }) murió en el patíbulo.
village-point-imprisoned = { $name } ({ $role }) fue a la cárcel.
village-point-retired = { $name } ({ $role }) se mudó.
village-point-elected = { $name } ({ $role }) ganó la alcaldía.
village-point-freed = { $name } ({ $role }) salió de la cárcel.
village-point-with-lead = - **Turno { $turn }, { $lead }:** { $story }
village-point = - **Turno { $turn }:** { $story }
village-lead-last-blow = el golpe final
village-lead-first-death = la primera muerte
village-lead-win-alone = una victoria en solitario
village-lead-first-werewolf = cae el primer Hombre Lobo
village-lead-first-drone = el primer Siervo
village-lead-escape = la fuga
village-point-others =
    { $count ->
        [one] Y también { $count } persona más.
       *[other] Y también { $count } personas más.
    }
village-point-mayor = La alcaldía era de { $name }.
village-point-rose = { $name } se levantó como Siervo.

village-key-suspected = sospechas
village-picture-title = La aldea
village-picture-living = { $count } de { $all } con vida
village-key-count-arrested =
    { $count ->
        [one] { $count } preso
       *[other] { $count } presos
    }
village-key-count-injured =
    { $count ->
        [one] { $count } herido
       *[other] { $count } heridos
    }
village-key-count-risen =
    { $count ->
        [one] { $count } Siervo
       *[other] { $count } Siervos
    }
village-key-count-grave =
    { $count ->
        [one] { $count } muerte
       *[other] { $count } muertes
    }
village-key-count-retired = { $count } fuera
village-key-count-elected = { $count } Alcalde
village-key-attacked = ataque
village-key-dosed = medicina
village-key-injured = herida
village-key-killed = asesinato
village-key-shot = disparo
village-key-executed = ejecución
village-key-infected = infección
village-key-blessed = bendición
village-key-risen = se levantó
village-key-arrested = arresto
village-key-freed = liberación
village-key-elected = elección
village-key-retired = se mudó
village-key-replaced = reemplazo
village-key-prison = en la cárcel
village-key-drone = Siervo
village-key-carrier = portador
village-key-free = acabó libre
village-picture-fates =
    { $count ->
        [one] { $count } turno: quién cayó y cuándo
       *[other] { $count } turnos: quién cayó y cuándo
    }
village-picture-timeline =
    { $count ->
        [one] Lo que pasó de verdad en { $count } turno
       *[other] Lo que pasó de verdad en { $count } turnos
    }
village-picture-sheet = { $seats } · imagen { $sheet }/{ $sheets }
village-picture-turn = Turno { $turn }
village-picture-turns = Turnos { $first } a { $last }
village-picture-seats = Asientos { $first } a { $last }
village-picture-columns = { $count } turnos desde

village-alt-glance = La aldea tras el turno { $turn }. { $living }.
village-alt-free = Libres
village-alt-free-drones = Siervos libres
village-alt-in-prison = En la cárcel
village-alt-out-of-game = Fuera de la partida
village-alt-timeline =
    { $count ->
        [one] { $headline }. Cronología de { $players } a lo largo de { $count } turno, con ataques, dosis, infecciones y arrestos.
       *[other] { $headline }. Cronología de { $players } a lo largo de { $count } turnos, con ataques, dosis, infecciones y arrestos.
    }
village-alt-sheet = { $turns }, imagen { $sheet } de { $sheets }. Cronología de { $players }, con ataques, dosis, infecciones y arrestos.
village-alt-see-recap = El resumen cuenta la misma historia con palabras.
village-alt-fates =
    { $count ->
        [one] { $headline }. Cronología breve de { $players } en { $count } turno: cuánto duró cada cual, por bando.
       *[other] { $headline }. Cronología breve de { $players } en { $count } turnos: cuánto duró cada cual, por bando.
    }
village-alt-out-of-play = Fuera de juego
village-alt-fell-on = { $name }, turno { $turn }
village-alt-list = { $title }: { $entries }.
