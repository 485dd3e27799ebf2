### A model's translation, which no native speaker has reviewed. The notes are in ../en/after-hours.ftl.

board-button-call-check-in = Pedir checagem
board-button-call-vote = Pedir votação
board-button-next-round = Próxima rodada
board-button-not-yet = Ainda não
button-trigger = Sinal
button-write-my-own = Escrever o meu
after-hours-ballot-check-in = Checagem
after-hours-ballot-vote = Votação do grupo
after-hours-title = After Hours

after-hours-role-detective = Detetive
after-hours-role-leader = Líder
after-hours-role-follower = Seguidor
after-hours-checked-no-guess = O Detetive **não deu palpite** desta vez.
after-hours-checked-wrong-guess = O Detetive **errou o palpite** sobre o Líder.
after-hours-checked-right-guess = O Detetive **acertou**!
after-hours-ending-leader-named = O Detetive apontou o Líder.
after-hours-ending-out-of-guesses = O Detetive errou duas vezes.
after-hours-ending-detective-caught = A votação pegou o Detetive.
after-hours-ending-out-of-votes = Duas votações não pegaram o Detetive.
after-hours-ending-out-of-time = O tempo acabou.
after-hours-detective-wins = Detetive vence
after-hours-group-wins = Grupo vence
after-hours-no-guess = sem palpite
after-hours-wrong-guess = palpite errado
after-hours-right-guess = palpite certo
after-hours-tie = empate
after-hours-winner-and-reason = { $winner }. { $reason }
after-hours-group = Grupo
after-hours-no-role = Sem papel
after-hours-mark-left = saiu
after-hours-match-score = Fim da partida: Grupo { $group }, Detetives { $detectives }
after-hours-called-check-in = { $name } pediu uma checagem.
after-hours-called-vote = { $name } pediu uma votação.
after-hours-summary = Um jogo de festa para 4 a 12 pessoas, por vídeo ou voz
after-hours-pitch = Vocês batem papo enquanto todos imitam em segredo uma pessoa, o Líder. Alguém é o Detetive, que precisa achar o Líder sem ser descoberto.
after-hours-leaving = Os outros recomeçam esta rodada, e a partida fica com uma rodada a menos. Com menos de quatro jogadores, ela acaba.
after-hours-turn-name = Rodada
after-hours-nudge = { $names }, a mesa está esperando. Aperte **{ board-button-my-card }**.

after-hours-medium-label = Formato
after-hours-medium-help = Se vocês se veem, ou só se ouvem
after-hours-medium-video = vídeo
after-hours-medium-voice = voz
after-hours-medium-voice-line = Vocês jogam por voz e imitam sons. Ninguém precisa de câmera.
after-hours-medium-video-line = Vocês imitam gestos, então precisam se ver.
after-hours-trigger-label = Sinal
after-hours-trigger-help = Se o Líder escolhe o sinal secreto ou eu sorteio (mais rápido)
after-hours-trigger-picked = escolhido
after-hours-trigger-drawn = sorteado
after-hours-trigger-drawn-line = Eu sorteio o sinal secreto para vocês.
after-hours-trigger-picked-line = O Líder escolhe o sinal secreto.
after-hours-round-seconds-label = Segundos da rodada
after-hours-round-seconds-help = Quantos segundos dura uma rodada
after-hours-round-seconds-line = Uma rodada dura { $seconds } segundos.
after-hours-trigger-seconds-label = Segundos do sinal
after-hours-trigger-seconds-help = Segundos para escolher o sinal secreto
after-hours-trigger-seconds-line = Vocês têm { $seconds } segundos para escolher um sinal secreto.

after-hours-redeal-help = sortear esta rodada de novo
after-hours-redeal-question = Descartar esta rodada e sortear de novo?
after-hours-redeal-proposal = Vamos sortear esta rodada de novo?
after-hours-redeal-announcement = { $name } pediu um novo sorteio.
after-hours-this-match-is-over = Esta partida acabou.
after-hours-redeal-too-late = Essa rodada já acabou. Aperte **{ board-button-next-round }** para receber novas cartas.

after-hours-dealt = Começa a **rodada { $round } de { $rounds }**. Todos, apertem **{ board-button-my-card }** para ver seu papel.
after-hours-dealt-first = Os papéis mudam a cada rodada, e quem ganhar mais rodadas vence a partida.
after-hours-briefing = O sinal está definido. Todos, apertem **{ board-button-my-card }** de novo para ver o que fazer.
after-hours-went-on = Esperamos dois minutos, então seguimos sem **{ $names }**. Para voltar, é só apertar **{ board-button-my-card }**.
after-hours-clock-started = **O relógio está correndo.** Comecem a conversar!
after-hours-time-up-voice = ⏰ **O tempo acabou.** Parem com os sons.
after-hours-time-up-video = ⏰ **O tempo acabou.** Parem com os gestos.
after-hours-answer-now-voice = Parem com os sons e respondam no painel.
after-hours-answer-now-video = Parem com os gestos e respondam no painel.
after-hours-check-in-over = A checagem acabou.
after-hours-vote-tied = A votação deu **empate**, então não pegou ninguém.
after-hours-vote-caught = **{ $name }** teve mais votos, e é Detetive!
after-hours-vote-missed = **{ $name }** teve mais votos, mas não é Detetive.
after-hours-back-to-play = O relógio voltou a correr. Continuem!
after-hours-void = A rodada { $round } recomeça com novos papéis, então esqueçam as cartas antigas.
after-hours-shortened = Com uma pessoa a menos, a partida agora tem { $rounds } rodadas.
after-hours-too-few = After Hours precisa de pelo menos { $least } jogadores, então a partida acaba aqui.
after-hours-outage = Fiquei offline por um instante, então pausei a rodada. Nenhum tempo se perdeu. Qualquer jogador pode apertar **{ board-button-resume }**.
after-hours-roles-were = **{ $detective }** era Detetive, e **{ $leader }** era Líder.
after-hours-trigger-was = O sinal era: { $trigger }
after-hours-none-finished = Nenhuma rodada foi concluída.
after-hours-roles-of-round = -# Esses eram os papéis da rodada { $round }.
after-hours-most-rounds-win = **Vence quem ganhou mais rodadas.**
after-hours-score-line =
    { $count ->
        [one] -# **{ $count } rodada:** { $names }
       *[other] -# **{ $count } rodadas:** { $names }
    }

after-hours-the-match-is-over = A partida acabou.
after-hours-round-of = -# Rodada { $round } de { $rounds }
after-hours-roles-heading = ## Abra sua carta
after-hours-roles-prompt = Aperte **{ board-button-my-card }** para ver seu papel e escolher um sinal, a deixa secreta da rodada.
after-hours-trigger-heading = ## Todos, escolham um sinal
after-hours-trigger-prompt = Escolha em **{ board-button-my-card }**. Só vale o do Líder.
after-hours-time-to-pick = Vocês têm **{ $time }** para escolher.
after-hours-briefing-heading = ## Abra sua carta de novo
after-hours-briefing-prompt = Aperte **{ board-button-my-card }** para ver o que fazer.
after-hours-lead-in-heading = ## Preparem-se
after-hours-time-to-start = O relógio começa em **{ $time }**.
after-hours-play-prompt = Qualquer um pode parar o relógio. Na **checagem**, o Detetive pode apontar o Líder. Na **votação**, vocês tentam pegar o Detetive.
after-hours-tries-left =
    -# O Detetive tem { $guesses ->
        [one] { $guesses } palpite
       *[other] { $guesses } palpites
    }, e o grupo tem { $votes ->
        [one] { $votes } votação
       *[other] { $votes } votações
    }.
after-hours-between-prompt = Qualquer jogador pode apertar **{ board-button-next-round }** quando a mesa estiver pronta.
after-hours-check-in-question = **Quem é o Líder?** Aperte um nome ou **{ board-button-not-yet }**, e depois **{ button-confirm }**. Só vale a resposta do Detetive.
after-hours-vote-question = **Quem é o Detetive?** Aperte um nome e depois **{ button-confirm }**.
after-hours-clock-paused-at = -# O relógio da rodada está parado em { $time }.
after-hours-confirmed = -# Já confirmaram: { $answers } de { $players }
after-hours-time-to-answer = Vocês têm **{ $time }** para responder.
after-hours-paused-with = Em pausa, faltando { $time }
after-hours-time-left = Faltam { $time }

after-hours-title-detective = Você é Detetive
after-hours-title-leader = Você é o Líder
after-hours-title-follower = Você é Seguidor
after-hours-first-words-detective = Você precisa achar o Líder.
after-hours-first-words-leader = Os outros vão imitar você.
after-hours-first-words-follower = Você deverá imitar o Líder.
after-hours-picking-video = O sinal é uma deixa secreta, como uma tosse, que diz “imitem meu próximo gesto”. Todos escolhem um, mas só vale o do Líder.
after-hours-picking-voice = O sinal é uma deixa secreta, como uma frase, que diz “imitem meu próximo som”. Todos escolhem um, mas só vale o do Líder.
after-hours-job-video-detective = Converse e veja quem começa os gestos. Imite-os para disfarçar. Você vence se apontar o Líder em uma checagem antes de o tempo acabar. Você tem dois palpites.
after-hours-job-video-leader = Converse. Às vezes, dê o sinal e faça um gesto para os outros imitarem. Você vence se uma votação pegar o Detetive, ou se ele não descobrir você a tempo.
after-hours-job-video-follower = Converse. Quando o Líder der o sinal, imite o gesto que vier depois. Você vence se uma votação pegar o Detetive, ou se ele não descobrir o Líder a tempo.
after-hours-job-voice-detective = Converse e ouça quem começa cada som, como um “hum”. Imite para disfarçar. Você vence se apontar o Líder em uma checagem antes de o tempo acabar. Você tem dois palpites.
after-hours-job-voice-leader = Converse. Às vezes, dê o sinal e faça um som para os outros imitarem, como um “hum”. Você vence se uma votação pegar o Detetive, ou se ele não descobrir você a tempo.
after-hours-job-voice-follower = Converse. Quando o Líder der o sinal, imite o próximo som dele, como um “hum”. Você vence se uma votação pegar o Detetive, ou se ele não descobrir o Líder a tempo.
after-hours-during-call-video = Ninguém faz gestos agora. Se a rodada continuar, o relógio volta de onde parou.
after-hours-during-call-voice = Ninguém imita sons agora. Se a rodada continuar, o relógio volta de onde parou.
after-hours-unknown-trigger-video = olhe, ouça e descubra
after-hours-unknown-trigger-voice = escute bem e descubra
after-hours-no-seat = Você não tem lugar nesta partida. Acompanhe pelo painel.
after-hours-paused = A partida está pausada.
after-hours-you-won-round = **Você venceu a rodada { $round }!**
after-hours-you-lost-round = **Você perdeu a rodada { $round }.**
after-hours-your-role-was = Seu papel era **{ $role }**.
after-hours-card-leader = Líder: { $name }
after-hours-no-pick-yet = nenhum ainda
after-hours-trigger-is = Sinal: { $trigger }
after-hours-card-secret = -# Mantenha esta carta em segredo.
after-hours-what-a-trigger-is = O sinal é a deixa secreta do Líder para “me imitem agora”.
after-hours-leader-unknown = mistério
after-hours-leader-you = você
after-hours-card-time-to-come = ⏱️ Quando todos abrirem a carta, você tem mais **{ $time }**.
after-hours-card-time-left = ⏱️ Faltavam **{ $time }** quando você abriu a carta.
after-hours-step-open = Aperte **{ board-button-my-card }** para a mesa poder continuar.
after-hours-step-pick = **Escolha um sinal abaixo.**
after-hours-step-wait = Agora espere os outros.
after-hours-step-briefing = O relógio começa quando todos lerem a carta.
after-hours-step-lead-in = Prepare-se. O relógio já vai começar.
after-hours-step-play = Você pode pedir checagem ou votação no painel.
after-hours-step-answered = Recebi sua resposta. Espere o resultado.
after-hours-step-unconfirmed = Você ainda não confirmou sua escolha. Se o tempo acabar antes, ela vale mesmo assim.
after-hours-step-unanswered = Você ainda não respondeu. Use os botões do painel.
after-hours-step-between = Aperte **{ board-button-next-round }** no painel quando todos estiverem prontos.
after-hours-step-over = A partida acabou. Valeu por jogar!
after-hours-card-pick = Sua escolha: { $trigger }

after-hours-trigger-receipt = ✅ Salvo. Você ainda pode mudar.
after-hours-check-in-receipt = Você pediu uma checagem. O relógio parou. Agora dê sua resposta no painel.
after-hours-vote-receipt = Você pediu uma votação. O relógio parou. Agora dê sua resposta no painel.
after-hours-answer-receipt = Recebi sua resposta. O resultado sai quando todos confirmarem.
after-hours-next-round-receipt = A próxima rodada começou. Aperte **{ board-button-my-card }** para ver seu papel.
after-hours-open-receipt = Já contei você.
after-hours-refuse-left = Você saiu desta partida, mas pode assistir à vontade.
after-hours-refuse-open = Não há nada novo na sua carta, mas você pode relê-la quando quiser.
after-hours-refuse-clock-stopped = Só dá para pedir isso com o relógio correndo. Espere ele começar.
after-hours-refuse-next-round = Esta rodada ainda não acabou. A próxima pode começar quando sair o resultado.
after-hours-late-trigger = O tempo de escolher acabou, então esse sinal não foi salvo. Aperte **{ board-button-my-card }** para ver o que vem agora.
after-hours-late-call = O jogo avançou desde esse painel. Use o mais recente.
after-hours-late-answer = Essa parada já acabou, então nada aconteceu. Se o tempo se esgotou, valeu sua última escolha.
after-hours-late-next-round = Essa rodada já começou. Veja o painel mais recente.
after-hours-refuse-trigger = Escolha um no menu **{ button-trigger }**, ou aperte **{ button-write-my-own }**.
after-hours-refuse-round-over = Essa rodada acabou. Aperte **{ board-button-next-round }** quando quiserem seguir.
after-hours-refuse-no-calls-left = Você já pediu suas { $count } paradas nesta rodada. Os outros ainda podem pedir, e você pode de novo na próxima.
after-hours-refuse-called-already = Você já pediu uma parada.
after-hours-refuse-called-first = Outra pessoa pediu antes.
after-hours-wait-for-result = Espere o resultado.
after-hours-answer-on-board = Responda no painel mais recente.
after-hours-refuse-no-call = Não há nada para responder agora.
after-hours-refuse-answered = Já recebi sua resposta, e ela não pode mudar. Espere o resultado.
after-hours-refuse-yourself = Você não pode se escolher. Aperte outro nome.
after-hours-refuse-other = Escolha um dos outros jogadores desta rodada.

after-hours-fact-deal = A rodada { $round } foi sorteada.
after-hours-fact-trigger-removed = O sinal foi removido.
after-hours-fact-vote-tied = { $name } pediu uma votação. Deu empate.
after-hours-fact-vote = { $name } pediu uma votação. { $target } teve mais votos.
after-hours-fact-void = Esta rodada foi descartada.
after-hours-fact-left = { $name } saiu da partida.
after-hours-recap-redeals =
    { $count ->
        [one] Ela foi sorteada de novo.
       *[other] Ela foi sorteada de novo { $count } vezes.
    }
after-hours-recap-idle-check-ins =
    { $count ->
        [one] -# E mais { $count } checagem sem palpite.
       *[other] -# E mais { $count } checagens sem palpite.
    }
after-hours-recap-cut-short = A partida acabou antes do fim desta rodada.

after-hours-act =
    { $medium ->
        [voice] som
       *[video] gesto
    }
after-hours-rules-overview =
    Este é um jogo de bate-papo para 4 a 12 pessoas. { $medium ->
        [voice] Vocês só precisam se ouvir.
       *[video] Vocês precisam se ver e se ouvir, ou escolher `medium:voice`.
    }

    Durante a conversa, um **Líder** oculto dá uma deixa secreta, como dizer “sinceramente”. É o **sinal**. Depois ele faz um pequeno { after-hours-act }, e os **Seguidores** imitam.

    Alguém é o **Detetive** em segredo, e não conhece o Líder nem o sinal. Todos os outros são o grupo.

    - O Detetive vence a rodada se apontar o Líder, ou se duas votações do grupo falharem.
    - O grupo vence se pegar o Detetive na votação. Também vence após dois palpites errados, ou se o tempo acabar.

    Aperte **{ board-button-my-card }** para ver seu papel. Guarde segredo, e não entregue o Líder!
after-hours-rules-round =
    1. **Veja seu papel.** Aperte **{ board-button-my-card }**. Os papéis são sorteados a cada rodada, e o seu pode se repetir.
    { $drawn ->
        [yes] 2. **Leia o sinal.** O **sinal** é uma deixa secreta que diz “imitem meu próximo { after-hours-act }”. Eu sorteio um, e só o Detetive não o vê.
            3. **Prepare-se.** Começamos quando todos tiverem olhado.
       *[no] 2. **Escolha um sinal.** O **sinal** é uma deixa secreta que diz “imitem meu próximo { after-hours-act }”. Todos escolhem um, para ninguém chamar atenção. Só vale o do Líder.
            3. **Olhe de novo.** Quando eu avisar, aperte **{ board-button-my-card }** outra vez. Agora só o Detetive não vê o sinal.
    }
    4. **Converse.** O relógio começa, em geral com dois minutos. Quando quiser, o Líder dá o sinal e faz um { after-hours-act }. Cada Seguidor imita o { after-hours-act } uma vez, mas nunca o sinal.

    Se o tempo acabar, o Detetive perde e os outros vencem. Esperamos até dois minutos para alguém abrir a carta.
after-hours-rules-detective =
    Você joga por conta própria, e ninguém sabe quem você é. { $medium ->
        [voice] Os outros imitam os sons de um Líder oculto. Ouça quem começa!
       *[video] Os outros imitam os gestos de um Líder oculto. Veja quem se mexe primeiro!
    } Você também pode imitar, para não chamar atenção.
after-hours-rules-detective-picks = No início, escolha um sinal secreto como todo mundo. O seu não vale.
after-hours-rules-detective-guesses =
    Para apontar o Líder, aperte **{ board-button-call-check-in }**. A checagem para o relógio e pede um nome a todos, mas só vale a sua resposta. Você também pode dar palpite quando outra pessoa pede uma. Você tem dois palpites, e **{ board-button-not-yet }** não gasta nenhum.

    Você vence se apontar o Líder antes de o tempo acabar. Também vence se os outros votarem duas vezes e não acharem você.
after-hours-rules-leader =
    { $drawn ->
        [yes] Você dá o **sinal**, uma deixa secreta que diz “imitem meu próximo { after-hours-act }”. Aperte **{ board-button-my-card }** para vê-lo.
       *[no] Você escolhe o **sinal**, uma deixa secreta que diz “imitem meu próximo { after-hours-act }”. Aperte **{ board-button-my-card }** e escolha um no menu, ou aperte **{ button-write-my-own }**.
    }

    Com o relógio correndo, dê o sinal quando quiser. { $medium ->
        [voice] Depois faça um som natural, como um “hum” ou uma tosse.
       *[video] Depois faça um gesto natural, como coçar o nariz.
    } Os Seguidores sabem quem você é, e imitam você.

    Alguém é o Detetive, e você não sabe quem. Não deixe que perceba que tudo começa em você!

    Você vence com os Seguidores se a votação pegar o Detetive, se ele errar dois palpites ou se o tempo acabar.
after-hours-rules-follower =
    Aperte **{ board-button-my-card }** para ver quem é o Líder. Antes de o relógio começar, a carta também mostra a deixa secreta dele, que chamamos de **sinal**.{ $drawn ->
        [yes] {""}
       *[no] {" "}Você também escolhe um, mas só para o Líder não chamar atenção.
    }

    { $medium ->
        [voice] Quando o Líder der o sinal, imite uma vez o próximo som dele e continue falando. Não repita o sinal, e não imite rápido demais!
       *[video] Quando o Líder der o sinal, imite uma vez o próximo gesto dele e continue falando. Não repita o sinal, e não encare o Líder!
    }

    Quem imita tarde ou errado pode ser o Detetive. Aperte **{ board-button-call-vote }** quando tiver certeza. Se duas votações falharem, vocês perdem a rodada.

    Você vence com o Líder se a votação pegar o Detetive, se ele errar dois palpites ou se o tempo acabar.
after-hours-topic-round = Uma rodada
after-hours-topic-calls = Paradas
after-hours-rules-calls =
    Qualquer um pode parar o relógio, até três vezes por rodada. Não há sinais até a parada acabar.

    {"*"}*{ board-button-call-check-in }**
    A **checagem** deixa o Detetive apontar o Líder. Todos escolhem em segredo alguém ou **{ board-button-not-yet }**, mas só vale a resposta do Detetive. Com um palpite certo, ele vence a rodada. Com dois errados, perde. **{ board-button-not-yet }** não custa nada.

    {"*"}*{ board-button-call-vote }**
    Na **votação**, todos escolhem em segredo quem acham que é o Detetive. Se ele tiver mais votos, todos os outros vencem. Se for outra pessoa, ou se der empate, a votação falha. Após duas votações falhas, o Detetive vence.
after-hours-topic-answers = Respostas secretas
after-hours-rules-answers =
    Quando alguém para o relógio para um palpite ou uma votação, todos respondem em segredo.

    Aperte sua resposta e depois **{ button-confirm }**. Isso a lacra, e não dá mais para mudar. Você não pode se escolher.

    Todos veem quantos já responderam. Ninguém nunca vê sua resposta, nem a moderação.

    Você tem dois minutos. Se esquecer de confirmar, vale sua última escolha. Se não escolher nada, não dá palpite nem voto.
after-hours-topic-match = A partida
after-hours-rules-match =
    A partida tem tantas rodadas quanto jogadores. Após cada rodada eu revelo os papéis, e qualquer um pode apertar **{ board-button-next-round }**.

    Quem ganhar mais rodadas vence a partida. Quem empatar divide a vitória. Aperte **{ board-button-my-card }** no resultado para ver se você venceu.

    Alguém viu um segredo sem querer? `/host redeal` recomeça a rodada com novos papéis.

    Se tiver que ir, use `/leave`. A rodada recomeça sem você, e a partida fica com uma rodada a menos. Ela acaba se sobrarem menos de quatro jogadores.

    Para rodadas mais longas ou curtas, defina `round-seconds` ao usar `/play after-hours`.
after-hours-rules-hosting =
    { who-hosts }

    - `/host pause` para o jogo até `/host resume`.
    - `/host redeal` recomeça esta rodada.
    - `/host unseat` remove alguém.
    - `/host end` encerra a partida. As rodadas concluídas valem.
    - `/host transfer` convida outra pessoa para ser host.
    - `/host move` leva o jogo para outro canal.

    { asking-the-table }
