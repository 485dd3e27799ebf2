### A model's translation, which no native speaker has reviewed. The notes are in ../en/mission-vote.ftl.

board-button-yes = Sí
board-button-no = No
board-button-pass = Éxito
board-button-fail = Fracaso
board-button-team = Equipo
mission-fail-is-barred = Un Aliado solo puede jugar { board-button-pass }. Nadie lo vio. Pulsa **{ board-button-pass }**, por favor.
mission-title = Mission Vote

mission-approved = Aprobado
mission-rejected = Rechazado
mission-succeeded = Cumplida
mission-failed = Fallida
mission-no-guess = Sin intento
mission-right-guess = Acierto
mission-wrong-guess = Error
mission-teams-rejected = Fallida: tres equipos rechazados
mission-slip-counts = { $passes } de { board-button-pass }, { $fails } de { board-button-fail }
mission-helpers = Aliados
mission-blockers = Saboteadores
mission-helper = Aliado
mission-informant = Informante
mission-blocker = Saboteador
mission-helpers-win = Ganan los Aliados
mission-blockers-win = Ganan los Saboteadores
mission-summary = De 5 a 10 jugadores por voz, de 20 a 45 minutos
mission-pitch = Durante una media hora, hablan, forman equipos y votan si van a una misión. Algunos quieren en secreto que las misiones fracasen, y los demás deben descubrir quiénes.
mission-leaving = Eso termina la partida y muestra todos los roles. Nadie gana, salvo que ya esté decidida.
mission-turn-name = Misión

mission-first-proposer-help = Quién propone el primer equipo
mission-seats-label = Asientos
mission-seats-help = Máximo de jugadores en la mesa; los demás se turnan
mission-seats-line = Pueden jugar hasta { $seats } a la vez.
mission-informant-label = Informante
mission-informant-help = Si un Aliado conoce a los Saboteadores, que intentarán delatarlo
mission-informant-on-line = Un Aliado es el Informante: conoce a los Saboteadores y debe ocultarse.
mission-informant-off-line = Cada cual conoce solo su propio rol.
mission-last-mission-label = Última misión
mission-last-mission-help = Si con cinco jugadores se juega la tercera misión tras un 2–0
mission-last-mission-play = jugar
mission-last-mission-skip = omitir
mission-last-mission-skip-line = Con cinco, la partida termina en cuanto un bando gana dos misiones.
mission-last-mission-play-line = Con cinco, siempre se juegan las tres misiones.
mission-size-published = Con { $seats } jugadores: { $blockers } Saboteadores y equipos de { $teams }.
mission-size-our-own = Con { $seats } jugadores, según mis propias reglas: { $blockers } Saboteadores y equipos de { $teams }.

mission-to-propose = **{ $name }**, te toca. Elige un equipo de { $size } para la misión { $mission }.
mission-slips-reminder = **{ $team }**, la misión sigue pendiente. Pulsen **{ board-button-my-card }** para ver si entregaron su ficha.
mission-to-guess = 🔎 **Elijan todos a quien crean que es el Informante.** Los Aliados ya tienen sus misiones, pero los Saboteadores aún ganan si lo descubren.
mission-cut-short-decided = La partida necesita a todos sus jugadores, así que termina aquí. Un bando ya tenía dos misiones, así que gana.
mission-cut-short-undecided = La partida necesita a todos sus jugadores, así que termina aquí. Ningún bando había ganado, así que nadie gana.
mission-dealt = { $helpers } de ustedes son **Aliados** y quieren cumplir las misiones. { $blockers } son **Saboteadores** en secreto y quieren que fracasen. Gana el bando que se lleve { $needed } de las { $missions } misiones. Pulsa **{ board-button-my-card }** para ver cuál es el tuyo.
mission-dealt-informant = Un Aliado es el **Informante**, que conoce a los Saboteadores. Si al final ellos adivinan quién es, ganan a pesar de todo.
mission-dealt-order = -# Eligen equipo por turnos, en este orden: { $order }
mission-voted-yes = Votos a favor: { $names }
mission-voted-no = Votos en contra: { $names }
mission-team-approved = 👍 **{ $team }**, van a la misión. Pulsen en secreto **{ board-button-pass }** o **{ board-button-fail }**.
mission-team-rejected = 👎 { $name } eligió a { $team }, y la mesa dijo que **no**. Es el rechazo número { $rejections }. Con { $most }, la misión fracasa.
mission-why-nobody-went = Se rechazaron tres equipos seguidos, así que no fue nadie.
mission-why-succeeded = Todo el equipo jugó { board-button-pass }.
mission-why-failed = El equipo jugó { $passes } de { board-button-pass } y { $fails } de { board-button-fail }. Basta un { board-button-fail }, y solo un Saboteador puede jugarlo.
mission-nudge-team = { $names }, la mesa espera tu equipo. Elígelo en el menú **{ board-button-team }**.
mission-nudge-vote = { $names }: falta votar, y la mesa espera. Hay que pulsar **{ board-button-yes }** o **{ board-button-no }**.
mission-nudge-slip = { $names }: quien no haya entregado su ficha, que pulse **{ board-button-pass }** o **{ board-button-fail }**.

mission-none-finished = No se terminó ninguna misión.
mission-score =
    { $count ->
        [one] { $marks } Cumplidas: { $successes } de { $count } misión.
       *[other] { $marks } Cumplidas: { $successes } de { $count } misiones.
    }
mission-guess-was-right = 🔎 Pero los Saboteadores señalaron a **{ $name }** como Informante, ¡y acertaron!
mission-guess-was-wrong = 🔎 Los Saboteadores señalaron a **{ $name }** como Informante, y se equivocaron.
mission-guess-not-made = 🔎 Los Saboteadores no señalaron a tiempo a nadie como Informante.
mission-guess-not-reached = La partida terminó antes de que los Saboteadores pudieran señalar al Informante.
mission-guess-heading = ### ¿Quién es el Informante?
mission-guess-prompt = Elijan todos en secreto un nombre en el menú **{ board-button-guess-menu }**. Solo cuenta lo que elijan los Saboteadores, y vale el nombre más elegido por ellos.
mission-guess-time = Tienen **{ $time }** para elegir.
mission-result-succeeded = ✅ **La misión { $mission } se cumplió.**
mission-result-failed = ❌ **La misión { $mission } fracasó.**
mission-decided-but-guess = Los Aliados ya tienen suficientes misiones. Tras la última, los Saboteadores intentarán descubrir al Informante.
mission-decided = Eso decide la partida, pero la última misión siempre se juega.
mission-record-rejected = -# Se rechazaron tres equipos.
mission-record-team = -# Equipo: { $team }
mission-record-team-and-votes = -# Equipo: { $team }. En contra: { $names }
mission-paused-proposing = **{ $name }** elige el siguiente equipo.
mission-paused-voting = { $name } eligió a **{ $team }**.
mission-paused-slips = **{ $team }** están en la misión.
mission-last-chance = ⚠️ Ya se rechazaron dos equipos. Si se rechaza este, la misión fracasa.
mission-next-proposer = -# Si se rechaza, { $name } elige el siguiente equipo.
mission-role-hint = 🔑 Para ver tu rol, pulsa **{ board-button-my-card }**.
mission-proposing-heading = ### Misión { $mission }: elegir equipo
mission-proposing-prompt = **{ $name }**, elige a { $size } jugadores en el menú **{ board-button-team }**. Puedes incluirte.
mission-voting-heading = ### Misión { $mission }: votar el equipo
mission-voting-prompt = { $name } eligió a **{ $team }**. ¿Confían en ese equipo? Háblenlo y pulsen **{ board-button-yes }** o **{ board-button-no }**.
mission-slips-heading = ### Misión { $mission }: éxito o fracaso
mission-slips-prompt = **{ $team }**, pulsen **{ board-button-pass }** para ayudar a la misión o **{ board-button-fail }** para arruinarla. Esa decisión secreta es su ficha.

mission-card-helper-heading = ### Eres Aliado
mission-card-helper = Ganas si se cumplen { $needed } de las { $missions } misiones. Hay { $blockers } Saboteadores que quieren que fracasen, así que déjalos fuera de los equipos. En un equipo, tú siempre ayudas.
mission-card-helper-informant = Un Aliado, el Informante, conoce a los Saboteadores. Si adivinan quién es, pierdes.
mission-card-informant-heading = ### Eres Informante
mission-card-informant = Vas con los Aliados, y ganas si se cumplen { $needed } de las { $missions } misiones. En un equipo, siempre ayudas.
mission-card-informant-knows = Los Saboteadores son **{ $names }**. Que no entren en los equipos, ¡pero no muestres lo que sabes! Si al final adivinan que eres Informante, ganan.
mission-card-blocker-heading = ### Eres Saboteador
mission-card-blocker = Ganas si fracasan { $needed } de las { $missions } misiones. En un equipo, puedes arruinar la misión en secreto.
mission-card-blocker-knows = En tu bando: **{ $names }**. Un Aliado, el Informante, sabe quiénes son ustedes. Aunque se cumplan las misiones, ganan si adivinan quién es.
mission-card-blocker-alone = Hay { $blockers } Saboteadores, pero no se conocen entre sí.
mission-card-secret = -# No muestres esta carta hasta que termine la partida.
mission-your-pick = Elegiste a **{ $name }**.
mission-your-vote = Tu voto es **{ $vote }**.
mission-your-slip = Tu ficha es **{ $slip }**.
mission-card-your-turn = **Te toca.** Elige a { $size } jugadores para la misión { $mission } en el menú **{ board-button-team }**.
mission-card-proposing = { $name } está eligiendo equipo para la misión { $mission }. Luego votarás.
mission-card-voting = ¿Deben ir **{ $team }** a la misión { $mission }?
mission-card-press-vote = Pulsa **{ board-button-yes }** o **{ board-button-no }**.
mission-card-others-on-mission = { $team } están en la misión { $mission }. Espera el resultado.
mission-card-on-mission = **{ $team }** están en la misión { $mission }.
mission-card-press-slip = Pulsa **{ board-button-pass }** para ayudar o **{ board-button-fail }** para arruinarla. Esa decisión secreta es tu ficha.
mission-card-guess = Elige a quien creas que es el **Informante**. Todos eligen, pero solo cuenta lo que elijan los Saboteadores.
mission-alert-slip = Estás en el equipo de la misión { $mission }. Pulsa aquí { board-button-pass } o { board-button-fail }.
mission-alert-role = Aquí está tu rol. Léelo donde nadie lo vea.

mission-last-vote = Ese era el último voto.
mission-vote-can-change = Puedes cambiarlo hasta que llegue el último.
mission-slip-receipt = Tu ficha es **{ $slip }**. Nadie sabrá por mí que era tuya.
mission-guess-receipt = Elegiste a **{ $name }**. Puedes cambiar hasta que todos hayan elegido.
mission-team-receipt = Elegiste a { $team }. Ahora vota con los demás.
mission-refuse-team = Elige a { $size } jugadores de esta mesa en el menú **{ board-button-team }**.
mission-refuse-not-your-turn = No te toca. Este equipo lo elige { $name }. Luego votarás.
mission-refuse-no-team = Aún no hay equipo. Espera a que { $name } elija uno.
mission-refuse-voting = La mesa está votando el equipo de { $team }. Pulsa **{ board-button-yes }** o **{ board-button-no }**.
mission-refuse-on-mission = Ahora estás en la misión. Pulsa **{ board-button-pass }** o **{ board-button-fail }**.
mission-refuse-not-on-team = No estás en este equipo. Solo { $team } pulsan { board-button-pass } o { board-button-fail }, así que espera el resultado.
mission-refuse-guess = Elige en el menú **{ board-button-guess-menu }** a alguien que no seas tú.
mission-late-vote = Esa votación terminó. Mira en el último tablero qué sigue.
mission-late-slip = Esa misión terminó. Mira en el último tablero qué sigue.
mission-late-team = Ese equipo ya se eligió. Mira en el último tablero qué sigue.

mission-fact-informant = { $name } era Informante.
mission-fact-role = { $name } tenía el rol de { $role }.
mission-fact-proposal = { $name } propuso un equipo.
mission-fact-team-member = { $name } eligió a { $target }.
mission-fact-vote = { $name } votó { $vote }.
mission-fact-no-guess = Los Saboteadores no señalaron a nadie como Informante.
mission-fact-right-guess = Los Saboteadores acertaron al señalar a { $name } como Informante.
mission-fact-wrong-guess = Los Saboteadores se equivocaron al señalar a { $name } como Informante.
mission-fact-left = { $name } se fue, y eso terminó la partida.
mission-recap-table = ### La mesa
mission-recap-proposal = { $name } eligió a { $team }.
mission-recap-vote-unfinished = -# La partida terminó antes que la votación.

mission-rules-overview =
    De cinco a diez jugadores envían equipos a misiones. La mayoría son **Aliados** secretos y quieren cumplirlas. Unos pocos son **Saboteadores** secretos y quieren que fracasen.

    1. Alguien elige un equipo.
    2. Todos votan **{ board-button-yes }** o **{ board-button-no }** a ese equipo.
    3. Si la mayoría vota { board-button-yes }, cada miembro juega en secreto **{ board-button-pass }** o **{ board-button-fail }**. Basta un { board-button-fail } para que la misión falle.

    Los Aliados ganan si se cumple la mayoría de las misiones. Si no, ganan los Saboteadores.

    Una partida dura de 20 a 45 minutos, y es mejor por voz. Puedes decir lo que quieras, incluso mentir. ¡Es solo un juego!

    Pulsa **{ board-button-my-card }** para ver tu rol. No se lo muestres a nadie.
mission-rules-setting-up =
    Hacen falta de cinco a diez jugadores. Todos pulsan **{ board-button-join }**, y luego el anfitrión pulsa **{ board-button-start }**.

    ¿Falta gente? El anfitrión puede pulsar **{ board-button-fill-the-table }** para añadir bots de práctica, que manejo yo. Quien pulse **{ board-button-join }** antes de empezar reemplaza a uno.

    Reparto los roles al azar. Solo conoces el tuyo, salvo que jueguen con Informante.

    Con cinco hay tres misiones, con equipos de **2**, **3** y **2**. Con seis o más hay cinco, según mis propias reglas. La sala muestra cuántos Saboteadores hay y el tamaño de cada equipo.
mission-topic-teams = Equipos y votos
mission-rules-teams =
    Cuando te toque, elige jugadores en el menú **{ board-button-team }**. Puedes incluirte.

    Luego todos votan **{ board-button-yes }** o **{ board-button-no }**. Puedes cambiar tu voto hasta que hayan votado todos. Después se ve qué votó cada cual.

    Si más de la mitad vota { board-button-yes }, el equipo va a la misión. Si no, se rechaza, y elige equipo la siguiente persona.

    ¡Cuidado! **Con tres rechazos, la misión fracasa.** La cuenta de rechazos vuelve a cero en cada misión.
mission-topic-slips = Fichas
mission-rules-slips =
    Cuando vas a una misión, pulsas en secreto **{ board-button-pass }** o **{ board-button-fail }**. Esa decisión secreta es tu **ficha**.

    Un Aliado debe jugar { board-button-pass }. Un Saboteador puede jugar cualquiera. Puedes cambiar tu ficha hasta que todo el equipo haya jugado.

    Después solo se ven los totales, como «2 de { board-button-pass }, 1 de { board-button-fail }». Nunca digo quién jugó cada ficha, ni siquiera al final.

    La misión solo se cumple si todas las fichas son de { board-button-pass }.
mission-topic-winning = Ganar y salir
mission-rules-winning =
    Con cinco jugadores, gana el bando que se lleve dos de las tres misiones. La última se juega incluso tras un 2–0, salvo que el anfitrión elija `last-mission:skip`.

    Con seis o más, gana en el acto el primer bando que se lleve tres.

    Entonces muestro todos los roles. Pulsa **{ board-button-my-card }** en el resultado para ver si ganaste.

    Si tienes que irte, usa `/leave`. Eso termina la partida para todos. Nadie gana, salvo que ya esté decidida.
mission-rules-helper =
    Quieres que las misiones se cumplan. La mayoría también son Aliados, pero no sabes quiénes. Ganan juntos si se cumple la mayoría de las misiones.

    En una misión debes jugar **{ board-button-pass }**. Así que, si vas con una sola persona y la misión fracasa, esa persona es de los Saboteadores. ¡Ahora logra que te crean!

    Vota **{ board-button-no }** si no confías en un equipo. Pero cuidado: si se rechazan tres equipos seguidos, la misión fracasa.
mission-rules-blocker =
    Quieres que las misiones fracasen. No conoces a los otros Saboteadores, salvo que jueguen con Informante. Ganan juntos si fracasa la mayoría de las misiones.

    En una misión eliges en secreto **{ board-button-pass }** o **{ board-button-fail }**. Basta un { board-button-fail } para que falle. Un { board-button-pass } puede hacer que confíen en ti la próxima vez.

    También puedes hundir una misión sin ir a ella: convence a los demás de rechazar tres equipos seguidos.
mission-rules-informant =
    El anfitrión puede añadir este rol con `informant:on`. Entonces los Saboteadores se conocen entre sí, y un Aliado, el **Informante**, también los conoce.

    El Informante va con los Aliados, pero debe ocultarse. Si los Aliados logran sus misiones, los Saboteadores tienen un intento para adivinar quién es. Si aciertan, ganan la partida.

    Para ello, todos tienen dos minutos para elegir un nombre en secreto. Solo cuenta lo que elijan los Saboteadores. Vale el nombre más elegido por ellos, y si hay empate lo sorteo.
mission-rules-hosting =
    { who-hosts }

    - `/host pause` detiene la partida hasta `/host resume`.
    - `/host unseat` saca a alguien. Eso termina la partida.
    - `/host end` termina la partida y muestra los roles.
    - `/host transfer` pide a otra persona que organice.
    - `/host move` lleva la partida a otro canal.

    { asking-the-table }

board-button-guess-menu = Informante
