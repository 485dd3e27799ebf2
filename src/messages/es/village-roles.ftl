### A model's translation, which no native speaker has reviewed. The notes are in ../en/village-roles.ftl.

village-suspect-hint = ¿de quién?
village-suspect-receipt = Sospechas de { $name }.
village-suspect-while-blessing = Eso no cuenta si además bendices a alguien.
village-suspect-is-open = Al amanecer todos lo verán.
village-suspect-is-open-vote = Es un voto para su ejecución, y al amanecer todos lo verán.
village-suspect-is-vote = Es un voto para su ejecución.
village-suspect-story =
    { $count ->
        [one] { $actor } sospechó de { $target }.
       *[other] { $actor } sospecharon de { $target }.
    }
village-elect-hint = ¿quién será Alcalde?
village-elect-receipt = Votas por { $name }.
village-elect-story =
    { $count ->
        [one] { $actor } votó por { $target } para la alcaldía.
       *[other] { $actor } votaron por { $target } para la alcaldía.
    }
village-guess-hint = ¿quién es Lobo?
village-guess-receipt = Crees que { $name } es Hombre Lobo.
village-guess-judged-story =
    { $count ->
        [one] Desde la tumba, { $actor } señaló a { $target }, y fue un { $detail }.
       *[other] Desde la tumba, { $actor } señalaron a { $target }, y fue un { $detail }.
    }
village-guess-story =
    { $count ->
        [one] Desde la tumba, { $actor } señaló a { $target }.
       *[other] Desde la tumba, { $actor } señalaron a { $target }.
    }

village-is-no-suspect = Nadie sospechó de { $name } el turno pasado.
village-execute-hint = ¿quién muere?
village-execute-receipt = Ejecutarás a { $name }.
village-execute-story =
    { $count ->
        [one] { $actor }, como Alcalde, decidió ejecutar a { $target }.
       *[other] { $actor }, como Alcalde, decidieron ejecutar a { $target }.
    }
village-imprison-hint = ¿a quién?
village-imprison-receipt = Encarcelarás a { $name }.
village-imprison-story =
    { $count ->
        [one] { $actor }, como Alcalde, decidió encarcelar a { $target }.
       *[other] { $actor }, como Alcalde, decidieron encarcelar a { $target }.
    }
village-pardon-hint = ¿quién sale libre?
village-is-not-in-prison = { $name } no está en la cárcel.
village-pardon-receipt = Indultarás a { $name }.
village-pardon-story =
    { $count ->
        [one] { $actor }, como Alcalde, decidió indultar a { $target }.
       *[other] { $actor }, como Alcalde, decidieron indultar a { $target }.
    }
village-arrest-hint = ¿a quién encierras?
village-arrest-receipt = Arrestarás a { $name }.
village-arrest-story =
    { $count ->
        [one] { $actor }, como Sheriff, decidió arrestar a { $target }.
       *[other] { $actor }, como Sheriff, decidieron arrestar a { $target }.
    }
village-deputy-hint = ¿quién te sucede?
village-deputy-receipt = { $name } será tu relevo.
village-deputy-story =
    { $count ->
        [one] { $actor } nombró a { $target } como relevo.
       *[other] { $actor } nombraron a { $target } como relevo.
    }
village-is-a-drone = { $name } es Siervo.
village-is-in-prison = { $name } está en la cárcel.

village-bodyguard-brief = Protege a alguien cada turno. Si los Hombres Lobo atacan a esa persona, recibes tú el ataque, y puede matarte.
village-bodyguard-rules =
    Cada turno puedes usar **{ button-guard }** con otra persona. Si los Hombres Lobo la atacan, te atacan a ti en su lugar.

    Un atacante te hiere y dos te matan, contando a los que ya iban por ti. La medicina del Médico solo ayuda si te la dio a ti.

    Si sobrevives, te aviso de que recibiste un ataque. La persona protegida no se entera.

    No puedes impedir una ejecución ni una infección. Si proteges a un Hombre Lobo no pasa nada, porque nunca se dañan entre sí.

    Ganas con los aldeanos. Este rol solo se reparte si el anfitrión lo pide.
village-intercepted-story =
    { $count ->
        [one] { $actor } recibió el ataque dirigido a { $target }.
       *[other] { $actor } recibieron el ataque dirigido a { $target }.
    }
village-told-intercepted = Los Hombres Lobo atacaron a { $target }, y recibiste tú el ataque.
village-guard-hint = ¿a quién cuidas?
village-guard-receipt = Protegerás a { $name }.
village-guard-story =
    { $count ->
        [one] { $actor } protegió a { $target }.
       *[other] { $actor } protegieron a { $target }.
    }
village-citizen-brief-vote = Cada turno, elige de quién sospechas. Se ejecuta al principal sospechoso si coincide un tercio de la aldea.
village-citizen-brief = Cada turno, elige de quién sospechas. Importa, porque el Alcalde solo puede castigar a un sospechoso.
village-citizen-rules =
    No tienes ningún poder especial, pero tu voz cuenta.

    Cada turno, usa **{ button-suspect }** con alguien en quien no confíes. Al terminar el turno, todos ven cuántos sospechan de cada nombre. Nadie ve quién sospecha de quién, salvo que tu aldea tenga voto público.

    El Alcalde solo puede ejecutar o encarcelar a quienes estén en esa lista. ¡Habla con los demás y logra que entren los nombres correctos!

    En algunas aldeas, `execution:vote` convierte tu sospecha en un voto para ejecutar.

    Ganas con los aldeanos, como casi todos los roles.
village-has-other-dose = { $name } ya tiene tu otra dosis.
village-doctor-brief = Da medicina a dos personas cada turno. Eso protege a cada una de un solo Hombre Lobo.
village-doctor-rules =
    Cada turno, da medicina a dos personas distintas, con **{ button-first-dose }** y **{ button-second-dose }**. No puedes elegirte a ti.

    La medicina las protege de los Hombres Lobo ese turno.
    - Uno no les hace nada.
    - Dos solo las hieren.
    - Tres o más las matan igual.

    Dos dosis no ayudan más que una. La medicina no impide una ejecución ni la infección zombi. Nunca te digo si sirvió.

    Cuidado con el Cazador, que dispara al Hombre Lobo que lo ataca a solas. Si el Cazador tiene tu medicina, ese Hombre Lobo se salva.

    Ganas con los aldeanos.
village-first-dose-hint = ¿para quién?
village-first-dose-receipt = Tu primera dosis es para { $name }.
village-first-dose-story =
    { $count ->
        [one] { $actor } dio la primera dosis a { $target }.
       *[other] { $actor } dieron la primera dosis a { $target }.
    }
village-second-dose-hint = ¿a quién más?
village-second-dose-receipt = Tu segunda dosis es para { $name }.
village-second-dose-story =
    { $count ->
        [one] { $actor } dio la segunda dosis a { $target }.
       *[other] { $actor } dieron la segunda dosis a { $target }.
    }
village-drone-brief = Ahora eres zombi. Infecta a alguien cada turno. Si muere, también se levanta como Siervo.
village-drone-rules =
    Un **Siervo** es alguien que murió con la infección y se levantó como zombi. Todos pueden ver que lo eres. Tu antiguo rol desaparece.

    Pulsa **{ board-button-my-card }** para ver quién es tu líder, el Noble Zombi. ¡Guarda el secreto! Solo puedes ganar mientras el Noble viva y no esté en la cárcel.

    Cada turno, usa **{ button-infect }** con alguien. Ganas cuando más de la mitad de los vivos son Siervos, sin contar al Noble. También cuando todos los que pueden infectarse ya lo están o son Siervos.

    Puedes votar para elegir Alcalde, pero no serlo. Si mueres otra vez, ya no vuelves.
village-escape-artist-brief-in-prison = Pulsa **{ button-escape }**, y al amanecer saldrán todos de la cárcel.
village-escape-artist-brief = Si acabas en la cárcel, puedes pulsar **{ button-escape }** para liberar a todos los presos.
village-escape-artist-rules =
    Puedes abrir la cárcel desde dentro. Cuando te encierren, pulsa **{ board-button-my-card }** y luego **{ button-escape }**.

    Al terminar el turno, todos los presos salen contigo. Eso incluye a los Hombres Lobo, ¡así que piénsalo bien! No digo quién abrió la puerta.

    Puedes hacerlo cada vez que te encierren. Si cambias de idea, pulsa **{ button-sit-out }**, que está en **{ button-more }**.

    Mientras estés libre, usa **{ button-suspect }** con alguien en quien no confíes. Ganas con los aldeanos.
village-hunter-brief-with-doctor = Si un Hombre Lobo te ataca a solas, lo matas de un tiro. No funciona en el turno en que un Médico te da medicina.
village-hunter-brief = Si un Hombre Lobo te ataca a solas, lo matas de un tiro.
village-hunter-rules =
    Si un Hombre Lobo te ataca a solas, lo matas y no sufres daño. No tienes que pulsar nada. La aldea solo sabe que alguien apareció muerto.

    Si el Médico te dio medicina ese turno, nadie sufre daño, ni siquiera el Hombre Lobo.

    Dos o más Hombres Lobo pueden matarte como a cualquiera.

    Cada turno, usa **{ button-suspect }** con alguien en quien no confíes. Ganas con los aldeanos.
village-jester-brief = No eres de ningún bando. Hazte pasar por culpable para que la aldea sospeche de ti.
village-jester-rules =
    No eres de ningún bando. **Ganas si te ejecutan**, ¡así que levanta sospechas! Pero no exageres, o la aldea adivinará lo que buscas.

    Si ocurre, anuncio a todos que ganaste. La partida sigue para los demás, y tú mueres como cualquiera.

    Ir a la cárcel no es ganar, ni tampoco que te maten los Hombres Lobo. Si la partida termina antes de que te ejecuten, pierdes.

    El Vidente te ve como aldeano, y no te pueden infectar.

    Este rol solo se reparte si el anfitrión lo pide.
village-jester-goal = Solo ganas si te ejecutan.
village-medium-brief = Puedes hablar con los muertos. Pulsa **{ button-messages }** para leer su Cementerio y escribir allí. Los Hombres Lobo muertos pueden mentir.
village-medium-rules =
    Mientras vivas, puedes leer y escribir en el **{ button-graveyard }**, donde hablan los muertos. Pulsa **{ board-button-my-card }** y luego **{ button-messages }**.

    Los muertos saben que la aldea tiene Médium. Solo sabrán que eres tú si escribes, porque cada mensaje lleva tu nombre.

    Un Vidente muerto puede contarte lo que vio. ¡Pero un Hombre Lobo muerto puede hacerse pasar por Vidente!

    Si te levantas como Siervo, dejas de oír a los muertos.

    Ganas con los aldeanos. Este rol solo se reparte si el anfitrión lo pide.
village-infect-hint = ¿a quién?
village-infect-receipt = Infectarás a { $name }.
village-infect-story =
    { $count ->
        [one] { $actor } intentó infectar a { $target }.
       *[other] { $actor } intentaron infectar a { $target }.
    }
village-noble-brief = Infecta en secreto a alguien cada turno. Si muere, se levanta como Siervo, un zombi de tu bando.
village-noble-rules =
    Lideras a los zombis. Cada turno, usa **{ button-infect }** con alguien. Pasa a ser un **portador**: no sabe que tiene la infección y sigue jugando como antes.

    Cuando un portador muere, se levanta como **Siervo**, un zombi de tu bando. Los Siervos también infectan.

    Hasta los Hombres Lobo pueden infectarse. El Sacerdote y el Bufón no, y el Sacerdote puede curar a los demás. Nunca te digo si una infección funcionó.

    Para ganar debes seguir con vida y fuera de la cárcel. Hay dos formas:
    - Más de la mitad de los demás vivos son Siervos.
    - Todos los vivos que pueden infectarse son portadores o Siervos.
village-noble-noted = Has intentado infectar a
village-fact-infected = { $target } se infectó.
village-bless-hint = ¿a quién curas?
village-bless-receipt = Bendecirás a { $name }.
village-bless-reveals = Al amanecer todos sabrán que eres Sacerdote.
village-bless-story =
    { $count ->
        [one] { $actor } bendijo a { $target }.
       *[other] { $actor } bendijeron a { $target }.
    }
village-priest-brief-without-zombies = En esta aldea no hay zombis que curar. Bendecir solo revela a todos quién eres, y luego ya no puedes sospechar.
village-priest-brief-revealed = Bendice a alguien para curarle la infección zombi. Todos saben quién eres.
village-priest-brief = Bendice a alguien para curarle la infección zombi. Tu primera bendición revela a todos quién eres, y luego ya no puedes sospechar.
village-priest-rules =
    Los zombis infectan en secreto, y tú puedes curar a sus víctimas. Cada turno puedes usar **{ button-bless }** con una persona. Si tiene la infección, se cura.

    Todos ven a quién bendijiste. Nadie sabe si la tenía, ni siquiera tú. Puede volver a infectarse, y no puedes curar a quien ya es zombi.

    {"*"}*Tu primera bendición revela a todos que eres Sacerdote.** Desde ese turno, no puedes usar **{ button-suspect }**.

    Nunca te pueden infectar. Ganas con los aldeanos.
village-fact-cured = La bendición libró a { $target } de la infección.
village-psychic-brief-with-trickster = Investiga a alguien cada turno. Al amanecer sabrás su bando, pero el Embaucador es un Hombre Lobo que parece aldeano.
village-psychic-brief = Investiga a alguien cada turno. Al amanecer sabrás de qué bando es.
village-psychic-rules =
    Cada turno, usa **{ button-read }** con alguien. Al terminar el turno, pulsa **{ board-button-my-card }** para saber su bando: hombre lobo, zombi o aldeano.

    Solo sabes el bando, no el rol. El Médico, por ejemplo, aparece como aldeano. También el Embaucador y el Bufón, si los hay en tu aldea. No puedes ver si alguien tiene la infección.

    Si te matan ese turno, no averiguas nada. ¡Piénsalo bien antes de decir a la aldea quién eres!

    Ganas con los aldeanos.
village-told-reading = Investigaste a { $target }, y el resultado es **{ $detail }**.
village-read-hint = ¿a quién?
village-read-receipt = Investigarás a { $name }.
village-read-learned-story =
    { $count ->
        [one] { $actor }, como Vidente, investigó a { $target }, y el resultado fue { $detail }.
       *[other] { $actor }, como Videntes, investigaron a { $target }, y el resultado fue { $detail }.
    }
village-read-story =
    { $count ->
        [one] { $actor } investigó a { $target }.
       *[other] { $actor } investigaron a { $target }.
    }
village-trickster-brief = Eres Hombre Lobo, pero el Vidente te ve como aldeano.
village-trickster-rules =
    Eres como los demás Hombres Lobo en todo, salvo en una cosa: el Vidente te ve como **aldeano**.

    Usas **{ button-attack }**, encuentras a los otros y te unes a una manada como cualquier Hombre Lobo. Ellos solo saben que eres de los suyos.

    El Cazador puede dispararte igual, y un Vigía puede ver a quién atacas.

    Ganas con los Hombres Lobo. Este rol solo se reparte si el anfitrión lo pide.
village-watcher-brief = Vigila a alguien cada turno. Al amanecer sabrás quién usó un poder con esa persona, pero no cuál.
village-watcher-rules =
    Cada turno, usa **{ button-watch }** con otra persona. Al terminar el turno, pulsa **{ board-button-my-card }** para saber quién usó un poder con ella.

    Un poder es cualquier jugada propia de un rol, del Alcalde o del Sheriff. No cuentan **{ button-suspect }**, **{ button-elect }** ni el **{ button-guess }** de un fantasma.

    Sabes los nombres, pero no qué hizo cada cual. Si la persona resultó herida, busca entre ellos a un Hombre Lobo. ¡Pero uno puede ser el Médico!

    Si te matan ese turno, no averiguas nada.

    Ganas con los aldeanos. Este rol solo se reparte si el anfitrión lo pide.
village-watcher-noted = Visitaron a alguien que sufrió daño
village-told-visitors = Vigilaste a { $target }, y viste a { $others } usar un poder con esa persona.
village-told-no-visitors = Vigilaste a { $target }, y nadie usó un poder con esa persona.
village-watch-hint = ¿a quién?
village-watch-receipt = Vigilarás a { $name }.
village-watch-story =
    { $count ->
        [one] { $actor } vigiló a { $target }.
       *[other] { $actor } vigilaron a { $target }.
    }
village-attack-hint = ¿quién es tu presa?
village-attack-receipt = Atacarás a { $name }.
village-attack-story =
    { $count ->
        [one] { $actor } atacó a { $target }.
       *[other] { $actor } atacaron a { $target }.
    }
village-werewolf-brief = Ataca a alguien cada turno. Un Hombre Lobo hiere, y dos juntos matan.
village-werewolf-brief-alone = Solo conoces a otro Hombre Lobo si lo atacas o él te ataca.
village-werewolf-brief-hunter = Cuidado: el Cazador mata a quien lo ataca a solas.
village-werewolf-rules =
    Empiezas por tu cuenta. No sabes quiénes son los otros Hombres Lobo.

    Cada turno, usa **{ button-attack }** con una persona.
    - Si atacas a solas, la hieres. En algunas aldeas, la segunda herida mata.
    - Si dos atacan a la misma persona, muere.
    - Si el Médico le dio medicina, hace falta un atacante más.
    - Si atacas a otro Hombre Lobo, nadie sufre daño y se reconocen. ¡Así encuentras a los tuyos!

    Cuidado con el Cazador, que puede matarte si atacas a solas.

    Ganas cuando los Hombres Lobo que no están en la cárcel son más que todos los demás vivos.
