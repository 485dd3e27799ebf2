### A model's translation, which no native speaker has reviewed. The notes are in ../en/village-names.ftl.

village-bodyguard-name = Guardaespaldas
village-bodyguard-plural = Guardaespaldas
village-bodyguard-aliases = guardia, guardias, guardián, guardiana, guardianes, protector, protectora, protectores, escolta

village-citizen-name = Aldeano
village-citizen-plural = Aldeanos
village-citizen-aliases = aldeana, aldeanas, ciudadano, ciudadana, ciudadanos, campesino, campesinos, pueblerino

village-doctor-name = Médico
village-doctor-plural = Médicos
village-doctor-aliases = médica, médicas, doctor, doctora, doctores, doctoras, doc, curandero, curandera

village-drone-name = Siervo
village-drone-plural = Siervos
village-drone-aliases = sierva, siervas, esbirro, esbirros

village-escape-artist-name = Escapista
village-escape-artist-plural = Escapistas
village-escape-artist-aliases = fugitivo, fugitiva, artista del escape

village-hunter-name = Cazador
village-hunter-plural = Cazadores
village-hunter-aliases = cazadora, cazadoras

village-jester-name = Bufón
village-jester-plural = Bufones
village-jester-aliases = bufona, tonto, loco, curtidor

village-medium-name = Médium
village-medium-plural = Médiums
village-medium-aliases = espiritista, espiritistas

village-noble-name = Noble Zombi
village-noble-plural = Nobles Zombis
village-noble-aliases = noble, nobles, zombi, zombis, zombie, zombies, noble zombie, nobles zombi

village-priest-name = Sacerdote
village-priest-plural = Sacerdotes
village-priest-aliases = sacerdotisa, cura, curas, párroco

village-psychic-name = Vidente
village-psychic-plural = Videntes
village-psychic-aliases = adivino, adivina, pitonisa, psíquico, psíquica

village-trickster-name = Embaucador
village-trickster-plural = Embaucadores
village-trickster-aliases = embaucadora, embaucadoras, tramposo, tramposa, farsante

village-watcher-name = Vigía
village-watcher-plural = Vigías
village-watcher-aliases = vigilante, vigilantes, observador, observadora, centinela

village-werewolf-name = Hombre Lobo
village-werewolf-plural = Hombres Lobo
village-werewolf-aliases = lobo, lobos, loba, lobas, hombres lobos, mujer lobo, licántropo, licántropos

village-mayor-name = Alcalde
village-mayor-plural = Alcaldes
village-mayor-aliases = alcaldesa

village-sheriff-name = Sheriff
village-sheriff-plural = Sheriffs
village-sheriff-aliases = alguacil, alguaciles, comisario, comisaria, sherif
