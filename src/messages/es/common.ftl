### A model's translation, which no native speaker has reviewed. The notes are in ../en/common.ftl.

between-sentences = {" "}
and-more = { $count } más
seconds =
    { $count ->
        [one] { $count } segundo
       *[other] { $count } segundos
    }
turn = Turno
numbered-turn = { $unit } { $number }
labelled = { $label }: { $value }
range = { $min } a { $max }
range-open = { $min } o más
field-help-with-usual = { $help }; por defecto, { $usual }
choice-on = sí
choice-off = no

how-to-start = Pulsa **{ board-button-start }** cuando todos estén listos, o elige otro día con `/host reschedule starts:`.
host-can-start = El anfitrión puede pulsar **{ board-button-start }** cuando todos estén listos, o elegir otro día con `/host reschedule starts:`.
thread-hint = Si Discord cierra este hilo durante la pausa, escribe en él para reabrirlo.
game-is-gone = Esa partida ya no existe. `/play` abre una nueva.

who-hosts = El **anfitrión** es quien abrió la partida. No por eso ve ningún secreto. Un moderador del canal puede hacer lo mismo que el anfitrión.
asking-the-table = Cualquier jugador puede usar estos comandos. Entonces pido a los demás que pulsen **{ board-button-agree }** o **{ board-button-object }**, y nadie ve quién pulsó qué. Eso es una **propuesta**. Si el anfitrión juega, también debe proponer casi todo.

pick-players =
    { $count ->
        [one] Elige a una persona.
       *[other] Elige a { $count } personas distintas.
    }
not-on-the-list = Eso no está en la lista.
text-is-blank = El texto está vacío. Escribe unas palabras.
text-too-long = Es demasiado largo. Tiene { $length } caracteres y el máximo es { $most }.

usual-leaving = Eso termina la partida y muestra todos los roles.
usual-card-alert = Aquí está tu carta. Léela donde nadie la vea.
usual-nudge = { $names }: la mesa está esperando. El tablero dice qué hacer.
saved = Guardado.
cannot-now = Ahora no puedes hacer eso. El tablero dice qué sigue.
moved-on = La partida ya avanzó. Mira el último tablero.
fact-by = de { $name }
fact-on = sobre { $name }
the-deal = El reparto
fact-pending = { $fact } (pendiente)

between-items = ,{" "}
nobody = nadie
no-winner = Nadie gana
reset-no-winner = Descartada, nadie gana
role-that-was = { $role } (antes { $was })

mentioned-channel = #canal
mentioned-role = @rol
mentioned-person = @alguien

zone-as-written = La diferencia horaria tal como está escrita
zone-as-computers-mean = Lo que ese nombre significa en informática

at-random = al azar
game-is-over = La partida terminó.
this-game-is-over = Esta partida terminó.
game-is-paused = La partida está en pausa.
waiting-for = -# Estamos esperando a { $names }.
no-seat-follow-along = No tienes asiento en esta partida. Puedes seguirla en el tablero.
thanks-for-playing = La partida terminó. ¡Gracias por jugar!
topic-overview = Introducción
topic-setting-up = Preparación
topic-hosting = Organizar

name-with-note = { $name } ({ $note })
bold-labelled = **{ $label }:** { $value }
in-quotes = «{ $text }»
as-sentence = { $words }.
between-holders = , luego{" "}
did-you-mean = ¿Quisiste decir { $choices }?
players =
    { $count ->
        [one] { $count } jugador
       *[other] { $count } jugadores
    }
minutes =
    { $count ->
        [one] { $count } minuto
       *[other] { $count } minutos
    }
hours =
    { $count ->
        [one] { $count } hora
       *[other] { $count } horas
    }
