### A model's translation, which no native speaker has reviewed. The notes are in ../en/lobby.ftl.

greeting = 👋 Olá! Eu conduzo jogos em que todo mundo tem um papel secreto.
greeting-how = Aperte um jogo para abri-lo aqui, ou digite `/play` em qualquer canal. Se não tiver companhia, eu ocupo os outros lugares.
lobby-opened = A sala está aberta, e você é host. Aperte **{ board-button-join }** para jogar também.
next-game-open = O próximo jogo de { $title } está aberto. Aperte **{ board-button-join }** para jogar.
taken-by-own-lobby = Você já tem uma sala neste canal. Para abrir outra, feche-a antes com `/host end`.
taken-seated-in-lobby = Você já tem lugar na sala deste canal. Veja com `/status`.
taken-by-lobby-moderator = Já existe uma sala neste canal. Aperte **{ board-button-join }** nela para jogar, ou cancele-a com `/reset`.
taken-by-lobby = Já existe uma sala neste canal. Aperte **{ board-button-join }** nela para jogar.
taken-by-own-game = Você já é host de um jogo neste canal. Para abrir outro, encerre-o antes com `/host end`.
taken-playing = Você já está jogando neste canal. Aperte **{ board-button-my-card }**, ou use `/status` para ver o painel.
taken-by-game-moderator = Já existe um jogo neste canal. Use outro canal ou um tópico, ou libere este com `/reset`.
taken-by-game = Já existe um jogo neste canal. Para abrir o seu, use outro canal ou um tópico.
server-is-full = Este servidor tem { $count } jogos abertos, e não consigo conduzir mais. Termine um ou use `/reset` antes.
you-host-the-most = Você já é host de { $count } jogos abertos neste servidor, e esse é o limite. `/games` mostra quais. Para abrir espaço, use `/host end` ou `/host transfer` em um deles.
they-host-the-most = Essa pessoa já é host de { $count } jogos abertos neste servidor, e esse é o limite. Escolha outra.
zone-question =
    {"*"}*Qual é o seu fuso horário?**
    Um turno de { $game } termina todo dia na mesma hora, então preciso saber o seu horário. Escolha um local com a mesma hora que a sua, ou digite sua cidade.
zone-question-unclear = { $typed } pode ser mais de um fuso horário. Qual é o seu?
zone-question-unknown = Não sei qual é o fuso horário de { $typed }. Escolha um da lista, ou digite uma cidade maior perto de você.
zone-form-title = Seu fuso horário
zone-form-label = Uma cidade grande perto de você
zone-pick = Escolha um local
starts-help = O dia do início, em até { $days } dias. O jogo começa sozinho, na hora do amanhecer
starts-needs-schedule = `starts` só funciona com `schedule:weekdays` ou `daily`. Mude a agenda, ou tire `starts`.
starts-does-not-fit = O jogo começa na hora do amanhecer, e `{ $time }` não combina com { $typed }. Informe o dia e a hora, como em `starts:sexta às 19h`.
starts-unreadable = { $typed } não é um dia entre { $first } e { $last }. Escolha `starts` na lista, ou digite um dia, como `sexta` ou `sexta às 19h`.
starts-unclear = { $typed } pode ser { $days }. Escolha `starts` na lista.
starts-in-the-past = Assim o início ficaria no passado. Escolha outro dia com `starts`.
starts-at-night = O início é às { $clock } ({ $time }), na noite de { $evening } para { $morning }.

lobby-hosted-by = -# Host: { $host } · `/rules`
starts-by-host = Começa quando o host apertar **{ board-button-start }**.
starts-at = Início: { $time } ({ $fromNow }).
goes-first = { $name } começa.
headcount = **Jogadores: { $seated } de { $max }**
headcount-range = **Jogadores: { $seated }** (de { $min } a { $max } podem jogar)
lobby-needs-more =
    { $count ->
        [one] Aperte **{ board-button-join }** para jogar. Falta { $count } jogador.
       *[other] Aperte **{ board-button-join }** para jogar. Faltam { $count } jogadores.
    }
lobby-can-begin = Podemos começar quando o host apertar **{ board-button-start }**.
lobby-cannot-begin = Para começar, precisamos de mais gente, ou o host pode mudar algo em **{ board-button-settings }**.
double-tap-start = Quer começar o jogo?
double-tap-play-again = Quer jogar de novo?
double-tap-switch-game = Quer trocar de jogo?
play-opens-another = `/play` abre um novo.
join-too-late = Esse jogo já começou.
role-at-start = Você recebe seu papel secreto quando o jogo começar.
role-at-start-on = Você recebe seu papel secreto no início do jogo: { $time }.
already-seated = Você já tem um lugar.
joined = Você entrou, como { $name }.
barred = Removeram você desta sala, então não dá para entrar de novo.
get-in-line = Aperte **{ board-button-wait-for-a-seat }** para esperar um lugar.
seat-came-free = { $name }, vagou um lugar, e ele é seu. Aperte **{ board-button-leave }** na sala se não quiser mais.
rotated-in =
    { $count ->
        [one] { $names }, você tem lugar no próximo jogo de { $game }.
       *[other] { $names }, vocês têm lugar no próximo jogo de { $game }.
    }
rotated-out =
    { $count ->
        [one] { $names }, você fica de fora desta vez e está na fila para a próxima.
       *[other] { $names }, vocês ficam de fora desta vez e estão na fila para a próxima.
    }
table-full-at = A mesa está cheia, com { $count } jogadores. O host pode criar mais lugares em **{ board-button-settings }**.
table-full = A mesa está cheia. { $game } comporta { $count } jogadores.
usual-size-reached = A mesa já tem os { $count } jogadores de costume. **{ board-button-add-practice-player }** põe mais um.
practice-sat-down = { $name } se sentou à mesa.
practice-several-sat-down = { $count } bots de treino se sentaram à mesa.
need-more =
    { $count ->
        [one] Falta { $count } jogador.
       *[other] Faltam { $count } jogadores.
    }
enough-seated = Agora são { $seated }, então você pode apertar **{ board-button-start }**.
practice-note = -# Eu controlo os bots de treino. Um jogo com eles não conta em `/stats`.
no-practice-player = Não há bot de treino nesta mesa.
practice-removed = Removi um bot de treino.
first-player-absent = Quem ia começar não está no jogo, então sorteei outra pessoa.
not-started-remedy = Quando eu puder postar lá, o host pode usar `/host resume`. `/host move` em outro canal também funciona.
host-can-press-start = O host pode apertar **{ board-button-start }** quando todos estiverem prontos.
you-keep-your-seat = O lugar continua seu, e sua carta chega quando o host começar o jogo.
not-started-short =
    { $count ->
        [one] { $title } não começou, porque falta { $count } jogador.
       *[other] { $title } não começou, porque faltam { $count } jogadores.
    }
not-started-no-people = { $title } não começou, porque só há bots de treino na mesa.
not-started-blocked = { $title } não começou, porque não consegui postar no canal.
not-started = { $title } não começou.
start-needs-more =
    { $count ->
        [one] { $game } precisa de mais { $count } jogador. Espere alguém apertar **{ board-button-join }**, ou aperte **{ board-button-add-practice-player }**.
       *[other] { $game } precisa de mais { $count } jogadores. Espere alguém apertar **{ board-button-join }**, ou aperte **{ board-button-add-practice-player }**.
    }
change-under-settings = Você também pode mudar isso em **{ board-button-settings }**.
dealing = Estou dando as cartas. Bom jogo!
start-without-you = Só há bots de treino na mesa. Começar sem você? Para jogar, aperte **{ board-button-join }** antes.
start-early = O pessoal se inscreveu para { $time }. Começar agora mesmo assim?

which-game = Qual jogo?
no-other-game = Não há outro jogo para esta mesa.
only-those-who-played = Só quem jogou, esperou na fila ou foi host desse jogo pode fazer isso. `/play` abre uma sala sua.
next-lobby-already-open = A próxima sala já está aberta. Role até ela, ou use `/status`.
next-game-is-yours = { $name } abriu o próximo jogo de { $title }, e você é host.
next-lobby-invited = A sala está aberta, e convidei quem jogou e quem estava na fila. Aperte **{ board-button-join }** para jogar. O host pode mudar o título e as regras em **{ board-button-settings }**.
next-lobby-opened = A sala está aberta. Aperte **{ board-button-join }** para jogar.
next-lobby-you-host = A próxima sala está aberta, com os mesmos jogadores. Aperte **{ board-button-start }** quando todos estiverem prontos.
next-lobby-same-players = A próxima sala está aberta, com os mesmos jogadores. O host aperta **{ board-button-start }** quando todos estiverem prontos.

title-label = Título
title-help = O nome deste jogo, como Liga de Inverno
title-has-mention = `title` não pode mencionar pessoa, cargo ou canal. Digite o nome sem @ nem #.
title-blank = Não há nada visível em `title`. Digite algumas palavras, ou deixe em branco.
title-too-long = Esse `title` é longo demais. Use até { $most } caracteres.
title-none = O jogo não tem título.
title-is = O jogo se chama { $title }.
takes-a-number = `{ $option }` aceita um número inteiro de { $range }.
takes-one-of = `{ $option }` aceita { $range }.
setting-as-usual = padrão
settings-explained = Todos mantêm seus lugares, e eu aviso o que você mudar.
settings-reschedule = -# Para mudar os horários do jogo, use `/host reschedule`.
settings-pick = Escolha o que mudar
setting-is-usual = Agora está no padrão.
setting-is = Agora está assim: **{ $value }**
setting-pick = Escolha uma mudança
setting-unchanged = Nada mudou.
setting-changed = ⚙️ { $name } mudou um ajuste.
too-many-seated = { $seated } jogadores já têm lugar, então a mesa não pode ser menor que isso. Alguém precisa apertar **{ board-button-leave }** antes.
balance-busy = Estou testando vários outros jogos agora. Aperte **{ board-button-check-balance }** de novo em um minuto.
balance-row = - **{ $side }**: { $percent }% de vitórias, com margem de { $margin }.
balance-played = Joguei este jogo { $games } vezes com { $seats } jogadores, usando os ajustes desta sala.
balance-other-size = -# Não dá para começar com o número atual de jogadores, então usei um que funciona.
balance-caveat = **Eram jogadores de computador**, que nunca falam nem blefam. Use os números para comparar ajustes. Pessoas jogam de outro jeito.

double-tap-leave = Quer sair da sala?
lobby-left-empty = Todo mundo saiu, então fechei a sala.
leave-question = Sair deste jogo?
has-left = { $name } saiu do jogo.
you-have-left = Você saiu do jogo. Valeu por jogar.
game-left-empty = Todo mundo saiu, então encerrei este jogo.
you-were-removed = Removeram você de { $title } em { $channel }. Não vou mais enviar cartas desse jogo.
not-in-lobby = Você não está nesta sala.
host-has-left = O host saiu, então agora { $name } é host.
leave-with-command = O jogo já começou. Para sair agora, use `/leave`.
you-left-lobby = Você saiu da sala.
left-the-server = { $name } saiu do servidor.
you-host-now = { $name }, agora você é host. `/help` diz o que o host pode fazer.

double-tap-stop-waiting = Quer desistir da sua vez na fila?
waiting-for-a-seat = Na fila: { $names }
seated-in-this-game = Você já tem lugar neste jogo.
line-is-full = Já há { $count } pessoas esperando, e a fila está cheia. Você pode abrir outro jogo com `/play` em outro canal.
place-in-line = Sua posição na fila é { $place }.
seat-is-open-now = Há um lugar vago agora. Aperte **{ board-button-take-a-seat }** para pedi-lo.
line-in-lobby = Quem está na fila ganha lugar quando alguém sai, ou se reveza nos próximos jogos.
line-in-game = Quem está na fila se reveza nos próximos jogos.
line-knows-secrets = Você conhece segredos deste jogo, então vou convidar você para o próximo.
line-in-season = Eu aviso quando vagar um lugar para você, e convido você para o próximo jogo.
seated-meanwhile = Agora você tem um lugar. Para desistir dele, aperte **{ board-button-leave }** na sala.
not-in-line = Você não está na fila desse jogo.
stopped-waiting = Você saiu da fila.
offer-lapsed = Acabou o prazo para ocupar o lugar em { $title }. Seu convite para o próximo jogo continua valendo. Para voltar à fila deste, aperte **{ board-button-wait-for-a-seat }** em { $channel }.
offer = { $name }, o lugar de { $former } está vago, e é a sua vez na fila. Aperte **{ board-button-take-a-seat }** em até um turno.
claim-own-seat = { $name } pede seu lugar de volta.
claim = { $name } pede o lugar de { $former }.
claim-any-player-approves = Qualquer jogador pode apertar **{ board-button-approve }**.
claim-host-approves = O host pode apertar **{ board-button-approve }**.
claim-first-in-line = Na fila, a vez é de { $name }.
seat-barred-by-reveal = Você viu os segredos deste jogo com `/reveal`, então não pode ocupar um lugar nele.
only-old-seat = Você já participou deste jogo, então só pode voltar ao seu antigo lugar. E ele não está vago.
no-seat-open = Não há lugar vago agora.
no-longer-in-line = Você não está mais na fila. Use o painel em { $channel }.
asked-already = Você já pediu. Agora alguém precisa apertar **{ board-button-approve }**.
asking-again = Você pediu o lugar de novo. Quando aprovarem, aperte **{ board-button-my-card }**.
too-many-asked = Outras { $count } pessoas já pediram esse lugar. Se ele continuar vago no próximo turno, peça de novo.
asked-for-seat = Fiz o pedido por você. Quando aprovarem, aperte **{ board-button-my-card }**.
only-host-approves = Só o host, ou alguém da moderação que não joga, pode fazer isso.
not-own-approval = Outra pessoa precisa aprovar o seu pedido.
request-withdrawn = A pessoa retirou esse pedido.
seat-no-longer-open = Esse lugar não está mais disponível para essa pessoa.
seat-returned = { $name } voltou ao seu lugar, com aprovação de { $approver }.
seat-taken = { $name } agora joga no lugar de { $former }, com aprovação de { $approver }.
press-card-to-begin = Aperte **{ board-button-my-card }** para começar.
dm-seat-returned = 🪑 Você recuperou seu lugar em { $title }, em { $channel }.
dm-seat-taken = 🪑 O lugar de { $former } agora é seu. Boas-vindas a { $title }, em { $channel }!
dm-card-comes-next = Sua carta secreta vem a seguir. Para se atualizar, aperte **{ button-more }** nela e depois **{ board-button-story-so-far }**.
has-the-seat = O lugar é de { $name }.
