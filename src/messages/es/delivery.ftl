### A model's translation, which no native speaker has reviewed. The notes are in ../en/delivery.ftl.

not-saved = ⚠️ Eso **no se guardó**, porque no puedo escribir en mi base de datos. Nada cambió. Inténtalo en un momento y, si sigue pasando, avisa a quien administra este bot.
went-wrong = ⚠️ Tuve un problema. `/card` y `/status` muestran lo que tengo guardado.
not-uploaded = ⚠️ No pude subir el archivo. Pulsa el botón para reintentarlo.
picture-not-drawn = ⚠️ No pude dibujar las imágenes. Pulsa el botón para reintentarlo.
picture-caption = -# Así fue la partida.
too-many-presses = Eso no contó, porque solo puedo aceptarte { $count } pulsaciones por minuto. Espera un minuto y vuelve a intentarlo.
unknown-command = Ese comando no es mío. Recarga Discord y escribe `/` para ver los míos. Si no aparecen, otro programa los sobrescribió: pide a quien administra este bot que lo detenga y me reinicie.
menu-pick-several = elige a { $count } personas
board-moved-on = -# La partida sigue más abajo ↓
board-moved-to = -# Esta partida se trasladó a { $channel }.
post-withheld = Los filtros de Discord rechazaron mi mensaje. Usa `/status` para ver el tablero, o `/history` cuando termine la partida.
post-malformed = Tuve un problema y no pude publicar mi mensaje. Usa `/status` para ver el tablero, o `/history` cuando termine la partida.

stand-in-seat = Asiento { $number }
stand-in-host = quien organiza
stand-in-somebody = Alguien
