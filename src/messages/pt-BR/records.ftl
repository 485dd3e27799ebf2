### A model's translation, which no native speaker has reviewed. The notes are in ../en/records.ftl.

story-is-sealed = Esse jogo não terminou, então a história dele continua em segredo.
records-deleted = As mensagens e os registros de um jogo são apagados sete dias após o fim. Você ainda pode ler o resumo em `/history`.
card-after-reset = Esse jogo foi cancelado.
card-after-end = Esse jogo acabou. { $headline }.
records-kept = -# Você pode ler suas mensagens e seu registro por sete dias após o fim.
jump-from = { $chapter } · ir para…
jump-to-part = Ir para outra parte…
history-empty = Nenhum jogo terminou ainda nos canais que você pode ler. `/play` abre um.
history-recap = Resumo { $number }
history-heading = ## Jogos encerrados
history-note = -# O resumo conta o que aconteceu de verdade.
held-seat-before = -# { $former } jogou neste lugar antes de { $name }.
words-were-removed = -# A moderação removeu alguns textos deste jogo.
export-ready = Aqui está o jogo inteiro.
page-of = Página { $number } de { $count }
page-and-part-of = Página { $number } de { $count }, parte { $part } de { $parts }
drawing-timelines = Estou desenhando a linha do tempo, em { $count } imagens.
drawing-timeline = Estou desenhando a linha do tempo.

game-has-no-record = Em { $game }, ninguém fica sabendo quem fez uma jogada secreta, então não há registro.
record-left = A pessoa saiu, o que apagou as escolhas
record-seat-taken = Outra pessoa ocupou o lugar
record-replaced = { $move } (escolha trocada ou apagada)
record-nothing = nada entregue
record-counted = **{ $turn }**, o que valeu: { $moves }
record-so-far = **{ $turn }**, até agora: { $moves }
record-at-end = **{ $turn }**, no fim: { $moves }

game-has-no-story = { $game } não tem história até aqui. As mensagens do canal contam tudo.
story-of = -# A história de { $title } até aqui
story-begins-late = -# Os turnos anteriores estão só no canal.
story-goes-on = -# Aperte **{ button-later }** para continuar lendo.
story-ends = -# Nada aconteceu desde então.

history-unreadable = Um jogo que não consigo mais ler
history-practice = treino
history-entry = **{ $title }**: { $headline } ({ $about })
won-of = { $name }: venceu { $won } de { $played }
stats-of = O desempenho de { $name } neste servidor
stats-empty = Ainda não há jogos para contar.
stats-what-counts = Cada rodada de uma partida conta como um jogo. Jogos com bots de treino ou sem resultado não contam.
standings-posted = Postei o ranking neste canal.
standings-too-soon = Acabei de postar neste canal. Tente de novo em um minuto.
standings-failed = Não consegui postar neste canal. Se continuar assim, pergunte a um admin do servidor se posso enviar mensagens aqui.
standings-not-here = Você não pode escrever neste canal, então não vou postar aqui. Tente outro.
standings-posted-by = Postado por { $name }.
standings-basis = Contam os últimos { $count } jogos encerrados.
standings-of-game = ## { $game }: os jogadores deste servidor
standings-heading = ## Os jogadores deste servidor
