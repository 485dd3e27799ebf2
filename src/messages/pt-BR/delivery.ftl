### A model's translation, which no native speaker has reviewed. The notes are in ../en/delivery.ftl.

not-saved = ⚠️ Isso **não foi salvo**, porque não consigo gravar no meu banco de dados. Nada mudou. Tente de novo daqui a pouco e, se continuar, avise quem administra este bot.
went-wrong = ⚠️ Algo deu errado do meu lado. `/card` e `/status` mostram o que eu salvei.
not-uploaded = ⚠️ Não consegui enviar o arquivo. Aperte o botão para tentar de novo.
picture-not-drawn = ⚠️ Não consegui desenhar as imagens agora. Aperte o botão para tentar de novo.
picture-caption = -# O jogo foi assim.
too-many-presses = Isso não valeu, porque só aceito { $count } cliques seus por minuto. Espere um minuto e tente de novo.
unknown-command = Esse comando não é meu. Recarregue o Discord e digite `/` para ver os meus. Se sumiram, outro programa os substituiu: peça a quem administra este bot para fechá-lo e me reiniciar.
menu-pick-several = escolha { $count } pessoas
board-moved-on = -# O jogo segue abaixo ↓
board-moved-to = -# Este jogo mudou para { $channel }.
post-withheld = Os filtros do Discord recusaram minha mensagem aqui. Use `/status` para ver o painel, ou `/history` quando o jogo acabar.
post-malformed = Não consegui postar aqui, porque algo deu errado do meu lado. Use `/status` para ver o painel, ou `/history` quando o jogo acabar.

stand-in-seat = Lugar { $number }
stand-in-host = o host
stand-in-somebody = Alguém
