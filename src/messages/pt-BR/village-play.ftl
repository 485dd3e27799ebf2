### A model's translation, which no native speaker has reviewed. The notes are in ../en/village-play.ftl.

village-summary = Um jogo lento para 9 a 40 pessoas, com um turno por dia
village-pitch = Há Lobisomens escondidos entre vocês, e a cada turno vocês fazem escolhas secretas, como de quem suspeitar. Ao amanhecer eu conto à vila o que aconteceu, e vocês discutem aqui quem foi.
village-leaving = O jogo continua, e as escolhas deste turno são apagadas. Se a pessoa estiver viva, outra pode ocupar o lugar.
village-title = The Village

village-pick-not-counted = { $pick } (não vale, por causa da bênção)
village-progress =
    { $count ->
        [one] Até agora, { $count } de { $living } jogadores vivos entregou a carta.
       *[other] Até agora, { $count } de { $living } jogadores vivos entregaram a carta.
    }
village-is-yourself = Você não pode se escolher.
village-is-out = { $name } está fora do jogo.
village-is-beyond-the-wall = Da prisão, você só alcança outros presos.
village-sit-out-question = Quer passar este turno? Isso apaga as escolhas que você salvou.
village-escape-receipt = Você vai abrir a prisão ao amanhecer, a menos que aperte **{ button-sit-out }** em **{ button-more }**.
village-sit-out-receipt = Você não faz escolhas neste turno.
village-deputy-stays = A sucessão continua com { $name }.
village-picked-nobody = Você escolheu **{ button-nobody }** em { $pick }.
village-clears-pick = Isso apaga sua escolha em { $pick }.
village-no-seat = Você não tem lugar nesta vila.
village-not-on-card = Isso não está na sua carta neste turno. Use um dos menus que ela mostra.
village-pick-someone-else = Escolha outra pessoa.
village-nobody-to-pick = Não há ninguém para escolher em { $pick } neste turno.
village-too-late = **Esse turno acabou, então nada foi salvo.** Escolha de novo.

village-role-with-article = { $role }
village-you-are = ### { $emoji } Você é { $role }
village-goal-lost = O Lorde Zumbi se foi, então os zumbis não podem mais vencer.
village-goal-werewolf = Você vence quando os Lobisomens livres superam em número todos os outros.
village-goal-zombie = Com o Lorde livre, você vence se os Lacaios forem maioria ou todos tiverem a infecção.
village-goal-citizen-with-zombies = Você vence quando todos os Lobisomens e o Lorde Zumbi estão mortos ou presos.
village-goal-citizen = Você vence quando todos os Lobisomens estão mortos ou presos.
village-mayor-suspected = 🎩 Você também é **Prefeito**, mas a maioria da vila suspeita de você e está prestes a tirar seu cargo.
village-mayor-warned = 🎩 Você também é **Prefeito**, e perde o cargo se o principal suspeito da vila seguir livre após este turno.
village-also-mayor = 🎩 Você também é **Prefeito**.
village-mayor-in-prison = Da prisão, você só alcança outros presos.
village-mayor-may-imprison-or-pardon = A cada turno, você pode encarcerar um suspeito ou perdoar um preso.
village-mayor-may-imprison = Você pode encarcerar um suspeito por turno. A vila vota as execuções.
village-mayor-may-do-all = A cada turno, você pode executar ou encarcerar um suspeito, ou perdoar um preso.
village-mayor-has-no-suspects = Quando a vila tiver suspeitos, você pode executar ou encarcerar um por turno.
village-mayor-may-punish = Você pode executar ou encarcerar um suspeito por turno.
village-sheriff-in-prison = ⭐ Você também é **Xerife**, mas da prisão não pode prender ninguém.
village-also-sheriff = ⭐ Você também é **Xerife**. Pode prender uma pessoa por turno.
village-sheriff-pick-deputy = Escolha um sucessor para assumir se você morrer.
village-sheriff-has-deputy = { $name } assume seu cargo se você morrer.
village-known-werewolves = Lobisomens que você conhece
village-known-zombies = Zumbis que você conhece
village-known-citizens = Aldeões que você conhece
village-card-no-seat = Você não tem lugar nesta vila. O painel avisa quando vagar um.
village-card-retired = Este lugar foi retirado do jogo.
village-hope-citizen = Você ainda vence se os aldeões vencerem.
village-hope-werewolf = Você ainda vence se os Lobisomens vencerem.
village-hope-zombie = Você ainda vence se os zumbis vencerem.
village-you-have-won = **Você venceu!**
village-hope-lost = Você não pode mais vencer.
village-dead-heading = ### 🪦 Você morreu
village-your-role-was = Seu papel era { $role }.
village-dead-guess-omens = Aponte um Lobisomem por turno. Se a maioria dos fantasmas concordar em um nome, os vivos o ouvem como presságio.
village-dead-guess = Aponte um Lobisomem por turno. No fim, vemos quem acertou mais.
village-dead-talk-medium = Em **{ button-messages }**, você fala com os outros mortos e com um Médium vivo, se houver. Não dê dicas em outro lugar.
village-dead-talk = Em **{ button-messages }**, você fala com os outros mortos, mas não dê dicas aos vivos.
village-dead-dm = -# Se você der um palpite, mando o próximo amanhecer por DM.
village-you-were-shot = Você atacou o Caçador sem ajuda no turno { $turn }, e levou um tiro.
village-you-were-killed = Lobisomens mataram você no turno { $turn }.
village-prison-in-election = 🔒 Você está **na prisão**. Só pode escolher outros presos, exceto em **{ button-elect }**.
village-prison = 🔒 Você está **na prisão**, então só pode escolher outros presos.
village-prison-pardon = O Prefeito pode perdoar você.
village-prison-escape = Você só sai se o Escapista também for preso e abrir a porta.
village-prison-for-good = Ninguém nesta vila pode abrir a porta.
village-injured-heals = 🩹 Um Lobisomem **feriu** você. Isso sara até o amanhecer, e você joga normalmente.
village-injured-lasts = 🩹 Um Lobisomem **feriu** você. Outro ferimento será fatal.
village-you-are-away =
    { $count ->
        [one] 🧳 Você está ausente por { $count } turno. Se já voltou, use `/away turns:0`.
       *[other] 🧳 Você está ausente por { $count } turnos. Se já voltou, use `/away turns:0`.
    }
village-your-noble = Seu Lorde
village-card-paused = O jogo está pausado, mas eu continuo salvando suas escolhas.
village-change-until-dawn = Você pode mudar de ideia até o amanhecer.
village-dawn-is-at = Amanhece às { $time }, { $fromNow }.
village-change-until = Você pode mudar de ideia até { $time }, { $fromNow }.
village-task-escape-planned = **Sua fuga no turno { $turn } está planejada.**
village-task-sitting-out = **Você vai passar o turno { $turn }.**
village-task-done = **Você já jogou o turno { $turn }.**
village-task-escape = **É o turno { $turn }.** Aperte **{ button-escape }** para soltar todos os presos ao amanhecer.
village-task-pick = **Faça suas escolhas do turno { $turn }.**
village-task-nobody = **Você não tem quem escolher no turno { $turn }.** Aperte **{ button-sit-out }**, para eu saber que você está aqui.
village-pack-heading = 🐺 **Sua alcateia**, que também vê seu ataque
village-pack-attacking =
    { $count ->
        [one] { $names } vai atacar **{ $target }**.
       *[other] { $names } vão atacar **{ $target }**.
    }
village-pack-idle =
    { $count ->
        [one] { $names } ainda não tem alvo.
       *[other] { $names } ainda não têm alvo.
    }
village-pack-no-target = 🐺 Sua alcateia ainda não tem alvo. **{ button-more }** mostra quem está nela.
village-pack-targets = 🐺 Sua alcateia vai atacar { $targets }. **{ button-more }** diz quem ataca.
village-found-more = Você encontrou mais **Lobisomens**.
village-catch-up = 📖 Para se atualizar, aperte **{ button-more }** e depois **{ board-button-story-so-far }**.
village-you-were-found-dead = Encontraram seu corpo no turno { $turn }.
village-you-were-voted-out = A vila votou pela sua execução no turno { $turn }.
village-you-were-executed = O Prefeito executou você no turno { $turn }.
village-suspect-you =
    { $count ->
        [one] Uma pessoa suspeita de você.
       *[other] { $count } pessoas suspeitam de você.
    }
village-alert-risen = Você ressurgiu como Lacaio.
village-alert-paused = O jogo está pausado, mas sua carta abaixo ainda funciona.
village-alert-turn = O turno { $turn } começou. Faça suas escolhas na carta abaixo.
village-alert-guess = Você pode apontar um Lobisomem na carta abaixo.

village-whisper-noun = sussurro
village-whisper-readers = Uma pessoa viva lê, com o seu nome.
village-pack-noun = mensagem da alcateia
village-pack-readers = Os Lobisomens que estão agora na sua alcateia leem.
village-graveyard-noun = mensagem do cemitério
village-graveyard-readers-medium = Os mortos leem, e quem morrer depois também. Um **Médium** também lê, enquanto viver.
village-graveyard-readers = Os mortos leem, e quem morrer depois também. Lacaios não.
village-diary-noun = página do diário
village-diary-readers-last-words = **Se você morrer, eu publico sua página mais recente** como suas últimas palavras. No fim do jogo, todos veem o diário inteiro no resumo.
village-diary-readers = Nenhum outro jogador vê até o fim do jogo. Aí **todos** veem, no resumo.

village-board = **Turno { $turn }.** Aperte **{ board-button-my-card }** para jogar.
village-board-election = 🗳️ Os vivos votam em um novo Prefeito, com **{ button-elect }** na carta.
village-board-open-seat = 🪑 Há um lugar vago. Aperte **{ board-button-take-a-seat }** para jogar.
village-board-stuck = -# Se o jogo travou, `/host draw` pode encerrá-lo em empate.
village-no-dawn-in-pause = Não amanhece durante a pausa, mas vocês ainda podem fazer suas escolhas.
village-schedule-changes = A agenda muda depois deste turno.
village-dawn-by-host = Quando todos jogarem, o host aperta **{ board-button-bring-dawn }**.
village-dawn-is = Amanhecer: { $time }.
village-place-free = 🏠 **Livres**
village-place-prison = 🔒 **Na prisão**
village-place-dead = 🪦 **Mortos**
village-place-retired = 🚪 **Foram embora**
village-away-for =
    { $count ->
        [one] { $name } ({ $count } turno)
       *[other] { $name } ({ $count } turnos)
    }
village-row-mayor = 🎩 **Prefeito:**
village-row-priest = 🕯️ **Padre:**
village-row-drones = 🧟 **Lacaios:**
village-row-injured = 🩹 **Com ferimentos:**
village-row-omen = 👻 **No presságio:**
village-row-away = 🧳 **Ausentes:**
village-row-quiet = 💤 **Sem dar notícias:**
village-row-leaving = 🚪 **De partida ao amanhecer:**
village-row-open = 🪑 **Lugares vagos:**

village-withdrawn-extended = O amanhecer que viria em dois minutos foi cancelado.
village-withdrawn-resumed = O jogo foi pausado pouco antes do amanhecer, então esse amanhecer foi cancelado.
village-withdrawn-outage = Fiquei offline pouco antes do amanhecer, então esse amanhecer foi cancelado.
village-ending-drones = Há mais Lacaios do que outros jogadores, e o Lorde deles está livre.
village-ending-infected = Os zumbis infectaram em segredo todos que podiam, e o Lorde deles está livre.
village-ending-werewolves = Há mais Lobisomens livres do que outros jogadores, então eles não precisam mais se esconder.
village-ending-safe-from-zombies = Nenhum Lobisomem está livre, nem o Lorde Zumbi, sem o qual os zumbis não vencem. A vila pode voltar a dormir.
village-ending-safe = Nenhum Lobisomem está livre. A vila pode voltar a dormir.
village-ending-nobody-left = O perigo passou, mas nenhum aldeão viveu para ver.
village-ending-draw = O jogo travou, então foi declarado empate.
village-reminder = ⏳ Amanhece às { $time }, { $fromNow }. Se você ainda não fez suas escolhas, aperte **{ board-button-my-card }**.
village-notice = ⏳ **Amanhece em dois minutos**, às { $time }. Aperte **{ board-button-my-card }** para as últimas escolhas.
village-extended = Vocês têm mais tempo neste turno. Novo amanhecer: { $time }.
village-rescheduled-from-dawn = A nova agenda vale depois deste turno, cujo amanhecer não muda.
village-clock-running = O relógio da vila voltou a andar.
village-outage = Fiquei um tempo offline, então vocês ganham tempo extra. Suas escolhas estão salvas. Novo amanhecer: { $time }.
village-clock-corrected = Meu relógio foi ajustado. Suas escolhas estão salvas. Amanhecer: { $time }.
village-turn-goes-on = Este turno continua até alguém apertar **{ board-button-bring-dawn }** de novo.
village-is-back = { $name } voltou. Que bom ter você em casa!
village-is-away =
    { $count ->
        [one] 🧳 { $name } fica ausente por { $count } turno, a partir deste.
       *[other] 🧳 { $name } fica ausente por { $count } turnos, a partir deste.
    }
village-is-retiring = 🚪 { $name } vai deixar a vila para sempre no próximo amanhecer.
village-deserted = ⏸️ Nenhum vivo faz escolhas há três turnos, então pausei o jogo. Vocês ainda podem escolher, e qualquer jogador pode apertar **{ board-button-resume }**.
village-draw-news = A vila baixa as tochas e os forcados.
village-opening-heading = ## 🌙 A noite cai sobre a vila
village-opening-werewolves =
    { $count ->
        [one] 🐺 Um de vocês é **Lobisomem** em segredo, e ataca os outros à noite.
       *[other] 🐺 { $count } de vocês são **Lobisomens** em segredo, e atacam os outros à noite.
    }
village-opening-noble = 🧟 Um de vocês é o **Lorde Zumbi**, que espalha uma infecção secreta.
village-opening-extras = ✨ Esta vila também tem estes papéis, explicados em `/rules`: { $roles }.
village-opening-vote = 🎩 Os demais são aldeões, alguns com poderes secretos. A vila vota as execuções, e seu **Prefeito** secreto pode encarcerar um suspeito.
village-opening-mayor = 🎩 Os demais são aldeões, alguns com poderes secretos. Um deles é o **Prefeito** secreto, que pode executar ou encarcerar um suspeito.
village-opening-card = Sua carta mostra seu papel e suas escolhas secretas. Ao **amanhecer**, todas as escolhas fazem efeito, e eu conto o que aconteceu.
village-won-alone = **{ $name }** teve uma vitória solo, como { $role }.
village-stopped = O jogo foi interrompido no turno { $turn }.
village-it-took =
    { $count ->
        [one] Durou { $count } turno.
       *[other] Durou { $count } turnos.
    }

village-event-retired =
    { $count ->
        [one] { $names } foi embora da vila.
       *[other] { $names } foram embora da vila.
    }
village-retired-rule = Um lugar retirado do jogo deixa a vila para sempre.
village-event-injured =
    { $count ->
        [one] { $names } sofreu ferimentos.
       *[other] { $names } sofreram ferimentos.
    }
village-injured-rule-heals = Foi um Lobisomem. Um sozinho não mata, e o ferimento sara até o próximo amanhecer.
village-injured-rule-lasts = Foi um Lobisomem. Um ataque não mata, mas o segundo ferimento sim.
village-event-freed =
    { $count ->
        [one] { $names } fugiu da prisão.
       *[other] { $names } fugiram da prisão.
    }
village-freed-rule = O Escapista estava preso e abriu a porta para todos lá dentro.
village-event-pardoned = O Prefeito perdoou { $names }, que está livre de novo.
village-pardoned-rule = O Prefeito pode fazer isso em vez de punir um suspeito.
village-event-imprisoned =
    { $count ->
        [one] { $names } foi para a prisão.
       *[other] { $names } foram para a prisão.
    }
village-imprisoned-rule-sheriff = O Prefeito pode encarcerar um suspeito, e o Xerife secreto, qualquer um. Presos só podem escolher outros presos.
village-imprisoned-rule = O Prefeito pode encarcerar um suspeito. Presos só podem escolher outros presos.
village-event-executed = Executaram { $names }.
village-executed-rule-vote = Foi a vila. O principal suspeito é executado se um terço dos vivos o apontar.
village-executed-rule = Foi o Prefeito. A cada turno, ele pode executar um dos suspeitos da vila.
village-event-found-dead =
    { $count ->
        [one] Encontraram o corpo de { $names }.
       *[other] Encontraram os corpos de { $names }.
    }
village-found-dead-rule = Lobisomens matam quando dois atacam a mesma pessoa.
village-found-dead-rule-lasts = Lobisomens matam quando dois atacam juntos, ou com um segundo ferimento.
village-found-dead-rule-hunter = E um aldeão que é Caçador mata o Lobisomem que ataca sozinho.
village-event-risen =
    { $count ->
        [one] { $names } ressurgiu como Lacaio.
       *[other] { $names } ressurgiram como Lacaios.
    }
village-risen-rule = Um Lacaio é um zumbi. Quem morre com a infecção secreta se levanta e segue jogando pelo Lorde Zumbi.
village-vacancy-mayor-lost = A vila perdeu seu Prefeito.
village-vacancy-no-valid-vote = Ninguém venceu a eleição, porque nenhum voto foi para alguém que ainda está livre.
village-vacancy-patience-lost = A vila perdeu a paciência e derrubou o Prefeito, porque amanheceu cinco vezes sem morte, prisão, fuga ou novo Prefeito.
village-vacancy-recalled = A vila derrubou o Prefeito. Por dois turnos seguidos, alguém de quem a maioria suspeitava ficou livre.
village-dawn-heading = 🌅 Amanhecer do turno { $turn }
village-digest-turn = O turno { $turn } acabou.
village-no-harm = Ninguém sofreu mal nenhum.
village-digest-blessed = { $name } recebeu uma bênção.
village-was-elected = { $name } venceu a eleição para Prefeito.
village-digest-election = Haverá uma eleição.
village-new-mayor = 🎩 **{ $name }** teve mais votos e assume como Prefeito.
village-report-won-alone = { $emoji } **{ $name }** era { $role }, queria exatamente isso e conseguiu uma vitória solo!
village-omen = 👻 Um presságio: os fantasmas apontam para **{ $name }**.
village-omen-rule = -# Os mortos dão palpites sobre quem é Lobisomem. Eles podem errar, e Lobisomens mortos mentem.
village-recall-warning = 🎩 A maioria suspeitou de alguém que continua livre. Se isso se repetir no próximo amanhecer, o Prefeito cai.
village-accusation =
    { $count ->
        [one] -# { $names } suspeitou de **{ $target }**.
       *[other] -# { $names } suspeitaram de **{ $target }**.
    }
village-blessing = 🕯️ **{ $priest }**, como Padre, abençoou **{ $blessed }**.
village-blessing-rule = -# A bênção cura a infecção zumbi secreta, se houver. Ela também revela a todos quem é o Padre.
village-gone-quiet = 💤 Não temos notícias de { $names } há três turnos ou mais.
village-no-suspects = 👀 Nenhum vivo está sob suspeita.
village-suspects = 👀 A vila suspeita de { $names }.
village-top-suspects = 👀 A vila suspeita mais de { $names }.
village-even-suspects = 👀 A vila suspeita de { $count } pessoas, e ninguém se destaca.
village-suspects-rule-vote = -# Uma execução exige um terço dos vivos, sem empate. Aperte **{ board-button-players }** para ver todos os suspeitos.
village-suspects-rule = -# O Prefeito só pode punir suspeitos. Aperte **{ board-button-players }** para ver todos, e quantos apontaram cada um.

village-extend-help = adiar o próximo amanhecer, em um turno se você não disser quanto
village-extend-hours-help = Horas a mais
village-extend-minutes-help = Minutos a mais
village-extend-proposal = Vamos adiar o próximo amanhecer em um turno?
village-extend-proposal-by = Vamos adiar o próximo amanhecer em { $duration }?
village-extend-done = { $by } deu mais tempo a este turno.
village-end-turn-help = encerrar este turno, para amanhecer
village-end-turn-question-notice = Encerrar este turno? Todos ganham mais dois minutos, e então amanhece.
village-end-turn-question = Encerrar este turno agora? Amanhece na hora, com as escolhas salvas até aqui.
village-end-turn-proposal = Vamos encerrar este turno, com o amanhecer dois minutos depois?
village-end-turn-note = Se você já fez suas escolhas, conto que concorda, a menos que discorde.
village-end-turn-notice = { $by } está encerrando este turno.
village-end-turn-done = { $by } encerrou o turno.
village-retire-help = retirar do jogo um lugar vago
village-retire-question = Retirar o lugar de **{ $name }**? Ele sai do jogo para sempre no próximo amanhecer. Quem estiver nele é removido agora.
village-retire-proposal = Vamos retirar do jogo o lugar vago de **{ $name }**?
village-retire-done = { $by } retirou um lugar do jogo.
village-draw-help = declarar empate quando o jogo trava
village-draw-not-stuck = O jogo ainda não travou. Você pode declarar empate após cinco amanheceres seguidos sem morte, prisão, fuga ou novo Prefeito. Também pode após três fugas ou perdões desde a última morte.
village-draw-question = Encerrar o jogo em empate e revelar todos os papéis?
village-draw-proposal = Vamos encerrar o jogo em empate e revelar todos os papéis?
village-draw-done = { $by } declarou empate.
village-away-help = Avise em The Village que você vai perder alguns turnos
village-away-turns-help = Quantos turnos, contando este. Digite 0 se já voltou
village-away-back = Que bom que voltou. Aperte **{ board-button-my-card }** para se atualizar.
village-away-receipt = O painel mostra que você está ausente. Você não recebe lembretes, e sua carta continua funcionando. Se voltar antes, use `/away turns:0`.
village-extend-no-deadline = Este turno não tem prazo para estender. Ele dura até `/host end-turn`.
village-extend-too-long = Um turno pode ser estendido em até { $days } dias por vez. Para um intervalo maior, use `/host pause`.
village-end-turn-barred = Você não pode adiantar o amanhecer, porque está jogando ou porque um jogador nomeou você como host. Espere o relógio, ou proponha jogar sem ele com `/host reschedule schedule:manual`.
village-end-turn-already = Este turno já está acabando. O amanhecer vem aí.
village-retire-out = { $name } já está fora de jogo.
village-retire-already = O lugar de { $name } já vai sair do jogo no próximo amanhecer.
village-retire-not-open = O lugar de { $name } não está vago. Só alguém da moderação que não joga pode retirá-lo.
village-retire-too-soon = O lugar de { $name } ainda não ficou vago por um turno inteiro. Dê tempo para alguém ocupá-lo.
village-away-dead = Ninguém espera pelos mortos, então vá e volte quando quiser.
village-away-not-away = Você não consta como ausente.
village-away-already =
    { $count ->
        [one] Você já consta como ausente por { $count } turno.
       *[other] Você já consta como ausente por { $count } turnos.
    }
village-away-used-up = Você já ficou ausente por { $most } turnos, e esse é o limite. Se não puder continuar, `/leave` libera seu lugar para outra pessoa.
village-away-left =
    { $count ->
        [one] Você pode se ausentar por mais { $count } turno. Peça esse número ou menos.
       *[other] Você pode se ausentar por mais { $count } turnos. Peça esse número ou menos.
    }

village-morning-end =
    Este é o último amanhecer da nossa história.
    O sol nasce sobre uma vila que nunca mais será a mesma.
    Depois desta manhã, não há mais segredos.
village-morning-risen =
    O coveiro larga a pá e sai correndo.
    Algo arranha o portão do cemitério.
    Uma cova foi aberta à toa.
    Passos lentos sobem a rua, vindos do cemitério.
    Os cães latem para alguém que já conheceram.
    O velório acaba mais cedo, aos gritos.
village-morning-many-dead =
    O sino dobra, e depois dobra de novo.
    O coveiro manda buscar ajuda.
    O carpinteiro ficou sem tábuas.
    O padeiro conta as cabeças duas vezes e assa menos pães.
    Há chaminés frias demais nesta manhã.
    Os urubus nunca estiveram tão gordos.
    A feira abre tarde, e metade dela vende pano preto.
    Ninguém pergunta quem falta. Perguntam quem sobrou.
    Hoje, uma viagem só ao cemitério não basta.
village-morning-found-dead =
    Uma porta está escancarada, e ninguém responde.
    O leite continua na soleira de uma casa.
    Há uma multidão junto ao poço, e ninguém fala.
    Um grito acorda a vila antes do galo.
    Nem toda janela se abre nesta manhã.
    O pastor desce o morro correndo, sem as ovelhas.
    Há um lampião quebrado no meio da rua.
village-morning-executed =
    Um tambor chama todos à praça.
    Há um novo aviso na porta da prefeitura.
    A vila apontou, e alguém prestou atenção.
    As crianças ficam dentro de casa nesta manhã.
    A sentença é lida antes do café.
    A vila teve o que queria, e ninguém se sente melhor.
    A praça enche cedo e esvazia depressa.
village-morning-freed =
    A porta da prisão balança ao vento.
    O carcereiro acorda e não acha as chaves.
    Ninguém toca no café da manhã da prisão.
village-morning-imprisoned =
    Uma chave gira na porta da prisão.
    Batem a uma porta, e não é visita de amigo.
    O carcereiro espalha palha nova.
    Alguém vê o sol nascer quadrado.
    Correntes se arrastam pela praça.
village-morning-injured =
    Há marcas de garras na lama.
    Algo uivou a noite toda, e não foi longe.
    Todos estão vivos, mas nem todos estão bem.
    As ataduras da vila estão acabando.
    Há pelos na cerca do quintal.
    O chaveiro tem uma longa fila de fregueses.
    Ninguém dormiu bem, e teve quem dormiu pior.
village-morning-retired =
    Uma carroça deixa a vila ao raiar do dia.
    Há uma casa à venda na praça.
village-morning-calm =
    O galo canta, e a vila acorda devagar.
    A neblina se ergue do açude.
    O padeiro assa tantos pães quanto ontem.
    O coveiro dorme até tarde.
    É uma bela manhã, e ninguém confia nela.
    A única coisa que morreu nesta noite foi o fogo.
    Os vizinhos dão bom-dia, um de olho no outro.
