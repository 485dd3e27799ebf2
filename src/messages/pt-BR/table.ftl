### A model's translation, which no native speaker has reviewed. The notes are in ../en/table.ftl.

board-hosted-by = { $title } · host: { $host }
board-waiting = { $count } na fila
board-card-hint = -# **{ board-button-my-card }** mostra seu papel, só para você.
board-lookers =
    { $count ->
        [one] -# { $names } viu os segredos com `/reveal`.
       *[other] -# { $names } viram os segredos com `/reveal`.
    }
board-paused = ⏸️ **O jogo está pausado.**
resume-by-anybody = Qualquer jogador pode apertar **{ board-button-resume }**.
resume-by-host = Para continuar, use `/host resume`. Se você joga, eu consulto os outros antes.
status-blocked = ⚠️ Não consegui postar neste canal. Quando isso for resolvido, use `/host resume`.

game-in-channel = { $title } em { $channel }
card-hand-over = 🪑 Sem tempo para este jogo? Aperte **{ button-more }** e depois **{ button-hand-my-seat-over }**.
card-being-dealt = Estou dando as cartas, o que leva alguns segundos. Aperte **{ board-button-my-card }** daqui a pouco.
notes-heading = **Suas notas privadas**
notes-none = Você ainda não tem notas privadas.
move-in-pause = O jogo está pausado, então isso não valeu.
pick-made = Você escolheu { $pick }.
pick-to-confirm = Aperte **{ button-confirm }** para fechar a escolha. Se o tempo acabar antes, vale a última.
pick-double-tap = Pareceu um toque duplo. Sua escolha é { $pick }? Aperte **{ button-confirm }**, ou escolha de novo.
pick-was-changed = Você mudou sua escolha para { $pick }, então isso não teve efeito. Aperte **{ button-confirm }** na escolha mais recente, ou escolha de novo.
card-opened-in-pause = ⏸️ O jogo está pausado. Abra sua carta de novo quando ele continuar.
card-opened-not-saved = ⚠️ Não consegui registrar que você abriu a carta. Abra de novo daqui a pouco.
for-example = Por exemplo: { $example }
no-game-anywhere = Você não está em nenhum jogo. Para abrir um, use `/play` em um servidor.
no-game-here-or-elsewhere = Não há jogo neste canal, e você não está jogando em nenhum outro. `/play` abre um.
which-of-your-games = Qual dos seus jogos?

dm-welcome = Você entrou em **{ $title }**, em { $channel }. Sua carta secreta vai chegar aqui.
dm-how-to-stop = -# `/me dms` desliga estas DMs.
dm-link-report = Ler o relato
dm-reminder = ⏰ Já fez sua jogada em { $title }? Se não, aperte **{ board-button-my-card }** agora. { $channel }
dm-times-changed = 🕰️ Os horários de **{ $title }** em { $channel } mudaram.
dm-unread = 💬 Você tem algo para ler em { $title }. Aperte **{ button-messages }**. { $channel }
dm-offer = 🪑 Vagou um lugar em { $title }, e é a sua vez na fila. Aperte **{ board-button-take-a-seat }** em até um turno. { $channel }
dm-result = 🏁 { $title } acabou. { $headline }.
dm-link-result = Ver o resultado
dm-invitation = 🌱 { $host } organiza o próximo jogo de { $title }, que já está aberto. Para jogar, aperte **{ board-button-join }** em { $channel }.
dm-link-lobby = Ir para a sala
dms-quarantined = -# Por enquanto o Discord não me deixa mandar DM para você, então acompanhe o canal e use **{ board-button-my-card }**.
dms-on = As DMs estão **ligadas**. Vou enviar suas cartas e lembretes.
dms-off = As DMs estão **desligadas**, até nos jogos em que você é host. Para ver sua carta, aperte **{ board-button-my-card }** ou use `/card`.
dms-closed = -# Não consegui mandar DM, mas **{ board-button-my-card }** tem tudo de que você precisa. Para receber DMs, permita as deste servidor e use `/me dms`.

counted-once = Eu já tinha recebido isso, e contei só uma vez.
from-before-restore = Meus dados foram restaurados de um backup depois dessa mensagem, então ela não funciona mais. Use o painel mais recente, `/card` ou `/status`.
double-tap-confirm = Quer continuar?
double-tap-press = Quer apertar **{ $button }**?
record-damaged = O registro desse jogo está danificado.
nothing-until-confirm = -# Nada muda até você apertar **{ button-confirm }**.
question-expired = Essa pergunta já foi respondida ou é antiga demais, então nada aconteceu. Se ainda quiser, comece de novo.
unknown-button = Não conheço esse botão, então nada mudou. `/status` mostra o painel.
double-tap = Pareceu um toque duplo, então ainda não fiz nada.
too-often = Isso foi feito { $count } vezes em { $minutes } minutos, e não quero lotar o canal. Tente de novo às { $time }.
backed-up = Minhas mensagens não estão chegando a este canal, então não posso fazer isso agora. `/status` mostra o painel.
still-posting = Ainda estou postando o fim de jogos anteriores aqui. Tente de novo em alguns segundos.
only-in-a-server = Isso funciona em um servidor, não em DMs.
text-kept = Aqui está o que você escreveu, para poder copiar:
unknown-game = Não conheço esse jogo. Digite `/play` para ver os que eu conheço.
no-game-here = Não há jogo neste canal. `/play` abre um.
game-is-elsewhere = Esse jogo está em { $channel }. Use o painel de lá.
status-lobby = O jogo ainda não começou. As cartas saem quando o host apertar **{ board-button-start }**.
status-running = Esse jogo já começou. Aperte **{ board-button-my-card }** no painel, ou use `/status`.
status-suspended = Algo deu errado do meu lado, então suspendi este jogo. O host pode tentar `/host resume`, e a moderação pode cancelá-lo com `/reset`.
status-reset = Esse jogo foi cancelado. A moderação pode trazê-lo de volta com `/reset undo:True`.
status-finished = Esse jogo acabou. `/history` conta a história dele, e `/play` abre um novo.
status-closed = Essa sala fechou. `/play` abre uma nova.
not-playing = Você não está neste jogo. `/status` mostra o painel.
name-without-seat = { $name } (sem lugar)
command-not-in-game = Esse comando não faz parte de { $game }.
no-such-player = Ninguém nesta mesa se chama { $typed }. Escolha um nome da lista.
others = mais { $count }
which-player = { $typed } pode ser { $names }. Escolha um nome da lista.
may-not-read = Não posso mostrar este jogo. Você não participou dele e não pode ler o canal onde ele aconteceu.
only-host = Só o host ou a moderação pode fazer isso.
only-moderator-of-first-channel = Só a moderação pode fazer isso. Você precisa de Gerenciar mensagens no canal onde este jogo começou.
only-moderator = Só a moderação pode fazer isso. Você precisa de Gerenciar mensagens no canal do jogo.
bot-lacks = Preciso de { $permissions } aqui para conduzir um jogo. Peça a um admin do servidor para liberar isso nas configurações do canal e tente de novo.
only-host-or-player = Só o host, a moderação ou quem está neste jogo pode fazer isso.

permission-view-channel = Ver canal
permission-send-in-threads = Enviar mensagens em tópicos
permission-send = Enviar mensagens
permission-connect = Conectar
permission-attach-files = Anexar arquivos
bot-not-in-server = Não posso postar aqui, porque só meus comandos foram adicionados a este servidor, sem o escopo `bot`. Peça a alguém com Gerenciar servidor para me adicionar com [este link]({ $link }) e tente de novo.
bot-not-in-thread = Não estou neste tópico privado, então não posso postar aqui. Mencione { $bot } em uma mensagem aqui para me adicionar e tente de novo.

nameless-player = Jogador
practice-names =
    Sabiá, Tucano, Arara, Canário, Coruja, Garça, Gavião, Pardal, Rolinha, Andorinha, Curió, Jacu, Mutum,
    Tuiuiú, Seriema, Ema, Anu, Carcará, Colibri, Cardeal, Azulão, Sanhaço, Saíra, Tiê, Tangará, Uirapuru,
    Araponga, Gralha, Jandaia, Maritaca, Periquito, Gaivota, Fragata, Biguá, Socó, Jaçanã, Guará, Marreco,
    Perdiz, Juriti, Graúna, Falcão

message-from-you = Você
message-heading = { $from } · { $kind } · { $turn }
message-heading-to = { $from } · { $kind } para { $to } · { $turn }
message-heading-to-you = { $from } · { $kind } para você · { $turn }
message-turn = { $lowerCase } { $number }
unread-many = 💬 Você tem **{ $count } ou mais mensagens não lidas**.
unread =
    { $count ->
        [one] 💬 Você tem **{ $count } mensagem não lida**.
       *[other] 💬 Você tem **{ $count } mensagens não lidas**.
    }
inbox-empty = Você ainda não tem mensagens.
inbox-more-unread = -# Você tem mais mensagens não lidas. Aperte **{ button-older }** para vê-las.
reply-to = Responder a { $name }
mute-explained = Se você silenciar alguém, deixa de ver as mensagens dessa pessoa. Ela não fica sabendo. Se desfizer isso, você vê o que ela escreveu nesse meio-tempo.
written-by = ### Escrito por { $name }
written-nothing = Essa pessoa não escreveu nada.
game-has-no-talk = { $game } não tem mensagens privadas.
last-words = 📓 As últimas palavras de { $name }:
all-read = Tudo foi marcado como lido.
pick-another-person = Escolha outra pessoa no menu.
muted = Você silenciou { $name }.
unmuted = Você volta a ver as mensagens de { $name }.
cannot-write-there = Você não pode escrever aí agora. **{ button-messages }**, na sua carta, mostra para quem você pode escrever.
sent-enough = Você pode enviar { $count } dessas por turno, e já enviou. No próximo turno, pode enviar mais.
pick-one-reader = Escolha uma única pessoa para quem escrever.
reader-gone = Você não pode mais escrever para essa pessoa.
form-message = Mensagem
form-to-name = Para { $name }
form-moderators-read = -# Quem modera e não está jogando pode ler.
form-to = Para
form-or-to = Ou para
form-pick-player = Escolha alguém
message-too-long = Ficou longa demais. São { $length } caracteres, e eu aceito até { $most }.
message-too-many-lines = Há linhas demais. Eu aceito até { $most }.
not-sent = ⚠️ Não enviei isso.
diary-too-late = O turno { $turn } acabou, então a página dele no diário não pode mais mudar.
message-blank = Não havia nada visível nela.
diary-deleted = Apaguei a página do turno { $turn } do seu diário.
diary-saved = ✅ Salvei a página do turno { $turn } do seu diário.
message-sent = ✅ Enviei sua mensagem.
message-sent-to = ✅ Enviei sua mensagem para { $name }.

result-call = 🏁 **{ $headline }.** { $title } acabou.
you-won = 🏆 **Você venceu!**
you-lost = **Desta vez você perdeu.**
many-won = 🏆 { $count } jogadores venceram. Aperte **{ board-button-my-card }** para ver se você está entre eles.
well-played =
    { $count ->
        [one] 🏆 Parabéns, **{ $names }**. Você venceu!
       *[other] 🏆 Parabéns, **{ $names }**. Vocês venceram!
    }
evening-entry = { $name } { $won } de { $played }
evening-score = -# **Vitórias desta noite, após { $games } jogos:** { $scores }
