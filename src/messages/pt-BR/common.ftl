### A model's translation, which no native speaker has reviewed. The notes are in ../en/common.ftl.

between-sentences = {" "}
and-more = mais { $count }
seconds =
    { $count ->
        [one] { $count } segundo
       *[other] { $count } segundos
    }
turn = Turno
numbered-turn = { $unit } { $number }
labelled = { $label }: { $value }
range = { $min } a { $max }
range-open = { $min } ou mais
field-help-with-usual = { $help }; padrão: { $usual }
choice-on = sim
choice-off = não

how-to-start = Aperte **{ board-button-start }** quando todos estiverem prontos, ou escolha outro dia com `/host reschedule starts:`.
host-can-start = O host pode apertar **{ board-button-start }** quando todos estiverem prontos, ou escolher outro dia com `/host reschedule starts:`.
thread-hint = Se o Discord fechar este tópico durante a pausa, escreva nele para reabri-lo.
game-is-gone = Esse jogo não existe mais. `/play` abre um novo.

who-hosts = O **host** é quem abriu o jogo. Ser host não mostra nenhum segredo. A moderação do canal pode fazer tudo o que o host faz.
asking-the-table = Qualquer jogador também pode usar esses comandos. Aí eu peço aos outros que apertem **{ board-button-agree }** ou **{ board-button-object }**, e ninguém vê quem apertou o quê. Isso é uma **proposta**. O host que joga também precisa pedir quase tudo.

pick-players =
    { $count ->
        [one] Escolha uma pessoa.
       *[other] Escolha { $count } pessoas diferentes.
    }
not-on-the-list = Isso não está na lista.
text-is-blank = O texto está vazio. Escreva algumas palavras.
text-too-long = Ficou longo demais. São { $length } caracteres, e eu aceito até { $most }.

usual-leaving = Isso encerra o jogo e revela todos os papéis.
usual-card-alert = Sua carta chegou. Leia onde ninguém possa ver.
usual-nudge = { $names }, a mesa está esperando. O painel diz o que fazer.
saved = Salvo.
cannot-now = Não dá para fazer isso agora. O painel diz o que vem a seguir.
moved-on = O jogo já avançou. Veja o painel mais recente.
fact-by = por { $name }
fact-on = em { $name }
the-deal = O sorteio
fact-pending = { $fact } (pendente)

between-items = ,{" "}
nobody = ninguém
no-winner = Sem vencedor
reset-no-winner = Cancelado, sem vencedor
role-that-was = { $role } (era { $was })

mentioned-channel = #canal
mentioned-role = @cargo
mentioned-person = @alguém

zone-as-written = A diferença como está escrita
zone-as-computers-mean = O que os computadores entendem por esse nome

at-random = por sorteio
game-is-over = O jogo acabou.
this-game-is-over = Este jogo acabou.
game-is-paused = O jogo está pausado.
waiting-for = -# Estamos esperando { $names }.
no-seat-follow-along = Você não tem lugar neste jogo. Acompanhe pelo painel.
thanks-for-playing = O jogo acabou. Valeu por jogar!
topic-overview = Visão geral
topic-setting-up = Preparação
topic-hosting = Organizar

name-with-note = { $name } ({ $note })
bold-labelled = **{ $label }:** { $value }
in-quotes = “{ $text }”
as-sentence = { $words }.
between-holders = , depois{" "}
did-you-mean = Você quis dizer { $choices }?
players =
    { $count ->
        [one] { $count } jogador
       *[other] { $count } jogadores
    }
minutes =
    { $count ->
        [one] { $count } minuto
       *[other] { $count } minutos
    }
hours =
    { $count ->
        [one] { $count } hora
       *[other] { $count } horas
    }
