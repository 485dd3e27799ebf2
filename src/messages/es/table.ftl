### A model's translation, which no native speaker has reviewed. The notes are in ../en/table.ftl.

board-hosted-by = { $title } · organiza { $host }
board-waiting = { $count } esperando asiento
board-card-hint = -# **{ board-button-my-card }** muestra tu rol, solo a ti.
board-lookers =
    { $count ->
        [one] -# { $names } miró los secretos con `/reveal`.
       *[other] -# { $names } miraron los secretos con `/reveal`.
    }
board-paused = ⏸️ **La partida está en pausa.**
resume-by-anybody = Cualquier jugador puede pulsar **{ board-button-resume }**.
resume-by-host = Para seguir, usa `/host resume`. Si estás jugando, antes consultaré a los demás.
status-blocked = ⚠️ No pude publicar en este canal. Cuando se arregle, usa `/host resume`.

game-in-channel = { $title } en { $channel }
card-hand-over = 🪑 ¿No tienes tiempo para esta partida? Pulsa **{ button-more }** y luego **{ button-hand-my-seat-over }**.
card-being-dealt = Estoy repartiendo las cartas, y tardo unos segundos. Pulsa **{ board-button-my-card }** en un momento.
notes-heading = **Tus notas privadas**
notes-none = Aún no tienes notas privadas.
move-in-pause = La partida está en pausa, así que eso no contó.
pick-made = Tu elección: { $pick }.
pick-to-confirm = Pulsa **{ button-confirm }** para que sea definitiva. Si el tiempo se acaba antes, cuenta tu última elección.
pick-double-tap = Eso pareció un doble toque. ¿Tu elección es { $pick }? Pulsa **{ button-confirm }** o elige de nuevo.
pick-was-changed = Tu elección ahora es { $pick }, así que eso no hizo nada. Pulsa **{ button-confirm }** bajo tu última elección, o elige de nuevo.
card-opened-in-pause = ⏸️ La partida está en pausa. Vuelve a abrir tu carta cuando siga.
card-opened-not-saved = ⚠️ No pude registrar que abriste tu carta. Ábrela de nuevo en un momento, por favor.
for-example = Por ejemplo: { $example }
no-game-anywhere = No estás en ninguna partida. Para abrir una, usa `/play` en un servidor.
no-game-here-or-elsewhere = No hay partida en este canal, y no juegas en ningún otro. `/play` abre una.
which-of-your-games = ¿Cuál de tus partidas?

dm-welcome = Te uniste a **{ $title }** en { $channel }. Tu carta secreta llegará aquí.
dm-how-to-stop = -# `/me dms` desactiva estos MD.
dm-link-report = Leer el informe
dm-reminder = ⏰ ¿Ya hiciste tu jugada en { $title }? Si no, pulsa **{ board-button-my-card }** ahora. { $channel }
dm-times-changed = 🕰️ Cambió el horario de **{ $title }** en { $channel }.
dm-unread = 💬 Tienes algo que leer en { $title }. Pulsa **{ button-messages }**. { $channel }
dm-offer = 🪑 Hay un asiento libre en { $title } y encabezas la fila. Tienes un turno para pulsar **{ board-button-take-a-seat }**. { $channel }
dm-result = 🏁 Terminó { $title }. { $headline }.
dm-link-result = Ver el resultado
dm-invitation = 🌱 Ya está abierta la siguiente partida de { $title }, que organiza { $host }. Para jugar, pulsa **{ board-button-join }** en { $channel }.
dm-link-lobby = Ir a la sala
dms-quarantined = -# Por ahora Discord no me deja enviarte MD, así que mira el canal y usa **{ board-button-my-card }**.
dms-on = Los MD están **activados**. Te enviaré tus cartas y recordatorios.
dms-off = Los MD están **desactivados**, incluso en las partidas que organizas. Para ver tu carta, pulsa **{ board-button-my-card }** o usa `/card`.
dms-closed = -# No pude enviarte un MD, pero en **{ board-button-my-card }** tienes todo lo necesario. Para recibirlos, permite los MD de este servidor y usa `/me dms`.

counted-once = Eso ya me había llegado, y solo lo conté una vez.
from-before-restore = Después de ese mensaje me restauraron desde una copia de seguridad, así que ya no funciona. Usa el último tablero, `/card` o `/status`.
double-tap-confirm = ¿Quieres continuar?
double-tap-press = ¿Quieres pulsar **{ $button }**?
record-damaged = El registro de esa partida está dañado.
nothing-until-confirm = -# Nada cambia hasta que pulses **{ button-confirm }**.
question-expired = Esa pregunta ya se respondió o caducó, así que no pasó nada. Si aún quieres hacerlo, empieza de nuevo.
unknown-button = No conozco ese botón, así que no cambió nada. `/status` muestra el tablero.
double-tap = Eso pareció un doble toque, así que aún no hice nada.
too-often = Eso se hizo { $count } veces en { $minutes } minutos, y no quiero saturar el canal. Vuelve a intentarlo a las { $time }.
backed-up = Mis mensajes no están llegando a este canal, así que ahora no puedo hacer eso. `/status` muestra el tablero.
still-posting = Aún estoy publicando aquí el final de partidas anteriores. Inténtalo en unos segundos.
only-in-a-server = Eso funciona en un servidor, no por MD.
text-kept = Esto es lo que escribiste, para que puedas copiarlo:
unknown-game = No conozco ese juego. Escribe `/play` para ver los que conozco.
no-game-here = No hay partida en este canal. `/play` abre una.
game-is-elsewhere = Esa partida está en { $channel }. Usa el tablero de allí.
status-lobby = La partida aún no ha empezado. Las cartas se reparten cuando el anfitrión pulsa **{ board-button-start }**.
status-running = Esa partida ya empezó. Pulsa **{ board-button-my-card }** en el tablero, o usa `/status`.
status-suspended = Tuve un problema y suspendí esta partida. El anfitrión puede probar `/host resume`, y un moderador puede descartarla con `/reset`.
status-reset = Esa partida se descartó. Un moderador puede recuperarla con `/reset undo:True`.
status-finished = Esa partida terminó. Su historia está en `/history`, y `/play` abre una nueva.
status-closed = Esa sala se cerró. `/play` abre una nueva.
not-playing = No juegas en esta partida. `/status` muestra el tablero.
name-without-seat = { $name } (sin asiento)
command-not-in-game = Ese comando no es parte de { $game }.
no-such-player = Nadie en esta mesa se llama { $typed }. Elige un nombre de la lista.
others = { $count } más
which-player = { $typed } puede ser { $names }. Elige un nombre de la lista.
may-not-read = No puedo mostrarte esta partida. No estuviste en ella, y no puedes leer el canal donde se jugó.
only-host = Eso solo puede hacerlo el anfitrión o un moderador.
only-moderator-of-first-channel = Eso solo puede hacerlo un moderador. Necesitas Gestionar mensajes en el canal donde empezó esta partida.
only-moderator = Eso solo puede hacerlo un moderador. Necesitas Gestionar mensajes en el canal de la partida.
bot-lacks = Para dirigir una partida aquí necesito { $permissions }. Pide a un administrador que lo permita en los ajustes de este canal y vuelve a intentarlo.
only-host-or-player = Eso solo puede hacerlo el anfitrión, un moderador o alguien que juegue esta partida.

permission-view-channel = Ver canal
permission-send-in-threads = Enviar mensajes en hilos
permission-send = Enviar mensajes
permission-connect = Conectar
permission-attach-files = Adjuntar archivos
bot-not-in-server = No puedo publicar aquí, porque solo se añadieron mis comandos a este servidor, sin el ámbito `bot`. Pide a alguien con Gestionar servidor que me añada con [este enlace]({ $link }) y vuelve a intentarlo.
bot-not-in-thread = No estoy en este hilo privado, así que no puedo publicar. Menciona a { $bot } en un mensaje aquí para añadirme y vuelve a intentarlo.

nameless-player = Jugador
practice-names = Mirlo, Garza, Alondra, Búho, Colibrí, Tucán, Quetzal, Cóndor, Gorrión, Jilguero, Halcón, Grulla, Cisne, Gaviota, Lechuza, Zorzal, Vencejo, Perdiz, Faisán, Ibis, Milano, Pinzón, Ruiseñor, Calandria, Hornero, Ñandú, Albatros, Petrel, Pelícano, Flamenco, Cigüeña, Abubilla, Azor, Codorniz, Cuervo, Estornino, Avoceta, Canario, Turpial, Cenzontle, Petirrojo, Águila

message-from-you = Tú
message-heading = { $from } · { $kind } · { $turn }
message-heading-to = { $from } · { $kind } para { $to } · { $turn }
message-heading-to-you = { $from } · { $kind } para ti · { $turn }
message-turn = { $lowerCase } { $number }
unread-many = 💬 Tienes **{ $count } o más mensajes sin leer**.
unread =
    { $count ->
        [one] 💬 Tienes **{ $count } mensaje sin leer**.
       *[other] 💬 Tienes **{ $count } mensajes sin leer**.
    }
inbox-empty = Aún no tienes mensajes.
inbox-more-unread = -# Tienes más mensajes sin leer. Pulsa **{ button-older }** para verlos.
reply-to = Responder a { $name }
mute-explained = Si silencias a alguien, dejas de ver sus mensajes, y no se entera. Si le quitas el silencio, verás lo que escribió mientras tanto.
written-by = ### Escrito por { $name }
written-nothing = No ha escrito nada.
game-has-no-talk = { $game } no tiene mensajes privados.
last-words = 📓 Las últimas palabras de { $name }:
all-read = Todo está marcado como leído.
pick-another-person = Elige a otra persona en el menú.
muted = Silenciaste a { $name }.
unmuted = Dejaste de silenciar a { $name }.
cannot-write-there = Ahora no puedes escribir ahí. En tu carta, **{ button-messages }** muestra a quién puedes escribir.
sent-enough = Ya enviaste los { $count } mensajes de este tipo que se permiten por turno. Podrás enviar más en el siguiente.
pick-one-reader = Elige a una sola persona a quien escribir.
reader-gone = Ya no puedes escribir a esa persona.
form-message = Mensaje
form-to-name = Para { $name }
form-moderators-read = -# Un moderador que no juegue puede leerlo.
form-to = Para
form-or-to = O para
form-pick-player = Elige a alguien
message-too-long = Es demasiado largo. Tiene { $length } caracteres y el máximo es { $most }.
message-too-many-lines = Tiene demasiadas líneas. El máximo es { $most }.
not-sent = ⚠️ No lo envié.
diary-too-late = El turno { $turn } terminó, así que su entrada de diario ya no se puede cambiar.
message-blank = No tenía nada visible.
diary-deleted = Borré tu entrada de diario del turno { $turn }.
diary-saved = ✅ Guardé tu entrada de diario del turno { $turn }.
message-sent = ✅ Envié tu mensaje.
message-sent-to = ✅ Envié tu mensaje a { $name }.

result-call = 🏁 **{ $headline }.** Terminó { $title }.
you-won = 🏆 **¡Ganaste!**
you-lost = **Esta vez perdiste.**
many-won = 🏆 Ganaron { $count } jugadores. Pulsa **{ board-button-my-card }** para ver si tú también.
well-played =
    { $count ->
        [one] 🏆 Bien jugado, **{ $names }**. ¡Ganaste!
       *[other] 🏆 Bien jugado, **{ $names }**. ¡Ganaron!
    }
evening-entry = { $name } { $won } de { $played }
evening-score = -# **Victorias de hoy, tras { $games } partidas:** { $scores }
