### A model's translation, which no native speaker has reviewed. The notes are in ../en/village-setup.ftl.

village-schedule-help = Com que frequência o amanhecer encerra um turno
village-schedule-label = Agenda
village-time-label = Horário
village-timezone-label = Fuso horário
village-minutes-label = Minutos
village-time-help = A hora do amanhecer, como 18h
village-timezone-help = Uma cidade do seu fuso. Eu a guardo para este servidor
village-minutes-help = Quantos minutos dura um turno, para jogar em uma noite
village-minutes-need-schedule = `minutes` só funciona com `schedule:minutes`. Mude a agenda, ou tire `minutes`.
village-need-zone = Preciso do seu fuso horário para saber quando amanhece. Vou guardá-lo para este servidor.
village-time-needs-schedule = `time` só funciona com `schedule:weekdays` ou `daily`. Mude a agenda, ou tire `time`.
village-need-minutes = Quanto dura um turno? Por exemplo: `schedule:minutes minutes:5`.
village-choice-weekdays = dias úteis
village-choice-daily = todo dia
village-choice-minutes = minutos
village-choice-manual = manual
village-schedule-manual = Amanhece quando o host mandar.
village-schedule-minutes =
    { $count ->
        [one] Amanhece a cada minuto.
       *[other] Amanhece a cada { $count } minutos.
    }
village-schedule-daily = Amanhece todo dia às { $time }, no fuso `{ $zone }`.
village-schedule-weekdays = Amanhece de segunda a sexta às { $time }, no fuso `{ $zone }`.
village-expect-turns = Com { $seats } jogadores, deve durar de { $fewest } a { $most } turnos.
village-expect-weeks = Com { $seats } jogadores, deve durar de { $fewest } a { $most } semanas.
village-how-to-give-a-zone = Digite uma cidade grande perto de você e escolha-a na lista, como em `timezone:America/Sao_Paulo`.
village-two-zones = `{ $option }` diz `{ $second }`, mas `timezone` diz `{ $zone }`. Tire um dos dois.
village-time-in-zone = { $time } em `{ $zone }`
village-two-times = `starts` diz { $said }, mas `time` diz { $contradicted }. O jogo começa na hora do amanhecer, então tire um dos dois.
village-time-unreadable = Não consigo ler { $typed } como um horário. Tente `18:00` ou `18h`.
village-time-unclear = { $typed } pode ser { $choices }. Digite o que você quer.
village-zone-unreadable = Não sei qual é o fuso horário de { $typed }.
village-zone-unclear = { $typed } pode ser mais de um fuso horário:
village-zone-more = - e mais { $count }
village-zone-pick-one = Ponha o que você quer em `timezone`, ou digite uma cidade grande perto de você e escolha-a na lista.
village-time-reading = `{ $time }` ({ $clock })
village-time-at-midnight = meia-noite
village-time-at-noon = meio-dia
village-time-after-midnight = depois da meia-noite
village-time-after-noon = depois do meio-dia

village-cast-label = Elenco
village-cast-help = Mudanças nos papéis, como "2 médicos, sem lorde zumbi, bobo" ou "surpresa"
village-cast-line = O elenco é `{ $cast }`.
village-cast-line-usual = O elenco é o padrão.
village-preset-surprise = alguns papéis extras, sorteados no início
village-preset-classic = Lobisomens contra aldeões, sem zumbis
village-preset-everything = todos os papéis extras, para uma vila grande
village-cast-has-citizens = Os Aldeões ficam com os lugares que sobram, então mude os outros papéis.
village-cast-has-drone = Ninguém começa como Lacaio. Para uma vila sem zumbis, escreva `sem lorde zumbi`.
village-cast-has-mayor = Toda vila tem um Prefeito, então deixe-o fora do elenco.
village-cast-none = sem { $role }
village-role-count = { $count } { $role }
village-cast-unplayable = Não dá para jogar com esse elenco.
village-cast-wrong-size = Este elenco não funciona com { $seats } jogadores. { $why } Ele funciona com { $size }.
village-cast-werewolves-twice = Informe o número de Lobisomens só uma vez, em `cast` ou em `werewolves`.
village-cast-preset-too-few = `{ $preset }` foi feito para { $fewest } jogadores ou mais.
village-cast-no-werewolf = Uma vila precisa de pelo menos um Lobisomem.
village-cast-too-many-tricksters = O Trapaceiro é um dos Lobisomens, então não pode haver mais Trapaceiros do que Lobisomens.
village-cast-too-many-werewolves = Os Lobisomens precisam ser menos da metade dos jogadores.
village-cast-too-few-seats = Faltam lugares para todos os papéis e para os Aldeões que ocupam os cargos.
village-cast-example = Escreva um elenco como `2 médicos, sem lorde zumbi, bobo`.
village-cast-not-a-total = Dê a cada papel o número total que você quer, sem mais nem menos. { village-cast-example }
village-cast-two-numbers = Dê um só número ao papel { $role }. { village-cast-example }
village-cast-unclear = Não entendi se você quer { $role } ou não. Escreva `{ $one }` ou `{ $none }`, e ponha `sem` antes de cada papel que fica de fora.
village-cast-two-presets = Escolha `{ $one }` ou `{ $other }`. Você pode acrescentar mudanças.
village-cast-no-role = Algo aí está sem papel. { village-cast-example }
village-cast-no-comma = Ponha uma vírgula entre um papel e outro. { village-cast-example }
village-cast-preset-with-number = Um elenco pronto vem sozinho, sem número. As mudanças podem vir depois, como em `surpresa, sem bobo`.
village-cast-unknown = Não conheço “{ $word }” em um elenco.
village-cast-known = Eu conheço { $roles }. { village-cast-example }
village-cast-how-many = Quantos { $roles } você quer? Ponha o número antes, como em `{ $example }`.
village-cast-no-room = Nenhuma vila comporta tantos { $roles }.
village-cast-at-most = Uma vila pode ter no máximo { $roles }.
village-cast-role-twice = Esse elenco cita { $role } duas vezes, com números diferentes. Tire uma.
village-cast-dealt = O elenco: { $roles }. Um Aldeão começou como Prefeito secreto, e outro como Xerife secreto.
village-cast-dealt-no-sheriff = O elenco: { $roles }. Um Aldeão começou como Prefeito secreto, e não há Xerife.
village-surprises =
    { $count ->
        [one] { $count } surpresa
       *[other] { $count } surpresas
    }
village-cast-for = O elenco para { $seats }: { $roles }.
village-cast-for-no-sheriff = O elenco para { $seats }: { $roles }, e sem Xerife.

village-who-suspects = Só estes papéis podem suspeitar: { $roles }.
village-werewolves-did-not-fit =
    { $count ->
        [one] O host pediu { $count } Lobisomem, o que não coube nesta vila.
       *[other] O host pediu { $count } Lobisomens, o que não coube nesta vila.
    }
village-rules-explain-roles = `/rules` explica cada papel.
village-by-rule-set = o das regras
village-rule-set-decides = O conjunto de regras decide sobre `{ $name }`.

village-rules-label = Regras
village-rules-help = Quais regras usar. Outras opções mudam regras avulsas
village-rules-line = Jogamos com as regras `{ $rules }`.

village-suspicion-label = Suspeita
village-suspicion-help = Quem pode apontar um suspeito
village-suspicion-citizens-line = Só quem não tem escolha própria e um Padre oculto podem suspeitar.
village-suspicion-everyone-line = Todos os papéis podem suspeitar.

village-pack-label = Alcateia
village-pack-help = Se Lobisomens que se encontraram veem os ataques uns dos outros
village-pack-alone-line = Lobisomens nunca veem os ataques uns dos outros.
village-pack-shared-line = Lobisomens que se encontraram veem os ataques uns dos outros.

village-injuries-label = Ferimentos
village-injuries-help = Escolha duradouros para o segundo ferimento matar
village-injuries-heal-line = Ferimentos saram.
village-injuries-lasting-line = O segundo ferimento mata.

village-omens-label = Presságios
village-omens-help = Se cada amanhecer revela quem os fantasmas mais apontaram
village-omens-on-line = Os presságios revelam quem os fantasmas mais apontam.
village-omens-off-line = Os palpites dos mortos ficam em segredo.

village-recall-label = Cassação
village-recall-help = Se o Prefeito cai ao contrariar duas vezes a maioria da vila
village-recall-on-line = O Prefeito cai se contrariar duas vezes a maioria da vila.
village-recall-off-line = O Prefeito pode contrariar a vila.

village-pardons-label = Perdões
village-pardons-help = Se o Prefeito pode soltar um preso
village-pardons-on-line = O Prefeito pode perdoar um preso.
village-pardons-off-line = O Prefeito não pode perdoar.

village-execution-label = Execução
village-execution-help = Com votação, o principal suspeito morre se um terço o apontar
village-execution-mayor-line = O Prefeito decide quem é executado.
village-execution-vote-line = O principal suspeito é executado se um terço dos vivos o apontar.

village-ballots-label = Voto
village-ballots-help = Escolha aberto para mostrar quem suspeita de quem
village-ballots-secret-line = Ninguém vê quem suspeita de quem.
village-ballots-open-line = Todos veem quem suspeita de quem.

village-last-words-label = Últimas palavras
village-last-words-help = Se eu publico a última página do diário de quem morre
village-last-words-off-line = Os diários ficam em segredo até o fim.
village-last-words-on-line = A última página do diário de quem morre é publicada.

village-roles-on-death-label = Papéis na morte
village-roles-on-death-help = Se todos veem o papel de quem morre
village-roles-on-death-hidden-line = A morte não revela o papel.
village-roles-on-death-shown-line = A morte revela o papel.

village-whispers-label = Sussurros
village-whispers-help = Se os vivos podem trocar mensagens privadas
village-whispers-on-line = Os vivos podem sussurrar entre si.
village-whispers-off-line = Ninguém pode sussurrar.

village-werewolves-label = Lobisomens
village-werewolves-help = Quantos Lobisomens, de um quarto a um terço dos jogadores
village-werewolves-usual-line = O conjunto de regras decide quantos Lobisomens há.
village-werewolves-line =
    { $count ->
        [one] O host quer { $count } Lobisomem, ou o mais perto disso que couber.
       *[other] O host quer { $count } Lobisomens, ou o mais perto disso que couber.
    }

village-choice-standard = padrão
village-choice-original = original
village-choice-citizens = aldeões
village-choice-everyone = todos
village-choice-alone = isolados
village-choice-shared = unida
village-choice-heal = saram
village-choice-lasting = duradouros
village-choice-mayor = prefeito
village-choice-vote = votação
village-choice-secret = secreto
village-choice-open = aberto
village-choice-hidden = ocultos
village-choice-shown = revelados
