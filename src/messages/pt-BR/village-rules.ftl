### A model's translation, which no native speaker has reviewed. The notes are in ../en/village-rules.ftl.

village-rules-overview =
    Há Lobisomens escondidos na sua vila! Este é um jogo lento para 9 a 40 pessoas, em geral com um turno por dia.

    A cada turno, aperte **{ board-button-my-card }**. Ela mostra seu papel secreto e o que você pode fazer. Faça suas escolhas ali. Depois converse, acuse e blefe no canal.

    O fim do turno se chama **amanhecer**. As escolhas de todos acontecem de uma vez, e eu conto o que houve.

    - Os **aldeões** vencem matando ou prendendo todos os inimigos.
    - Os **Lobisomens** vencem quando superam em número todos os outros.
    - Vilas maiores também têm **zumbis**. Eles vencem espalhando uma infecção secreta.

    Você vence com o seu lado, mesmo depois de morrer. Isso basta para começar!
village-topic-setup = Preparação
village-rules-setup =
    Eu dou a cada um um papel secreto. Cerca de um em cada três ou quatro é Lobisomem.

    Há também um Médico e um Vidente. A maioria das vilas ainda tem Caçador, Padre, Escapista e Lorde Zumbi. Os demais são Aldeões. O host pode mudar isso e incluir papéis como o Bobo.

    Um Aldeão é o **Prefeito** secreto, que pode executar ou encarcerar um suspeito. Em quase toda vila maior, outro é o **Xerife**, que pode prender qualquer um.

    Há três lados: Lobisomens, zumbis e aldeões. O Lorde lidera os zumbis. Todos os outros papéis comuns estão com os aldeões.

    O papel de quem morre fica em segredo, a menos que o host tenha optado por revelá-lo.

    Aperte **{ board-button-players }** para ver os papéis da sua vila.
village-topic-card = A carta
village-rules-card =
    Sua **carta** é sua tela secreta. Aperte **{ board-button-my-card }** para abri-la. Ela começa com o que há de novo para você.

    Escolha nomes nos menus. Primeiro vem o do seu papel, depois **{ button-suspect }**, se você os tiver. Não é preciso usar todos.

    Cada escolha é salva na hora, então não há nada a enviar. Você pode mudá-la até o **amanhecer**, quando o turno acaba.

    - **{ button-messages }** serve para ler e escrever em particular.
    - **{ button-more }** traz seu papel completo e tudo o que você descobriu. Lá também ficam **{ board-button-story-so-far }**, para se atualizar, e **{ button-my-record }**, que lista suas escolhas.

    Não quer fazer nada neste turno? Aperte **{ button-more }** e depois **{ button-sit-out }**. Assim eu sei que você continua aqui.
village-topic-prison = Prisão e morte
village-rules-prison =
    {"*"}*Na prisão**, você mantém seu papel, mas só pode escolher outros presos. Você vota para Prefeito normalmente. A prisão não protege: ainda podem atacar você.

    O Escapista pode abrir a prisão por dentro, e aí todos os presos saem. Na maioria das vilas, o Prefeito também pode usar **{ button-pardon }** em um preso.

    {"*"}*Depois de morrer**, você ainda aponta um Lobisomem por turno, com **{ button-guess }**. Na maioria das vilas, os vivos ouvem um **presságio**: o nome mais apontado pelos fantasmas, se foram pelo menos dois. No fim eu mostro quem acertou mais.

    Você fala com os outros mortos no **{ button-graveyard }**, em **{ button-messages }**. Não fale do jogo com os vivos.

    No túmulo ou na prisão, você ainda vence se o seu lado vencer.
village-topic-talk = Conversa
village-rules-talk =
    Converse à vontade no canal. Para escrever em particular, aperte **{ board-button-my-card }** e depois **{ button-messages }**.

    - **{ button-whisper }** vai de um vivo para outro, com o seu nome. Alguns jogos não têm sussurros.
    - **{ button-tell-the-pack }** vai de um Lobisomem para a alcateia, os Lobisomens que ele encontrou.
    - **{ button-graveyard }** vai de um morto para todos os mortos, e para um Médium.
    - **{ button-diary }** é para os seus pensamentos. Todos podem ler após o jogo. Com últimas palavras, sua página mais recente aparece quando você morre.
    - **{ button-mute }** esconde de você as mensagens de alguém, que não fica sabendo.

    Você pode enviar { $messages } mensagens de cada tipo por turno, com até { $characters } caracteres cada.

    Quem modera e não joga pode ler o que você escreve. Se alguém olhar, eu aviso a todos.
village-topic-dawn = Amanhecer
village-rules-dawn =
    O **amanhecer** é o fim do turno. As escolhas de todos acontecem juntas, então não importa quem escolheu primeiro. As suas valem mesmo que você morra ou vá para a prisão nesse amanhecer.

    Depois eu posto um relato com uma imagem da vila. Ele diz quem morreu, quem se feriu, quem foi para a prisão e de quem mais suspeitam. Não diz quem fez o quê.

    Um ferimento costuma sarar até o próximo amanhecer. Em algumas vilas ele nunca sara, e o segundo mata.

    Aperte **{ board-button-players }** para ver as regras da vila e todos os suspeitos. Aperte **{ board-button-my-card }** para ver o que só você descobriu.

    A hora do próximo amanhecer fica logo abaixo do relato.
village-topic-victory = Vitória
village-rules-victory =
    Eu procuro um vencedor no fim de cada turno. **Livre** é quem está vivo e fora da prisão.

    - Os **aldeões vencem** quando nenhum Lobisomem ou Lorde Zumbi está livre.
    - Os **Lobisomens vencem** quando há mais Lobisomens livres do que outros vivos. Empate não basta.
    - Os **zumbis vencem** só com o Lorde livre. Mais da metade dos outros vivos precisam ser **Lacaios**, que morreram infectados e ressurgiram. Também vencem se todos que podem ser infectados têm a infecção ou são Lacaios.

    Você vence com o seu lado, mesmo no túmulo, na prisão ou ausente. Aperte **{ board-button-my-card }** no resultado para ver se venceu.
village-topic-absence = Ausência e saída
village-rules-absence =
    {"*"}*Perdeu um turno?** Tudo bem. Você só não faz nada nele. Se perder três seguidos, eu conto à vila que você não dá notícias.

    {"*"}*Vai se ausentar?** Use `/away`, e eu paro com os lembretes. Você pode se ausentar por até dez turnos em um jogo. Se voltar antes, use `/away turns:0`.

    {"*"}*Precisa parar?** Use `/leave`. O jogo continua, e outra pessoa pode ocupar seu lugar, com seu papel e tudo o que você descobriu.

    {"*"}*Quer entrar em um jogo já começado?** Aperte **{ board-button-take-a-seat }** se houver lugar vago, e espere o host aprovar. Se não houver, aperte **{ board-button-wait-for-a-seat }**, e eu aviso quando for a sua vez.
village-topic-time = Horários da vila
village-rules-time =
    Cada turno acaba ao **amanhecer**, que pode ser a qualquer hora. O host escolhe `schedule` em `/play village`:

    - `weekdays` tem um amanhecer por dia, de segunda a sexta. É o padrão.
    - `daily` inclui os fins de semana.
    - `minutes` tem turnos curtos, para jogar em uma noite.
    - `manual` não tem relógio. Apertem **{ board-button-bring-dawn }** quando todos estiverem prontos.

    O amanhecer diário é às 18:00, a menos que o host defina outro `time`. Ele segue o `timezone` escolhido pelo host.

    O relógio não acelera quando todos já escolheram. Se você ainda não escolheu, eu aviso antes de o tempo acabar. Se eu ficar muito tempo offline, vocês ganham tempo extra.
village-topic-rule-sets = Conjuntos de regras
village-rules-rule-sets =
    Há dois jeitos de jogar. O host escolhe um com `rules` em `/play village`.

    `standard` é o padrão, e dá uma chance justa a cada lado. Todo papel pode usar **{ button-suspect }**. Lobisomens que se encontram veem os ataques uns dos outros. Os mortos mandam presságios, o Prefeito pode perdoar, e cai se contrariar a vila.

    `original` segue de perto "The Village Premise" (vulpinoid.blogspot.com), a ideia que deu origem a este jogo. Só alguns papéis podem usar **{ button-suspect }**. Lobisomens nunca veem os ataques uns dos outros, então raramente vencem.

    Aperte **{ board-button-players }** para ver as regras da sua vila.
village-topic-house-rules = Regras da casa
village-rules-house-rules =
    Uma **regra da casa** muda uma coisa no jogo. O host pode defini-las em `/play village`, ou em **{ board-button-settings }** na sala:

    - `cast` muda os papéis, como em `2 médicos, sem lorde zumbi, bobo`. Experimente `surpresa`!
    - `execution:vote` executa o principal suspeito se um terço dos vivos o apontar.
    - `ballots:open` mostra quem suspeita de quem.
    - `last-words:on` publica a última página do diário de quem morre.
    - `roles-on-death:shown` revela o papel de quem morre.
    - `whispers:off` impede os vivos de trocar mensagens privadas.

    {"*"}*{ board-button-settings }** explica estas e as outras, como `omens` e `injuries`. Nenhuma é necessária no primeiro jogo. Aperte **{ board-button-players }** para ver o que sua vila usa.
village-rules-hosting =
    { who-hosts }

    - `/host pause` para o relógio até `/host resume`.
    - `/host extend` estende este turno, e `/host end-turn` o encerra.
    - `/host reschedule` muda quando os turnos acabam.
    - `/host unseat` libera um lugar para outra pessoa. Se ninguém o ocupar, use `/host retire`.
    - `/host draw` encerra um jogo travado.
    - `/host end` encerra o jogo e revela todos os papéis.

    Digite `/host` para ver o resto.

    { asking-the-table }
village-topic-pack = A alcateia
village-rules-the-pack =
    Uma **alcateia** é um grupo de Lobisomens que se encontraram. Quando um Lobisomem ataca outro, as alcateias deles se juntam no fim do turno. Todos na nova alcateia ficam sabendo quem está nela.

    Aperte **{ board-button-my-card }** para ver quem os outros da alcateia vão atacar. As escolhas deles ficam logo acima de **{ button-attack }**. Escolham a mesma pessoa para matar juntos! Aperte **{ button-refresh }** para ver as escolhas mais recentes.

    Para escrever a eles, aperte **{ button-messages }** e depois **{ button-tell-the-pack }**.

    Na prisão, você continua na alcateia. Você sai dela ao morrer.

    Algumas vilas jogam sem alcateias, como nas regras `original`. Nelas, você só descobre o nome do outro Lobisomem.
village-mayor-rules =
    Prefeito é um cargo que se soma ao seu papel. O primeiro é um Aldeão secreto.

    A cada turno, você pode usar **{ button-execute }** ou **{ button-imprison }** em alguém de quem a vila suspeitou no turno anterior. Na maioria das vilas, pode em vez disso usar **{ button-pardon }** em um preso. Com `execution:vote`, você não executa.

    {"*"}*Eleições**
    Quando o Prefeito morre, os vivos escolhem outro com **{ button-elect }**. Você pode votar em si, mas não em preso nem Lacaio.

    Quem tiver mais votos vira Prefeito, e todos ficam sabendo. No empate, a sorte decide. Até um Lobisomem pode se eleger!

    Cinco turnos sem morte, prisão ou fuga também trazem eleição. O `recall` também: dois turnos seguidos em que alguém de quem mais da metade suspeita fica livre.
village-sheriff-rules =
    Xerife é um cargo que se soma ao seu papel. O primeiro Xerife é um Aldeão, e ninguém mais sabe quem. Vilas pequenas podem não ter Xerife.

    A cada turno, você pode usar **{ button-arrest }** em uma pessoa, mesmo que ninguém suspeite dela. Ela vai para a prisão no fim do turno. Eu não digo quem a mandou para lá.

    Use **{ button-deputy }** para escolher quem vira Xerife se você morrer. A pessoa só fica sabendo nessa hora. A escolha vale até você indicar outra.

    Se você morrer sem sucessor, a vila fica sem Xerife pelo resto do jogo.
