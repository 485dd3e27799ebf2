### A model's translation, which no native speaker has reviewed. The notes are in ../en/lobby.ftl.

greeting = 👋 ¡Hola! Dirijo juegos en los que cada persona tiene un rol secreto.
greeting-how = Pulsa un juego para abrirlo aquí, o escribe `/play` en cualquier canal. Si no hay nadie más, puedo ocupar los otros asientos.
lobby-opened = La sala está abierta y la organizas tú. Pulsa **{ board-button-join }** para jugar también.
next-game-open = Ya está abierta la siguiente partida de { $title }. Pulsa **{ board-button-join }** para jugar.
taken-by-own-lobby = Ya tienes una sala en este canal. Para abrir otra, ciérrala antes con `/host end`.
taken-seated-in-lobby = Ya tienes asiento en la sala de este canal. Puedes verla con `/status`.
taken-by-lobby-moderator = Ya hay una sala en este canal. Pulsa **{ board-button-join }** en ella para jugar, o descártala con `/reset`.
taken-by-lobby = Ya hay una sala en este canal. Pulsa **{ board-button-join }** en ella para jugar.
taken-by-own-game = Ya organizas una partida en este canal. Para abrir otra, termínala antes con `/host end`.
taken-playing = Ya estás jugando una partida en este canal. Pulsa **{ board-button-my-card }**, o usa `/status` para ver el tablero.
taken-by-game-moderator = Ya hay una partida en este canal. Usa otro canal o un hilo, o descártala con `/reset`.
taken-by-game = Ya hay una partida en este canal. Para abrir la tuya, usa otro canal o un hilo.
server-is-full = Este servidor tiene { $count } partidas abiertas y no puedo llevar más. Termina una antes, o descártala con `/reset`.
you-host-the-most = Ya organizas { $count } partidas abiertas en este servidor, que es el límite. Puedes verlas con `/games`. Para hacer espacio, usa `/host end` o `/host transfer` en una.
they-host-the-most = Esa persona ya organiza { $count } partidas abiertas en este servidor, que es el límite. Elige a otra.
zone-question =
    {"*"}*¿Cuál es tu zona horaria?**
    Los turnos de { $game } terminan cada día a la misma hora, así que necesito saber la tuya. Elige un lugar con tu misma hora, o escribe tu ciudad.
zone-question-unclear = { $typed } puede referirse a varias zonas horarias. ¿Cuál es la tuya?
zone-question-unknown = No sé qué zona horaria es { $typed }. Elige una de la lista, o escribe una ciudad cercana más grande.
zone-form-title = Tu zona horaria
zone-form-label = Una ciudad grande cerca de ti
zone-pick = Elige un lugar
starts-help = Día de inicio, a { $days } días como máximo. La partida empieza sola, a la hora del amanecer
starts-needs-schedule = `starts` solo funciona con `schedule:weekdays` o `daily`. Cambia el horario u omite `starts`.
starts-does-not-fit = La partida empieza a la hora del amanecer, y `{ $time }` no encaja con { $typed }. Indica el día y la hora, como en `starts:viernes 19:00`.
starts-unreadable = { $typed } no es un día entre { $first } y { $last }. Elige `starts` de la lista, o escribe un día como `viernes` o `viernes 19:00`.
starts-unclear = { $typed } puede ser { $days }. Elige `starts` de la lista.
starts-in-the-past = Así el inicio quedaría en el pasado. Elige otro día con `starts`.
starts-at-night = El inicio es a las { $clock } ({ $time }), en la noche del { $evening } al { $morning }.

lobby-hosted-by = -# Organiza { $host } · `/rules`
starts-by-host = Empieza cuando el anfitrión pulse **{ board-button-start }**.
starts-at = Inicio: { $time } ({ $fromNow }).
goes-first = Empieza { $name }.
headcount = **Jugadores: { $seated } de { $max }**
headcount-range = **Jugadores: { $seated }** (pueden jugar de { $min } a { $max })
lobby-needs-more =
    { $count ->
        [one] Pulsa **{ board-button-join }** para jugar. Falta { $count } jugador.
       *[other] Pulsa **{ board-button-join }** para jugar. Faltan { $count } jugadores.
    }
lobby-can-begin = Podemos comenzar cuando el anfitrión pulse **{ board-button-start }**.
lobby-cannot-begin = Para comenzar hacen falta más jugadores, o que el anfitrión cambie algo en **{ board-button-settings }**.
double-tap-start = ¿Quieres empezar la partida?
double-tap-play-again = ¿Quieres jugar otra vez?
double-tap-switch-game = ¿Quieres cambiar a otro juego?
play-opens-another = `/play` abre una nueva.
join-too-late = Esa partida ya empezó.
role-at-start = Recibirás tu rol secreto cuando empiece la partida.
role-at-start-on = Recibirás tu rol secreto cuando empiece la partida, el { $time }.
already-seated = Ya tienes asiento.
joined = Ya estás dentro, como { $name }.
barred = Te sacaron de esta sala, así que no puedes volver a unirte.
get-in-line = Pulsa **{ board-button-wait-for-a-seat }** para ponerte en la fila.
seat-came-free = { $name }, quedó libre un asiento y es tuyo. Si ya no lo quieres, pulsa **{ board-button-leave }** en la sala.
rotated-in =
    { $count ->
        [one] { $names }, tienes asiento en la siguiente partida de { $game }.
       *[other] { $names }, tienen asiento en la siguiente partida de { $game }.
    }
rotated-out =
    { $count ->
        [one] { $names }, esta vez descansas y quedas en la fila para la siguiente.
       *[other] { $names }, esta vez descansan y quedan en la fila para la siguiente.
    }
table-full-at = La mesa está llena, con { $count } jugadores. El anfitrión puede añadir asientos en **{ board-button-settings }**.
table-full = La mesa está llena. En { $game } caben { $count } jugadores.
usual-size-reached = La mesa ya tiene sus { $count } jugadores habituales. **{ board-button-add-practice-player }** suma uno más.
practice-sat-down = { $name } se sentó a la mesa.
practice-several-sat-down = Se sentaron { $count } bots de práctica.
need-more =
    { $count ->
        [one] Falta { $count } jugador.
       *[other] Faltan { $count } jugadores.
    }
enough-seated = Ya son { $seated }, así que puedes pulsar **{ board-button-start }**.
practice-note = -# A los bots de práctica los manejo yo. Las partidas con ellos no cuentan en `/stats`.
no-practice-player = No hay bots de práctica en esta mesa.
practice-removed = Quité un bot de práctica.
first-player-absent = La persona que iba a empezar no está en la partida, así que elegí a alguien al azar.
not-started-remedy = Cuando pueda publicar allí, el anfitrión podrá usar `/host resume`. También sirve `/host move` en otro canal.
host-can-press-start = El anfitrión puede pulsar **{ board-button-start }** cuando todos estén listos.
you-keep-your-seat = Conservas tu asiento, y tu carta llegará cuando el anfitrión la inicie.
not-started-short =
    { $count ->
        [one] { $title } no ha empezado, porque falta { $count } jugador.
       *[other] { $title } no ha empezado, porque faltan { $count } jugadores.
    }
not-started-no-people = { $title } no ha empezado, porque solo hay bots de práctica en la mesa.
not-started-blocked = { $title } no ha empezado, porque no pude publicar en su canal.
not-started = { $title } no ha empezado.
start-needs-more =
    { $count ->
        [one] Para { $game } falta { $count } jugador. Espera a que alguien pulse **{ board-button-join }**, o pulsa **{ board-button-add-practice-player }**.
       *[other] Para { $game } faltan { $count } jugadores. Espera a que otros pulsen **{ board-button-join }**, o pulsa **{ board-button-add-practice-player }**.
    }
change-under-settings = También puedes cambiarlo en **{ board-button-settings }**.
dealing = Estoy repartiendo las cartas. ¡A disfrutar!
start-without-you = Solo hay bots de práctica. ¿Empezamos sin ti? Para jugar, pulsa antes **{ board-button-join }**.
start-early = La gente se inscribió para el { $time }. ¿Quieres empezar ya?

which-game = ¿Qué juego?
no-other-game = No hay otro juego al que cambiar esta mesa.
only-those-who-played = Eso solo puede hacerlo quien jugó esa partida, esperó asiento en ella o la organizó. `/play` abre tu propia sala.
next-lobby-already-open = La siguiente sala ya está abierta. Búscala más abajo, o usa `/status`.
next-game-is-yours = { $name } abrió la siguiente partida de { $title }, y la organizas tú.
next-lobby-invited = La sala está abierta, e invité a quienes jugaron y a quienes esperaban. Pulsa **{ board-button-join }** para jugar. El anfitrión puede cambiar el título y las reglas en **{ board-button-settings }**.
next-lobby-opened = La sala está abierta. Pulsa **{ board-button-join }** para jugar.
next-lobby-you-host = La siguiente sala está abierta, con los mismos jugadores. Pulsa **{ board-button-start }** cuando todos estén listos.
next-lobby-same-players = La siguiente sala está abierta, con los mismos jugadores. El anfitrión pulsará **{ board-button-start }** cuando todos estén listos.

title-label = Título
title-help = El nombre de esta partida, como Liga de Invierno
title-has-mention = `title` no puede mencionar a personas, roles ni canales. Escribe el nombre sin @ ni #.
title-blank = No hay nada visible en ese `title`. Escribe unas palabras u omítelo.
title-too-long = Ese `title` es demasiado largo. El máximo es de { $most } caracteres.
title-none = La partida no tiene título.
title-is = La partida se llama { $title }.
takes-a-number = `{ $option }` admite un número entero de { $range }.
takes-one-of = `{ $option }` admite { $range }.
setting-as-usual = lo habitual
settings-explained = Todos conservan su asiento, y les aviso de lo que cambies.
settings-reschedule = -# Para cambiar cuándo se juega, usa `/host reschedule`.
settings-pick = Elige qué cambiar
setting-is-usual = Ahora tiene el valor habitual.
setting-is = Valor actual: **{ $value }**
setting-pick = Elige un cambio
setting-unchanged = No cambió nada.
setting-changed = ⚙️ { $name } cambió un ajuste.
too-many-seated = Ya hay { $seated } jugadores con asiento, así que no puedo reducir la mesa a menos. Antes alguien tiene que pulsar **{ board-button-leave }**.
balance-busy = Estoy analizando otras partidas. Vuelve a pulsar **{ board-button-check-balance }** en un minuto.
balance-row = - **{ $side }**: { $percent }% de victorias, con un margen de { $margin }.
balance-played = Jugué { $games } partidas de { $seats } jugadores, con los ajustes de esta sala.
balance-other-size = -# No se puede empezar con los que hay ahora, así que elegí un número válido.
balance-caveat = **Eran jugadores simulados**, que no hablan ni engañan. Usa las cifras para comparar ajustes. Las personas jugarán de otra forma.

double-tap-leave = ¿Quieres salir de la sala?
lobby-left-empty = Se fueron todos, así que cerré la sala.
leave-question = ¿Quieres salir de esta partida?
has-left = { $name } salió de la partida.
you-have-left = Saliste de la partida. Gracias por jugar.
game-left-empty = Se fueron todos, así que terminé esta partida.
you-were-removed = Te sacaron de { $title } en { $channel }. No te enviaré más cartas de esa partida.
not-in-lobby = No estás en esta sala.
host-has-left = Quien organizaba se fue, así que ahora organiza { $name }.
leave-with-command = La partida ya empezó. Para salir ahora, usa `/leave`.
you-left-lobby = Saliste de la sala.
left-the-server = { $name } salió del servidor.
you-host-now = { $name }, ahora organizas tú. `/help` explica qué puedes hacer.

double-tap-stop-waiting = ¿Quieres dejar tu lugar en la fila?
waiting-for-a-seat = Esperando asiento: { $names }
seated-in-this-game = Ya tienes asiento en esta partida.
line-is-full = Ya hay { $count } personas esperando, y la fila está llena. Puedes abrir otra partida con `/play` en otro canal.
place-in-line = Tienes el número { $place } de la fila.
seat-is-open-now = Hay un asiento libre. Pulsa **{ board-button-take-a-seat }** para pedirlo.
line-in-lobby = Quienes están en la fila entran cuando alguien se va, o se turnan en las siguientes partidas.
line-in-game = Quienes están en la fila se turnan en las siguientes partidas.
line-knows-secrets = Conoces secretos de esta partida, así que te invitaré a la siguiente.
line-in-season = Te avisaré cuando haya un asiento para ti, y te invitaré a la siguiente partida.
seated-meanwhile = Ya tienes asiento. Para dejarlo, pulsa **{ board-button-leave }** en la sala.
not-in-line = No estás en la fila de esa partida.
stopped-waiting = Ya no estás esperando asiento.
offer-lapsed = Se acabó el plazo para tomar el asiento en { $title }. Tu invitación a la siguiente partida sigue en pie. Para volver a la fila de esta, pulsa **{ board-button-wait-for-a-seat }** en { $channel }.
offer = { $name }, el asiento de { $former } está libre y encabezas la fila. Tienes un turno para pulsar **{ board-button-take-a-seat }**.
claim-own-seat = { $name } pide recuperar su asiento.
claim = { $name } pide el asiento de { $former }.
claim-any-player-approves = Cualquier jugador puede pulsar **{ board-button-approve }**.
claim-host-approves = El anfitrión puede pulsar **{ board-button-approve }**.
claim-first-in-line = { $name } encabeza la fila para ocuparlo.
seat-barred-by-reveal = Viste los secretos de esta partida con `/reveal`, así que no puedes tomar asiento en ella.
only-old-seat = Ya jugaste en esta partida, así que solo puedes volver a tu asiento, y no está libre.
no-seat-open = Ahora no hay asientos libres.
no-longer-in-line = Ya no estás en la fila. Usa el tablero de { $channel }.
asked-already = Ya lo pediste. Ahora alguien tiene que pulsar **{ board-button-approve }**.
asking-again = Estás pidiendo el asiento de nuevo. Cuando lo aprueben, pulsa **{ board-button-my-card }**.
too-many-asked = Otras { $count } personas ya pidieron ese asiento. Si sigue libre el próximo turno, vuelve a pedirlo.
asked-for-seat = Ya lo pedí por ti. Cuando lo aprueben, pulsa **{ board-button-my-card }**.
only-host-approves = Eso solo puede hacerlo el anfitrión, o un moderador que no juegue.
not-own-approval = Tu propio asiento tiene que aprobarlo otra persona.
request-withdrawn = Esa persona retiró su solicitud.
seat-no-longer-open = Ese asiento ya no está disponible para esa persona.
seat-returned = { $name } vuelve a su asiento, con la aprobación de { $approver }.
seat-taken = { $name } ocupa ahora el asiento de { $former }, con la aprobación de { $approver }.
press-card-to-begin = Pulsa **{ board-button-my-card }** para comenzar.
dm-seat-returned = 🪑 Recuperaste tu asiento en { $title }, en { $channel }.
dm-seat-taken = 🪑 El asiento de { $former } ya es tuyo. ¡Te doy la bienvenida a { $title }, en { $channel }!
dm-card-comes-next = Ahora llega tu carta secreta. Para ponerte al día, pulsa **{ button-more }** en ella y luego **{ board-button-story-so-far }**.
has-the-seat = El asiento es de { $name }.
