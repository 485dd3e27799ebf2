### A model's translation, which no native speaker has reviewed. The notes are in ../en/commands.ftl.

help-playing =
    Eu conduzo jogos em que todo mundo tem um papel secreto.

    Use `/games` para achar um e aperte **{ board-button-join }**. Se já começou, aperte **{ board-button-wait-for-a-seat }**. Você também pode abrir o seu com `/play`.

    Quando o jogo começar, aperte **{ board-button-my-card }** ou use `/card`. A carta mostra seu papel e o que você pode fazer. Só você a vê.

    Dúvidas? `/rules` explica o jogo, e `/status` mostra como ele está.

    Precisa de uma pausa? Use `/host pause`, e eu pergunto se os outros concordam. Se tiver que ir, use `/leave`.

    Com `/me`, você escolhe seu idioma, desliga minhas DMs ou apaga seus dados.
help-hosting =
    Use `/play` para abrir um jogo, e você vira host. Aperte **{ board-button-join }** se também quiser jogar, e **{ board-button-start }** quando todos tiverem entrado.

    Falta gente? **{ board-button-add-practice-player }** põe um bot de treino, que eu controlo, e **{ board-button-fill-the-table }** põe o bastante para um jogo normal. Se a mesa estiver cheia, quem entrar fica no lugar de um deles.

    `/host pause` para o jogo até `/host resume`, e `/host end` o encerra. Digite `/host` para ver o resto.

    Ser host não mostra segredos, e eu conto aos jogadores o que você faz. Se você também joga, peço antes o acordo deles para quase tudo.
help-moderating =
    Você modera um jogo se tem Gerenciar mensagens no canal onde ele começou. Você pode fazer tudo o que o host faz.

    `/reveal` mostra os papéis e o que aconteceu de verdade. Acrescente `player` para ler as escolhas e mensagens de alguém. Eu aviso a todos que você olhou, e você nunca poderá entrar nesse jogo.

    {"*"}*{ button-remove-words }**, ali ou no resumo de um jogo encerrado, apaga um nome, título ou texto ofensivo.

    `/reset` tira o jogo de um canal. Dá para desfazer por sete dias.

    Em um jogo de que você participou, você é como qualquer jogador.

    Para limitar quem pode usar `/play`, vá em Config. do servidor › Integrações.

games-none = Não há jogo aberto nos canais que você vê. `/play` abre um.
games-suspended = - Um jogo suspenso em { $channel }
games-entry = - **{ $title }** em { $channel }, organizado por { $host }
games-you-are-in = Você está nele.
games-heading =
    { $count ->
        [one] ## { $count } jogo aberto
       *[other] ## { $count } jogos abertos
    }
games-lobby = A sala tem { $count } de { $most } lugares ocupados.
games-started = Já começou.
games-paused = Está pausado.
games-open-seats =
    { $count ->
        [one] Tem { $count } lugar vago.
       *[other] Tem { $count } lugares vagos.
    }

rules-not-found = Não tenho regras sobre “{ $typed }”. Escolha um `topic` da lista.
rules-at-this-table = **Nesta mesa**
rules-other-topics = Ler sobre outro assunto
rules-catalogue = Eu conduzo estes jogos.

command-card = Veja sua carta secreta, em particular
command-games = Liste os jogos abertos deste servidor
command-help = Como jogar, organizar e moderar
option-help-topic = O assunto da ajuda. Deixe em branco para ver como jogar
choice-help-playing = jogar
choice-help-hosting = organizar
choice-help-moderating = moderar
command-history = Leia e exporte os jogos encerrados deste servidor
command-host = Conduza o jogo como host, ou consulte a mesa como jogador
command-host-pause = Pause o jogo
command-host-resume = Continue depois de uma pausa
command-host-end = Encerre o jogo e revele os papéis
command-host-unseat = Remova alguém do jogo
command-host-transfer = Convide alguém para ser host, ou indique você
option-host-to = Quem será host
command-host-move = Traga um jogo para este canal
option-host-game = Qual jogo, se você tiver mais de um
command-host-reschedule = Mude quando os turnos terminam. O que ficar em branco não muda
host-is-a-bot = O host precisa ser uma pessoa, não um bot.
unknown-host-command = Não conheço essa parte de `/host`.
channel-gone = um canal excluído ou arquivado
channel-hidden = um canal que não vejo mais
command-leave = Saia do jogo deste canal
command-me = Seus ajustes e dados
command-me-dms = Ligue ou desligue as cartas e os lembretes por DM
option-me-dms = Deixe em branco para alternar entre ligado e desligado
command-me-forget = Remova seu nome e seu ID do Discord dos seus jogos
command-play = Abra um novo jogo neste canal
command-reset = Moderação: tire o jogo deste canal sem revelar os segredos
option-reset-undo = Traga de volta o último jogo cancelado aqui
option-reveal-player = Leia as escolhas e mensagens privadas de alguém, ou remova seus textos
command-reveal = Moderação: veja os segredos do jogo, ou encerre-o e revele tudo
option-reveal-to = Escolha mesa para encerrar o jogo e mostrar a todos. Senão, só você vê os segredos
choice-me = eu
choice-table = mesa
command-rules = Leia as regras de um jogo ou de um papel
option-rules-game = Qual jogo. Deixe em branco para o deste canal
option-rules-topic = Um papel, uma parte das regras ou uma palavra para buscar
command-stats = Veja quantas vezes alguém venceu neste servidor
option-stats-player = De quem. Deixe em branco para ver suas vitórias
option-stats-table = Mostrar o ranking de todos os jogadores deste servidor
option-stats-game = Contar só este jogo
stats-player-or-table = O ranking já mostra todo mundo. Tire `player` ou `table`.
command-status = Veja como está o jogo, em particular
today = Hoje
tomorrow = Amanhã
day-is-today = { $day } (hoje)
day-is-tomorrow = { $day } (amanhã)
option-is-a-bot = `{ $option }` precisa ser uma pessoa que vai jogar.
command-for-games = Para { $games }

player-help = O nome da pessoa na mesa
