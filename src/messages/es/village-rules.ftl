### A model's translation, which no native speaker has reviewed. The notes are in ../en/village-rules.ftl.

village-rules-overview =
    ¡Hay Hombres Lobo escondidos en tu aldea! Es un juego lento para 9 a 40 personas, normalmente con un turno al día.

    Cada turno, pulsa **{ board-button-my-card }**. Muestra tu rol secreto y lo que puedes hacer. Haz ahí tus jugadas. Luego habla, acusa y engaña en el canal.

    El final del turno se llama **amanecer**. Todas las jugadas ocurren a la vez, y cuento lo que pasó.

    - Los **aldeanos** ganan si matan o encierran a todos sus enemigos.
    - Los **Hombres Lobo** ganan cuando son más que todos los demás.
    - En aldeas grandes también hay **zombis**. Ganan propagando una infección secreta.

    Ganas con tu bando, aunque hayas muerto. ¡Con eso ya puedes empezar!
village-topic-setup = Preparación
village-rules-setup =
    Doy a cada persona un rol secreto. Una de cada tres o cuatro es Hombre Lobo.

    También hay un Médico y un Vidente. Casi todas las aldeas tienen además Cazador, Sacerdote, Escapista y Noble Zombi. Los demás son Aldeanos. El anfitrión puede cambiarlo y añadir roles como el Bufón.

    Un Aldeano es en secreto el **Alcalde**, que puede ejecutar o encarcelar a un sospechoso. En casi todas las aldeas grandes, otro es el **Sheriff**, que puede arrestar a cualquiera.

    Hay tres bandos: Hombres Lobo, zombis y aldeanos. El Noble lidera a los zombis. Los demás roles habituales van con los aldeanos.

    Los roles siguen en secreto al morir, salvo que el anfitrión decida mostrarlos.

    Pulsa **{ board-button-players }** para ver los roles de tu aldea.
village-topic-card = La carta
village-rules-card =
    Tu **carta** es tu pantalla secreta. Pulsa **{ board-button-my-card }** para abrirla. Empieza con tus novedades.

    Elige nombres en sus menús. Primero va el de tu rol y luego **{ button-suspect }**, si los tienes. No hace falta usarlos todos.

    Cada jugada se guarda al instante, sin enviar nada. Puedes cambiarla hasta el **amanecer**, cuando termina el turno.

    - En **{ button-messages }** lees y escribes en privado.
    - En **{ button-more }** están tu rol completo y todo lo que has averiguado. También **{ board-button-story-so-far }**, para ponerte al día, y **{ button-my-record }**, con tus jugadas.

    ¿No quieres hacer nada este turno? Pulsa **{ button-more }** y luego **{ button-sit-out }**. Así sé que sigues aquí.
village-topic-prison = Cárcel y muerte
village-rules-prison =
    {"*"}*En la cárcel** conservas tu rol, pero solo puedes elegir a otros presos. Sigues votando para elegir Alcalde. La cárcel no te protege: aún pueden atacarte.

    El Escapista puede abrirla desde dentro, y entonces salen todos los presos. En casi todas las aldeas, el Alcalde también puede liberar a uno con **{ button-pardon }**.

    {"*"}*Si mueres**, cada turno puedes usar **{ button-guess }** para señalar a un Hombre Lobo. En casi todas las aldeas, los vivos oyen entonces un **presagio**: el nombre que señalaron más fantasmas, si fueron al menos dos. Al final muestro quién acertó más.

    Puedes hablar con los muertos en **{ button-graveyard }**, dentro de **{ button-messages }**. No hables de la partida con los vivos, por favor.

    En la tumba o en la cárcel, ganas si gana tu bando.
village-topic-talk = Hablar
village-rules-talk =
    Habla en el canal cuanto quieras. Para escribir en privado, pulsa **{ board-button-my-card }** y luego **{ button-messages }**.

    - **{ button-whisper }** va de una persona viva a otra, con tu nombre. Algunas partidas no tienen susurros.
    - **{ button-tell-the-pack }** va de un Hombre Lobo a su manada, los que ha encontrado.
    - **{ button-graveyard }** va de un muerto a todos los muertos y al Médium.
    - **{ button-diary }** es para tus ideas. Todos podrán leerlo al final. Si hay últimas palabras, tu última entrada se muestra cuando mueres.
    - **{ button-mute }** te oculta los mensajes de alguien, sin que lo sepa.

    Puedes enviar { $messages } mensajes de cada tipo por turno, de hasta { $characters } caracteres cada uno.

    Un moderador que no juegue puede leer lo que escribes. Si lo hace, aviso a todos.
village-topic-dawn = Amanecer
village-rules-dawn =
    El **amanecer** es el final del turno. Todas las jugadas ocurren a la vez, así que no importa quién eligió primero. Las tuyas cuentan aunque te maten o te arresten en ese amanecer.

    Luego publico un informe con una imagen de la aldea. Dice quién murió, quién sufrió heridas, quién fue a la cárcel y de quién se sospecha más. No dice quién lo hizo.

    Una herida suele sanar para el siguiente amanecer. En algunas aldeas nunca sana, y la segunda mata.

    Pulsa **{ board-button-players }** para ver las reglas de tu aldea y todos los sospechosos. Pulsa **{ board-button-my-card }** para ver lo que solo tú has averiguado.

    La hora del próximo amanecer está justo debajo del informe.
village-topic-victory = Victoria
village-rules-victory =
    Al final de cada turno miro si alguien ganó. Está **libre** quien sigue con vida y no está en la cárcel.

    - **Ganan los aldeanos** cuando no queda libre ningún Hombre Lobo ni Noble Zombi.
    - **Ganan los Hombres Lobo** cuando los que están libres son más que todos los demás vivos. No basta un empate.
    - **Ganan los zombis** solo si su Noble está libre. Más de la mitad de los demás vivos deben ser **Siervos**, que murieron infectados y se levantaron. También ganan si todos los que pueden infectarse ya lo están o son Siervos.

    Ganas con tu bando, aunque hayas muerto o estés en la cárcel o ausente. Pulsa **{ board-button-my-card }** en el resultado para ver si ganaste.
village-topic-absence = Ausentarse y salir
village-rules-absence =
    {"*"}*¿Te saltaste un turno?** No pasa nada. Ese turno no haces nada, y listo. Si faltas tres seguidos, digo a la aldea que no das señales.

    {"*"}*¿Te vas unos días?** Usa `/away` y dejo de enviarte recordatorios. Puedes ausentarte hasta diez turnos por partida. Si vuelves antes, usa `/away turns:0`.

    {"*"}*¿Tienes que dejarlo?** Usa `/leave`. La partida sigue, y otra persona puede ocupar tu lugar, con tu rol y todo lo que averiguaste.

    {"*"}*¿Quieres entrar en una partida empezada?** Pulsa **{ board-button-take-a-seat }** si hay un asiento libre, y espera a que el anfitrión lo apruebe. Si no hay, pulsa **{ board-button-wait-for-a-seat }** y te aviso cuando te toque.
village-topic-time = El reloj de la aldea
village-rules-time =
    Cada turno termina al **amanecer**, que puede ser a cualquier hora. El anfitrión elige un `schedule` en `/play village`:

    - `weekdays`: un amanecer al día, de lunes a viernes. Es lo habitual.
    - `daily`: también los fines de semana.
    - `minutes`: turnos cortos, para jugar en una sola sesión.
    - `manual`: sin reloj. Pulsen **{ board-button-bring-dawn }** cuando estén todos listos.

    El amanecer diario es a las 18:00, salvo que el anfitrión ponga otra hora en `time`. Sigue la zona que elija en `timezone`.

    El reloj no se adelanta aunque todos hayan jugado. Si aún no jugaste, te aviso antes de que se acabe el tiempo. Si paso mucho rato sin conexión, tendrán tiempo extra.
village-topic-rule-sets = Modos de reglas
village-rules-rule-sets =
    Hay dos formas de jugar. El anfitrión elige una con `rules` en `/play village`.

    `standard` es la habitual, y equilibra los bandos. Todos los roles pueden usar **{ button-suspect }**. Los Hombres Lobo que se encuentran ven los ataques de los otros. Los muertos envían presagios, y el Alcalde puede indultar, pero lo destituyen si desafía a la aldea.

    `original` sigue de cerca «The Village Premise» (vulpinoid.blogspot.com), el diseño del que viene este juego. Solo algunos roles pueden usar **{ button-suspect }**. Los Hombres Lobo nunca ven los ataques de los otros, así que rara vez ganan.

    Pulsa **{ board-button-players }** para ver las reglas de tu aldea.
village-topic-house-rules = Reglas de la casa
village-rules-house-rules =
    Una **regla de la casa** cambia una cosa del juego. El anfitrión puede ponerlas en `/play village`, o con **{ board-button-settings }** en la sala:

    - `cast` cambia los roles, como en `2 médicos, sin noble zombi, bufón`. ¡Prueba `sorpresa`!
    - `execution:vote` ejecuta al principal sospechoso si lo señala un tercio de los vivos.
    - `ballots:open` muestra quién sospecha de quién.
    - `last-words:on` publica la última entrada del diario de quien muere.
    - `roles-on-death:shown` muestra el rol de quien muere.
    - `whispers:off` impide que los vivos se escriban.

    {"*"}*{ board-button-settings }** explica estas y las demás, como `omens` e `injuries`. No hacen falta en una primera partida. Pulsa **{ board-button-players }** para ver las de tu aldea.
village-rules-hosting =
    { who-hosts }

    - `/host pause` para el reloj hasta `/host resume`.
    - `/host extend` alarga este turno, y `/host end-turn` lo termina.
    - `/host reschedule` cambia cuándo terminan los turnos.
    - `/host unseat` libera un asiento para otra persona. Si nadie lo ocupa, usa `/host retire`.
    - `/host draw` termina una partida estancada.
    - `/host end` termina la partida y muestra los roles.

    Escribe `/host` para ver el resto.

    { asking-the-table }
village-topic-pack = La manada
village-rules-the-pack =
    Una **manada** es un grupo de Hombres Lobo que se han encontrado. Cuando uno ataca a otro, sus manadas se unen al final del turno, y todos los miembros pasan a conocerse.

    Pulsa **{ board-button-my-card }** para ver a quién ataca el resto de tu manada. Sus jugadas están justo encima de **{ button-attack }**. ¡Elijan a la misma persona para matarla! Pulsa **{ button-refresh }** para ver sus últimas jugadas.

    Para escribirles, pulsa **{ button-messages }** y luego **{ button-tell-the-pack }**.

    En la cárcel sigues en la manada. La dejas al morir.

    Algunas aldeas juegan sin manadas, como con las reglas `original`. Ahí solo averiguas el nombre del otro Hombre Lobo.
village-mayor-rules =
    Ser Alcalde es un cargo que se suma a tu rol. El primero es un Aldeano secreto.

    Cada turno puedes usar **{ button-execute }** o **{ button-imprison }** con alguien de quien la aldea sospechó el turno anterior. Casi todas las aldeas te dejan usar **{ button-pardon }** con un preso en su lugar. Con `execution:vote` no puedes ejecutar.

    {"*"}*Elecciones**
    Si el Alcalde muere, los vivos eligen otro con **{ button-elect }**. Puedes votar por ti, pero no por un preso ni un Siervo.

    Gana quien tenga más votos, y todos saben quién es. Si hay empate, decide la suerte. ¡Hasta un Hombre Lobo puede ganar!

    También hay elecciones tras cinco turnos sin muertes, arrestos ni fugas. Y con `recall`, si dos turnos seguidos sigue libre alguien de quien sospecha más de la mitad.
village-sheriff-rules =
    Ser Sheriff es un cargo que se suma a tu rol. El primero es un Aldeano, y nadie más sabe quién. Las aldeas pequeñas pueden no tener Sheriff.

    Cada turno puedes usar **{ button-arrest }** con alguien, aunque nadie sospeche de esa persona. Irá a la cárcel al terminar el turno. No digo quién la envió.

    Usa **{ button-deputy }** para elegir quién será Sheriff si mueres. Tu relevo no se entera hasta entonces, y sigue siéndolo hasta que elijas a otra persona.

    Si mueres sin relevo, la aldea se queda sin Sheriff el resto de la partida.
