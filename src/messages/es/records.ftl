### A model's translation, which no native speaker has reviewed. The notes are in ../en/records.ftl.

story-is-sealed = Esa partida no ha terminado, así que su historia sigue en secreto.
records-deleted = Los mensajes y registros de una partida se borran siete días después del final. Aún puedes leer su resumen en `/history`.
card-after-reset = Esa partida se descartó.
card-after-end = Esa partida terminó. { $headline }.
records-kept = -# Puedes leer tus mensajes y tu registro hasta siete días después del final.
jump-from = { $chapter } · ir a…
jump-to-part = Ir a otra parte…
history-empty = Aún no ha terminado ninguna partida en los canales que puedes leer. `/play` abre una.
history-recap = Resumen { $number }
history-heading = ## Partidas terminadas
history-note = -# El resumen cuenta lo que pasó de verdad.
held-seat-before = -# { $former } jugó en este asiento antes que { $name }.
words-were-removed = -# Un moderador borró algunos textos de esta partida.
export-ready = Aquí tienes la partida completa.
page-of = Página { $number } de { $count }
page-and-part-of = Página { $number } de { $count }, parte { $part } de { $parts }
drawing-timelines = Estoy dibujando la cronología, en { $count } imágenes.
drawing-timeline = Estoy dibujando la cronología.

game-has-no-record = En { $game } nunca se dice quién hizo una jugada secreta, así que no hay registro.
record-left = La persona se fue, y sus jugadas se borraron
record-seat-taken = Otra persona ocupó el asiento
record-replaced = { $move } (se cambió o se borró)
record-nothing = sin jugadas
record-counted = **{ $turn }**, lo que contó: { $moves }
record-so-far = **{ $turn }**, hasta ahora: { $moves }
record-at-end = **{ $turn }**, al final: { $moves }

game-has-no-story = { $game } no tiene crónica. Los mensajes de su canal lo cuentan todo.
story-of = -# La crónica de { $title }
story-begins-late = -# Los turnos anteriores solo están en el canal.
story-goes-on = -# Pulsa **{ button-later }** para seguir leyendo.
story-ends = -# No ha pasado nada desde entonces.

history-unreadable = Una partida que ya no puedo leer
history-practice = práctica
history-entry = **{ $title }**: { $headline } ({ $about })
won-of = { $name }: ganó { $won } de { $played }
stats-of = El historial de { $name } en este servidor
stats-empty = Aún no hay partidas que contar.
stats-what-counts = Cada ronda cuenta como una partida. Las partidas con bots de práctica o sin resultado no cuentan.
standings-posted = Publiqué la clasificación en este canal.
standings-too-soon = Acabo de publicar en este canal. Inténtalo en un minuto.
standings-failed = No pude publicar en este canal. Si sigue pasando, pregunta a un administrador si puedo enviar mensajes aquí.
standings-not-here = No puedes escribir en este canal, así que no la publicaré aquí. Prueba en otro.
standings-posted-by = Publicada por { $name }.
standings-basis = Cuentan las últimas { $count } partidas terminadas.
standings-of-game = ## { $game }: los jugadores de este servidor
standings-heading = ## Los jugadores de este servidor
