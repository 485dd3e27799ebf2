### A model's translation, which no native speaker has reviewed. The notes are in ../en/village-names.ftl.

village-bodyguard-name = Guarda-costas
village-bodyguard-plural = Guarda-costas
village-bodyguard-aliases = guarda costas, guardacostas, guarda, guardas, guardião, guardiã, protetor, protetora

village-citizen-name = Aldeão
village-citizen-plural = Aldeões
village-citizen-aliases = aldeã, aldeãs, aldeãos, cidadão, cidadã, cidadãos, camponês, camponesa, camponeses

village-doctor-name = Médico
village-doctor-plural = Médicos
village-doctor-aliases = médica, médicas, doutor, doutora, doutores, curandeiro, curandeira, anjo

village-drone-name = Lacaio
village-drone-plural = Lacaios
village-drone-aliases = lacaia, lacaias, morto-vivo, mortos-vivos

village-escape-artist-name = Escapista
village-escape-artist-plural = Escapistas
village-escape-artist-aliases = fujão, fujona, fugitivo, fugitiva

village-hunter-name = Caçador
village-hunter-plural = Caçadores
village-hunter-aliases = caçadora, caçadoras

village-jester-name = Bobo
village-jester-plural = Bobos
village-jester-aliases = boba, bobas, bobo da corte, boba da corte, bobos da corte, bufão, coringa

village-medium-name = Médium
village-medium-plural = Médiuns
village-medium-aliases = espírita

village-noble-name = Lorde Zumbi
village-noble-plural = Lordes Zumbis
village-noble-aliases = lorde, lordes, nobre, nobre zumbi, zumbi, zumbis

village-priest-name = Padre
village-priest-plural = Padres
village-priest-aliases = sacerdote, sacerdotes, sacerdotisa, freira

village-psychic-name = Vidente
village-psychic-plural = Videntes
village-psychic-aliases = oráculo, adivinho, adivinha

village-trickster-name = Trapaceiro
village-trickster-plural = Trapaceiros
village-trickster-aliases = trapaceira, trapaceiras, farsante, impostor, impostora

village-watcher-name = Vigia
village-watcher-plural = Vigias
village-watcher-aliases = sentinela, observador, observadora

village-werewolf-name = Lobisomem
village-werewolf-plural = Lobisomens
village-werewolf-aliases = lobo, lobos, loba, lobas, lobisomen, lobisomems

village-mayor-name = Prefeito
village-mayor-plural = Prefeitos
village-mayor-aliases = prefeita, prefeitas

village-sheriff-name = Xerife
village-sheriff-plural = Xerifes
village-sheriff-aliases = delegado, delegada
