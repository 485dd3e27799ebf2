### A model's translation, which no native speaker has reviewed. The notes are in ../en/after-hours.ftl.

board-button-call-check-in = Pedir sondeo
board-button-call-vote = Pedir votación
board-button-next-round = Siguiente ronda
board-button-not-yet = Aún no
button-trigger = Señal
button-write-my-own = Escribir la mía
after-hours-ballot-check-in = Sondeo
after-hours-ballot-vote = Votación
after-hours-title = After Hours

after-hours-role-detective = Detective
after-hours-role-leader = Líder
after-hours-role-follower = Seguidor
after-hours-checked-no-guess = El Detective **no señaló a nadie** esta vez.
after-hours-checked-wrong-guess = El Detective **se equivocó** de Líder.
after-hours-checked-right-guess = ¡El Detective **acertó**!
after-hours-ending-leader-named = El Detective descubrió al Líder.
after-hours-ending-out-of-guesses = El Detective se equivocó dos veces.
after-hours-ending-detective-caught = La votación atrapó al Detective.
after-hours-ending-out-of-votes = Dos votaciones no lograron atrapar al Detective.
after-hours-ending-out-of-time = Se acabó el tiempo.
after-hours-detective-wins = Gana el Detective
after-hours-group-wins = Gana el grupo
after-hours-no-guess = sin intento
after-hours-wrong-guess = error
after-hours-right-guess = acierto
after-hours-tie = empate
after-hours-winner-and-reason = { $winner }. { $reason }
after-hours-group = Grupo
after-hours-no-role = Sin rol
after-hours-mark-left = se fue
after-hours-match-score = Marcador final: Grupo { $group }, Detectives { $detectives }
after-hours-called-check-in = { $name } pidió un sondeo.
after-hours-called-vote = { $name } pidió una votación.
after-hours-summary = Un juego de fiesta para 4 a 12, con cámara o por voz
after-hours-pitch = Ustedes charlan mientras todos imitan en secreto a una persona, el Líder. Otra es el Detective, que debe dar con el Líder sin que lo descubran.
after-hours-leaving = Los demás repiten esta ronda, y la partida tendrá una ronda menos. Con menos de cuatro jugadores, termina.
after-hours-turn-name = Ronda
after-hours-nudge = { $names }: la mesa está esperando. Hay que pulsar **{ board-button-my-card }**.

after-hours-medium-label = Medio
after-hours-medium-help = Si pueden verse o solo oírse
after-hours-medium-video = cámara
after-hours-medium-voice = voz
after-hours-medium-voice-line = Se juega por voz y se imitan sonidos. No hace falta cámara.
after-hours-medium-video-line = Se imitan gestos, así que tienen que verse.
after-hours-trigger-label = Señal
after-hours-trigger-help = Si el Líder elige la señal o la sorteo yo, que es más rápido
after-hours-trigger-picked = elegida
after-hours-trigger-drawn = sorteada
after-hours-trigger-drawn-line = Yo sorteo la señal secreta.
after-hours-trigger-picked-line = El Líder elige la señal secreta.
after-hours-round-seconds-label = Segundos por ronda
after-hours-round-seconds-help = Cuántos segundos dura una ronda
after-hours-round-seconds-line = Una ronda dura { $seconds } segundos.
after-hours-trigger-seconds-label = Segundos para la señal
after-hours-trigger-seconds-help = Segundos para elegir la señal secreta
after-hours-trigger-seconds-line = Tienen { $seconds } segundos para elegir una señal secreta.

after-hours-redeal-help = vuelve a repartir esta ronda
after-hours-redeal-question = ¿Anular esta ronda y volver a repartir?
after-hours-redeal-proposal = ¿Volvemos a repartir esta ronda?
after-hours-redeal-announcement = { $name } pidió volver a repartir.
after-hours-this-match-is-over = Esta partida terminó.
after-hours-redeal-too-late = Esa ronda ya terminó. Pulsa **{ board-button-next-round }** para repartir cartas nuevas.

after-hours-dealt = Empieza la **ronda { $round } de { $rounds }**. Pulsen todos **{ board-button-my-card }** para ver su rol.
after-hours-dealt-first = Los roles cambian en cada ronda, y quien gane más rondas gana la partida.
after-hours-briefing = Ya hay señal. Pulsen todos **{ board-button-my-card }** otra vez para ver qué hacer.
after-hours-went-on = Ya esperamos dos minutos, así que seguimos sin **{ $names }**. Para reincorporarse, basta pulsar **{ board-button-my-card }**.
after-hours-clock-started = **El reloj está en marcha.** ¡A charlar!
after-hours-time-up-voice = ⏰ **Se acabó el tiempo.** Dejen de hacer sonidos.
after-hours-time-up-video = ⏰ **Se acabó el tiempo.** Dejen de hacer gestos.
after-hours-answer-now-voice = Dejen de hacer sonidos y respondan en el tablero.
after-hours-answer-now-video = Dejen de hacer gestos y respondan en el tablero.
after-hours-check-in-over = El sondeo terminó.
after-hours-vote-tied = Hubo **empate**, así que la votación no atrapó a nadie.
after-hours-vote-caught = **{ $name }** recibió más votos, ¡y es Detective!
after-hours-vote-missed = **{ $name }** recibió más votos, pero no es Detective.
after-hours-back-to-play = El reloj vuelve a correr. ¡Sigan!
after-hours-void = La ronda { $round } se repite con roles nuevos, así que olviden las cartas anteriores.
after-hours-shortened = Con una persona menos, la partida tiene ahora { $rounds } rondas.
after-hours-too-few = After Hours necesita al menos { $least } jugadores, así que la partida termina aquí.
after-hours-outage = Me desconecté un momento, así que pausé la ronda. No se perdió tiempo. Cualquier jugador puede pulsar **{ board-button-resume }**.
after-hours-roles-were = **{ $detective }** era Detective, y **{ $leader }** era Líder.
after-hours-trigger-was = La señal era: { $trigger }
after-hours-none-finished = No se terminó ninguna ronda.
after-hours-roles-of-round = -# Esos eran los roles de la ronda { $round }.
after-hours-most-rounds-win = **Gana quien se llevó más rondas.**
after-hours-score-line =
    { $count ->
        [one] -# **{ $count } ronda:** { $names }
       *[other] -# **{ $count } rondas:** { $names }
    }

after-hours-the-match-is-over = La partida terminó.
after-hours-round-of = -# Ronda { $round } de { $rounds }
after-hours-roles-heading = ## Abre tu carta
after-hours-roles-prompt = Pulsa **{ board-button-my-card }** para ver tu rol y elegir una señal, el aviso secreto de la ronda.
after-hours-trigger-heading = ## Elijan todos una señal
after-hours-trigger-prompt = Se elige en **{ board-button-my-card }**. Solo cuenta la del Líder.
after-hours-time-to-pick = Tienen **{ $time }** para elegir.
after-hours-briefing-heading = ## Abre tu carta otra vez
after-hours-briefing-prompt = Pulsa **{ board-button-my-card }** para ver qué hacer.
after-hours-lead-in-heading = ## Prepárense
after-hours-time-to-start = El reloj arranca en **{ $time }**.
after-hours-play-prompt = Cualquiera puede parar el reloj. En un **sondeo**, el Detective puede señalar al Líder. En una **votación**, intentan atrapar al Detective.
after-hours-tries-left =
    -# El Detective aún tiene { $guesses } { $guesses ->
        [one] intento
       *[other] intentos
    }, y el grupo, { $votes } { $votes ->
        [one] votación
       *[other] votaciones
    }.
after-hours-between-prompt = Cualquiera puede pulsar **{ board-button-next-round }** cuando la mesa esté lista.
after-hours-check-in-question = **¿Quién es el Líder?** Pulsa un nombre o **{ board-button-not-yet }**, y luego **{ button-confirm }**. Solo cuenta la respuesta del Detective.
after-hours-vote-question = **¿Quién es el Detective?** Pulsa un nombre y luego **{ button-confirm }**.
after-hours-clock-paused-at = -# El reloj de la ronda está parado en { $time }.
after-hours-confirmed = -# Han confirmado: { $answers } de { $players }
after-hours-time-to-answer = Tienen **{ $time }** para responder.
after-hours-paused-with = En pausa, quedan { $time }
after-hours-time-left = Quedan { $time }

after-hours-title-detective = Eres Detective
after-hours-title-leader = Eres el Líder
after-hours-title-follower = Eres Seguidor
after-hours-first-words-detective = Debes descubrir al Líder.
after-hours-first-words-leader = Los demás te van a imitar.
after-hours-first-words-follower = Tienes que imitar al Líder.
after-hours-picking-video = La señal es un aviso secreto, como toser, que significa «imiten mi próximo gesto». Todos eligen una, pero solo cuenta la del Líder.
after-hours-picking-voice = La señal es un aviso secreto, como una frase, que significa «imiten mi próximo sonido». Todos eligen una, pero solo cuenta la del Líder.
after-hours-job-video-detective = Charla y fíjate en quién inicia los gestos. Imítalos para disimular. Ganas si señalas al Líder en un sondeo antes de que acabe el tiempo. Tienes dos intentos.
after-hours-job-video-leader = Charla. De vez en cuando, da la señal y haz un gesto para que los demás lo imiten. Ganas si el Detective cae en una votación o no te descubre a tiempo.
after-hours-job-video-follower = Charla. Cuando el Líder dé la señal, imita el gesto que haga justo después. Ganas si el Detective cae en una votación o no descubre al Líder a tiempo.
after-hours-job-voice-detective = Charla y escucha quién inicia cada sonido, como un tarareo. Imítalo para disimular. Ganas si señalas al Líder en un sondeo antes de que acabe el tiempo. Tienes dos intentos.
after-hours-job-voice-leader = Charla. De vez en cuando, da la señal y haz un sonido, como un tarareo, para que los demás lo imiten. Ganas si el Detective cae en una votación o no te descubre a tiempo.
after-hours-job-voice-follower = Charla. Cuando el Líder dé la señal, imita el sonido que haga justo después, como un tarareo. Ganas si el Detective cae en una votación o no descubre al Líder a tiempo.
after-hours-during-call-video = Ahora nadie hace gestos. Si la ronda sigue, el reloj continúa donde se paró.
after-hours-during-call-voice = Ahora nadie imita sonidos. Si la ronda sigue, el reloj continúa donde se paró.
after-hours-unknown-trigger-video = mira y escucha bien
after-hours-unknown-trigger-voice = escucha con atención
after-hours-no-seat = No tienes asiento en esta partida. Puedes seguirla en el tablero.
after-hours-paused = La partida está en pausa.
after-hours-you-won-round = **¡Ganaste la ronda { $round }!**
after-hours-you-lost-round = **Perdiste la ronda { $round }.**
after-hours-your-role-was = Tu rol era **{ $role }**.
after-hours-card-leader = Líder: { $name }
after-hours-no-pick-yet = aún ninguna
after-hours-trigger-is = Señal: { $trigger }
after-hours-card-secret = -# Mantén esta carta en secreto.
after-hours-what-a-trigger-is = La señal es el aviso secreto del Líder para decir «imítenme ahora».
after-hours-leader-unknown = no se sabe
after-hours-leader-you = tú
after-hours-card-time-to-come = ⏱️ Cuando todos abran su carta, tendrás **{ $time }** más.
after-hours-card-time-left = ⏱️ Quedaban **{ $time }** cuando abriste esto.
after-hours-step-open = Pulsa **{ board-button-my-card }** para que la mesa pueda seguir.
after-hours-step-pick = **Elige una señal abajo.**
after-hours-step-wait = Ahora espera a los demás.
after-hours-step-briefing = El reloj arranca cuando todos hayan leído su carta.
after-hours-step-lead-in = Prepárate. El reloj está a punto de arrancar.
after-hours-step-play = Puedes pedir un sondeo o una votación en el tablero.
after-hours-step-answered = Ya tengo tu respuesta. Espera el resultado.
after-hours-step-unconfirmed = Aún no confirmaste tu elección. Si el tiempo se acaba antes, cuenta igual.
after-hours-step-unanswered = Aún no has respondido. Usa los botones del tablero.
after-hours-step-between = Pulsa **{ board-button-next-round }** en el tablero cuando todos estén listos.
after-hours-step-over = La partida terminó. ¡Gracias por jugar!
after-hours-card-pick = Tu elección: { $trigger }

after-hours-trigger-receipt = ✅ Guardada. Aún puedes cambiarla.
after-hours-check-in-receipt = Pediste un sondeo. El reloj está parado. Ahora responde tú también en el tablero.
after-hours-vote-receipt = Pediste una votación. El reloj está parado. Ahora responde tú también en el tablero.
after-hours-answer-receipt = Ya tengo tu respuesta. El resultado saldrá cuando todos confirmen.
after-hours-next-round-receipt = Empezó la siguiente ronda. Pulsa **{ board-button-my-card }** para ver tu rol.
after-hours-open-receipt = Ya cuento contigo.
after-hours-refuse-left = Saliste de esta partida, pero puedes quedarte a mirar.
after-hours-refuse-open = No hay nada nuevo en tu carta, pero puedes releerla cuando quieras.
after-hours-refuse-clock-stopped = Solo puedes pedirlo con el reloj en marcha. Espera a que arranque.
after-hours-refuse-next-round = Esta ronda sigue en juego. La siguiente podrá empezar cuando haya resultado.
after-hours-late-trigger = Se acabó el tiempo para elegir, así que esa señal no se guardó. Pulsa **{ board-button-my-card }** para ver qué sigue.
after-hours-late-call = La partida avanzó desde ese tablero. Usa el último.
after-hours-late-answer = Esa pregunta ya se cerró, así que no pasó nada. Si se acabó el tiempo, contó tu última elección.
after-hours-late-next-round = Esa ronda ya empezó. Mira el último tablero.
after-hours-refuse-trigger = Elige una en el menú **{ button-trigger }**, o pulsa **{ button-write-my-own }**.
after-hours-refuse-round-over = Esa ronda terminó. Pulsa **{ board-button-next-round }** cuando quieran seguir.
after-hours-refuse-no-calls-left = Ya paraste el reloj { $count } veces en esta ronda. Los demás aún pueden, y tú podrás de nuevo en la siguiente.
after-hours-refuse-called-already = Ya paraste el reloj.
after-hours-refuse-called-first = Alguien paró el reloj antes.
after-hours-wait-for-result = Espera el resultado.
after-hours-answer-on-board = Responde en el último tablero.
after-hours-refuse-no-call = Ahora no hay nada que responder.
after-hours-refuse-answered = Ya tengo tu respuesta, y no se puede cambiar. Espera el resultado.
after-hours-refuse-yourself = No puedes elegirte a ti. Pulsa otro nombre.
after-hours-refuse-other = Elige a otra de las personas de esta ronda.

after-hours-fact-deal = Se repartió la ronda { $round }.
after-hours-fact-trigger-removed = La señal se borró.
after-hours-fact-vote-tied = { $name } pidió una votación. Hubo empate.
after-hours-fact-vote = { $name } pidió una votación. { $target } recibió más votos.
after-hours-fact-void = Esta ronda se anuló.
after-hours-fact-left = { $name } salió de la partida.
after-hours-recap-redeals =
    { $count ->
        [one] Se volvió a repartir.
       *[other] Se volvió a repartir { $count } veces.
    }
after-hours-recap-idle-check-ins =
    { $count ->
        [one] -# Además, { $count } sondeo sin intento.
       *[other] -# Además, { $count } sondeos sin intento.
    }
after-hours-recap-cut-short = La partida terminó antes que esta ronda.

after-hours-act =
    { $medium ->
        [voice] sonido
       *[video] gesto
    }
after-hours-rules-overview =
    Es un juego de charla para 4 a 12 personas. { $medium ->
        [voice] Solo necesitan oírse.
       *[video] Necesitan verse y oírse, o elegir `medium:voice`.
    }

    Mientras charlan, un **Líder** oculto da un aviso secreto, como decir «la verdad». Lo llamamos la **señal**. Luego hace un pequeño { after-hours-act }, y los **Seguidores** lo imitan.

    Alguien es en secreto el **Detective**, que no conoce al Líder ni la señal. Los demás son el grupo.

    - El Detective gana la ronda si señala al Líder, o si fallan dos votaciones del grupo.
    - El grupo gana si atrapa al Detective en una votación, si este se equivoca dos veces o si se acaba el tiempo.

    Pulsa **{ board-button-my-card }** para ver tu rol. ¡Guarda el secreto y no delates al Líder!
after-hours-rules-round =
    1. **Mira tu rol.** Pulsa **{ board-button-my-card }**. Lo sorteo en cada ronda, y puede repetirse.
    { $drawn ->
        [yes] 2. **Lee la señal.** La **señal** es un aviso secreto que significa «imiten mi próximo { after-hours-act }». Yo sorteo una, y la ven todos menos el Detective.
            3. **Prepárate.** Empezamos cuando todos hayan mirado.
       *[no] 2. **Elige una señal.** La **señal** es un aviso secreto que significa «imiten mi próximo { after-hours-act }». Todos eligen una, para que nadie destaque. Solo cuenta la del Líder.
            3. **Mira otra vez.** Cuando te avise, pulsa **{ board-button-my-card }** de nuevo. Ahora ven la señal todos menos el Detective.
    }
    4. **Charlen.** Arranca el reloj, normalmente con dos minutos. Cuando quiera, el Líder da la señal y hace un { after-hours-act }. Cada Seguidor imita el { after-hours-act } una vez, pero nunca la señal.

    Si se acaba el tiempo, el Detective pierde y los demás ganan. Esperamos como mucho dos minutos a que alguien abra su carta.
after-hours-rules-detective =
    Juegas por tu cuenta, y nadie sabe quién eres. { $medium ->
        [voice] Los demás imitan los sonidos de un Líder oculto. ¡Escucha quién los inicia!
       *[video] Los demás imitan los gestos de un Líder oculto. ¡Fíjate en quién se mueve primero!
    } Tú también puedes imitarlos, para no llamar la atención.
after-hours-rules-detective-picks = Al principio, elige una señal secreta como todos. La tuya no cuenta.
after-hours-rules-detective-guesses =
    Para señalar al Líder, pulsa **{ board-button-call-check-in }**. El sondeo para el reloj y pide a todos un nombre, pero solo cuenta tu respuesta. También puedes intentarlo cuando lo pida otra persona. Tienes dos intentos, y **{ board-button-not-yet }** no gasta ninguno.

    Ganas si señalas al Líder antes de que se acabe el tiempo. También si los demás votan dos veces y no te descubren.
after-hours-rules-leader =
    { $drawn ->
        [yes] Tú das la **señal**, un aviso secreto que significa «imiten mi próximo { after-hours-act }». Pulsa **{ board-button-my-card }** para verla.
       *[no] Tú eliges la **señal**, un aviso secreto que significa «imiten mi próximo { after-hours-act }». Pulsa **{ board-button-my-card }** y elige una en el menú, o pulsa **{ button-write-my-own }**.
    }

    Mientras corra el reloj, da tu señal cuando quieras. { $medium ->
        [voice] Luego haz un sonido natural, como tararear o toser.
       *[video] Luego haz un gesto natural, como frotarte la nariz.
    } Los Seguidores saben quién eres y te imitan.

    Alguien es el Detective, y no sabes quién. ¡Que no note que todo empieza por ti!

    Ganas con los Seguidores si atrapan al Detective en una votación, si este se equivoca dos veces o si se acaba el tiempo.
after-hours-rules-follower =
    Pulsa **{ board-button-my-card }** para ver quién es el Líder. Antes de que arranque el reloj, también verás su aviso secreto, que llamamos la **señal**.{ $drawn ->
        [yes] {""}
       *[no] {" "}Tú también eliges una, pero solo para que el Líder no destaque.
    }

    { $medium ->
        [voice] Cuando el Líder dé la señal, imita una vez su siguiente sonido y sigue hablando. ¡No repitas la señal ni imites demasiado rápido!
       *[video] Cuando el Líder dé la señal, imita una vez su siguiente gesto y sigue hablando. ¡No repitas la señal ni mires fijamente al Líder!
    }

    Quien imite tarde o mal puede ser el Detective. Pulsa **{ board-button-call-vote }** cuando lo tengas claro. Si fallan dos, el Detective gana la ronda.

    Ganas con el Líder si atrapan al Detective en una votación, si este se equivoca dos veces o si se acaba el tiempo.
after-hours-topic-round = Una ronda
after-hours-topic-calls = Parar el reloj
after-hours-rules-calls =
    Cualquiera puede parar el reloj, hasta tres veces por ronda. Mientras tanto no hay señales.

    {"*"}*{ board-button-call-check-in }**
    En un **sondeo**, el Detective puede señalar al Líder. Todos eligen en secreto a alguien o **{ board-button-not-yet }**, pero solo cuenta la respuesta del Detective. Con un acierto gana la ronda, y con dos errores la pierde. **{ board-button-not-yet }** no gasta intentos.

    {"*"}*{ board-button-call-vote }**
    En una **votación**, todos eligen en secreto a quien creen que es el Detective. Si el Detective recibe más votos, ganan los demás. Si los recibe otra persona o hay empate, la votación falla. Tras dos votaciones fallidas, gana el Detective.
after-hours-topic-answers = Respuestas secretas
after-hours-rules-answers =
    Cuando alguien para el reloj para un sondeo o una votación, todos responden en secreto.

    Pulsa tu respuesta y luego **{ button-confirm }**. Así queda sellada y ya no puedes cambiarla. No puedes elegirte a ti.

    Todos ven cuántos han respondido. Nadie ve nunca tu respuesta, ni siquiera un moderador.

    Tienes dos minutos. Si olvidas confirmar, cuenta tu última elección. Si no eliges nada, no señalas ni votas a nadie.
after-hours-topic-match = La partida
after-hours-rules-match =
    Una partida tiene tantas rondas como jugadores. Tras cada ronda muestro los roles, y cualquiera puede pulsar **{ board-button-next-round }**.

    Quien gane más rondas gana la partida. Si hay empate, se comparte la victoria. Pulsa **{ board-button-my-card }** en el resultado para ver si ganaste.

    ¿Alguien vio un secreto sin querer? `/host redeal` repite la ronda con roles nuevos.

    Si tienes que irte, usa `/leave`. La ronda se repite sin ti, y la partida tiene una ronda menos. Termina si quedan menos de cuatro.

    Para alargar o acortar las rondas, indica `round-seconds` en `/play after-hours`.
after-hours-rules-hosting =
    { who-hosts }

    - `/host pause` detiene la partida hasta `/host resume`.
    - `/host redeal` repite esta ronda.
    - `/host unseat` saca a alguien.
    - `/host end` termina la partida. Las rondas terminadas cuentan.
    - `/host transfer` pide a otra persona que organice.
    - `/host move` lleva la partida a otro canal.

    { asking-the-table }
