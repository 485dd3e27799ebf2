### A model's translation, which no native speaker has reviewed. The notes are in ../en/mission-vote.ftl.

board-button-yes = Sim
board-button-no = Não
board-button-pass = Sucesso
board-button-fail = Falha
board-button-team = Equipe
mission-fail-is-barred = Aliados só podem jogar { board-button-pass }. Ninguém viu isso. Aperte **{ board-button-pass }**.
mission-title = Mission Vote

mission-approved = Aprovada
mission-rejected = Rejeitada
mission-succeeded = Deu certo
mission-failed = Falhou
mission-no-guess = Sem palpite
mission-right-guess = Palpite certo
mission-wrong-guess = Palpite errado
mission-teams-rejected = Falhou: três equipes rejeitadas
mission-slip-counts = { $passes } { board-button-pass }, { $fails } { board-button-fail }
mission-helpers = Aliados
mission-blockers = Sabotadores
mission-helper = Aliado
mission-informant = Informante
mission-blocker = Sabotador
mission-helpers-win = Aliados vencem
mission-blockers-win = Sabotadores vencem
mission-summary = De 5 a 10 jogadores por voz, de 20 a 45 minutos
mission-pitch = Por cerca de meia hora, vocês conversam, montam equipes e votam para mandá-las em missões. Alguns querem em segredo que as missões falhem, e os outros precisam descobrir quem.
mission-leaving = Isso encerra o jogo e revela todos os papéis. Ninguém vence, a menos que o jogo já esteja decidido.
mission-turn-name = Missão

mission-first-proposer-help = Quem propõe a primeira equipe
mission-seats-label = Lugares
mission-seats-help = O máximo de jogadores na mesa; os demais se revezam
mission-seats-line = Até { $seats } podem jogar por vez.
mission-informant-label = Informante
mission-informant-help = Se um Aliado conhece os Sabotadores, que tentam achá-lo no fim
mission-informant-on-line = Um Aliado é o Informante, que conhece os Sabotadores e não pode ser descoberto.
mission-informant-off-line = Cada um conhece só o próprio papel.
mission-last-mission-label = Última missão
mission-last-mission-help = Se cinco jogadores fazem a terceira missão após um 2–0
mission-last-mission-play = jogar
mission-last-mission-skip = pular
mission-last-mission-skip-line = Um jogo de cinco acaba assim que um lado tem duas missões.
mission-last-mission-play-line = Um jogo de cinco sempre tem as três missões.
mission-size-published = Com { $seats } jogadores: { $blockers } Sabotadores, e equipes de { $teams }.
mission-size-our-own = Com { $seats } jogadores, pelas minhas regras: { $blockers } Sabotadores, e equipes de { $teams }.

mission-to-propose = **{ $name }**, é a sua vez. Escolha uma equipe de { $size } para a missão { $mission }.
mission-slips-reminder = **{ $team }**, ainda estamos esperando a missão. Apertem **{ board-button-my-card }** para conferir se entregaram a ficha.
mission-to-guess = 🔎 **Todos, escolham quem acham que é o Informante.** Os Aliados têm suas missões, mas os Sabotadores ainda vencem se acharem o Informante.
mission-cut-short-decided = O jogo precisa de todos os jogadores, então acaba aqui. Um lado já ganhou duas missões, e por isso vence.
mission-cut-short-undecided = O jogo precisa de todos os jogadores, então acaba aqui. Nenhum lado ganhou ainda, e por isso ninguém vence.
mission-dealt = { $helpers } de vocês são **Aliados** e querem que as missões deem certo. { $blockers } são **Sabotadores** secretos e querem que elas falhem. Vence o lado que levar { $needed } das { $missions } missões. Aperte **{ board-button-my-card }** para ver o seu lado.
mission-dealt-informant = Um Aliado é o **Informante**, que conhece os Sabotadores. Se no fim eles adivinharem quem é, viram o jogo.
mission-dealt-order = -# Vocês se revezam para escolher a equipe, nesta ordem: { $order }
mission-voted-yes = Votos sim: { $names }
mission-voted-no = Votos não: { $names }
mission-team-approved = 👍 **{ $team }**, vocês vão para a missão. Apertem **{ board-button-pass }** ou **{ board-button-fail }** em segredo.
mission-team-rejected = 👎 { $name } escolheu { $team }, e a mesa disse **não**. É a rejeição { $rejections }. Com { $most }, a missão falha.
mission-why-nobody-went = Três equipes seguidas foram rejeitadas, então ninguém foi.
mission-why-succeeded = A equipe toda jogou { board-button-pass }.
mission-why-failed = A equipe jogou { $passes } { board-button-pass } e { $fails } { board-button-fail }. Uma { board-button-fail } basta, e só um Sabotador pode jogá-la.
mission-nudge-team = { $names }, a mesa espera sua equipe. Escolha no menu **{ board-button-team }**.
mission-nudge-vote = { $names }, a mesa espera seu voto. Aperte **{ board-button-yes }** ou **{ board-button-no }**.
mission-nudge-slip = { $names }, quem ainda não entregou a ficha deve apertar **{ board-button-pass }** ou **{ board-button-fail }**.

mission-none-finished = Nenhuma missão foi concluída.
mission-score =
    { $count ->
        [one] { $marks } Sucesso em { $successes } de { $count } missão.
       *[other] { $marks } Sucesso em { $successes } de { $count } missões.
    }
mission-guess-was-right = 🔎 Mas os Sabotadores apontaram **{ $name }** como Informante, e acertaram!
mission-guess-was-wrong = 🔎 Os Sabotadores apontaram **{ $name }** como Informante, e erraram.
mission-guess-not-made = 🔎 Os Sabotadores não apontaram o Informante a tempo.
mission-guess-not-reached = O jogo acabou antes de os Sabotadores poderem apontar o Informante.
mission-guess-heading = ### Quem é o Informante?
mission-guess-prompt = Todos, escolham em segredo um nome no menu **{ board-button-guess-menu }**. Só valem as escolhas dos Sabotadores, e o nome mais escolhido por eles é o palpite.
mission-guess-time = Vocês têm **{ $time }** para escolher.
mission-result-succeeded = ✅ **A missão { $mission } deu certo.**
mission-result-failed = ❌ **A missão { $mission } falhou.**
mission-decided-but-guess = Os Aliados já têm missões suficientes. Depois da última, os Sabotadores tentam achar o Informante.
mission-decided = Isso decide o jogo, mas a última missão é sempre jogada.
mission-record-rejected = -# Três equipes foram rejeitadas.
mission-record-team = -# Equipe: { $team }
mission-record-team-and-votes = -# Equipe: { $team }. Votos não: { $names }
mission-paused-proposing = **{ $name }** escolhe a próxima equipe.
mission-paused-voting = { $name } escolheu **{ $team }**.
mission-paused-slips = **{ $team }** estão na missão.
mission-last-chance = ⚠️ Duas equipes foram rejeitadas. Se esta também for, a missão falha.
mission-next-proposer = -# Se for rejeitada, { $name } escolhe a próxima equipe.
mission-role-hint = 🔑 Para ver seu papel, aperte **{ board-button-my-card }**.
mission-proposing-heading = ### Missão { $mission }: escolha a equipe
mission-proposing-prompt = **{ $name }**, escolha { $size } jogadores no menu **{ board-button-team }**. Você pode se incluir.
mission-voting-heading = ### Missão { $mission }: votem na equipe
mission-voting-prompt = { $name } escolheu **{ $team }**. Dá para confiar? Conversem e apertem **{ board-button-yes }** ou **{ board-button-no }**.
mission-slips-heading = ### Missão { $mission }: sucesso ou falha
mission-slips-prompt = **{ $team }**, apertem **{ board-button-pass }** para ajudar a missão, ou **{ board-button-fail }** para sabotá-la. Essa escolha secreta é a sua ficha.

mission-card-helper-heading = ### Você é Aliado
mission-card-helper = Você vence se { $needed } das { $missions } missões derem certo. { $blockers } Sabotadores secretos querem que elas falhem, então deixe-os fora das equipes. Em uma equipe, você sempre ajuda.
mission-card-helper-informant = Um Aliado, o Informante, conhece os Sabotadores. Se eles adivinharem quem é, você perde.
mission-card-informant-heading = ### Você é Informante
mission-card-informant = Você está com os Aliados, e vence se { $needed } das { $missions } missões derem certo. Em uma equipe, você sempre ajuda.
mission-card-informant-knows = Os Sabotadores são **{ $names }**. Deixe-os fora das equipes, mas não mostre o que sabe! Se no fim adivinharem que você é Informante, eles vencem.
mission-card-blocker-heading = ### Você é Sabotador
mission-card-blocker = Você vence se { $needed } das { $missions } missões falharem. Em uma equipe, você pode sabotar a missão em segredo.
mission-card-blocker-knows = Do seu lado: **{ $names }**. Um Aliado, o Informante, sabe quem vocês são. Se as missões derem certo, vocês ainda vencem adivinhando quem é.
mission-card-blocker-alone = Há { $blockers } Sabotadores, mas vocês não se conhecem.
mission-card-secret = -# Não mostre esta carta até o fim do jogo.
mission-your-pick = Sua escolha é **{ $name }**.
mission-your-vote = Seu voto é **{ $vote }**.
mission-your-slip = Sua ficha é **{ $slip }**.
mission-card-your-turn = **É a sua vez.** Escolha { $size } jogadores para a missão { $mission } no menu **{ board-button-team }**.
mission-card-proposing = { $name } está escolhendo a equipe da missão { $mission }. Depois você vota.
mission-card-voting = **{ $team }** devem ir na missão { $mission }?
mission-card-press-vote = Aperte **{ board-button-yes }** ou **{ board-button-no }**.
mission-card-others-on-mission = { $team } estão na missão { $mission }. Espere o resultado.
mission-card-on-mission = **{ $team }** estão na missão { $mission }.
mission-card-press-slip = Aperte **{ board-button-pass }** para ajudar, ou **{ board-button-fail }** para sabotar. Essa escolha secreta é a sua ficha.
mission-card-guess = Escolha quem você acha que é o **Informante**. Todos escolhem, mas só valem as escolhas dos Sabotadores.
mission-alert-slip = Você está na equipe da missão { $mission }. Aperte { board-button-pass } ou { board-button-fail } aqui.
mission-alert-role = Seu papel chegou. Leia onde ninguém possa ver.

mission-last-vote = Esse foi o último voto.
mission-vote-can-change = Você pode mudá-lo até chegar o último.
mission-slip-receipt = Sua ficha é **{ $slip }**. Ninguém vai saber que foi a sua.
mission-guess-receipt = Sua escolha é **{ $name }**. Você pode mudá-la até todos escolherem.
mission-team-receipt = Você escolheu { $team }. Agora vote junto com os outros.
mission-refuse-team = Escolha { $size } jogadores desta mesa no menu **{ board-button-team }**.
mission-refuse-not-your-turn = Não é a sua vez. { $name } escolhe esta equipe. Depois você vota.
mission-refuse-no-team = Ainda não há equipe. Espere { $name } escolher.
mission-refuse-voting = A mesa está votando em { $team }. Aperte **{ board-button-yes }** ou **{ board-button-no }**.
mission-refuse-on-mission = Você está na missão agora. Aperte **{ board-button-pass }** ou **{ board-button-fail }**.
mission-refuse-not-on-team = Você não está nesta equipe. Só { $team } apertam { board-button-pass } ou { board-button-fail }, então espere o resultado.
mission-refuse-guess = Escolha alguém que não seja você no menu **{ board-button-guess-menu }**.
mission-late-vote = Essa votação acabou. Veja no painel mais recente o que vem agora.
mission-late-slip = Essa missão acabou. Veja no painel mais recente o que vem agora.
mission-late-team = Essa equipe já foi escolhida. Veja no painel mais recente o que vem agora.

mission-fact-informant = { $name } era Informante.
mission-fact-role = { $name } era { $role }.
mission-fact-proposal = { $name } propôs uma equipe.
mission-fact-team-member = { $name } escolheu { $target }.
mission-fact-vote = { $name } votou { $vote }.
mission-fact-no-guess = Os Sabotadores não apontaram o Informante.
mission-fact-right-guess = Os Sabotadores acertaram ao apontar { $name } como Informante.
mission-fact-wrong-guess = Os Sabotadores erraram ao apontar { $name } como Informante.
mission-fact-left = { $name } saiu, o que encerrou o jogo.
mission-recap-table = ### A mesa
mission-recap-proposal = { $name } escolheu { $team }.
mission-recap-vote-unfinished = -# O jogo acabou antes do fim da votação.

mission-rules-overview =
    De cinco a dez pessoas mandam equipes em missões. A maioria são **Aliados** secretos, que querem que as missões deem certo. Alguns são **Sabotadores** secretos, que querem que elas falhem.

    1. Alguém escolhe uma equipe.
    2. Todos votam **{ board-button-yes }** ou **{ board-button-no }** nessa equipe.
    3. Se a maioria disser { board-button-yes }, cada um da equipe joga **{ board-button-pass }** ou **{ board-button-fail }** em segredo. Uma { board-button-fail } basta para a missão falhar.

    Os Aliados vencem se a maioria das missões der certo. Senão, vencem os Sabotadores.

    Um jogo leva de 20 a 45 minutos e fica melhor por voz. Vale dizer tudo, até mentira. É só um jogo!

    Aperte **{ board-button-my-card }** para ver seu papel. Não mostre a ninguém.
mission-rules-setting-up =
    São de cinco a dez jogadores. Todos apertam **{ board-button-join }**, e depois o host aperta **{ board-button-start }**.

    Falta gente? O host pode apertar **{ board-button-fill-the-table }** para pôr bots de treino, que eu controlo. Quem apertar **{ board-button-join }** antes do início fica no lugar de um deles.

    Eu sorteio os papéis. Você só conhece o seu, a menos que o jogo tenha Informante.

    Com cinco jogadores são três missões, com equipes de **2**, **3** e **2**. Com seis ou mais são cinco missões, pelas minhas regras. A sala mostra quantos Sabotadores há e o tamanho de cada equipe.
mission-topic-teams = Equipes e votos
mission-rules-teams =
    Na sua vez, escolha jogadores no menu **{ board-button-team }**. Você pode se incluir.

    Depois todos votam **{ board-button-yes }** ou **{ board-button-no }**. Você pode mudar seu voto até todos votarem. Aí todos veem o voto de cada um.

    Se mais da metade votar { board-button-yes }, a equipe vai para a missão. Senão, ela é rejeitada, e a próxima pessoa escolhe uma equipe.

    Cuidado! **Com três rejeições, a missão falha.** A contagem recomeça a cada missão.
mission-topic-slips = Fichas
mission-rules-slips =
    Quando vai em uma missão, você aperta **{ board-button-pass }** ou **{ board-button-fail }** em segredo. Essa escolha secreta é a sua **ficha**.

    Um Aliado tem que jogar { board-button-pass }. Um Sabotador pode jogar qualquer uma. Você pode trocar sua ficha até a equipe toda jogar.

    Depois todos veem só os totais, como “2 { board-button-pass }, 1 { board-button-fail }”. Eu nunca digo quem jogou qual ficha, nem depois do jogo.

    A missão só dá certo se todas as fichas forem { board-button-pass }.
mission-topic-winning = Vencer e sair
mission-rules-winning =
    Com cinco jogadores, vence o lado que levar duas das três missões. A última é jogada mesmo após um 2–0, a menos que o host tenha escolhido `last-mission:skip`.

    Com seis ou mais, o primeiro lado a levar três missões vence na hora.

    Aí eu revelo todos os papéis. Aperte **{ board-button-my-card }** no resultado para ver se você venceu.

    Se tiver que ir, use `/leave`. Isso encerra o jogo para todos. Ninguém vence, a menos que o jogo já esteja decidido.
mission-rules-helper =
    Você quer que as missões deem certo. A maioria dos jogadores também é de Aliados, mas você não sabe quem. Vocês vencem juntos se a maioria das missões der certo.

    Em uma missão, você tem que jogar **{ board-button-pass }**. Então, se você for com mais uma pessoa e a missão falhar, ela é Sabotador. Agora convença os outros!

    Vote **{ board-button-no }** em uma equipe em que você não confia. Mas cuidado: se três equipes seguidas forem rejeitadas, a missão falha.
mission-rules-blocker =
    Você quer que as missões falhem. Você não conhece os outros Sabotadores, a menos que o jogo tenha Informante. Vocês vencem juntos se a maioria das missões falhar.

    Em uma missão, você escolhe **{ board-button-pass }** ou **{ board-button-fail }** em segredo. Uma { board-button-fail } basta para a missão falhar. Um { board-button-pass } pode fazer os outros confiarem em você na próxima.

    Também dá para derrubar uma missão sem ir nela. É só convencer os outros a rejeitar três equipes seguidas.
mission-rules-informant =
    O host pode incluir este papel com `informant:on`. Aí os Sabotadores se conhecem, e um Aliado, o **Informante**, também os conhece.

    O Informante joga pelos Aliados, mas precisa se esconder. Se os Aliados levarem suas missões, os Sabotadores têm um palpite sobre quem é o Informante. Se acertarem, vencem o jogo.

    Para esse palpite, todos escolhem um nome em segredo, em até dois minutos. Só valem as escolhas dos Sabotadores. O nome mais escolhido por eles é o palpite, e eu desempato por sorteio.
mission-rules-hosting =
    { who-hosts }

    - `/host pause` para o jogo até `/host resume`.
    - `/host unseat` remove alguém. Isso encerra o jogo.
    - `/host end` encerra o jogo e revela todos os papéis.
    - `/host transfer` convida outra pessoa para ser host.
    - `/host move` leva o jogo para outro canal.

    { asking-the-table }

board-button-guess-menu = Informante
