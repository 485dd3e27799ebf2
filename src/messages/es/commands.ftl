### A model's translation, which no native speaker has reviewed. The notes are in ../en/commands.ftl.

help-playing =
    Dirijo juegos en los que cada persona tiene un rol secreto.

    Busca una partida con `/games` y pulsa **{ board-button-join }**. Si ya empezó, pulsa **{ board-button-wait-for-a-seat }**. También puedes abrir la tuya con `/play`.

    Cuando empiece, pulsa **{ board-button-my-card }** o usa `/card`. Ahí están tu rol y lo que puedes hacer. Solo tú lo ves.

    ¿Dudas? `/rules` explica el juego y `/status` muestra cómo va.

    ¿Necesitas un descanso? Usa `/host pause` y consultaré a los demás. Si tienes que irte, usa `/leave`.

    Con `/me` puedes elegir tu idioma, desactivar mis MD o borrar tus datos.
help-hosting =
    Abre una partida con `/play` y serás quien la organice. Pulsa **{ board-button-join }** si también quieres jugar, y **{ board-button-start }** cuando estén todos.

    ¿Falta gente? **{ board-button-add-practice-player }** añade un jugador que manejo yo, y **{ board-button-fill-the-table }**, los necesarios para una partida normal. Si la mesa está llena, quien se una reemplaza a uno.

    `/host pause` detiene la partida hasta `/host resume`, y `/host end` la termina. Escribe `/host` para ver el resto.

    Organizar no te muestra ningún secreto, y cuento a los jugadores lo que haces. Si también juegas, los consulto antes para casi todo.
help-moderating =
    Moderas una partida si tienes Gestionar mensajes en el canal donde empezó. Puedes hacer lo mismo que su anfitrión.

    `/reveal` te muestra los roles y lo que pasó de verdad. Añade `player` para leer las jugadas y los mensajes de alguien. Aviso a todos de que miraste, y ya no podrás unirte a esa partida.

    {"*"}*{ button-remove-words }**, ahí o en el resumen de una partida terminada, borra un nombre, título o texto ofensivo.

    `/reset` descarta la partida de un canal. Tienes siete días para deshacerlo.

    Si jugaste en una partida, ahí eres como los demás jugadores.

    Para limitar quién usa `/play`, ve a Ajustes del servidor › Integraciones.

games-none = No hay partidas abiertas en los canales que puedes ver. `/play` abre una.
games-suspended = - Una partida suspendida en { $channel }
games-entry = - **{ $title }** en { $channel }, organiza { $host }
games-you-are-in = Participas en ella.
games-heading =
    { $count ->
        [one] ## { $count } partida abierta
       *[other] ## { $count } partidas abiertas
    }
games-lobby = Asientos ocupados en la sala: { $count } de { $most }.
games-started = Ya empezó.
games-paused = Está en pausa.
games-open-seats =
    { $count ->
        [one] Tiene { $count } asiento libre.
       *[other] Tiene { $count } asientos libres.
    }

rules-not-found = No tengo reglas sobre «{ $typed }». Elige un `topic` de la lista.
rules-at-this-table = **En esta mesa**
rules-other-topics = Leer sobre otro tema
rules-catalogue = Estos son los juegos que arbitro.

command-card = Mira tu carta secreta, en privado
command-games = Muestra las partidas abiertas de este servidor
command-help = Cómo jugar, organizar y moderar
option-help-topic = Con qué necesitas ayuda. Omítelo para ver cómo jugar
choice-help-playing = jugar
choice-help-hosting = organizar
choice-help-moderating = moderar
command-history = Lee y exporta las partidas terminadas de este servidor
command-host = Dirige la partida si la organizas, o consulta a la mesa si juegas
command-host-pause = Pausa la partida
command-host-resume = Continúa tras una pausa
command-host-end = Termina la partida y muestra los roles
command-host-unseat = Saca a alguien de la partida
command-host-transfer = Pide a alguien que organice la partida, o nómbrate tú
option-host-to = Quién organizará la partida
command-host-move = Trae una partida a este canal
option-host-game = Qué partida, si tienes más de una
command-host-reschedule = Cambia cuándo terminan los turnos. Lo que omitas queda igual
host-is-a-bot = El anfitrión tiene que ser una persona, no un bot.
unknown-host-command = No conozco esa parte de `/host`.
channel-gone = un canal borrado o archivado
channel-hidden = un canal que ya no puedo ver
command-leave = Sal de la partida de este canal
command-me = Tus ajustes y tus datos
command-me-dms = Activa o desactiva las cartas y los recordatorios por MD
option-me-dms = Omítelo para alternar entre activados y desactivados
command-me-forget = Borra tu nombre y tu ID de Discord de tus partidas
command-play = Abre una partida nueva en este canal
command-reset = Moderadores: descarta la partida de este canal sin mostrar sus secretos
option-reset-undo = Recupera la última partida descartada aquí
option-reveal-player = Lee sus jugadas y mensajes privados, o borra sus textos
command-reveal = Moderadores: mira los secretos de la partida, o termínala y muéstralos
option-reveal-to = Elige mesa para terminar y mostrarlo a todos. Si no, solo tú ves los secretos
choice-me = yo
choice-table = mesa
command-rules = Lee las reglas de un juego o de un rol
option-rules-game = Qué juego. Omítelo para ver el de este canal
option-rules-topic = Un rol, una parte de las reglas o una palabra que buscar
command-stats = Mira cuántas veces ha ganado alguien en este servidor
option-stats-player = De quién. Omítelo para ver tus victorias
option-stats-table = Muestra en su lugar la clasificación de todo el servidor
option-stats-game = Cuenta solo este juego
stats-player-or-table = La clasificación ya incluye a todos. Omite `player` o `table`.
command-status = Mira cómo va la partida, en privado
today = Hoy
tomorrow = Mañana
day-is-today = { $day } (hoy)
day-is-tomorrow = { $day } (mañana)
option-is-a-bot = `{ $option }` tiene que ser una persona que vaya a jugar.
command-for-games = Para { $games }

player-help = Su nombre en la mesa
