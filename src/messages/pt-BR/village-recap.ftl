### A model's translation, which no native speaker has reviewed. The notes are in ../en/village-recap.ftl.

village-reading-citizen = aldeão
village-reading-werewolf = lobisomem
village-reading-zombie = zumbi
village-reading-alone = independente
village-guess-right = certo
village-guess-wrong = errado
village-citizens-win = Aldeões vencem
village-werewolves-win = Lobisomens vencem
village-zombies-win = Zumbis vencem
village-draw = Empate
village-one-wins-alone = Vitória solo
village-side-citizen = Aldeões
village-side-werewolf = Lobisomens
village-side-zombie = Zumbis
village-side-alone = Sem lado
village-mark-deputy = Sucessor
village-mark-dead = morreu
village-mark-retired = foi embora
village-mark-in-prison = na prisão
village-mark-infected = com infecção
village-mark-injured = com ferimento

village-fact-role = { $actor } recebeu o papel de { $detail }.
village-fact-office = { $actor } começou como { $detail }.
village-fact-dawn = Amanheceu.
village-fact-escape = { $actor } decidiu fugir e levar junto todos os presos.
village-sit-out-story =
    { $count ->
        [one] { $actor } passou o turno.
       *[other] { $actor } passaram o turno.
    }
village-fact-leave = { $actor } saiu, e o lugar ficou vago.
village-fact-take-seat = { $actor } ocupou um lugar vago.
village-fact-away =
    { $count ->
        [one] { $actor } se ausentou por { $count } turno.
       *[other] { $actor } se ausentou por { $count } turnos.
    }
village-fact-back = { $actor } voltou.
village-met-story =
    { $count ->
        [one] { $actor } descobriu que { $target } também era Lobisomem.
       *[other] { $actor } descobriram que { $target } também era Lobisomem.
    }
village-fact-treated = O remédio protegeu { $target } de um atacante.
village-fact-injured = { $target } sofreu um ferimento.
village-fact-killed = **Lobisomens mataram { $target }.**
village-fact-killed-by-hunter = **O Caçador matou { $target }.**
village-fact-condemned = A vila votou pela execução de { $target }.
village-fact-won-alone = **{ $target } teve uma vitória solo, como { $detail }.**
village-fact-pardoned = { $target } recebeu o perdão e saiu da prisão.
village-fact-executed = **Executaram { $target }.**
village-fact-freed = { $target } saiu da prisão.
village-fact-imprisoned = { $target } foi para a prisão.
village-fact-risen = **{ $target } ressurgiu como Lacaio.**
village-fact-retired = { $target } foi embora da vila.
village-fact-succeeded = { $target } virou Xerife.
village-fact-recalled = A vila tirou { $target } do cargo de Prefeito.
village-fact-omen = O presságio dos mortos apontou { $target }.
village-fact-patience-lost = A vila perdeu a paciência e convocou uma eleição.
village-told-werewolf = Você encontrou { $target } no escuro. Vocês são **Lobisomens**.
village-told-packmate = { $target } também é **Lobisomem**, e entrou na sua alcateia.
village-told-noble = Você ressurgiu como Lacaio. O **Lorde Zumbi** é { $target }.
village-told-sheriff = O Xerife se foi e escolheu você para assumir. Agora você é **Xerife**.
village-told-ousted = A vila perdeu a paciência, e você não é mais Prefeito.
village-told-recalled = A vila derrubou você, e você não é mais Prefeito.
village-told-guess = Seu palpite foi { $target }.
village-fact-result = **{ $detail }.**
village-pending-escape = { $actor } decidiu fugir.
village-pending-sit-out-story =
    { $count ->
        [one] { $actor } decidiu passar o turno.
       *[other] { $actor } decidiram passar o turno.
    }
village-pending-pick-story =
    { $count ->
        [one] { $actor } escolheu { $target } em { $pick }.
       *[other] { $actor } escolheram { $target } em { $pick }.
    }
village-diary-line = 📓 **{ $name }** escreveu:
village-cast-heading = ### O elenco
village-first-in-office = { $office } inicial
village-turn-heading = ### Turno { $turn }
village-turn-heading-unfinished = ### Turno { $turn }, que nunca viu o amanhecer
village-nobody-stirred = Ninguém se mexeu.
village-guesses-heading = ### Os palpites dos mortos
village-guess-score =
    { $count ->
        [one] { $right } de { $count } palpite certo
       *[other] { $right } de { $count } palpites certos
    }

village-turning-points = Momentos decisivos
village-honours = Destaques
village-best-ghost = 👻 **Melhor fantasma:** { $names }, com { $score }.
village-saving-dose =
    { $count ->
        [one] 💊 **A dose que salvou uma vida:** { $names } medicou { $target } no turno { $turn }.
       *[other] 💊 **A dose que salvou uma vida:** { $names } medicaram { $target } no turno { $turn }.
    }
village-timely-dose =
    { $count ->
        [one] 💊 **Dose na hora certa:** { $names } medicou { $target } no turno { $turn }, e isso barrou um ataque.
       *[other] 💊 **Dose na hora certa:** { $names } medicaram { $target } no turno { $turn }, e isso barrou um ataque.
    }
village-second-sight =
    { $count ->
        [one] 🔮 **Sexto sentido:** { $names } descobriu { $times } Lobisomens.
       *[other] 🔮 **Sexto sentido:** { $names } descobriram { $times } Lobisomens.
    }
village-sharpest-eye =
    { $count ->
        [one] 👀 **Olho de lince:** { $names } suspeitou de um Lobisomem { $times }.
       *[other] 👀 **Olho de lince:** { $names } suspeitaram de um Lobisomem { $times }.
    }
village-most-wronged = 🐑 **Maior injustiça:** { $names }, sem culpa e sob suspeita { $times }.
village-twice = duas vezes
village-times = { $times } vezes
village-point-killed = { $name }, { $role }, morreu nas garras dos Lobisomens.
village-point-shot = { $name }, { $role }, morreu com um tiro do Caçador.
village-point-executed = { $name }, { $role }, morreu por execução.
village-point-imprisoned = { $name }, { $role }, foi para a prisão.
village-point-retired = { $name }, { $role }, foi embora da vila.
village-point-elected = { $name }, { $role }, venceu a eleição para Prefeito.
village-point-freed = { $name }, { $role }, saiu da prisão.
village-point-with-lead = - **Turno { $turn }, { $lead }:** { $story }
village-point = - **Turno { $turn }:** { $story }
village-lead-last-blow = o golpe final
village-lead-first-death = a primeira morte
village-lead-win-alone = uma vitória solo
village-lead-first-werewolf = o primeiro Lobisomem pego
village-lead-first-drone = o primeiro Lacaio
village-lead-escape = a fuga
village-point-others =
    { $count ->
        [one] O mesmo aconteceu com mais { $count } pessoa.
       *[other] O mesmo aconteceu com mais { $count } pessoas.
    }
village-point-mayor = O cargo de Prefeito era de { $name }.
village-point-rose = { $name } ressurgiu como Lacaio.

village-key-suspected = sob suspeita
village-picture-title = A vila
village-picture-living = { $count } de { $all } com vida
village-key-count-arrested = { $count } na prisão
village-key-count-injured =
    { $count ->
        [one] { $count } ferido
       *[other] { $count } feridos
    }
village-key-count-risen =
    { $count ->
        [one] { $count } Lacaio
       *[other] { $count } Lacaios
    }
village-key-count-grave =
    { $count ->
        [one] { $count } morto
       *[other] { $count } mortos
    }
village-key-count-retired =
    { $count ->
        [one] { $count } partiu
       *[other] { $count } partiram
    }
village-key-count-elected = { $count } Prefeito
village-key-attacked = ataque
village-key-dosed = remédio
village-key-injured = ferimento
village-key-killed = morte
village-key-shot = levou tiro
village-key-executed = execução
village-key-infected = infecção
village-key-blessed = bênção
village-key-risen = ressurgiu
village-key-arrested = prisão
village-key-freed = soltura
village-key-elected = eleição
village-key-retired = foi embora
village-key-replaced = substituição
village-key-prison = na prisão
village-key-drone = Lacaio
village-key-carrier = com infecção
village-key-free = livre no fim
village-picture-fates =
    { $count ->
        [one] { $count } turno, e quem caiu em qual
       *[other] { $count } turnos, e quem caiu em qual
    }
village-picture-timeline =
    { $count ->
        [one] O que aconteceu em { $count } turno
       *[other] O que aconteceu em { $count } turnos
    }
village-picture-sheet = { $seats } · imagem { $sheet } de { $sheets }
village-picture-turn = Turno { $turn }
village-picture-turns = Turnos { $first } a { $last }
village-picture-seats = Lugares { $first } a { $last }
village-picture-columns = { $count } turnos desde

village-alt-glance = A vila após o turno { $turn }. { $living }.
village-alt-free = Livres
village-alt-free-drones = Lacaios livres
village-alt-in-prison = Na prisão
village-alt-out-of-game = Fora do jogo
village-alt-timeline =
    { $count ->
        [one] { $headline }. Uma linha do tempo de { $players } ao longo de { $count } turno, com ataques, doses, infecções e prisões.
       *[other] { $headline }. Uma linha do tempo de { $players } ao longo de { $count } turnos, com ataques, doses, infecções e prisões.
    }
village-alt-sheet = { $turns }, imagem { $sheet } de { $sheets }. Uma linha do tempo de { $players }, com ataques, doses, infecções e prisões.
village-alt-see-recap = O resumo conta a mesma história em palavras.
village-alt-fates =
    { $count ->
        [one] { $headline }. Uma linha do tempo resumida: quanto durou cada um dos { $players } em { $count } turno, por lado.
       *[other] { $headline }. Uma linha do tempo resumida: quanto durou cada um dos { $players } em { $count } turnos, por lado.
    }
village-alt-out-of-play = Fora de jogo
village-alt-fell-on = { $name } turno { $turn }
village-alt-list = { $title }: { $entries }.
