### A model's translation, which no native speaker has reviewed. The notes are in ../en/village-roles.ftl.

village-suspect-hint = de quem?
village-suspect-receipt = Você suspeita de { $name }.
village-suspect-while-blessing = Isso não vale se você também abençoar alguém.
village-suspect-is-open = Ao amanhecer, todos veem isso.
village-suspect-is-open-vote = Isso é um voto pela execução, e ao amanhecer todos o veem.
village-suspect-is-vote = Isso é um voto pela execução.
village-suspect-story =
    { $count ->
        [one] { $actor } suspeitou de { $target }.
       *[other] { $actor } suspeitaram de { $target }.
    }
village-elect-hint = quem será Prefeito?
village-elect-receipt = Você vota em { $name }.
village-elect-story =
    { $count ->
        [one] { $actor } votou para eleger { $target }.
       *[other] { $actor } votaram para eleger { $target }.
    }
village-guess-hint = quem é Lobisomem?
village-guess-receipt = Seu palpite é que { $name } é Lobisomem.
village-guess-judged-story =
    { $count ->
        [one] Do túmulo, { $actor } apontou { $target }, um palpite { $detail }.
       *[other] Do túmulo, { $actor } apontaram { $target }, um palpite { $detail }.
    }
village-guess-story =
    { $count ->
        [one] Do túmulo, { $actor } apontou { $target }.
       *[other] Do túmulo, { $actor } apontaram { $target }.
    }

village-is-no-suspect = Ninguém suspeitou de { $name } no turno passado.
village-execute-hint = qual suspeito morre?
village-execute-receipt = Você vai executar { $name }.
village-execute-story =
    { $count ->
        [one] { $actor }, como Prefeito, decidiu executar { $target }.
       *[other] { $actor }, como Prefeito, decidiram executar { $target }.
    }
village-imprison-hint = qual suspeito?
village-imprison-receipt = Você vai encarcerar { $name }.
village-imprison-story =
    { $count ->
        [one] { $actor }, como Prefeito, decidiu encarcerar { $target }.
       *[other] { $actor }, como Prefeito, decidiram encarcerar { $target }.
    }
village-pardon-hint = ou soltar alguém?
village-is-not-in-prison = { $name } não está na prisão.
village-pardon-receipt = Você vai perdoar { $name }.
village-pardon-story =
    { $count ->
        [one] { $actor }, como Prefeito, decidiu perdoar { $target }.
       *[other] { $actor }, como Prefeito, decidiram perdoar { $target }.
    }
village-arrest-hint = quem vai para a cela?
village-arrest-receipt = Você vai prender { $name }.
village-arrest-story =
    { $count ->
        [one] { $actor }, como Xerife, decidiu prender { $target }.
       *[other] { $actor }, como Xerife, decidiram prender { $target }.
    }
village-deputy-hint = quem herda o cargo?
village-deputy-receipt = { $name } vai suceder você.
village-deputy-story =
    { $count ->
        [one] { $actor } indicou { $target } para a sucessão.
       *[other] { $actor } indicaram { $target } para a sucessão.
    }
village-is-a-drone = { $name } é Lacaio.
village-is-in-prison = { $name } está na prisão.

village-bodyguard-brief = Proteja uma pessoa por turno. Se Lobisomens a atacarem, você recebe o ataque no lugar dela, e pode morrer.
village-bodyguard-rules =
    A cada turno, você pode usar **{ button-guard }** em outra pessoa. Se Lobisomens a atacarem, eles atacam você no lugar dela.

    Um atacante fere você, e dois matam, contando os que já vinham atrás de você. O remédio do Médico só ajuda se foi dado a você.

    Se você sobreviver, eu conto que você recebeu um ataque. A pessoa protegida não fica sabendo.

    Você não impede execução nem infecção. Se proteger um Lobisomem, nada acontece, pois Lobisomens nunca se ferem.

    Você vence com os aldeões. Este papel só entra se o host pedir.
village-intercepted-story =
    { $count ->
        [one] { $actor } recebeu o ataque destinado a { $target }.
       *[other] { $actor } receberam o ataque destinado a { $target }.
    }
village-told-intercepted = Lobisomens foram atrás de { $target }, e você recebeu o ataque.
village-guard-hint = quem defender?
village-guard-receipt = Você vai proteger { $name }.
village-guard-story =
    { $count ->
        [one] { $actor } protegeu { $target }.
       *[other] { $actor } protegeram { $target }.
    }
village-citizen-brief-vote = A cada turno, diga de quem suspeita. O principal suspeito é executado se um terço da vila concordar.
village-citizen-brief = A cada turno, diga de quem suspeita. Isso importa, porque o Prefeito só pode punir suspeitos.
village-citizen-rules =
    Você não tem poder especial, mas sua voz importa.

    A cada turno, use **{ button-suspect }** em alguém em quem não confia. No fim do turno, todos veem quantos suspeitam de cada nome. Ninguém vê quem suspeita de quem, a menos que sua vila tenha voto aberto.

    O Prefeito só pode executar ou encarcerar quem está nessa lista. Então converse com os outros e ponha nela os nomes certos!

    Em algumas vilas, `execution:vote` transforma sua suspeita em voto pela execução.

    Você vence com os aldeões, como a maioria dos papéis.
village-has-other-dose = { $name } já tem a sua outra dose.
village-doctor-brief = Dê remédio a duas pessoas por turno. Ele protege cada uma contra um Lobisomem atacante.
village-doctor-rules =
    A cada turno, dê remédio a duas pessoas diferentes, com **{ button-first-dose }** e **{ button-second-dose }**. Você não pode se escolher.

    O remédio as protege dos Lobisomens naquele turno.
    - Um Lobisomem não faz nada a elas.
    - Dois Lobisomens só ferem.
    - Três ou mais ainda matam.

    Duas doses não ajudam mais que uma. O remédio não impede execução nem infecção zumbi. Você nunca fica sabendo se ele ajudou.

    Cuidado com o Caçador, que atira no Lobisomem que ataca sozinho. Se o Caçador tiver seu remédio, esse Lobisomem escapa.

    Você vence com os aldeões.
village-first-dose-hint = quem proteger?
village-first-dose-receipt = Sua primeira dose vai para { $name }.
village-first-dose-story =
    { $count ->
        [one] { $actor } deu a primeira dose a { $target }.
       *[other] { $actor } deram a primeira dose a { $target }.
    }
village-second-dose-hint = e quem mais?
village-second-dose-receipt = Sua segunda dose vai para { $name }.
village-second-dose-story =
    { $count ->
        [one] { $actor } deu a segunda dose a { $target }.
       *[other] { $actor } deram a segunda dose a { $target }.
    }
village-drone-brief = Agora você é zumbi. Infecte uma pessoa por turno. Se ela morrer, também ressurge como Lacaio.
village-drone-rules =
    Um **Lacaio** é alguém que morreu com a infecção e ressurgiu como zumbi. Todos veem que você é um. Seu papel antigo se foi.

    Aperte **{ board-button-my-card }** para ver quem lidera vocês, o Lorde Zumbi. Guarde segredo! Você só pode vencer com o Lorde vivo e fora da prisão.

    A cada turno, use **{ button-infect }** em alguém. Você vence quando mais da metade dos vivos são Lacaios, sem contar o Lorde. Também vence quando todos que podem ser infectados têm a infecção ou são Lacaios.

    Você pode votar para Prefeito, mas não pode assumir o cargo. Se morrer de novo, é para sempre.
village-escape-artist-brief-in-prison = Aperte **{ button-escape }**, e ao amanhecer todos saem da prisão.
village-escape-artist-brief = Se você for parar na prisão, pode apertar **{ button-escape }** para soltar todo mundo.
village-escape-artist-rules =
    Você consegue abrir a prisão por dentro. Quando estiver lá, aperte **{ board-button-my-card }** e depois **{ button-escape }**.

    No fim do turno, todos os presos saem com você. Isso inclui Lobisomens, então pense antes! Eu não digo quem abriu a porta.

    Você pode fazer isso sempre que for para a prisão. Se mudar de ideia, aperte **{ button-sit-out }**, que fica em **{ button-more }**.

    Enquanto estiver livre, use **{ button-suspect }** em alguém em quem não confia. Você vence com os aldeões.
village-hunter-brief-with-doctor = Se um Lobisomem atacar você sozinho, você o mata a tiro. Isso não funciona no turno em que um Médico der remédio a você.
village-hunter-brief = Se um Lobisomem atacar você sozinho, você o mata a tiro.
village-hunter-rules =
    Se um único Lobisomem atacar você, você o mata e não se fere. Não precisa apertar nada para isso. A vila só fica sabendo que acharam o corpo.

    Se o Médico deu remédio a você naquele turno, ninguém se fere, nem o Lobisomem.

    Dois ou mais Lobisomens podem matar você como a qualquer um.

    A cada turno, use **{ button-suspect }** em alguém em quem não confia. Você vence com os aldeões.
village-jester-brief = Você não está do lado de ninguém. Finja ter culpa, para a vila suspeitar de você.
village-jester-rules =
    Você não está do lado de ninguém. **Você vence se executarem você**, então finja ter culpa! Mas não exagere, ou a vila percebe o que você quer.

    Se acontecer, eu conto a todos que você venceu. O jogo segue para os outros, e você morre como qualquer um.

    Ir para a prisão não é vitória, nem morrer nas garras dos Lobisomens. Se o jogo acabar antes da sua execução, você perde.

    O Vidente vê você como aldeão, e você é imune à infecção.

    Este papel só entra se o host pedir.
village-jester-goal = Você só vence se executarem você.
village-medium-brief = Você fala com os mortos. Aperte **{ button-messages }** para ler o Cemitério e escrever lá. Lobisomens mortos podem mentir.
village-medium-rules =
    Enquanto viver, você pode ler e escrever no **{ button-graveyard }**, onde os mortos conversam. Aperte **{ board-button-my-card }** e depois **{ button-messages }**.

    Os mortos sabem que a vila tem um Médium. Só descobrem que é você se você escrever, pois seu nome vai em cada mensagem.

    Um Vidente morto pode contar o que descobriu. Mas um Lobisomem morto pode dizer que é o Vidente!

    Se ressurgir como Lacaio, você deixa de ouvir os mortos.

    Você vence com os aldeões. Este papel só entra se o host pedir.
village-infect-hint = de quem é a vez?
village-infect-receipt = Você vai infectar { $name }.
village-infect-story =
    { $count ->
        [one] { $actor } tentou infectar { $target }.
       *[other] { $actor } tentaram infectar { $target }.
    }
village-noble-brief = Infecte em segredo uma pessoa por turno. Se ela morrer, ressurge como Lacaio, um zumbi do seu lado.
village-noble-rules =
    Você lidera os zumbis. A cada turno, use **{ button-infect }** em alguém. A pessoa vira **portadora**: não sabe da infecção e continua jogando como antes.

    Quando um portador morre, ressurge como **Lacaio**, um zumbi do seu lado. Lacaios também infectam.

    Até Lobisomens podem ser infectados. O Padre e o Bobo não, e o Padre pode curar os outros. Você nunca fica sabendo se a infecção pegou.

    Para vencer, você precisa estar com vida e fora da prisão. Há dois caminhos:
    - Mais da metade dos outros vivos são Lacaios.
    - Todos os vivos que podem ser infectados são portadores ou Lacaios.
village-noble-noted = Você tentou infectar
village-fact-infected = { $target } pegou a infecção.
village-bless-hint = quem tem a infecção?
village-bless-receipt = Você vai abençoar { $name }.
village-bless-reveals = Ao amanhecer, todos ficam sabendo que você é Padre.
village-bless-story =
    { $count ->
        [one] { $actor } abençoou { $target }.
       *[other] { $actor } abençoaram { $target }.
    }
village-priest-brief-without-zombies = Esta vila não tem zumbis para curar. Uma bênção só revela a todos quem você é, e depois você não pode mais suspeitar.
village-priest-brief-revealed = Abençoe alguém para curar a infecção zumbi. Todos sabem quem você é.
village-priest-brief = Abençoe alguém para curar a infecção zumbi. Sua primeira bênção revela a todos quem você é, e depois você não pode mais suspeitar.
village-priest-rules =
    Os zumbis infectam pessoas em segredo, e você pode curá-las. A cada turno, você pode usar **{ button-bless }** em alguém. Se a pessoa estiver infectada, a infecção some.

    Todos veem quem você abençoou. Ninguém descobre se havia infecção, nem você. A pessoa pode ser infectada de novo, e você não cura quem já é zumbi.

    {"*"}*Sua primeira bênção revela a todos que você é Padre.** Desse turno em diante, você não pode usar **{ button-suspect }**.

    Você é imune à infecção. Você vence com os aldeões.
village-fact-cured = A bênção livrou { $target } da infecção.
village-psychic-brief-with-trickster = Investigue uma pessoa por turno. Ao amanhecer você descobre o lado dela, mas o Trapaceiro é um Lobisomem que aparece como aldeão.
village-psychic-brief = Investigue uma pessoa por turno. Ao amanhecer você descobre de que lado ela está.
village-psychic-rules =
    A cada turno, use **{ button-read }** em alguém. No fim do turno, aperte **{ board-button-my-card }** para saber o lado da pessoa: lobisomem, zumbi ou aldeão.

    Você descobre só o lado, não o papel. O Médico, por exemplo, aparece como aldeão. O Trapaceiro e o Bobo também, se a vila os tiver. Você não vê se alguém tem a infecção.

    Se você morrer naquele turno, não descobre nada. Então pense antes de contar à vila quem você é!

    Você vence com os aldeões.
village-told-reading = Você investigou { $target }, que é **{ $detail }**.
village-read-hint = o lado de quem?
village-read-receipt = Você vai investigar { $name }.
village-read-learned-story =
    { $count ->
        [one] { $actor }, como Vidente, descobriu que { $target } era { $detail }.
       *[other] { $actor }, como Vidente, descobriram que { $target } era { $detail }.
    }
village-read-story =
    { $count ->
        [one] { $actor } investigou { $target }.
       *[other] { $actor } investigaram { $target }.
    }
village-trickster-brief = Você é Lobisomem, mas o Vidente vê você como aldeão.
village-trickster-rules =
    Você é como os outros Lobisomens em tudo, menos nisto: o Vidente vê você como **aldeão**.

    Você usa **{ button-attack }**, encontra os outros e entra em uma alcateia como qualquer Lobisomem. Eles só descobrem que você é do bando.

    O Caçador ainda pode atirar em você, e um Vigia pode ver quem você ataca.

    Você vence com os Lobisomens. Este papel só entra se o host pedir.
village-watcher-brief = Vigie uma pessoa por turno. Ao amanhecer você descobre quem usou um poder nela, mas não qual.
village-watcher-rules =
    A cada turno, use **{ button-watch }** em outra pessoa. No fim do turno, aperte **{ board-button-my-card }** para saber quem usou um poder nela.

    Poder é qualquer escolha de um papel, do Prefeito ou do Xerife. **{ button-suspect }**, **{ button-elect }** e o **{ button-guess }** dos fantasmas não contam.

    Você descobre os nomes, mas não o que cada um fez. Se a pessoa foi ferida, procure um Lobisomem entre eles. Mas um pode ser o Médico!

    Se você morrer naquele turno, não descobre nada.

    Você vence com os aldeões. Este papel só entra se o host pedir.
village-watcher-noted = Perto de alguém que se feriu
village-told-visitors = Você vigiou { $target }, e viu um poder ser usado nessa pessoa por { $others }.
village-told-no-visitors = Você vigiou { $target }, e ninguém usou poder nessa pessoa.
village-watch-hint = quem terá visita?
village-watch-receipt = Você vai vigiar { $name }.
village-watch-story =
    { $count ->
        [one] { $actor } vigiou { $target }.
       *[other] { $actor } vigiaram { $target }.
    }
village-attack-hint = quem é sua presa?
village-attack-receipt = Você vai atacar { $name }.
village-attack-story =
    { $count ->
        [one] { $actor } atacou { $target }.
       *[other] { $actor } atacaram { $target }.
    }
village-werewolf-brief = Ataque uma pessoa por turno. Um Lobisomem fere, e dois juntos matam.
village-werewolf-brief-alone = Você não conhece os outros Lobisomens, até um de vocês atacar outro.
village-werewolf-brief-hunter = Cuidado: o Caçador mata quem ataca sozinho.
village-werewolf-rules =
    Você começa sem companhia, e não sabe quem são os outros Lobisomens.

    A cada turno, use **{ button-attack }** em alguém.
    - Se só você atacar, a pessoa fica ferida. Em algumas vilas, o segundo ferimento mata.
    - Se dois de vocês atacarem a mesma pessoa, ela morre.
    - Se o Médico deu remédio a ela, é preciso mais um atacante.
    - Se você atacar outro Lobisomem, ninguém se fere, e vocês se reconhecem. É assim que você acha seus amigos!

    Cuidado com o Caçador, que pode matar você se ninguém atacar junto.

    Você vence quando os Lobisomens fora da prisão são mais numerosos que todos os outros vivos.
